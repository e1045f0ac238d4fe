#include "engine/basic/zx81/core/literal.hpp"

#include "engine/base/text.hpp"
#include "engine/base/zx81_codes.hpp"
#include "engine/formats/zx81/tokens.hpp"

#include <algorithm>
#include <cstdlib>

namespace fanfold::zx81 {
namespace {

constexpr Number ten = Number::whole(10);
/// Far enough to take any number to zero or to overflow.
constexpr double furthest_power = 100;

class LiteralReader {
public:
    explicit LiteralReader(ByteView codes) : codes_(codes) {}

    Literal read() {
        Number value = whole_part();
        if (take('.')) {
            for (Number place = Number::whole(1); at_digit();) {
                place = place / ten;
                value = value + take_digit() * place;
            }
        }
        if (take('E')) {
            const bool negative = !take('+') && take('-');
            const auto power = static_cast<int>(std::min(whole_part().to_double(), furthest_power));
            value = scaled_by_ten(value, negative ? -power : power);
        }
        return {value, at_};
    }

private:
    char32_t glyph() const {
        const std::size_t code = at_ < codes_.size() ? byte_at(codes_, at_) : newline;
        return code < glyphs.size() ? glyphs[code] : 0;
    }

    bool at_digit() const { return is_digit(glyph()); }

    void advance() {
        do {
            ++at_;
        } while (glyph() == ' ');
    }

    bool take(char32_t wanted) {
        const bool found = glyph() == wanted;
        if (found) {
            advance();
        }
        return found;
    }

    Number take_digit() {
        const Number digit = Number::whole(glyph() - '0');
        advance();
        return digit;
    }

    Number whole_part() {
        Number value;
        while (at_digit()) {
            value = take_digit() + value * ten;
        }
        return value;
    }

    ByteView codes_;
    std::size_t at_ = 0;
};

} // namespace

bool starts_literal(std::uint8_t code) {
    return code == '.'_zx || is_digit_code(code);
}

Literal read_literal(ByteView codes) {
    return LiteralReader(codes).read();
}

Number scaled_by_ten(Number x, int power) {
    constexpr int stride = 7;
    constexpr Number ten_to_the_stride = Number::whole(10'000'000);
    for (int left = std::abs(power); left > 0; left -= left >= stride ? stride : 1) {
        const Number factor = left >= stride ? ten_to_the_stride : ten;
        x = power < 0 ? x / factor : x * factor;
    }
    return x;
}

} // namespace fanfold::zx81
