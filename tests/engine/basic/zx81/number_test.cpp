#include "engine/base/text.hpp"
#include "engine/base/zx81_codes.hpp"
#include "engine/basic/zx81/core/number.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace fanfold::zx81 {
namespace {

Number from_hex(const std::string& digits) {
    const std::uint64_t bits = std::stoull(digits, nullptr, 16);
    return {static_cast<std::uint8_t>(bits >> 32), static_cast<std::uint32_t>(bits)};
}

std::string hex(Number x) {
    return fmt::format("{:02X}{:08X}", x.exponent, x.fraction);
}

Number typed(std::string text) {
    std::ranges::replace(text, '_', ' ');
    return read_literal(encode(text)).value;
}

Number truth(bool value) {
    return Number::whole(value ? 1 : 0);
}

const std::map<std::string, Number (*)(Number, Number)> operators{
    {"+", [](Number a, Number b) { return a + b; }},
    {"-", [](Number a, Number b) { return a - b; }},
    {"*", [](Number a, Number b) { return a * b; }},
    {"/", [](Number a, Number b) { return a / b; }},
    {"**", power},
    {"<", [](Number a, Number b) { return truth(a < b); }},
    {">", [](Number a, Number b) { return truth(a > b); }},
    {"<=", [](Number a, Number b) { return truth(a <= b); }},
    {">=", [](Number a, Number b) { return truth(a >= b); }},
    {"=", [](Number a, Number b) { return truth(a == b); }},
    {"<>", [](Number a, Number b) { return truth(a != b); }}};

const std::map<std::string, Number (*)(Number)> functions{{"NEG", [](Number x) { return -x; }},
                                                          {"INT", floor},
                                                          {"ABS", abs},
                                                          {"SGN", sgn},
                                                          {"SQR", sqr},
                                                          {"LN", ln},
                                                          {"EXP", exp},
                                                          {"SIN", sin},
                                                          {"COS", cos},
                                                          {"TAN", tan},
                                                          {"ASN", asn},
                                                          {"ACS", acs},
                                                          {"ATN", atn}};

std::string outcome_of(const std::vector<std::string>& row) try {
    const std::string& name = row[0];
    if (name == "READ") {
        return hex(typed(row[1]));
    }
    const Number x = from_hex(row[1]);
    if (name == "STR$") {
        return decode(printed(x));
    }
    if (name == "WORD" || name == "BYTE") {
        return std::to_string(name == "WORD" ? to_word(x) : to_byte(x));
    }
    return hex(operators.contains(name) ? operators.at(name)(x, from_hex(row[2]))
                                        : functions.at(name)(x));
} catch (const Report& report) {
    return {'!', report.code};
}

TEST_CASE("every operation gives what the ROM gave, to the last bit") {
    const auto lines = split_lines(test::slurp(test::data_path("zx81/rom-numbers.txt")));
    REQUIRE(lines.size() > 1000);
    for (const std::string& line : lines) {
        if (!line.starts_with('#')) {
            const std::vector<std::string> row = split(line, ' ');
            CAPTURE(line);
            CHECK(outcome_of(row) == row.back());
        }
    }
}

TEST_CASE("numbers are printed as the ROM prints them") {
    for (const char* text : {"0", "0.1", ".01", ".00001", "1E-6", "1E+13", "1000000000000"}) {
        CHECK(decode(printed(typed(text))) == text);
    }
    CHECK(decode(printed(typed("123456789"))) == "123456790");
    CHECK(decode(printed(power(typed("3"), typed("2")) - typed("9"))) == "3.7252903E-9");
    CHECK(decode(printed(-pi)) == "-3.1415927");
}

TEST_CASE("a literal takes in its spaces, and ends where the ROM ends it") {
    CHECK(read_literal(encode("1 2. 5E+ 1 *3")).length == 11);
    CHECK(read_literal(encode("1.2.3")).length == 3);
}

TEST_CASE("RND follows the ROM's sequence") {
    std::uint16_t seed = 1;
    for (const char* expected : {".0022735596", "0.17164612", "0.87440491"}) {
        CHECK(decode(printed(rnd(seed))) == expected);
    }
}

} // namespace
} // namespace fanfold::zx81
