#pragma once

#include "engine/devices/printer.hpp"

#include <span>

// Each printer is a table that turns its codes into the Epson's, which the mechanism obeys.
// roms_notes/printers.md gives the sources.
namespace fanfold::fx {

/// What a code does that none of the Epson's can.
enum class Action {
    None,
    Unsupported,
    /// Its argument switches on something that we do not print.
    OnlyOff,
    StoreSpacing,
    UseSpacing,
    FeedOnReturn,
    TopOfForm,
    ReverseLine,
    ResetTabs,
    /// The Epson counts from 0.
    StopsFromOne,
    Margins,
    LongLine,
    ShortLine,
    DotSpaces,
    DotsBack,
    /// Its arguments are printed, even those that are controls.
    Characters,
    FirstSet,
    SecondSet
};

/// A code's arguments are so many bytes, or one of these.
constexpr int counted_bytes = -1;
constexpr int list_of_stops = -2;

struct ModelCode {
    /// A control, or ESC and a letter.
    ByteView name;
    /// Controls and codes. The last is given this code's arguments.
    std::array<ByteView, 2> as_epson;
    int arguments = 0;
    Action action = Action::None;
    /// Anywhere else it is ignored.
    bool needs_line_start = false;
};

/// Where it differs from ASCII.
struct CharacterSet {
    ByteView bytes;
    std::u32string_view glyphs;
};

struct Model {
    /// As --printer-model has it, and as a sentence does.
    std::string_view option;
    std::string_view title;
    /// The controls, and the letters after ESC, that are just as on the Epson.
    ByteView shared_controls;
    ByteView shared_letters;
    std::span<const ModelCode> codes;
    std::array<CharacterSet, 2> sets;
    /// Byte 155 ends a line, and the others lose their top bit.
    bool is_ataris = false;
    /// Its codes for condensed type, on and off.
    std::array<ByteView, 2> condensed;

    /// The row for a code that starts so, or null.
    const ModelCode* find(ByteView start) const;
    /// Whether the code means here what it does to the Epson.
    bool shares(ByteView code) const;
};

std::span<const Model> models();
inline const Model& model_of(PrinterModel model) {
    return models()[static_cast<std::size_t>(model)];
}

/// The printers that `code` seems to be for, if it looks wrong for `own`. It need not be whole.
/// `previous` is the code before, and `follows_it` says that no byte came between.
std::vector<const Model*> likelier_models(const Model& own, const PrinterCode& code,
                                          ByteView previous, bool follows_it);

} // namespace fanfold::fx
