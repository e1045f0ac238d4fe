#include "engine/base/text.hpp"
#include "engine/basic/atari/text/lister.hpp"
#include "engine/basic/atari/text/loose_program.hpp"
#include "engine/basic/atari/text/program_file.hpp"
#include "engine/formats/text/listing_rows.hpp"
#include "engine/machines/atari/unsupported.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

// What a program asks for that this Atari lacks, as far as its listing shows.
namespace fanfold::atari {
namespace {

/// The number at `index`, if it is a whole argument by itself; else -1.
int constant_at(const ParsedStatement& statement, std::size_t index) {
    const auto& items = statement.items;
    const bool alone = index + 1 < items.size() && items[index].token == Token::Number &&
                       items[index + 1].token <= Token::EndOfLine;
    return alone && items[index].number.head <= Decimal::units + 2
               ? static_cast<int>(parse_integer(text_of(items[index].number)).value_or(-1))
               : -1;
}

std::string lack_in(const ParsedStatement& statement) {
    const auto& items = statement.items;
    if (std::ranges::find(items, Token::Usr, &ParsedStatement::Item::token) != items.end()) {
        return "it will stop at USR, which runs machine code, in";
    }
    if (statement.name == Statement::SyntaxError) {
        return "it will stop at a syntax error in";
    }
    const std::string_view lack =
        statement.name == Statement::Poke
            ? lacked_by_poke(constant_at(statement, 0), constant_at(statement, 2))
            : "";
    return lack.empty() ? "" : fmt::format("it will run without {}, asked for in", lack);
}

} // namespace

std::vector<std::string> unsupported_features(ByteView saved) {
    const LooseProgram program(saved);
    std::map<std::string, std::vector<int>> lines_by_lack;
    for (const int line : program.workspace.lines()) {
        for (const ParsedStatement& statement : parse_line(*program.memory, line)) {
            std::vector<int>& lines = lines_by_lack[lack_in(statement)];
            if (const int number = program.workspace.number_of(line);
                lines.empty() || lines.back() != number) {
                lines.push_back(number);
            }
        }
    }
    lines_by_lack.erase("");
    std::vector<std::string> lacks;
    lacks.reserve(lines_by_lack.size());
    for (const auto& [lack, lines] : lines_by_lack) {
        lacks.push_back(fmt::format("{} {}", lack, lines_named(lines)));
    }
    return lacks;
}

} // namespace fanfold::atari
