#pragma once

#include "engine/devices/fx/code_reader.hpp"
#include "engine/devices/fx/platen.hpp"
#include "engine/devices/fx/type_case.hpp"

#include <array>
#include <optional>

namespace fanfold::fx {

/// For a whole printout, in graphics and in the computer's own characters. A screen dump has
/// about 100,000.
constexpr std::size_t dot_limit = 10'000'000;
/// Graphics are struck up to half an inch at a time, and each of those runs is a pattern.
constexpr std::size_t page_pattern_limit = 60'000;

/// The 9-pin printer: it obeys the codes, moves the head and marks the paper.
class Mechanism {
public:
    explicit Mechanism(const PrinterSetup& setup);

    /// What a byte was. The last byte of a code tells how that went, as in PrinterCode.
    enum class Outcome { Text, Pending, Obeyed, Setting, Cropped, Skipped };

    /// Throws Error past a limit. It must be given the same paper each time.
    Outcome take(std::uint8_t byte, Paper& paper);
    /// What is in the line buffer can no longer be taken back.
    void print_line() { buffer_.clear(); }
    /// How many of the paper's last strikes still can.
    std::size_t buffered_strikes(const Paper& paper) const;

    const CodeReader& reader() const { return reader_; }
    HeadPosition position() const {
        return {static_cast<int>(platen_.page()), platen_.y().count, x_};
    }
    int columns() const;
    int lines_per_form() const;
    bool at_top_of_form() const;

private:
    /// A character in the line buffer, and how things stood before it.
    struct Buffered {
        int x = 0;
        std::size_t pages = 0;
        std::size_t strikes = 0;
        std::size_t patterns = 0;
    };

    Outcome interpret(std::uint8_t byte, Paper& paper);
    Outcome obey(ByteView code, Paper& paper);
    void reset();
    /// These return false for what they cannot obey.
    bool obey_model(ByteView code, Paper& paper);
    bool act(const ModelCode& row, ByteView arguments, Paper& paper);
    bool set_stops_from_one(ByteView name, ByteView stops, Paper& paper);
    bool set_margins_from_one(int left, int right);
    bool obey_epson(ByteView code, Paper& paper);
    bool obey_control(std::uint8_t control, Paper& paper);
    bool obey_across(ByteView code);
    bool obey_down(ByteView code);
    bool set_form_length(int length);
    bool move_to(int x);
    bool print_image(std::optional<Pattern> image, Paper& paper);

    void set_left_margin(int x);
    void tab();
    void return_head();
    void new_line();
    int line_spacing() const;
    int fine_feed(int steps) const;
    bool is_narrow() const;
    int line_length() const;
    int right_margin() const;
    void move_by_dots(int dots);
    void take_back(std::size_t count, Paper& paper);
    void print_as_characters(ByteView bytes, Paper& paper);
    /// `glyph` stands in for the byte's own, unless it is 0.
    void print_character(std::uint8_t byte, char32_t glyph, Paper& paper);
    void strike(const Character& character, Paper& paper);

    PrinterSetup setup_;
    const Model* model_;
    const CharacterSet* set_;
    CodeReader reader_;
    TypeCase type_;
    Platen platen_;

    // Across, in head steps from the first column.
    int x_ = 0;
    int last_advance_ = 0;
    int left_margin_ = 0;
    std::optional<int> right_margin_;
    /// From the left margin. Until they are set, they move with the pitch.
    std::optional<std::vector<int>> tab_stops_;

    /// In the platen's units, or in steps whose size depends on the printer.
    int spacing_ = 0;
    bool spacing_is_in_steps_ = false;
    /// The modes of ESC K, L, Y and Z.
    std::array<int, 4> image_modes_{};
    /// In 72nds of an inch. IBM's ESC A keeps it for ESC 2.
    int stored_spacing_ = 12;
    bool feeds_on_return_ = false;
    std::vector<Buffered> buffer_;
    bool has_cropped_ = false;
    std::optional<std::size_t> last_inked_page_;
    std::size_t dots_ = 0;
};

} // namespace fanfold::fx
