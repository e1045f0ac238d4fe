#include "engine/basic/zx81/text/notations.hpp"

#include <array>

namespace fanfold::zx81 {

std::span<const Notation> notations() {
    using namespace form;
    constexpr unsigned of_zxtext2p = Halves | HalfGreys | Zxtext2p | Percent | Hex;
    static constexpr auto table = std::to_array<Notation>({
        {"fanfold", "Fanfold", own | of_zxtext2p | Zmakebas},
        {"zxtext2p", "zxtext2p", of_zxtext2p},
        {"zmakebas", "zmakebas", Halves | Zmakebas | SmallInverse},
        {"eightyone", "EightyOne", of_zxtext2p | NumberBlocks | SpeltKeywords},
        {"p2txt", "p2txt",
         Blocks | Halves | HalfGreys | InverseOnes | BracketGreys | SpeltKeywords},
        {"bastop", "zx81-bastop", (of_zxtext2p & ~Hex) | BracketCodes},
    });
    return table;
}

std::span<const Spelling> spellings() {
    using namespace form;
    // clang-format off
    static constexpr auto table = std::to_array<Spelling>({
        {U"\\  ", 0, Halves}, {U"\\' ", 1, Halves}, {U"\\ '", 2, Halves},
        {U"\\''", 3, Halves}, {U"\\. ", 4, Halves}, {U"\\: ", 5, Halves},
        {U"\\.'", 6, Halves}, {U"\\:'", 7, Halves}, {U"\\::", 128, Halves},
        {U"\\.:", 129, Halves}, {U"\\:.", 130, Halves}, {U"\\..", 131, Halves},
        {U"\\':", 132, Halves}, {U"\\ :", 133, Halves}, {U"\\'.", 134, Halves},
        {U"\\ .", 135, Halves},

        {U"\\,,", 9, HalfGreys}, {U"\\~~", 10, HalfGreys}, {U"[,,]", 137, BracketGreys},
        {U"[~~]", 138, BracketGreys},

        {U"\\##", 8, Zxtext2p}, {U"\\@@", 136, Zxtext2p}, {U"\\;;", 137, Zxtext2p},
        {U"\\!!", 138, Zxtext2p}, {U"\\\"", 192, Zxtext2p}, {U"#", 12, Zxtext2p},
        {U"@@", 136, BracketCodes},

        {U"\\!:", 8, Zmakebas}, {U"\\!.", 9, Zmakebas}, {U"\\!'", 10, Zmakebas},
        {U"\\|:", 136, Zmakebas}, {U"\\|.", 137, Zmakebas}, {U"\\|'", 138, Zmakebas},
        {U"\\\\", 12, Zmakebas}, {U"\\@", 140, Zmakebas}, {U"`", 192, Zmakebas},
        {U"\\\"", 139, SmallInverse},

        {U"␣", 0, Blocks}, {U"\U0001FB90", 136, Blocks}, {U"\U0001FB91", 137, Blocks},
        {U"\U0001FB92", 138, Blocks},
    });
    // clang-format on
    return table;
}

} // namespace fanfold::zx81
