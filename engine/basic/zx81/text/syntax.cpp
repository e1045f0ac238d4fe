#include "engine/basic/zx81/text/syntax.hpp"

#include "engine/basic/zx81/core/literal.hpp"
#include "engine/basic/zx81/core/priorities.hpp"

#include <algorithm>

namespace fanfold::zx81 {
namespace {

/// Reads as the ROM does, so that it stops on the same code.
class Scanner {
public:
    explicit Scanner(ByteView line) : line_(line) { skip_spaces(); }

    /// An expression of that type, or else a statement.
    CheckedLine check(std::optional<Type> type) {
        try {
            if (type) {
                require(expression() == *type);
            } else {
                while (statement()) {
                }
            }
            require(peek() == newline);
            at_ = stray_bracket_.value_or(at_);
            require(!stray_bracket_);
        } catch (const Report& report) {
            return {.fault = at_, .overflowed = report.code == Report::Overflow};
        }
        return {.codes = stored_.append(line_.substr(copied_))};
    }

private:
    struct Name {
        Type type = Type::Number;
        bool is_long = false;
    };

    static void require(bool holds) {
        if (!holds) {
            throw Report{Report::InvalidExpression};
        }
    }

    /// Whether another follows, as after THEN.
    bool statement() {
        if (peek() == newline) {
            return false;
        }
        const std::uint8_t command = take();
        switch (command) {
        case token::If:
            number();
            expect(token::Then);
            return true;
        case token::Let: assignment(); break;
        case token::Input: target(); break;
        case token::For: loop(); break;
        case token::Next: counter(); break;
        case token::Dim: dimensions(); break;
        case token::Print:
        case token::Lprint: print_items(); break;
        case token::Poke:
        case token::Plot:
        case token::Unplot: pair(); break;
        case token::Goto:
        case token::Gosub:
        case token::Pause: number(); break;
        case token::Run:
        case token::List:
        case token::Llist:
        case token::Rand:
            if (peek() != newline) {
                number();
            }
            break;
        case token::Load:
        case token::Save: // The ROM does not look past the name.
            require(expression() == Type::Text);
            [[fallthrough]];
        case token::Rem: at_ = line_.size(); break;
        default: require(command >= token::Lprint);
        }
        return false;
    }

    void assignment() {
        const Type type = target();
        expect('='_zx);
        require(expression() == type);
    }

    void loop() {
        counter();
        expect('='_zx);
        number();
        expect(token::To);
        number();
        if (accept(token::Step)) {
            number();
        }
    }

    void counter() {
        const Name counter = name();
        require(counter.type == Type::Number && !counter.is_long && peek() != '('_zx);
    }

    void dimensions() {
        require(!name().is_long);
        expect('('_zx);
        subscripts(Type::Number);
    }

    void print_items() {
        do {
            if (accept(token::At)) {
                pair();
            } else if (accept(token::Tab)) {
                number();
            } else if (peek() != newline && peek() != ','_zx && peek() != ';'_zx) {
                expression();
            }
        } while (accept(','_zx) || accept(';'_zx));
    }

    void pair() {
        number();
        expect(','_zx);
        number();
    }

    void number() { require(expression() == Type::Number); }

    Type expression() {
        const Type type = tighter_than(priority::none);
        skip_spaces();
        return type;
    }

    Type tighter_than(int floor) {
        require(++depth_ <= nesting_limit);
        const bool is_constant = peek() == token::Rnd || peek() == token::Pi;
        Type left = operand();
        // In 6*RND(1) the ROM takes the bracket for the last operator again, and marks some later
        // fault. If there is none it accepts a line that it cannot run, and we do not.
        if (is_constant && floor != priority::none && peek() == '('_zx) {
            stray_bracket_ = stray_bracket_.value_or(at_);
            take();
            require(tighter_than(floor) == Type::Number);
        }
        for (int priority = 0; (priority = priority_of(peek())) > floor;) {
            const bool compares = priority == priority::comparison;
            const bool is_and = peek() == token::And;
            require(left == Type::Number || compares || is_and || peek() == '+'_zx);
            take();
            require(tighter_than(priority) == (is_and ? Type::Number : left));
            left = compares ? Type::Number : left;
        }
        --depth_;
        return left;
    }

    Type operand() {
        const std::uint8_t code = peek();
        if (code == '-'_zx || (code >= token::Code && code <= token::Not)) {
            take();
            const Type argument = tighter_than(priority_of_prefix(code));
            require(argument == (takes_text(code) ? Type::Text : Type::Number));
            return code == token::Str || code == token::Chr ? Type::Text : Type::Number;
        }
        const Type type = value();
        slices(type);
        return type;
    }

    Type value() {
        if (starts_literal(peek())) {
            literal();
            return Type::Number;
        }
        if (is_letter_code(peek())) {
            return variable();
        }
        if (accept(token::Rnd) || accept(token::Pi)) {
            return Type::Number;
        }
        if (accept(token::Inkey)) {
            return Type::Text;
        }
        if (accept('('_zx)) {
            const Type type = expression();
            require(peek() == ')'_zx);
            ++at_; // Only here does the ROM not pass over spaces, so one ends the expression.
            return type;
        }
        require(peek() == '"'_zx);
        do {
            ++at_;
        } while (peek() != '"'_zx && peek() != newline);
        expect('"'_zx);
        return Type::Text;
    }

    void literal() {
        const std::size_t first = at_;
        digits();
        if (accept('.'_zx)) {
            digits();
        }
        if (accept('E'_zx)) {
            if (!accept('+'_zx)) {
                accept('-'_zx);
            }
            digits();
        }
        const Number value = read_literal(line_.substr(first, at_ - first)).value;
        stored_.append(line_.substr(copied_, at_ - copied_)) += char{number_marker} + value.bytes();
        copied_ = at_;
    }

    void digits() {
        while (is_digit_code(peek())) {
            take();
        }
    }

    Type variable() {
        const Type type = target();
        // The ROM takes a further bracket for an operator, and fails further on.
        if (accept('('_zx)) {
            tighter_than(priority::function);
            require(false);
        }
        return type;
    }

    Type target() {
        const Name variable = name();
        if (!variable.is_long && accept('('_zx)) {
            subscripts(variable.type);
            slices(variable.type);
        }
        return variable.type;
    }

    Name name() {
        require(is_letter_code(peek()));
        take();
        if (accept('$'_zx)) {
            return {.type = Type::Text};
        }
        const bool is_long = is_name_code(peek());
        while (is_name_code(peek())) {
            take();
        }
        return {.is_long = is_long};
    }

    void subscripts(Type element) {
        do {
            if (element == Type::Number || (peek() != ')'_zx && peek() != token::To)) {
                number();
            }
        } while (accept(','_zx));
        if (element == Type::Text) {
            end_of_slice();
        } else {
            expect(')'_zx);
        }
    }

    void slices(Type type) {
        while (type == Type::Text && accept('('_zx)) {
            if (peek() != ')'_zx && peek() != token::To) {
                number();
            }
            end_of_slice();
        }
    }

    void end_of_slice() {
        if (accept(token::To) && peek() != ')'_zx) {
            number();
        }
        expect(')'_zx);
    }

    std::uint8_t peek() const { return at_ < line_.size() ? line_[at_] : newline; }

    std::uint8_t take() {
        const std::uint8_t code = line_[at_++];
        skip_spaces();
        return code;
    }

    bool accept(std::uint8_t code) { return peek() == code && take() == code; }
    void expect(std::uint8_t code) { require(accept(code)); }
    void skip_spaces() {
        at_ = std::min(line_.find_first_not_of(static_cast<char>(' '_zx), at_), line_.size());
    }

    ByteView line_;
    std::size_t at_ = 0;
    int depth_ = 0;
    std::optional<std::size_t> stray_bracket_;
    /// The first `copied_` codes of the line, with their hidden values.
    Bytes stored_;
    std::size_t copied_ = 0;
};

} // namespace

CheckedLine check_statement(ByteView line) {
    return Scanner(line).check(std::nullopt);
}

CheckedLine check_expression(ByteView line, Type type) {
    return Scanner(line).check(type);
}

} // namespace fanfold::zx81
