#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/base/zx81_codes.hpp"
#include "engine/basic/zx81/core/memory_image.hpp"
#include "engine/basic/zx81/text/notation.hpp"
#include "engine/basic/zx81/text/spelling.hpp"
#include "engine/formats/zx81/tokens.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <functional>

namespace fanfold::zx81 {
namespace {

/// Keywords as other books and machines spell them.
constexpr auto other_spellings =
    std::to_array<std::pair<std::u32string_view, std::string_view>>({{U"GO TO", "GOTO"},
                                                                     {U"GO SUB", "GOSUB"},
                                                                     {U"RANDOMIZE", "RAND"},
                                                                     {U"RANDOMISE", "RAND"},
                                                                     {U"CONTINUE", "CONT"},
                                                                     {U"^", "**"},
                                                                     {U"≠", "<>"},
                                                                     {U"≤", "<="},
                                                                     {U"≥", ">="},
                                                                     {U"π", "PI"}});

/// Undoes what word processors and web pages do to a listing.
char32_t plain_form(char32_t c) {
    switch (c) {
    case '\t':
    case U'\u00A0': return ' ';
    case U'“':
    case U'”': return '"';
    case U'‘':
    case U'’': return '\'';
    case U'−':
    case U'–': return '-';
    default: return ascii_upper(c);
    }
}

std::optional<std::uint8_t> code_in(std::string_view digits, int base) {
    std::uint8_t code = 0;
    const char* end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, code, base);
    return stop == end && error == std::errc() ? std::optional(code) : std::nullopt;
}

/// A keyword, or a number in decimal or as zmakebas has hexadecimal.
std::optional<std::uint8_t> code_named(std::string_view item) {
    if (item == "\"\"") {
        return token::QuoteImage;
    }
    const std::optional<std::uint8_t> keyword = keyword_code(item);
    return keyword                  ? keyword
           : item.starts_with("0X") ? code_in(item.substr(2), 16)
                                    : code_in(item, 10);
}

class StatementReader {
public:
    StatementReader(std::u32string_view text, const Notation& notation)
        : written_(text), text_(text), notation_(notation) {
        std::ranges::transform(text_, text_.begin(), plain_form);
        // The last escape may have lost its space to an editor.
        end_ = text_.find_last_not_of(' ') + 1;
        text_ += ' ';
    }

    TypedStatement read() && {
        while (at_ < end_) {
            if (text_[at_] == ' ') {
                pass_spaces();
            } else if (text_[at_] == '"') {
                read_string();
            } else if (!read_keyword()) {
                read_word_or_sign();
            }
        }
        return std::move(typed_);
    }

private:
    std::u32string_view rest() const { return std::u32string_view(text_).substr(at_); }

    void complain(std::size_t place, const std::function<std::string()>& cause) {
        if (!typed_.misprint) {
            typed_.misprint = {place, cause()};
        }
    }

    void put(std::uint8_t code, std::size_t length) {
        if (typed_.codes.size() == largest_program) {
            typed_.misprint = {at_, fmt::format("by here the line has more than {} bytes, which no "
                                                "ZX81 holds",
                                                largest_program)};
            at_ = end_ = std::min(at_, end_);
            return;
        }
        typed_.codes += static_cast<char>(code);
        typed_.places.push_back(at_);
        at_ += length;
    }

    bool has(unsigned form) const { return (notation_.forms & form) != 0; }

    /// Takes `length` characters, which are an escape of that form.
    bool put_escape(unsigned form, ByteView codes, std::size_t length) {
        if (!has(form) || codes.empty()) {
            return false;
        }
        typed_.forms |= form;
        for (const std::uint8_t code : codes) {
            put(code, 0);
        }
        at_ += length;
        return true;
    }

    std::uint8_t last_code() const {
        return typed_.codes.empty() ? std::uint8_t{token::Then}
                                    : static_cast<std::uint8_t>(typed_.codes.back());
    }

    std::size_t word_length() const {
        return std::ranges::find_if_not(rest(), is_capital) - rest().begin();
    }

    /// The machine spaces keywords and signs itself. A space within a name or a number is kept.
    void pass_spaces() {
        at_ = text_.find_first_not_of(' ', at_);
        const bool word_goes_on = is_digit(text_[at_]) || (word_length() > 0 && !keyword_here());
        if (is_name_code(last_code()) && word_goes_on) {
            put(0, 0);
        }
    }

    /// Its code and its length. A command's name is a variable's where no command can stand.
    std::optional<std::pair<std::uint8_t, std::size_t>> keyword_here() const {
        const std::size_t letters = word_length();
        std::size_t length = letters == 0 ? 2 : letters + (text_[at_ + letters] == '$' ? 1 : 0);
        std::optional<std::uint8_t> code = keyword_code(to_utf8(rest().substr(0, length)));
        for (const auto& [spelling, keyword] : other_spellings) {
            if (rest().starts_with(spelling) &&
                (letters == 0 || !is_capital(text_[at_ + spelling.size()]))) {
                code = keyword_code(keyword);
                length = spelling.size();
            }
        }
        if (!code || (is_command_code(*code) && last_code() != token::Then)) {
            return std::nullopt;
        }
        return std::pair{*code, length};
    }

    bool read_keyword() {
        const auto keyword = keyword_here();
        if (keyword) {
            put(keyword->first, keyword->second);
            if (keyword->first == token::Rem) {
                at_ += text_[at_] == ' ' ? 1 : 0;
                read_remark();
            }
        }
        return keyword.has_value();
    }

    void read_word_or_sign() {
        const bool may_be_command = last_code() == token::Then;
        for (std::size_t left = std::max<std::size_t>(word_length(), 1); left > 0 && at_ < end_;
             --left) {
            read_character();
        }
        if (has(form::BracketCodes) && may_be_command && last_code() == token::Rem) {
            read_remark();
        }
    }

    void read_remark() {
        while (at_ < end_) {
            read_character();
        }
    }

    void read_string() {
        const std::size_t opening = at_;
        const bool is_expression = last_code() == token::Val && has(form::SpeltKeywords);
        put('"'_zx, 1);
        while (at_ < end_) {
            if (rest().starts_with(U"\"\"")) {
                put(token::QuoteImage, 2);
            } else if (text_[at_] == '"') {
                put('"'_zx, 1);
                return;
            } else {
                is_expression ? read_in_expression() : read_character();
            }
        }
        complain(opening, [] { return "this string has no closing quote"; });
    }

    void read_in_expression() {
        const bool follows_keyword =
            (last_code() & token_bit) != 0 && last_code() != token::QuoteImage;
        if (text_[at_] == ' ' && follows_keyword && typed_.places.back() == keyword_at_) {
            ++at_;
        } else if (const auto keyword = keyword_here()) {
            keyword_at_ = at_;
            typed_.forms |= form::SpeltKeywords;
            put(keyword->first, keyword->second);
        } else {
            read_word_or_sign();
        }
    }

    void read_character() {
        const std::optional<std::uint8_t> code = plain_code(at_);
        if (code) {
            const bool is_small =
                at_ < written_.size() && written_[at_] != text_[at_] && is_letter_code(*code);
            put(is_small && has(form::SmallInverse) ? *code ^ inverse : *code, 1);
        } else if (!read_escape()) {
            complain(at_, [this] { return cause_of_stop(); });
            for (const std::uint8_t near : encode(to_utf8(text_[at_]))) {
                put(near, 0);
            }
            ++at_;
        }
    }

    std::string cause_of_stop() const {
        const char32_t c = text_[at_];
        if (c == '\\') {
            return "a backslash needs a block graphic, a sign or a code after it";
        }
        if ((c == '[' && has(form::InverseRuns)) || (c == '{' && has(form::Braces))) {
            const char closing = c == '[' ? ']' : '}';
            if (rest().find(closing) == text_.npos) {
                return fmt::format("this has no closing {}", closing);
            }
            return c == '[' ? "square brackets hold only characters that the ZX81 has"
                            : "braces hold a keyword, or codes from 0 to 255";
        }
        return fmt::format("the ZX81 has no character {} (U+{:04X})", printable(to_utf8(c)),
                           std::uint32_t{c});
    }

    std::optional<std::uint8_t> plain_code(std::size_t place) const {
        return text_[place] <= U'£' || has(form::Blocks) ? code_of(text_[place]) : std::nullopt;
    }

    /// Empty if any has none.
    Bytes inverses(std::size_t first, std::size_t count) const {
        Bytes codes;
        for (std::size_t place = first; place < first + count; ++place) {
            std::optional<std::uint8_t> code = plain_code(place);
            for (const Spelling& spelling : code ? std::span<const Spelling>() : spellings()) {
                const bool fits = spelling.text == text_.substr(place, 1) && has(spelling.form);
                code = fits && spelling.code != token::QuoteImage ? spelling.code : code;
            }
            if (!code) {
                return "";
            }
            codes += static_cast<char>(*code ^ inverse);
        }
        return codes;
    }

    /// Empty if any item is not a code.
    static Bytes codes_of(std::string_view items, char separator, int base = 0) {
        Bytes codes;
        for (const std::string& item : split(items, separator)) {
            const auto code = base == 0 ? code_named(trim(item)) : code_in(trim(item), base);
            if (!code && !item.empty()) {
                return "";
            }
            codes.append(code ? 1 : 0, static_cast<char>(code.value_or(0)));
        }
        return codes;
    }

    /// What stands between the bracket at `place` and the one that closes it.
    std::u32string_view inside(std::size_t place, char32_t closing) const {
        const std::u32string_view after = std::u32string_view(text_).substr(place + 1);
        const std::size_t length = after.find_first_of(std::u32string{closing, text_[place]});
        return length != after.npos && after[length] == closing ? after.substr(0, length) : U"";
    }

    bool read_escape() {
        for (const Spelling& spelling : spellings()) {
            if (rest().starts_with(spelling.text) &&
                put_escape(spelling.form, {reinterpret_cast<const char*>(&spelling.code), 1},
                           spelling.text.size())) {
                return true;
            }
        }
        switch (text_[at_]) {
        case '%': return put_escape(form::Percent, inverses(at_ + 1, 1), 2);
        case '[': return read_brackets(inside(at_, ']'));
        case '{': return read_braces(form::Braces, 0);
        case '\\': return read_backslash(rest().substr(1));
        default: return false;
        }
    }

    bool read_brackets(std::u32string_view within) {
        const std::size_t length = within.size() + 2;
        const std::string text = to_utf8(within);
        const int base = text.starts_with("HEX:")   ? 16
                         : text.starts_with("DEC:") ? 10
                         : text.starts_with("BIN:") ? 2
                                                    : 0;
        return (base != 0 &&
                put_escape(form::NumberBlocks, codes_of(text.substr(4), ',', base), length)) ||
               put_escape(form::BracketCodes, codes_of(text, ']'), length) ||
               put_escape(within.size() == 1 && has(form::InverseOnes) ? form::InverseOnes
                                                                       : form::InverseRuns,
                          inverses(at_ + 1, within.size()), length);
    }

    bool read_braces(unsigned form, std::size_t before) {
        const std::u32string_view within = inside(at_ + before, '}');
        return put_escape(form, codes_of(to_utf8(within), ' '), before + within.size() + 2);
    }

    bool read_backslash(std::u32string_view after) {
        return (after.size() >= 2 &&
                after.substr(0, 2).find_first_not_of(U"0123456789ABCDEF") == after.npos &&
                put_escape(form::Hex, codes_of(to_utf8(after.substr(0, 2)), ' ', 16), 3)) ||
               (after.starts_with('{') && read_braces(form::Zmakebas, 1)) ||
               (after.substr(0, 1).find_first_of(U"0123456789$:?()><=+-*/;,.") == 0 &&
                put_escape(form::Zmakebas, inverses(at_ + 1, 1), 2));
    }

    std::u32string_view written_;
    std::u32string text_;
    const Notation& notation_;
    std::size_t end_;
    std::size_t at_ = 0;
    /// Where the last keyword that was spelt out in a string began.
    std::size_t keyword_at_ = 0;
    TypedStatement typed_;
};

} // namespace

TypedStatement read_statement(std::u32string_view text, const Notation& notation) {
    return StatementReader(text, notation).read();
}

} // namespace fanfold::zx81
