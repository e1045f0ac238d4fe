#include "engine/base/ranges.hpp"
#include "engine/base/text.hpp"
#include "engine/basic/atari/run/interpreter.hpp"
#include "engine/basic/atari/text/lister.hpp"
#include "engine/basic/atari/text/proofreading.hpp"
#include "engine/machines/atari/atascii_text.hpp"
#include "engine/machines/atari/charset.hpp"

#include <fmt/format.h>

#include <algorithm>

// The program and its variables, as a host shows them beside the screen.
namespace fanfold::atari {
namespace {

/// How much of a long value is shown.
constexpr int max_shown = 60;

/// As it was typed, without the mark in inverse video. Inverse text is only ever in quotes.
std::string unmarked(Bytes typed) {
    bool is_quoted = false;
    for (char& c : typed) {
        if (!is_quoted && c < 0) {
            c = static_cast<char>(c & ~code::inverse);
            break;
        }
        is_quoted ^= c == '"';
    }
    return text_of_atascii(trim_right(typed.substr(0, typed.size() - 1)));
}

} // namespace

std::vector<ProgramListing::Line> Interpreter::lines() const {
    const std::vector<Bytes> names = workspace_.variable_names();
    std::vector<Line> all;
    for (const int line : workspace_.lines()) {
        all.push_back({workspace_.number_of(line), line_text(memory_, line, names)});
        if (const std::vector<ParsedStatement> parsed = parse_line(memory_, line);
            !parsed.empty() && parsed.front().name == Statement::SyntaxError) {
            all.back().mistake = fmt::format("line {}: the syntax is wrong", all.back().number);
            all.back().draft = unmarked(parsed.front().items.front().text);
        }
        const Bytes listed = listed_text(memory_, line, names);
        for (const Proofreader& reader : atari::proofreaders()) {
            all.back().proofs.push_back(reader.letters_of(listed));
        }
    }
    return all;
}

std::vector<std::string> Interpreter::proofreaders() const {
    return vector_of(atari::proofreaders(),
                     [&](const Proofreader& reader) { return std::string(reader.title); });
}

std::optional<int> Interpreter::running_line() const {
    return phase_ == Phase::Running && !is_direct() ? std::optional(workspace_.number_of(line_))
                                                    : std::nullopt;
}

std::vector<ProgramListing::Variable> Interpreter::variables() const {
    std::vector<Variable> all;
    for (const Bytes& name : workspace_.variable_names()) {
        all.push_back(
            describe(text_of_atascii(name), workspace_.variable(static_cast<int>(all.size()))));
    }
    return all;
}

ProgramListing::Variable Interpreter::describe(const std::string& name, int variable) const {
    const int kind = memory_[variable + Workspace::Kind];
    if (kind < Workspace::Array) {
        return {name, text_of(load_decimal(memory_, variable + Workspace::Value))};
    }
    if ((kind & Workspace::Dimensioned) == 0) {
        return {kind < Workspace::String ? name + ')' : name, "no DIM yet"};
    }
    const int contents = tokens_.contents_of(variable);
    if (kind >= Workspace::String) {
        const int length = memory_.word(variable + Workspace::Length);
        const Bytes text = memory_.read(contents, std::min(length, max_shown));
        return {name,
                fmt::format("\"{}{}", text_of_atascii(text), length > max_shown ? "…" : "\"")};
    }
    const int rows = memory_.word(variable + Workspace::Rows);
    const int columns = memory_.word(variable + Workspace::Columns);
    std::string values;
    for (int index = 0; index < std::int64_t{rows} * columns && values.size() < max_shown;
         ++index) {
        values += text_of(load_decimal(memory_, contents + index * Decimal::size)) + ' ';
    }
    return {
        fmt::format("{}{}{})", name, rows - 1, columns > 1 ? fmt::format(",{}", columns - 1) : ""),
        values};
}

} // namespace fanfold::atari
