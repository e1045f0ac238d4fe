#include "engine/devices/fx/mechanism.hpp"

#include "engine/base/error.hpp"
#include "engine/base/ranges.hpp"
#include "engine/devices/fx/bit_image.hpp"

#include <algorithm>
#include <bit>

namespace fanfold::fx {
namespace {

using namespace std::string_view_literals;

constexpr std::uint8_t cancel_line = 0x18;
constexpr std::uint8_t cancel_character = 0x7F;
/// NUL, the bell, DC1 and DC3, which a switch overrules, and DOS's end of file.
constexpr ByteView idle_controls = "\0\a\x11\x13\x1A"sv;
/// Speed, direction, the paper-out sensor and the sheet feeder make no difference to the page.
constexpr ByteView idle_codes = "U<si89\x19";
/// Justification, typeface, outline, colour, double height and letter quality: 0 is what we do.
constexpr ByteView idle_when_off = "akqrwx";
constexpr ByteView image_letters = "KLYZ";

constexpr int carriage_width = 8 * HeadSteps::inch;
constexpr int default_tab_columns = 8;
/// Between the margins there must be room for one double-width character.
constexpr int shortest_line = HeadSteps::inch / 5;
constexpr int longest_run = HeadSteps::inch / 2;
constexpr int longest_form = 22 * Platen::inch;

/// The stops in a list, which are in order up to the byte that ends it.
std::vector<int> stops_in(ByteView list, int unit) {
    return vector_of(list.substr(0, list.size() - 1),
                     [&](char stop) { return static_cast<std::uint8_t>(stop) * unit; });
}

std::vector<int> stops_every(int distance, int end) {
    constexpr std::size_t max = 160; // One for each column of the narrowest type.
    std::vector<int> stops;
    for (int stop = distance; distance > 0 && stop < end && stops.size() < max; stop += distance) {
        stops.push_back(stop);
    }
    return stops;
}

bool is_among(ByteView bytes, int byte) {
    return bytes.find(static_cast<char>(byte)) != ByteView::npos;
}

} // namespace

Mechanism::Mechanism(const PrinterSetup& setup)
    : setup_(setup), model_(&model_of(setup.model)), set_(model_->sets.data()), reader_(*model_),
      type_(setup.pitch, setup.upper_half), platen_(form_length_of(setup.stock)) {
    reset();
}

Mechanism::Outcome Mechanism::take(std::uint8_t byte, Paper& paper) {
    const Outcome outcome = interpret(byte, paper);
    paper.page_at_head = platen_.page();
    paper.y_at_head = platen_.y();
    return outcome;
}

Mechanism::Outcome Mechanism::interpret(std::uint8_t byte, Paper& paper) {
    const bool is_inside_code = reader_.pending() > 0;
    if (!is_inside_code && byte == atascii_line_end &&
        (setup_.line_end == LineEnd::Atari || model_->is_ataris)) {
        new_line();
        return Outcome::Obeyed;
    }
    byte %= setup_.is_seven_bit || model_->is_ataris ? 128 : 256;
    std::optional<Bytes> code;
    if (is_inside_code) {
        code = reader_.take(byte);
    } else if (const std::size_t own = set_->bytes.find(static_cast<char>(byte));
               own != ByteView::npos &&
               (setup_.line_end == LineEnd::Atari || !is_among("\n\f\r", byte))) {
        // The 1025 has letters even under CR and LF, for a stream that does not need those.
        print_character(' ', set_->glyphs[own], paper);
        return byte == escape ? Outcome::Skipped : Outcome::Text;
    } else if (const std::optional<std::uint8_t> control = type_.control_for(byte)) {
        code = reader_.claims(*control) ? reader_.take(*control)
                                        : Bytes(1, static_cast<char>(*control));
    } else {
        print_character(byte, 0, paper);
        return Outcome::Text;
    }
    return code ? obey(*code, paper) : Outcome::Pending;
}

Mechanism::Outcome Mechanism::obey(ByteView code, Paper& paper) {
    const auto place = [this] {
        return std::tuple{platen_.page(), platen_.y(), x_ - left_margin_, type_.is_wide_for_line()};
    };
    const auto before = place();
    if (!obey_model(code, paper)) {
        return Outcome::Skipped;
    }
    return std::exchange(has_cropped_, false) ? Outcome::Cropped
           : place() == before                ? Outcome::Setting
                                              : Outcome::Obeyed;
}

std::size_t Mechanism::buffered_strikes(const Paper& paper) const {
    return buffer_.empty() || paper.pages.size() <= platen_.page()
               ? 0
               : paper.pages.back().strikes.size() - buffer_.front().strikes;
}

/// The last `count` characters of the line buffer.
void Mechanism::take_back(std::size_t count, Paper& paper) {
    if (buffer_.empty()) {
        return;
    }
    const Buffered first = buffer_[buffer_.size() - count];
    buffer_.resize(buffer_.size() - count);
    x_ = first.x;
    paper.pages.resize(first.pages);
    if (first.pages > platen_.page()) {
        paper.pages.back().strikes.resize(first.strikes);
        paper.pages.back().patterns.resize(first.patterns);
    } else {
        last_inked_page_.reset();
    }
}

int Mechanism::columns() const {
    const int fitting = carriage_width / type_.pitch().count;
    // Condensed pica would fit 137, but the FX stops at 132.
    const int normal = fitting == 137 ? 132 : fitting;
    return is_narrow() ? normal / 2 : normal;
}

int Mechanism::lines_per_form() const {
    return platen_.form_length() / std::max(Platen::step, line_spacing());
}

bool Mechanism::at_top_of_form() const {
    return x_ == left_margin_ && platen_.y().count == 0 && last_inked_page_ != platen_.page();
}

void Mechanism::reset() {
    type_.reset(setup_.pitch);
    spacing_ = Platen::inch / setup_.lines_per_inch;
    spacing_is_in_steps_ = false;
    image_modes_ = {0, 1, 2, 3};
    set_left_margin(0);
    right_margin_.reset();
    tab_stops_.reset();
    platen_.clear_stops();
    set_form_length(form_length_of(setup_.stock).count * Platen::step);
}

bool Mechanism::obey_control(std::uint8_t control, Paper& paper) {
    switch (control) {
    case '\b': {
        const Character space = type_.character_for(' ');
        const bool varies = (space.style & type_style::proportional) != 0;
        x_ -= varies ? last_advance_ : space.width.count + type_.letter_space().count;
        x_ = std::max(x_, left_margin_);
        print_line();
        break;
    }
    case '\t': tab(); break;
    case '\n': new_line(); break;
    case '\v':
        return_head();
        platen_.tab(line_spacing());
        break;
    case '\f':
        return_head();
        platen_.eject();
        break;
    case '\r':
        feeds_on_return_ || setup_.line_end == LineEnd::Cr ? new_line() : return_head();
        break;
    case cancel_line: take_back(buffer_.size(), paper); break;
    case cancel_character: take_back(1, paper); break;
    default: return type_.obey_control(control) || is_among(idle_controls, control);
    }
    return true;
}

bool Mechanism::obey_epson(ByteView code, Paper& paper) {
    if (code.size() == 1) {
        return obey_control(code[0], paper);
    }
    const int n = byte_at(code, code.size() - 1);
    if (const std::size_t which = image_letters.find(code[1]); which != ByteView::npos) {
        return print_image(bit_image(image_modes_[which], code.substr(4)), paper);
    }
    switch (code[1]) {
    case '@': reset(); return true;
    case '*': return print_image(bit_image(byte_at(code, 2), code.substr(5)), paper);
    case '^': return print_image(nine_pin_image(byte_at(code, 2), code.substr(5)), paper);
    case '?':
        if (!is_among(image_letters, code[2]) || bytes_per_column(n) > 1) {
            return false;
        }
        image_modes_[image_letters.find(code[2])] = n;
        return true;
    case '&': return !reader_.takes_large_characters() && type_.obey(code);
    default: break;
    }
    return type_.obey(code) || obey_across(code) || obey_down(code) ||
           is_among(idle_codes, code[1]) ||
           (is_among(idle_when_off, code[1]) && (n == 0 || n == '0'));
}

bool Mechanism::obey_across(ByteView code) {
    const int pitch = type_.pitch().count;
    const int columns = byte_at(code, code.size() - 1) * pitch;
    switch (code[1]) {
    case 'l':
        if (columns + shortest_line > right_margin()) {
            return false;
        }
        set_left_margin(columns);
        return true;
    case 'Q':
        if (columns < left_margin_ + shortest_line) {
            return false;
        }
        // Programs ask for a wide carriage's margin to mean all that there is.
        right_margin_ = std::min(columns, line_length());
        return true;
    case 'D': tab_stops_ = stops_in(code.substr(2), pitch); return true;
    case '$': return move_to(left_margin_ + little16_at(code, 2) * HeadSteps::inch / 60);
    case '\\':
        return move_to(x_ +
                       static_cast<std::int16_t>(little16_at(code, 2)) * HeadSteps::inch / 120);
    case 'e':
        if (code[2] % 2 == 0) {
            tab_stops_ = stops_every(columns, line_length());
        }
        return code[2] % 2 == 0;
    case 'f': return code[2] % 2 == 0 && move_to(x_ + columns);
    default: return false;
    }
}

bool Mechanism::obey_down(ByteView code) {
    const int n = byte_at(code, code.size() - 1);
    const auto space = [this](int spacing, bool in_steps = false) {
        spacing_ = spacing;
        spacing_is_in_steps_ = in_steps;
    };
    switch (code[1]) {
    case '0': space(Platen::inch / 8); break;
    case '1': space(7 * Platen::inch / 72); break;
    case '2': space(Platen::inch / 6); break;
    case '3': space(n, true); break;
    case 'A': space(3 * n, true); break;
    case '+': space(n * Platen::inch / 360); break;
    case 'J':
    case 'j':
        print_line();
        platen_.feed(code[1] == 'J' ? fine_feed(n) : -fine_feed(n));
        break;
    case 'C': return set_form_length(n * (code.size() == 4 ? Platen::inch : line_spacing()));
    case 'N': return platen_.skip_perforation(n * line_spacing());
    case 'O': return platen_.skip_perforation(0);
    case 'B': platen_.stops[0] = stops_in(code.substr(2), line_spacing()); break;
    case 'b':
    case '/':
        if (byte_at(code, 2) >= Platen::channels) {
            return false;
        }
        if (code[1] == '/') {
            platen_.channel = n;
        } else {
            platen_.stops[byte_at(code, 2)] = stops_in(code.substr(3), line_spacing());
        }
        break;
    case 'e': platen_.stops[0] = stops_every(n * line_spacing(), platen_.form_length()); break;
    case 'f':
        if (code[2] % 2 != 0) {
            return_head();
            platen_.feed(n * line_spacing(), line_spacing() > 0 ? n : 0);
        }
        return code[2] % 2 != 0;
    default: return false;
    }
    return true;
}

bool Mechanism::set_form_length(int length) {
    if (length != form_length_of(setup_.stock).count * Platen::step &&
        (length < Platen::head_height || length > longest_form)) {
        return false;
    }
    // On the FX, the line where the length is set becomes the top of the form.
    if (length != platen_.form_length() && !at_top_of_form()) {
        print_line();
        platen_.eject();
    }
    platen_.set_form_length(length);
    return true;
}

bool Mechanism::move_to(int x) {
    print_line();
    const bool is_within_margins = x >= left_margin_ && x <= right_margin();
    x_ = is_within_margins ? x : x_;
    return is_within_margins;
}

void Mechanism::set_left_margin(int x) {
    print_line();
    x_ = x_ == left_margin_ ? x : std::max(x_, x);
    left_margin_ = x;
}

void Mechanism::tab() {
    const int along = x_ - left_margin_;
    const int normal = default_tab_columns * type_.pitch().count;
    int stop = (along / normal + 1) * normal;
    if (tab_stops_) {
        const auto next = std::ranges::upper_bound(*tab_stops_, along);
        stop = next == tab_stops_->end() ? along : *next;
    }
    x_ = left_margin_ + stop < right_margin() ? left_margin_ + stop : x_;
}

void Mechanism::return_head() {
    print_line();
    x_ = left_margin_;
    type_.end_line();
}

void Mechanism::new_line() {
    return_head();
    platen_.feed(line_spacing());
}

int Mechanism::line_spacing() const {
    return spacing_is_in_steps_ ? fine_feed(spacing_) : spacing_;
}

/// A 24-pin printer's step is longer, and its pictures join up only if we take the same.
int Mechanism::fine_feed(int steps) const {
    return steps * (reader_.has_seen_24_pins() ? Platen::inch / 180 : Platen::step);
}

bool Mechanism::is_narrow() const {
    return setup_.stock == Stock::Roll || setup_.model == PrinterModel::Atari820;
}

int Mechanism::line_length() const {
    return is_narrow() ? carriage_width / 2 : carriage_width;
}

int Mechanism::right_margin() const {
    return right_margin_.value_or(columns() * type_.pitch().count);
}

void Mechanism::print_character(std::uint8_t byte, char32_t glyph, Paper& paper) {
    Character character = type_.character_for(byte);
    if (x_ + character.width.count > right_margin()) {
        new_line();
        character = type_.character_for(byte);
    }
    character.glyph = glyph != 0 ? glyph : character.glyph;
    Buffered& before = buffer_.emplace_back(Buffered{x_, paper.pages.size()});
    if (before.pages > platen_.page()) {
        before.strikes = paper.pages.back().strikes.size();
        before.patterns = paper.pages.back().patterns.size();
    }
    const bool is_underlined = (character.style & type_style::underline) != 0;
    if (character.glyph != ' ' || is_underlined) {
        strike(character, paper);
    }
    x_ += character.width.count;
    const HeadSteps space = type_.letter_space();
    if (is_underlined && space.count > 0) {
        strike({' ', space, character.style}, paper);
    }
    x_ += space.count;
    last_advance_ = character.width.count + space.count;
}

bool Mechanism::print_image(std::optional<Pattern> image, Paper& paper) {
    if (!image) {
        return false;
    }
    // As on the FX, graphics do not wrap: what is past the margin is lost.
    const int across = image->across.count;
    const int room = std::max(0, right_margin_.value_or(line_length()) - x_) / across;
    std::span<const std::uint32_t> rest = image->columns;
    const std::size_t fitting = std::min<std::size_t>(rest.size(), room);
    has_cropped_ = std::ranges::any_of(rest.subspan(fitting), std::identity());
    rest = rest.first(fitting);
    print_line();
    while (!rest.empty()) {
        const std::size_t count =
            rest[0] == 0 ? 1 : std::min<std::size_t>(rest.size(), longest_run / across);
        const HeadSteps width{static_cast<int>(count) * across};
        if (rest[0] != 0) {
            const std::span columns = rest.first(count);
            const Pattern run{image->across, image->down, {columns.begin(), columns.end()}};
            strike({' ', width, 0, &run}, paper);
        }
        x_ += width.count;
        rest = rest.subspan(count);
    }
    return true;
}

void Mechanism::strike(const Character& character, Paper& paper) {
    platen_.require_paper();
    if (paper.pages.size() <= platen_.page()) {
        paper.pages.resize(platen_.page() + 1, {.length = {platen_.form_length() / Platen::step}});
        paper.pages.back().fed_before = platen_.fed_before();
    }
    Page& page = paper.pages.back();
    if (page.strikes.size() == Printer::page_strike_limit) {
        throw Error("the limit for one page is {} characters", Printer::page_strike_limit);
    }
    if (character.pattern != nullptr) {
        for (const std::uint32_t column : character.pattern->columns) {
            dots_ += std::popcount(column);
        }
        if (dots_ > dot_limit) {
            throw Error("the limit for a printout's graphics is {} dots", dot_limit);
        }
        if (page.patterns.size() == page_pattern_limit) {
            throw Error("the limit for one page is {} runs of graphics and defined characters",
                        page_pattern_limit);
        }
        page.patterns.push_back(*character.pattern);
    }
    page.strikes.push_back({.glyph = character.glyph,
                            .x = {x_},
                            .width = character.width,
                            .y = platen_.y(),
                            .line = platen_.line(),
                            .style = character.style,
                            .pattern = static_cast<std::uint16_t>(
                                character.pattern != nullptr ? page.patterns.size() : 0)});
    last_inked_page_ = platen_.page();
}

} // namespace fanfold::fx
