#include "engine/base/ranges.hpp"
#include "engine/base/text.hpp"
#include "engine/base/zx81_codes.hpp"
#include "engine/basic/zx81/core/literal.hpp"
#include "engine/basic/zx81/text/notation.hpp"
#include "engine/formats/zx81/tokens.hpp"

#include <algorithm>

namespace fanfold::zx81 {
namespace {

/// The inverses of the codes below this are shapes of their own.
constexpr std::uint8_t first_grey = 8;

bool has_glyph(std::uint8_t code) {
    return code < glyphs.size() || (code >= inverse && code < inverse + first_grey);
}

bool is_inverse_text(std::uint8_t code) {
    return code >= inverse + first_grey && code < inverse + glyphs.size();
}

bool is_keyword(std::uint8_t code) {
    return keyword_code(trim(decode(Bytes(1, static_cast<char>(code))))).has_value();
}

bool has_no_text(std::uint8_t code) {
    return !has_glyph(code) && !is_inverse_text(code) && !is_keyword(code) &&
           code != token::QuoteImage;
}

class StatementWriter {
public:
    explicit StatementWriter(ByteView codes) : rest_(codes) {}

    std::string write() && {
        for (std::uint8_t last = token::Then; !rest_.empty();) {
            const std::uint8_t code = next();
            if (code == '"'_zx) {
                write_string();
            } else if (is_keyword(code) && (!is_command_code(code) || last == token::Then)) {
                write_keyword();
            } else if (code == number_marker) {
                text_ += bytes_text(take(1 + number_size));
            } else if (code == 0) {
                take(1);
                const bool in_word = is_name_code(last) && is_name_code(next());
                text_ += in_word ? " " : "␣";
            } else if (is_letter_code(code)) {
                write_word();
            } else {
                write_character();
            }
            last = code;
        }
        return std::string(trim(text_));
    }

private:
    std::uint8_t next() const { return rest_.empty() ? newline : byte_at(rest_, 0); }

    ByteView take(std::size_t length) {
        const ByteView taken = rest_.substr(0, length);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::size_t run_of(bool (*belongs)(std::uint8_t)) const {
        return std::ranges::find_if_not(rest_, belongs) - rest_.begin();
    }

    void write_keyword() {
        const bool remark = next() == token::Rem;
        const std::string spaced = decode(take(1));
        text_ += spaced.substr(spaced.starts_with(' ') && text_.ends_with(' ') ? 1 : 0);
        if (remark) {
            write_remark();
        }
    }

    /// A name such as PI, spelt in letters, must not read back as the keyword.
    void write_word() {
        const ByteView word = take(run_of(is_letter_code));
        const std::optional<std::uint8_t> keyword = keyword_code(decode(word));
        const bool is_mistakable = keyword && !is_command_code(*keyword);
        text_ +=
            is_mistakable ? bytes_text(word.substr(0, 1)) + decode(word.substr(1)) : decode(word);
    }

    /// Machine code is kept in a REM, and is clearer as numbers throughout.
    void write_remark() {
        if (std::ranges::any_of(rest_, has_no_text)) {
            text_ += bytes_text(take(rest_.size()));
        }
        while (!rest_.empty()) {
            if (rest_.size() == 1 && next() == 0) {
                take(1);
                text_ += "␣";
            } else {
                write_character();
            }
        }
    }

    void write_string() {
        text_ += decode(take(1));
        while (!rest_.empty() && next() != '"'_zx) {
            if (next() == token::QuoteImage) {
                take(1);
                text_ += "\"\"";
            } else {
                write_character();
            }
        }
        text_ += decode(take(1));
    }

    void write_character() {
        if (has_glyph(next())) {
            text_ += decode(take(1));
        } else if (is_inverse_text(next())) {
            write_inverse_run();
        } else if (has_no_text(next())) {
            text_ += bytes_text(take(run_of(has_no_text)));
        } else {
            const bool is_quote = next() == token::QuoteImage;
            text_ += '{' + std::string(trim(decode(take(1)))) + (is_quote ? "\"}" : "}");
        }
    }

    /// Black squares between inverse words are their spaces.
    void write_inverse_run() {
        std::size_t length =
            run_of([](std::uint8_t code) { return code == inverse || is_inverse_text(code); });
        while (byte_at(rest_, length - 1) == inverse) {
            --length;
        }
        Bytes plain(take(length));
        for (char& code : plain) {
            code = static_cast<char>(code & ~inverse);
        }
        text_ += '[' + decode(plain) + ']';
    }

    ByteView rest_;
    std::string text_;
};

} // namespace

std::string statement_text(ByteView codes) {
    return StatementWriter(codes).write();
}

std::string bytes_text(ByteView codes) {
    const auto numbers = vector_of(codes, [&](std::uint8_t code) { return std::to_string(code); });
    return '{' + join(numbers, " ") + '}';
}

} // namespace fanfold::zx81
