// Pasting a listing at the prompt.

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/basic/atari/run/interpreter.hpp"
#include "engine/basic/atari/text/listing_reader.hpp"
#include "engine/basic/atari/text/tokeniser.hpp"
#include "engine/formats/text/listing_rows.hpp"
#include "engine/machines/atari/atascii_text.hpp"
#include "engine/machines/atari/charset.hpp"

namespace fanfold::atari {

ProgramListing::Paste Interpreter::read_paste(std::string_view text) const {
    if (phase_ != Phase::Prompt) {
        return {std::string(text)};
    }
    Rows listing = rows_of_text(text, notation);
    std::vector<std::string> lines;
    for (const Row& row : listing.rows) {
        std::u32string keys;
        for (const Byte atascii : row.text) {
            const bool is_plain = atascii < code::inverse && glyph_of(atascii) == atascii;
            keys += static_cast<char32_t>(is_plain ? atascii : first_private_code + atascii);
        }
        lines.push_back(to_utf8(keys));
        if (!row.lacked.empty()) {
            listing.notices.push_back(
                fmt::format("? stands for {} in line {} of the text", row.lacked, row.place));
        }
    }
    if (!listing.letters.empty()) {
        listing.notices.emplace_back(
            "its proofreader's letters are left out; Shift-F9 shows the lines' own");
    }
    const bool ends_line = text.ends_with('\n') || text.ends_with('\r');
    return {join(lines, "\n") + (ends_line ? "\n" : ""), listing.notices};
}

void Interpreter::note_key_at_prompt(const Event& event) {
    if (event.released || event.is_mouse() || event.key == key::enter) {
        return;
    }
    if (event.key == Computer::break_key || (event.key == key::del && event.shift)) {
        pasted_ = "";
    } else if (pasted_ && event.pasted) {
        *pasted_ += to_utf8(event.key);
    } else {
        pasted_.reset();
    }
}

void Interpreter::enter_reply(const Bytes& on_screen) {
    constexpr int logical_line = 3 * row_length;
    channels_.begin_command();
    const Bytes whole(trim_right(atascii_of_text(std::exchange(pasted_, "").value_or("")).bytes));
    if (whole.empty()) {
        enter_line(on_screen, true);
        return;
    }
    // The cursor is below the first three rows, and must clear the rest.
    for (int left = static_cast<int>(whole.size()) - logical_line; left > 0; left -= row_length) {
        write("\233");
    }
    const Bytes capitals = in_capitals_outside_quotes(whole);
    const bool is_wrong = tokenise(whole, {}).has_error;
    const bool needs_capitals = is_wrong && !tokenise(capitals, {}).has_error;
    enter_line(needs_capitals ? capitals : whole, true);
    std::vector<int> bad;
    for (const Line& line : is_wrong && !needs_capitals ? lines() : std::vector<Line>()) {
        bad.insert(bad.end(), line.mistake.empty() ? 0 : 1, line.number);
    }
    if (!bad.empty()) {
        computer_.notify("There is a syntax error in " + lines_named(bad));
    }
}

} // namespace fanfold::atari
