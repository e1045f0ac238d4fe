#include "engine/machines/zx81/syntax.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <charconv>

namespace fanfold::zx81 {
namespace {

struct Fault {};

/// Reads as the ROM does, so that it stops on the same character. Spaces count only in quotes.
class Scanner {
public:
    explicit Scanner(std::u32string_view line) : line_(line) { skip_spaces(); }

    std::size_t position() const { return position_; }
    bool at_end() const { return position_ == line_.size(); }

    Type expression(int weakest_priority = 1) {
        Type left = operand();
        for (int priority = 0; (priority = priority_of(peek())) >= weakest_priority;) {
            require(left == Type::Number || priority == comparison || peek() == '+');
            take();
            require(expression(priority + 1) == left);
            left = priority == comparison ? Type::Number : left;
        }
        return left;
    }

    /// In a form that from_chars reads. The ROM lets any of the three runs of digits be empty.
    std::string number() {
        std::string text = '0' + digits();
        if (accept('.')) {
            text += '.' + digits();
        }
        if (accept('E')) {
            text += !accept('+') && accept('-') ? "e-0" : "e0";
            text += digits();
        }
        return text;
    }

private:
    static constexpr int comparison = 1;
    static constexpr int negation = 4;

    static int priority_of(char32_t sign) {
        switch (sign) {
        case '<':
        case '=':
        case '>': return comparison;
        case '+':
        case '-': return 2;
        case '*':
        case '/': return 3;
        default: return 0;
        }
    }

    static void require(bool holds) {
        if (!holds) {
            throw Fault();
        }
    }

    Type operand() {
        if (accept('-')) {
            require(expression(negation) == Type::Number);
            return Type::Number;
        }
        const Type type = value();
        while (type == Type::Text && accept('(')) {
            slice();
        }
        return type;
    }

    Type value() {
        if (is_digit(peek()) || peek() == '.') {
            number();
            return Type::Number;
        }
        if (is_capital(peek())) {
            return variable();
        }
        if (accept('(')) {
            const Type type = expression();
            require(accept(')'));
            return type;
        }
        require(peek() == '"');
        position_ = std::min(line_.find('"', position_ + 1), line_.size());
        require(accept('"'));
        return Type::Text;
    }

    Type variable() {
        take();
        const Type type = accept('$') ? Type::Text : Type::Number;
        while (type == Type::Number && (is_capital(peek()) || is_digit(peek()))) {
            take();
        }
        if (accept('(')) {
            subscripts(type);
        }
        return type;
    }

    void subscripts(Type element) {
        do {
            if (element == Type::Text && peek() == ')') {
                break;
            }
            require(expression() == Type::Number);
        } while (accept(','));
        require(accept(')'));
    }

    void slice() {
        require(peek() == ')' || expression() == Type::Number);
        require(accept(')'));
    }

    std::string digits() {
        std::string run;
        while (is_digit(peek())) {
            run += static_cast<char>(take());
        }
        return run;
    }

    char32_t peek() const { return at_end() ? U'\n' : line_[position_]; }

    char32_t take() {
        const char32_t c = line_[position_++];
        skip_spaces();
        return c;
    }

    bool accept(char32_t c) { return peek() == c && take() == c; }

    void skip_spaces() {
        position_ = std::min(line_.find_first_not_of(' ', position_), line_.size());
    }

    std::u32string_view line_;
    std::size_t position_ = 0;
};

} // namespace

std::optional<std::size_t> syntax_fault(std::u32string_view line, Type type) {
    Scanner scanner(line);
    try {
        if (scanner.expression() == type && scanner.at_end()) {
            return std::nullopt;
        }
        return scanner.position();
    } catch (const Fault&) {
        return scanner.position();
    }
}

std::optional<std::string> text_literal(std::u32string_view line) {
    const std::string quoted(trim(to_utf8(line)));
    if (!quoted.starts_with('"') || quoted.find('"', 1) != quoted.size() - 1) {
        return std::nullopt;
    }
    return quoted.substr(1, quoted.size() - 2);
}

std::optional<double> number_literal(std::u32string_view line) {
    Scanner scanner(line);
    const std::string text = scanner.number();
    double value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return scanner.at_end() ? std::optional(value) : std::nullopt;
}

} // namespace fanfold::zx81
