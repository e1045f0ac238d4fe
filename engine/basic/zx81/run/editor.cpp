#include "engine/basic/zx81/run/editor.hpp"

#include "engine/base/error.hpp"
#include "engine/base/unicode.hpp"
#include "engine/basic/zx81/core/literal.hpp"
#include "engine/basic/zx81/text/listing_text.hpp"
#include "engine/basic/zx81/text/notation.hpp"
#include "engine/formats/text/listing_rows.hpp"
#include "engine/formats/zx81/tokens.hpp"

#include <algorithm>

namespace fanfold::zx81 {
namespace {

constexpr int highest_line_number = 9999;
/// A longer pasted line cannot be seen whole, so it is not tokenised afresh for each character.
constexpr std::size_t longest_echoed_paste = 768;

struct Numbered {
    int number = 0;
    /// Where the statement begins.
    std::size_t end = 0;
};

Numbered read_line_number(ByteView line) {
    Numbered read;
    for (; read.end < line.size() && (line[read.end] == ' '_zx || is_digit_code(line[read.end]));
         ++read.end) {
        if (line[read.end] != ' '_zx) {
            read.number =
                std::min(read.number * 10 + line[read.end] - '0'_zx, highest_line_number + 1);
        }
    }
    return read;
}

} // namespace

void Editor::clear() {
    line_.clear();
    cursor_ = 0;
    fault_.reset();
    input_.reset();
    pasted_.clear();
    pasted_codes_ = 0;
    memory_[address::df_sz] = Memory::default_lower_rows;
}

void Editor::begin_input(Type type) {
    input_ = type;
    line_ = Bytes(type == Type::Text ? 2 : 0, '"'_zx);
    cursor_ = line_.size() / 2;
    print_position_ = memory_.word(address::s_posn);
    show_line();
}

void Editor::end_input() {
    clear_area();
    clear();
    display_.locate(print_position_ >> 8, print_position_ & 255);
}

Mode Editor::mode() const {
    const ByteView typed = ByteView(line_).substr(0, cursor_);
    const auto word = std::find_if(typed.rbegin(), typed.rend(),
                                   [](std::uint8_t code) { return code >= 'A'_zx; });
    const bool wants_keyword = word == typed.rend() || *word == static_cast<char>(token::Then);
    return chosen_mode_.value_or(wants_keyword && !input_ ? Mode::Keyword : Mode::Letter);
}

Editor::Entry Editor::press(Key key) {
    place_paste(true);
    paste_was_refused_ = false;
    fault_.reset();
    const std::uint8_t code = key.code(mode());
    if (chosen_mode_ == Mode::Function) {
        chosen_mode_.reset();
    }
    switch (code) {
    case token::Newline: return enter();
    case token::Up:
    case token::Down: move_listing_cursor(code == token::Down); break;
    case token::Left: cursor_ -= cursor_ > 0 ? 1 : 0; break;
    case token::Right: cursor_ += cursor_ < line_.size() ? 1 : 0; break;
    case token::Rubout:
        if (cursor_ > 0) {
            line_.erase(--cursor_, 1);
        }
        break;
    case token::Edit: edit_current_line(); break;
    case token::Graphics: chosen_mode_ = Mode::Graphics; break;
    case token::Function: chosen_mode_ = Mode::Function; break;
    case token::Letters: chosen_mode_.reset(); break;
    default: insert(Bytes(1, static_cast<char>(code)));
    }
    show_line();
    return Entry::Nothing;
}

/// As on the real machine, what does not fit in memory is not taken.
void Editor::insert(ByteView codes) {
    if (memory_.has_room(static_cast<int>(line_.size() + codes.size()))) {
        line_.insert(cursor_, codes);
        cursor_ += codes.size();
    }
}

Editor::Entry Editor::paste(char32_t c) {
    // A bad line stays to be mended only if it is the last, or it would spoil all that follow.
    if (std::exchange(paste_was_refused_, false) && !input_) {
        clear();
    }
    chosen_mode_.reset();
    fault_.reset();
    if (c != key::enter) {
        pasted_ += to_utf8(c);
        if (pasted_.size() <= longest_echoed_paste) {
            place_paste(false);
            show_line();
        }
        return Entry::Nothing;
    }
    if (!input_ && pasted_.starts_with('#') && pasted_codes_ == line_.size()) { // A comment.
        clear();
    }
    const std::string text = pasted_;
    const std::string problem = place_paste(true);
    const Entry entry = problem.empty() ? enter() : Entry::Refused;
    if (entry == Entry::Refused) {
        paste_was_refused_ = true;
        show_line();
        note_refusal(text, !problem.empty() ? problem
                           : fault_         ? "the syntax is wrong"
                                            : "memory is full");
    }
    return entry;
}

void Editor::note_refusal(const std::string& text, const std::string& cause) {
    const auto [number, start] = read_line_number(line_);
    if (!input_ && number > 0 && number <= highest_line_number) {
        bad_lines[number] = {
            .number = number,
            .text = text.substr(std::min(text.find_first_not_of("0123456789 "), text.size())),
            .mistake = fmt::format("line {}: {}", number, cause),
            .draft = statement_text(ByteView(line_).substr(start))};
    }
    std::vector<int> numbers;
    numbers.reserve(bad_lines.size());
    for (const auto& [bad, line] : bad_lines) {
        numbers.push_back(bad);
    }
    peripherals_.notify(
        fmt::format("Not entered: {:.40} ({}){}", text, cause,
                    numbers.size() > 1 ? ". Still to mend: " + lines_named(numbers) : ""));
}

void Editor::abandon_line() {
    if (!input_) {
        clear_area();
        clear();
        show_line();
    }
}

/// Tokenises the paste so far, and replaces its earlier codes in the line. Returns any error.
std::string Editor::place_paste(bool is_whole) {
    if (pasted_.empty()) {
        return "";
    }
    cursor_ -= pasted_codes_;
    line_.erase(cursor_, pasted_codes_);
    const bool is_quoted = std::ranges::count(line_.substr(0, cursor_), '"'_zx) % 2 != 0;
    auto [codes, problem] = is_quoted || input_ ? TypedLine{encode(pasted_)} : typed_line(pasted_);
    const std::size_t before = cursor_;
    insert(codes);
    if (cursor_ - before != codes.size()) {
        problem = "memory is full";
    }
    pasted_codes_ = is_whole ? 0 : cursor_ - before;
    pasted_.resize(is_whole ? 0 : pasted_.size());
    return problem;
}

int Editor::number_at(Memory::LineSearch found) const {
    const Address line = memory_.is_line(found.line) ? found.line : found.previous;
    return memory_.is_line(line) ? memory_.line_number(line) : 0;
}

void Editor::move_listing_cursor(bool down) {
    if (!input_) {
        const auto found = memory_.find_line(memory_.word(address::e_ppc) + (down ? 1 : 0));
        memory_.set_word(address::e_ppc,
                         number_at(down ? found : Memory::LineSearch{found.previous, found.line}));
        show_listing();
    }
}

void Editor::edit_current_line() {
    clear_area();
    const auto found = memory_.find_line(memory_.word(address::e_ppc));
    const int number = number_at(found);
    line_.clear();
    cursor_ = 0;
    if (input_ || number == 0) {
        memory_[address::df_sz] = Memory::default_lower_rows;
        return;
    }
    const Address line = memory_.is_line(found.line) ? found.line : found.previous;
    const ByteView stored = memory_.view(line + Memory::line_header, memory_.word(line + 2));
    Bytes codes = encode(fmt::format("{:4}", number));
    const std::size_t number_width = codes.size();
    for (std::size_t at = 0; at + 1 < stored.size(); ++at) {
        if (stored[at] == number_marker) {
            at += number_size;
        } else {
            codes += stored[at];
        }
    }
    insert(codes);
    cursor_ = std::min(cursor_, number_width);
}

Editor::Entry Editor::enter() {
    clear_area();
    if (input_) {
        return enter_answer();
    }
    if (!line_.starts_with(static_cast<char>(token::Copy)) || cursor_ == 0) {
        display_.clear_printer();
        display_.clear_rows(Display::height);
    }
    const auto [number, start] = read_line_number(line_);
    const CheckedLine checked = number > highest_line_number
                                    ? CheckedLine{.fault = 0}
                                    : check_statement(ByteView(line_).substr(start));
    // The ROM needs room for the line both where it is typed and in the program.
    if (checked.fault || !memory_.has_room(2 * static_cast<int>(checked.codes.size()))) {
        fault_ = checked.fault ? std::optional(start + *checked.fault) : std::nullopt;
        show_listing();
        return Entry::Refused;
    }
    clear();
    if (number == 0 && !checked.codes.empty()) {
        put_in_work_space(checked.codes);
        return Entry::Command;
    }
    if (number != 0) {
        store_line(number, checked.codes);
    }
    show_listing();
    return number != 0 ? Entry::ProgramLine : Entry::Nothing;
}

Editor::Entry Editor::enter_answer() {
    const std::size_t first = line_.find_first_not_of(static_cast<char>(' '_zx));
    const bool stops = first != line_.npos && line_[first] == static_cast<char>(token::Stop);
    const CheckedLine checked =
        stops ? CheckedLine{.codes = line_} : check_expression(line_, *input_);
    if (checked.fault || !memory_.has_room(static_cast<int>(checked.codes.size()) + 1)) {
        fault_ = checked.fault;
        show_line();
        return Entry::Refused;
    }
    end_input();
    put_in_work_space(checked.codes);
    return Entry::Answer;
}

void Editor::put_in_work_space(ByteView codes) {
    memory_.empty_work_space();
    memory_.write(memory_.reserve(static_cast<int>(codes.size()) + 1),
                  Bytes(codes) + char{newline});
}

void Editor::store_line(int number, ByteView codes) {
    bad_lines.erase(number);
    memory_.set_word(address::e_ppc, number);
    const Address line = memory_.find_line(number).line;
    if (memory_.line_number(line) == number) {
        memory_.close(line, memory_.line_after(line) - line);
    }
    if (!codes.empty()) {
        const Bytes stored = Bytes{static_cast<char>(number >> 8), static_cast<char>(number)} +
                             little16(codes.size() + 1) + Bytes(codes) + char{newline};
        memory_.open(line - 1, static_cast<int>(stored.size())); // So that D_FILE moves too.
        memory_.write(line, stored);
    }
}

void Editor::show_listing() {
    const int current = memory_.word(address::e_ppc);
    memory_.set_word(address::s_top, std::min(current, memory_.word(address::s_top)));
    while (!list_from_top()) {
    }
    show_line();
}

/// False if the current line did not fit, and the top has been moved down towards it.
bool Editor::list_from_top() {
    const int current = memory_.word(address::e_ppc);
    const int top = memory_.word(address::s_top);
    const auto found = memory_.find_line(top);
    Address line = memory_.line_number(found.line) == top ? found.line : found.previous;
    bool falls_short = false;
    bool had_room = true;
    try {
        display_.clear_rows(Display::height);
        while (memory_.is_line(line)) {
            const int number = memory_.line_number(line);
            falls_short = number == current ? falls_short : number < current;
            had_room = !display_.is_full();
            line = display_.list_line(line);
        }
        return true;
    } catch (const Report&) {
        const Address previous = memory_.find_line(current).previous;
        const bool is_near = line > previous || (line == previous && had_room);
        const int lower =
            is_near ? number_at(memory_.find_line(top + 1)) : memory_.line_number(previous);
        // Where the top cannot move, the ROM lists for ever.
        if (!falls_short || lower <= top || lower > current) {
            return true;
        }
        memory_.set_word(address::s_top, lower);
        return false;
    }
}

void Editor::clear_area() {
    const int rows =
        std::clamp<int>(memory_[address::df_sz], Memory::default_lower_rows, Display::height);
    memory_[address::df_sz] = rows;
    display_.clear_rows(rows);
    display_.locate(rows - 1);
}

/// The area grows upwards until the line fits, and does not shrink before the line is entered.
void Editor::show_line() {
    for (bool shown = false; !shown;) {
        try {
            clear_area();
            print_line();
            shown = true;
        } catch (const Report&) {
            shown = memory_[address::df_sz] == Display::height;
            memory_[address::df_sz] += shown ? 0 : 1;
        }
    }
}

void Editor::print_line() {
    constexpr std::array<std::uint8_t, 4> cursors = {'K'_zx, 'L'_zx, 'F'_zx, 'G'_zx};
    display_.after_space = true;
    for (std::size_t at = 0; at <= line_.size(); ++at) {
        if (at == cursor_) {
            display_.put_quietly(cursors[static_cast<std::size_t>(mode())] + inverse);
        }
        if (at == fault_) {
            display_.put('S'_zx + inverse);
        }
        if (at == line_.size() || line_[at] == newline) {
            break;
        }
        display_.list_codes(ByteView(line_).substr(at, 1));
    }
    display_.put(newline);
}

} // namespace fanfold::zx81
