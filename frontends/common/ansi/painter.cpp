#include "frontends/common/ansi/painter.hpp"

#include "engine/base/code_page.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/machines/dos/video.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

namespace fanfold::ansi {
namespace {

constexpr std::uint32_t unknown_colour = 0xFF000000;

int channel(Rgb colour, int index) {
    return static_cast<int>(colour >> (16 - 8 * index) & 0xFF);
}

std::uint32_t nearest(std::span<const Rgb> palette, Rgb colour) {
    const auto distance = [colour](Rgb other) {
        int sum = 0;
        for (int index = 0; index < 3; ++index) {
            const int difference = channel(colour, index) - channel(other, index);
            sum += difference * difference;
        }
        return sum;
    };
    return std::ranges::min_element(palette, {}, distance) - palette.begin();
}

/// In xterm's colour cube, whose levels are 0, 95, 135, 175, 215 and 255.
std::uint32_t cube_index(Rgb colour) {
    const auto level = [colour](int index) {
        const int value = channel(colour, index);
        return value < 48 ? 0 : std::max(1, (value - 35) / 40);
    };
    return 16 + 36 * level(0) + 6 * level(1) + level(2);
}

std::string counted_code(int count, char letter) {
    return count == 1 ? fmt::format("\x1b[{}", letter) : fmt::format("\x1b[{}{}", count, letter);
}

char ascii_look(char32_t glyph) {
    constexpr auto looks =
        std::to_array<std::u32string_view>({U"-─═━", U"|│║┃", U".░·∙", U":▒", U"@☺☻", U"<◄←«◀",
                                            U">►→»▶", U"^▲↑", U"v▼↓", U"*•●♦◆√✓", U"X╳", U"OΩ"});
    for (const std::u32string_view look : looks) {
        if (look.find(glyph) != look.npos) {
            return static_cast<char>(look.front());
        }
    }
    if (glyph >= U'─' && glyph < U'▀') {
        return '+';
    }
    if ((glyph >= U'▀' && glyph <= U'■') || (glyph >= 0x1FB00 && glyph < 0x1FBF0)) {
        return '#';
    }
    return (ascii_stand_in(glyph) + ' ').front();
}

} // namespace

int colour_number(std::uint32_t pc_colour) {
    return "04261537"[pc_colour % 8] - '0';
}

Bytes glyph_bytes(char32_t glyph, Charset charset) {
    if (is_control(glyph)) {
        return "?";
    }
    if (glyph < 0x80 || (charset == Charset::Utf8 && column_width(glyph) == 1)) {
        return to_utf8(glyph);
    }
    const auto byte = charset == Charset::Ibm437 ? encode(CodePage::Ibm437, glyph) : std::nullopt;
    const bool safe = byte && *byte >= 0x80 && *byte != 0xFF;
    return {safe ? static_cast<char>(*byte) : ascii_look(glyph)};
}

Bytes Painter::paint(const Picture& picture) {
    const Size size = picture.cells.size();
    if (shown_.size() != size) {
        clear(size);
    }
    // Matching colours is slow, and neighbours mostly share theirs.
    ColouredCell matched;
    Pen matched_pen = mark_of(matched).pen;
    for (int y = 0; y < size.height; ++y) {
        const int width = size.width - (terminal_.wraps && y == size.height - 1 ? 1 : 0);
        for (int x = 0; x < width; ++x) {
            const ColouredCell& cell = picture.cells[{x, y}];
            matched.glyph = cell.glyph;
            if (matched != cell) {
                matched = cell;
                matched_pen = mark_of(cell).pen;
            }
            Mark mark{cell.glyph, matched_pen};
            Mark& shown = shown_[{x, y}];
            const bool blank = mark.glyph == ' ';
            if (mark.glyph == shown.glyph && mark.pen.paper == shown.pen.paper &&
                (blank || mark.pen.ink == shown.pen.ink)) {
                continue;
            }
            mark.pen.ink = blank && pen_.ink != unknown_colour ? pen_.ink : mark.pen.ink;
            move_to({x, y});
            select(mark.pen);
            put(mark.glyph);
            shown = mark;
        }
    }
    if (picture.cursor) {
        move_to(*picture.cursor);
    }
    if (cursor_visible_ != picture.cursor.has_value()) {
        cursor_visible_ = picture.cursor.has_value();
        out_ += picture.cursor ? "\x1b[?25h" : "\x1b[?25l";
    }
    return std::exchange(out_, {});
}

void Painter::clear(Size size) {
    out_ += "\x1b[0m\x1b[2J\x1b[H";
    // With exact colours, the terminal's own background is never the one that we want.
    pen_ =
        terminal_.colours > Colours::Pc16 ? Pen{unknown_colour, unknown_colour} : mark_of({}).pen;
    shown_ = Matrix<Mark>(size, {' ', pen_});
    at_ = Point{};
    cursor_visible_.reset();
}

Painter::Mark Painter::mark_of(ColouredCell cell) const {
    switch (terminal_.colours) {
    case Colours::None: return {cell.glyph, {0, cell.inverse ? 1U : 0U}};
    case Colours::Xterm256: return {cell.glyph, {cube_index(cell.ink), cube_index(cell.paper)}};
    case Colours::True: return {cell.glyph, {cell.ink, cell.paper}};
    case Colours::Pc16: break;
    }
    const std::span<const Rgb> palette = dos::palette;
    Pen pen{nearest(palette, cell.ink), nearest(palette.first(8), cell.paper)};
    if (pen.ink == pen.paper && cell.ink != cell.paper) {
        pen.ink ^= 8;
    }
    return {cell.glyph, pen};
}

void Painter::move_to(Point at) {
    std::string best =
        at.x == 0 ? counted_code(at.y + 1, 'H') : fmt::format("\x1b[{};{}H", at.y + 1, at.x + 1);
    if (at_) {
        const Point by = at - *at_;
        std::string relative = by.y == 0 ? "" : counted_code(std::abs(by.y), by.y < 0 ? 'A' : 'B');
        if (at.x == 0 && by.x != 0) {
            relative += '\r';
        } else if (by.x > 0 && by.x <= 3 && is_blank({at_->x, at.y}, by.x)) {
            relative.append(by.x, ' ');
        } else if (by.x != 0) {
            relative += counted_code(std::abs(by.x), by.x < 0 ? 'D' : 'C');
        }
        best = relative.size() < best.size() ? relative : best;
    }
    out_ += best;
    at_ = at;
}

/// Whether spaces in the present colours would change nothing there.
bool Painter::is_blank(Point from, int length) const {
    return pen_.paper != unknown_colour &&
           std::ranges::all_of(shown_.row(from.y).subspan(from.x, length), [this](Mark mark) {
               return mark.glyph == ' ' && mark.pen.paper == pen_.paper;
           });
}

void Painter::select(Pen pen) {
    if (pen == pen_) {
        return;
    }
    std::vector<std::string> codes;
    if (terminal_.colours == Colours::None) {
        codes.emplace_back(pen.paper != 0 ? "7" : "0");
        pen_ = pen;
    } else if (terminal_.colours == Colours::Pc16 && pen.ink / 8 != pen_.ink / 8) {
        // ANSI.SYS can end bold only by ending everything.
        codes.emplace_back(pen.ink >= 8 ? "1" : "0");
        pen_ = pen.ink >= 8 ? Pen{pen_.ink + 8, pen_.paper} : mark_of({}).pen;
    }
    const auto colour_code = [this](int ground, std::uint32_t colour) {
        switch (terminal_.colours) {
        case Colours::Xterm256: return fmt::format("{}8;5;{}", ground, colour);
        case Colours::True:
            return fmt::format("{}8;2;{};{};{}", ground, channel(colour, 0), channel(colour, 1),
                               channel(colour, 2));
        default: return fmt::format("{}{}", ground, colour_number(colour));
        }
    };
    if (pen.ink != pen_.ink) {
        codes.push_back(colour_code(3, pen.ink));
    }
    if (pen.paper != pen_.paper) {
        codes.push_back(colour_code(4, pen.paper));
    }
    out_ += fmt::format("\x1b[{}m", join(codes, ";"));
    pen_ = pen;
}

void Painter::put(char32_t glyph) {
    out_ += glyph_bytes(glyph, terminal_.charset);
    // Terminals disagree about where the cursor is after the last column.
    if (++at_->x == shown_.width()) {
        at_.reset();
    }
}

} // namespace fanfold::ansi
