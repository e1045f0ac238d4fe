#include "engine/base/unicode.hpp"
#include "engine/basic/atari/text/lister.hpp"
#include "engine/basic/atari/text/loose_program.hpp"
#include "engine/basic/atari/text/program_file.hpp"
#include "engine/formats/text/listing_rows.hpp"
#include "engine/machines/atari/charset.hpp"

#include <fmt/format.h>

// A whole program written out, in each form of listing.
namespace fanfold::atari {

Bytes atascii_listing(ByteView saved, std::vector<std::string>& notices) {
    constexpr std::size_t longest_entered = 255;
    const LooseProgram program(saved);
    const std::vector<Bytes> names = program.listable_names();
    Bytes listing;
    std::vector<int> unreadable;
    for (const int line : program.workspace.lines()) {
        const Bytes text = listed_line(*program.memory, line, names);
        if (text.size() > longest_entered || text.find(line_end) + 1 != text.size()) {
            unreadable.push_back(program.workspace.number_of(line));
        }
        listing += text;
    }
    if (!unreadable.empty()) {
        notices.push_back("too long for a real Atari's ENTER, or holding an end of line: " +
                          lines_named(unreadable));
    }
    return listing;
}

Bytes printer_listing(ByteView saved) {
    Bytes printed;
    for (const char32_t c : to_utf32(text_listing(saved))) {
        printed += c == '\n'           ? "\r\n"
                   : c < code::inverse ? to_utf8(c)
                                       : fmt::format("{{{}}}", atascii_of_glyph(c).value_or(0));
    }
    return printed;
}

std::string text_listing(ByteView saved) {
    const LooseProgram program(saved);
    const std::vector<Bytes> names = program.listable_names();
    std::string listing;
    for (const int line : program.workspace.lines()) {
        listing += fmt::format("{} {}\n", program.workspace.number_of(line),
                               line_text(*program.memory, line, names));
    }
    return listing;
}

} // namespace fanfold::atari
