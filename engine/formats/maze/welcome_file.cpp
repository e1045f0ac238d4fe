#include "engine/formats/maze/welcome_file.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/text_file.hpp"
#include "engine/base/unicode.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace fanfold::maze {
namespace {

constexpr Style default_pen{7, 0};
constexpr Cell unwritten{' ', default_pen};
constexpr int bold_ink = 8;
constexpr char32_t escape_code = 0x1B;
/// Past the edge of any picture, and too small to overflow.
constexpr int largest_parameter = 9999;

/// What a PC shows for the control codes that art uses as pictures.
constexpr std::u32string_view low_glyphs = U" ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";

/// ANSI numbers its colours with red in bit 0, and the PC with blue.
int pc_colour(int ansi_colour) {
    return "04261537"[ansi_colour] - '0';
}

class ArtTerminal {
public:
    void feed(std::u32string_view text) {
        while (!text.empty()) {
            if (text.front() == escape_code) {
                text.remove_prefix(take_sequence(text));
            } else {
                take_character(text.front());
                text.remove_prefix(1);
            }
        }
    }

    Matrix<Cell> picture() const {
        const auto shows = [](const Cell& cell) {
            return cell.glyph != ' ' || cell.style.paper != 0;
        };
        int height = 0;
        for (const auto& [y, cells] : rows_) {
            height = std::ranges::any_of(cells, shows) ? y + 1 : height;
        }
        Matrix<Cell> picture({welcome_columns, height}, unwritten);
        for (const auto& [y, cells] : rows_) {
            if (y < height) {
                std::ranges::copy(cells, picture.row(y).begin());
            }
        }
        return picture;
    }

private:
    void take_character(char32_t c) {
        // Art fills 80 columns and expects the next row; text fills them and ends the line itself.
        const bool has_wrapped = std::exchange(has_wrapped_, false) && is_plain_;
        if (c == '\r') {
            at_.x = 0;
            has_wrapped_ = has_wrapped;
        } else if (c == '\n') {
            at_ = {0, at_.y + (has_wrapped ? 0 : 1)};
        } else if (c == '\t') {
            at_.x = std::min(at_.x / 8 * 8 + 8, welcome_columns - 1);
        } else if (c == '\b') {
            at_.x = std::max(0, at_.x - 1);
        } else if (c == '\f') {
            clear();
        } else if (c < ' ' && c != '\a') {
            put(low_glyphs[c]);
        } else if (!is_control(c) && column_width(c) > 0) {
            put(c);
        }
    }

    void put(char32_t glyph) {
        if (at_.y >= max_welcome_rows) {
            throw Error("it is taller than the limit of {} rows", max_welcome_rows);
        }
        // ANSI.SYS has no bright paper.
        const Style reversed{static_cast<std::uint8_t>(pen_.paper | (pen_.ink & bold_ink)),
                             static_cast<std::uint8_t>(pen_.ink & 7)};
        present_row()[at_.x] = {glyph, is_reversed_ ? reversed : pen_};
        has_wrapped_ = ++at_.x == welcome_columns;
        at_ = has_wrapped_ ? Point{0, at_.y + 1} : at_;
    }

    /// Returns its length.
    std::size_t take_sequence(std::u32string_view text) {
        is_plain_ = false;
        if (!text.substr(1).starts_with('[')) {
            // Signs may come before the last character, as in the ESC ( B that tput writes.
            const std::size_t last = text.find_first_not_of(U" !\"#$%&'()*+,-./", 1);
            return last == text.npos ? text.size() : last + 1;
        }
        std::vector<int> numbers{0};
        bool is_private = false;
        for (std::size_t at = 2; at < text.size(); ++at) {
            if (const char32_t c = text[at]; is_digit(c)) {
                numbers.back() =
                    std::min(largest_parameter, numbers.back() * 10 + static_cast<int>(c - '0'));
            } else if (c == ';') {
                numbers.push_back(0);
            } else if (c >= ' ' && c < '@') {
                is_private = true;
            } else {
                obey(is_private ? 0 : c, numbers);
                return at + 1;
            }
        }
        return text.size();
    }

    void obey(char32_t command, const std::vector<int>& numbers) {
        const int count = std::max(1, numbers[0]);
        switch (command) {
        case 'A': at_.y -= count; break;
        case 'B': at_.y += count; break;
        case 'C': at_.x += count; break;
        case 'D': at_.x -= count; break;
        case 'H':
        case 'f': at_ = {numbers.size() > 1 ? numbers[1] - 1 : 0, count - 1}; break;
        case 's': saved_ = at_; break;
        case 'u': at_ = saved_; break;
        case 'K': erase_rest_of_row(); break;
        case 'J': numbers[0] == 2 ? clear() : void(); break;
        case 'm': choose_pen(numbers); break;
        default: break;
        }
        at_ = {std::clamp(at_.x, 0, welcome_columns - 1), std::clamp(at_.y, 0, max_welcome_rows)};
    }

    void choose_pen(const std::vector<int>& numbers) {
        for (const int number : numbers) {
            if (number == 38 || number == 48) {
                throw Error("it uses more than the PC's 16 colours");
            }
            if (number == 0) {
                pen_ = default_pen;
                is_reversed_ = false;
            } else if (number == 1 || number == 22) {
                pen_.ink = (pen_.ink & 7) | (number == 1 ? bold_ink : 0);
            } else if (number == 7 || number == 27) {
                is_reversed_ = number == 7;
            } else if (number / 10 == 3) {
                pen_.ink = (pen_.ink & bold_ink) | pc_colour(number == 39 ? 7 : number % 10);
            } else if (number >= 90 && number <= 97) {
                pen_.ink = bold_ink | pc_colour(number % 10);
            } else if (number / 10 == 4) {
                pen_.paper = pc_colour(number == 49 ? 0 : number % 10);
            }
        }
    }

    std::vector<Cell>& present_row() {
        return rows_.try_emplace(at_.y, welcome_columns, unwritten).first->second;
    }

    void erase_rest_of_row() {
        if (at_.y < max_welcome_rows) {
            std::ranges::fill(std::span(present_row()).subspan(at_.x), Cell{' ', pen_});
        }
    }

    void clear() {
        rows_.clear();
        at_ = {};
    }

    /// Only those that have been drawn on, so that clearing costs no more than drawing did.
    std::map<int, std::vector<Cell>> rows_;
    Point at_;
    Point saved_;
    Style pen_ = default_pen;
    bool is_reversed_ = false;
    bool is_plain_ = true;
    bool has_wrapped_ = false;
};

} // namespace

Matrix<Cell> read_welcome(ByteView bytes) {
    require_size_within(bytes.size(), welcome_file_limit, "a welcome screen");
    if (has_utf16_mark(bytes)) {
        throw Error("this is UTF-16 text: save it as UTF-8");
    }
    bytes = before_end_of_text(bytes);
    ArtTerminal terminal;
    terminal.feed(to_utf32(is_valid_utf8(bytes) ? bytes : decode(CodePage::Ibm437, bytes)));
    Matrix<Cell> picture = terminal.picture();
    if (picture.height() == 0) {
        throw Error("it draws nothing");
    }
    return picture;
}

} // namespace fanfold::maze
