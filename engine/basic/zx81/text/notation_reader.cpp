#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/base/zx81_codes.hpp"
#include "engine/basic/zx81/core/memory_image.hpp"
#include "engine/basic/zx81/text/notation.hpp"
#include "engine/formats/zx81/tokens.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace fanfold::zx81 {
namespace {

using Spelling = std::pair<std::u32string_view, std::uint8_t>;

/// What may follow a backslash in the listings of zxtext2p, zmakebas and EightyOne.
constexpr auto escapes = std::to_array<Spelling>({{U"  ", 0},
                                                  {U"' ", 1},
                                                  {U" '", 2},
                                                  {U"''", 3},
                                                  {U". ", 4},
                                                  {U": ", 5},
                                                  {U".'", 6},
                                                  {U":'", 7},
                                                  {U"##", 8},
                                                  {U"!:", 8},
                                                  {U",,", 9},
                                                  {U"!.", 9},
                                                  {U"~~", 10},
                                                  {U"!'", 10},
                                                  {U"::", 128},
                                                  {U".:", 129},
                                                  {U":.", 130},
                                                  {U"..", 131},
                                                  {U"':", 132},
                                                  {U" :", 133},
                                                  {U"'.", 134},
                                                  {U" .", 135},
                                                  {U"@@", 136},
                                                  {U"|:", 136},
                                                  {U";;", 137},
                                                  {U"|.", 137},
                                                  {U"!!", 138},
                                                  {U"|'", 138},
                                                  {U"\\", 12},
                                                  {U"@", 140},
                                                  {U"\"", token::QuoteImage}});

/// Characters that stand for a code besides the machine's own.
constexpr auto other_characters = std::to_array<Spelling>({{U"#", 12},
                                                           {U"␣", 0},
                                                           {U"\U0001FB90", 136},
                                                           {U"\U0001FB91", 137},
                                                           {U"\U0001FB92", 138},
                                                           {U"`", token::QuoteImage}});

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

/// In decimal, or as zmakebas has hexadecimal. -1 if it is neither.
std::int64_t number_in(std::string_view item) {
    const int base = item.starts_with("0X") ? 16 : 10;
    item.remove_prefix(base == 16 ? 2 : 0);
    std::int64_t number = -1;
    const char* end = item.data() + item.size();
    return std::from_chars(item.data(), end, number, base).ptr == end ? number : -1;
}

class StatementReader {
public:
    explicit StatementReader(std::u32string_view text) : text_(text) {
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

    void put(std::uint8_t code, std::size_t length) {
        if (typed_.codes.size() == largest_program) {
            throw Misprint{at_, fmt::format("by here the line has more than {} bytes, which no "
                                            "ZX81 holds",
                                            largest_program)};
        }
        typed_.codes += static_cast<char>(code);
        typed_.places.push_back(at_);
        at_ += length;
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
                read_remark();
            }
        }
        return keyword.has_value();
    }

    void read_word_or_sign() {
        for (std::size_t left = std::max<std::size_t>(word_length(), 1); left > 0; --left) {
            read_character();
        }
    }

    void read_remark() {
        at_ += text_[at_] == ' ' ? 1 : 0;
        while (at_ < end_) {
            read_character();
        }
    }

    void read_string() {
        const std::size_t opening = at_;
        put('"'_zx, 1);
        while (at_ < end_) {
            if (rest().starts_with(U"\"\"")) {
                put(token::QuoteImage, 2);
            } else if (text_[at_] == '"') {
                put('"'_zx, 1);
                return;
            } else {
                read_character();
            }
        }
        throw Misprint{opening, "this string has no closing quote"};
    }

    void read_character() {
        switch (text_[at_]) {
        case '%': put(inverse_of(at_ + 1), 2); break;
        case '[': read_inverse_run(); break;
        case '{': read_braces(); break;
        case '\\': read_escape(); break;
        default: put(code_at(at_), 1);
        }
    }

    std::uint8_t code_at(std::size_t place) const {
        if (const std::optional<std::uint8_t> code = code_of(text_[place])) {
            return *code;
        }
        for (const auto& [character, code] : other_characters) {
            if (character[0] == text_[place]) {
                return code;
            }
        }
        throw Misprint{place,
                       fmt::format("the ZX81 has no character {} (U+{:04X})",
                                   printable(to_utf8(text_[place])), std::uint32_t{text_[place]})};
    }

    std::uint8_t inverse_of(std::size_t place) const {
        const std::uint8_t code = code_at(place);
        if (code == token::QuoteImage) {
            throw Misprint{place, "the doubled quote has no inverse"};
        }
        return code ^ inverse;
    }

    std::size_t closing(char32_t bracket) const {
        const std::size_t place = text_.find(bracket, at_);
        if (place == text_.npos) {
            throw Misprint{at_, fmt::format("this has no closing {}", to_utf8(bracket))};
        }
        return place;
    }

    void read_inverse_run() {
        const std::size_t last = closing(']');
        for (++at_; at_ < last;) {
            put(inverse_of(at_), 1);
        }
        ++at_;
    }

    void read_braces() {
        const std::size_t last = closing('}');
        for (const std::string& item : split(to_utf8(rest().substr(1, last - at_ - 1)), ' ')) {
            const std::optional<std::uint8_t> keyword =
                item == "\"\"" ? std::uint8_t{token::QuoteImage} : keyword_code(item);
            const std::int64_t code = keyword ? *keyword : number_in(item);
            if (code >= 0 && code <= 0xFF) {
                put(static_cast<std::uint8_t>(code), 0);
            } else if (!item.empty()) {
                throw Misprint{at_, "braces hold a keyword, or codes from 0 to 255"};
            }
        }
        at_ = last + 1;
    }

    void read_escape() {
        const std::u32string_view after = rest().substr(1);
        for (const auto& [spelling, code] : escapes) {
            if (after.starts_with(spelling)) {
                put(code, 1 + spelling.size());
                return;
            }
        }
        constexpr std::u32string_view hex = U"0123456789ABCDEF";
        if (after.size() >= 2 && after.find_first_not_of(hex) >= 2) {
            put(static_cast<std::uint8_t>(16 * hex.find(after[0]) + hex.find(after[1])), 3);
        } else if (after.starts_with('{')) {
            ++at_;
            read_braces();
        } else if (after.find_first_of(U"0123456789$:?()><=+-*/;,.") == 0) {
            put(inverse_of(at_ + 1), 2);
        } else {
            throw Misprint{at_, "a backslash needs a block graphic, a sign or a code after it"};
        }
    }

    std::u32string text_;
    std::size_t end_;
    std::size_t at_ = 0;
    TypedStatement typed_;
};

} // namespace

TypedStatement read_statement(std::u32string_view text) {
    return StatementReader(text).read();
}

} // namespace fanfold::zx81
