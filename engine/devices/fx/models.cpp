#include "engine/devices/fx/models.hpp"

#include <algorithm>

namespace fanfold::fx {
namespace {

using namespace std::string_view_literals;
using enum Action;

// In these tables \033 is ESC, \016 is SO, \017 SI, \021 DC1, \022 DC2, \023 DC3 and \024 DC4.
constexpr auto ibm_codes = std::to_array<ModelCode>({
    {"\022", {"\022", "\033P"}},
    {"\177"},
    {"\033:", {"\033M"}},
    {"\033P", {"\033p"}, 1},
    {"\033d", {"\033\\"}, 2},
    {"\033j"},
    {"\0336", {"\0336"}, 0, FirstSet},
    {"\0337", {"\0337"}, 0, SecondSet},
    {"\033A", {}, 1, StoreSpacing},
    {"\0332", {}, 0, UseSpacing},
    {"\0334", {}, 0, TopOfForm},
    {"\0335", {}, 1, FeedOnReturn},
    {"\033]", {}, 0, ReverseLine},
    {"\033R", {}, 0, ResetTabs},
    {"\033B", {}, list_of_stops, StopsFromOne},
    {"\033D", {}, list_of_stops, StopsFromOne},
    {"\033X", {}, 2, Margins},
    {"\033^", {}, 1, Characters},
    {"\033\\", {}, counted_bytes, Characters},
    {"\033I", {}, 1, OnlyOff}, // Letter quality, and the computer's own characters.
    {"\033_", {}, 1, OnlyOff}, // Overscoring.
    {"\033Q", {}, 1, Unsupported},
    {"\033=", {}, counted_bytes, Unsupported},
});

constexpr auto codes_of_825 = std::to_array<ModelCode>({
    {"\b", {}, 1, DotsBack},
    {"\016", {"\033-0"}},
    {"\017", {"\033-1"}},
    {"\033\016", {"\016"}},
    {"\033\017", {"\024"}},
    {"\033\021", {"\022", "\033p1"}},
    {"\033\023", {"\022", "\033p0"}},
    {"\033\024", {"\017", "\033p0"}},
    {"\033\n", {}, 0, ReverseLine},
    {"\033\034", {"\033J\022"}},
    {"\033\036", {"\033j\022"}},
    {"\033\1", {}, 0, DotSpaces},
    {"\033\2", {}, 0, DotSpaces},
    {"\033\3", {}, 0, DotSpaces},
    {"\033\4", {}, 0, DotSpaces},
    {"\033\5", {}, 0, DotSpaces},
    {"\033\6", {}, 0, DotSpaces},
});

constexpr auto codes_of_1025 = std::to_array<ModelCode>({
    {"\033\016", {"\022", "\033W1"}, 0, None, true},
    {"\033\017", {"\022", "\033W0"}, 0, None, true},
    {"\033\024", {"\017", "\033W0"}, 0, None, true},
    {"\0336", {"\0332"}, 0, None, true},
    {"\0338", {"\0330"}, 0, None, true},
    {"\033L", {}, 0, LongLine, true},
    {"\033S", {}, 0, ShortLine, true},
    {"\033\027", {}, 0, SecondSet},
    {"\033\030", {}, 0, FirstSet},
});

/// An emulator may have turned the Atari's line ends into these, and the ports send form feeds.
constexpr ByteView line_controls = "\n\f\r";

// The 820 leaves a space for every other control.
constexpr CharacterSet blanks_of_820{
    "\0\1\2\3\4\5\6\7\10\11\13\16\17\20\21\22\23\24\25\26\27\30\31\32\33\34\35\36\37\177"sv,
    U"                              "};
constexpr CharacterSet blanks_of_1025{"`{}~\177", U"     "};
constexpr CharacterSet european{
    "\0\1\2\3\4\5\6\7\10\11\12\13\14\15\16\17\20\21\22\23\24\25\26\27\30\31\32\34\35\36\37`{}~\177"sv,
    U"áùÑÉçôòì£ïüäÖúóöÜâûîéèñêåàÅ↑↓←→¡Ä   "};
static_assert(blanks_of_820.bytes.size() == blanks_of_820.glyphs.size());
static_assert(european.bytes.size() == european.glyphs.size());

constexpr ByteView epsons_letters =
    "\016\017\031 !#$%&(*+-./0123456789:<=>?@ABCDEFGHIJKLMNOPQRSTUWYZ\\^abefgijklmpqrstwx";

constexpr auto all_models = std::to_array<Model>({
    {.option = "epson",
     .title = "the Epson",
     .shared_letters = epsons_letters,
     .condensed = {"\017", "\022"}},
    {.option = "ibm",
     .title = "IBM's printers",
     .shared_controls = "\0\a\b\t\n\v\f\r\016\017\021\023\024\030\032"sv,
     .shared_letters = "\016\017-01389<CEFGHJKLNOSTUWYZ[",
     .codes = ibm_codes,
     .sets = {{{"\3\4\5\6\25", U"♥♦♣♠§"}}},
     .condensed = {"\017", "\022"}},
    {.option = "atari-820",
     .title = "the Atari 820",
     .shared_controls = line_controls,
     .sets = {blanks_of_820},
     .is_ataris = true},
    {.option = "atari-825",
     .title = "the Atari 825",
     .shared_controls = line_controls,
     .codes = codes_of_825,
     .is_ataris = true,
     .condensed = {"\033\024", "\033\023"}},
    {.option = "atari-1025",
     .title = "the Atari 1025",
     .shared_controls = line_controls,
     .codes = codes_of_1025,
     .sets = {blanks_of_1025, european},
     .is_ataris = true,
     .condensed = {"\033\024", "\033\017"}},
});

bool is_switch_value(char byte) {
    return "\0\00101"sv.find(byte) != ByteView::npos;
}

/// The Epson would obey these, but with arguments that only another printer's stream would have.
std::vector<PrinterModel> misread_by_epson(ByteView code, ByteView previous, bool follows_it) {
    using enum PrinterModel;
    constexpr int max_columns = 7 * 256; // More than a wide carriage has.
    if (code.size() == 1) {
        const bool is_argument = follows_it && (previous == "\0335" || previous == "\033P");
        return is_argument && code[0] == 1 ? std::vector{Ibm} : std::vector<PrinterModel>();
    }
    const ByteView arguments = code.substr(2);
    const bool is_ibms =
        (code[1] == ':' && !arguments.empty() && arguments[0] != 0) ||
        (code[1] == '^' && !arguments.empty() && byte_at(arguments, 0) > 1) ||
        (code[1] == '2' && follows_it && previous.starts_with("\033A") && previous[2] != 12);
    if (is_ibms) {
        return {Ibm};
    }
    if ((code[1] == 'L' && arguments.size() >= 2 && little16_at(arguments, 0) >= max_columns) ||
        (code[1] == 'S' && !arguments.empty() && !is_switch_value(arguments[0]))) {
        return {Atari1025};
    }
    return code == "\033\017" && previous == "\033\016" ? std::vector{Atari825, Atari1025}
                                                        : std::vector<PrinterModel>();
}

} // namespace

const ModelCode* Model::find(ByteView start) const {
    const auto found = std::ranges::find_if(
        codes, [start](const ModelCode& code) { return start.starts_with(code.name); });
    return found == codes.end() ? nullptr : &*found;
}

bool Model::shares(ByteView code) const {
    return this == all_models.data() ||
           (code[0] == '\033' ? shared_letters.find(code[1]) : shared_controls.find(code[0])) !=
               ByteView::npos;
}

std::span<const Model> models() {
    return all_models;
}

std::vector<const Model*> likelier_models(const Model& own, const PrinterCode& code,
                                          ByteView previous, bool follows_it) {
    const Model& epson = model_of(PrinterModel::Epson);
    const ByteView bytes = code.bytes;
    std::vector<const Model*> likelier;
    if (&own == &epson) {
        for (const PrinterModel model : misread_by_epson(bytes, previous, follows_it)) {
            likelier.push_back(&model_of(model));
        }
    }
    if (bytes.size() < 2 || bytes[0] != '\033' || !likelier.empty()) {
        return likelier;
    }
    // IBM's ESC 5 and ESC P take a switch, and the Epson's take nothing.
    const ModelCode* row = own.find(bytes);
    if (row != nullptr && (bytes[1] == '5' || bytes[1] == 'P') && !is_switch_value(bytes.back())) {
        return {&epson};
    }
    for (const Model& other : models()) {
        const bool knows_it = other.find(bytes) != nullptr ||
                              (&other == &epson && epsons_letters.find(bytes[1]) != ByteView::npos);
        if (!code.obeyed && row == nullptr && &other != &own && knows_it) {
            likelier.push_back(&other);
        }
    }
    return likelier;
}

} // namespace fanfold::fx
