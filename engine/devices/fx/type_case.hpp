#pragma once

#include "engine/devices/printer.hpp"

#include <map>
#include <optional>

namespace fanfold::fx {

/// What a byte prints.
struct Character {
    char32_t glyph = ' ';
    HeadSteps width;
    std::uint8_t style = 0;
    /// If the computer designed it. It lasts until the next code.
    const Pattern* pattern = nullptr;
};

/// The printer's choice of type: its pitch, its styles and its sets of characters.
class TypeCase {
public:
    TypeCase(Pitch pitch, std::u32string upper_half) : upper_half_(std::move(upper_half)) {
        reset(pitch);
    }

    /// The computer's own characters are kept, though no longer chosen.
    void reset(Pitch pitch);
    /// These return false for what is not theirs to obey.
    bool obey_control(std::uint8_t control);
    bool obey(ByteView code);
    bool is_wide_for_line() const { return modes_.wide_for_line; }
    void end_line() { modes_.wide_for_line = false; }

    /// The control that `byte` stands for, if it is not a character.
    std::optional<std::uint8_t> control_for(std::uint8_t byte) const;
    Character character_for(std::uint8_t byte) const;
    /// A column, as margins and tab stops are counted. Double width does not alter it.
    HeadSteps pitch() const;
    /// Added after each character.
    HeadSteps letter_space() const { return {modes_.letter_space.count * widening()}; }

private:
    struct Modes {
        HeadSteps uncondensed;
        bool condensed = false;
        bool wide_for_line = false;
        std::uint8_t style = 0;
        HeadSteps letter_space;
        std::size_t country = 0;
        bool uses_defined = false;
        bool upper_half_is_italic = false;
        bool prints_upper_controls = true;
        bool prints_lower_controls = false;
        std::optional<bool> top_bit;
    };

    void set(std::uint8_t styles, bool on);
    void master_select(int bits);
    bool choose_characters(ByteView code);
    void define_characters(ByteView code);
    int widening() const;
    std::uint8_t with_top_bit(std::uint8_t byte) const;
    char32_t ascii_glyph(std::uint8_t code) const;

    std::u32string upper_half_;
    Modes modes_;
    std::map<std::uint8_t, Pattern> defined_;
};

} // namespace fanfold::fx
