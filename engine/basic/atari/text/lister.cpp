#include "engine/basic/atari/text/lister.hpp"

#include "engine/base/text.hpp"
#include "engine/machines/atari/atascii_text.hpp"
#include "engine/machines/atari/charset.hpp"

namespace fanfold::atari {
namespace {

ParsedStatement parse_statement(const Memory& memory, int next, int end) {
    ParsedStatement statement{static_cast<Statement>(memory[next++])};
    if (is_verbatim(statement.name)) {
        statement.items.push_back({Token::Text, {}, memory.read(next, end - next)});
        return statement;
    }
    while (next < end) {
        ParsedStatement::Item& item = statement.items.emplace_back();
        item.token = static_cast<Token>(memory[next++]);
        if (item.token == Token::Number) {
            item.number = load_decimal(memory, next);
            next += Decimal::size;
        } else if (item.token == Token::Text) {
            item.text = memory.read(next + 1, memory[next]);
            next += 1 + memory[next];
        }
    }
    statement.is_whole = next == end;
    return statement;
}

Bytes listed_item(const ParsedStatement::Item& item, const std::vector<Bytes>& variables) {
    if (item.token == Token::Number) {
        return text_of(item.number);
    }
    if (item.token == Token::Text) {
        return '"' + item.text + '"';
    }
    if (item.token >= Token::FirstVariable) {
        return variable_of(item.token) < std::ssize(variables) ? variables[variable_of(item.token)]
                                                               : "";
    }
    // An array's bracket is part of its name.
    if (!is_named(item.token) || item.token == Token::OpenElement || item.token == Token::OpenDim) {
        return "";
    }
    const Bytes name(name_of(item.token));
    return item.token < Token::Str && is_capital(name.front()) ? ' ' + name + ' ' : name;
}

Bytes listed_statements(const Memory& memory, int line, const std::vector<Bytes>& variables) {
    Bytes text;
    for (const ParsedStatement& statement : parse_line(memory, line)) {
        if (statement.name != Statement::ImpliedLet && statement.name <= Statement::SyntaxError) {
            text.append(statement_names[static_cast<int>(statement.name)]) += ' ';
        }
        for (const ParsedStatement::Item& item : statement.items) {
            text += is_verbatim(statement.name) ? item.text : listed_item(item, variables);
        }
    }
    return text;
}

} // namespace

std::vector<ParsedStatement> parse_line(const Memory& memory, int line) {
    std::vector<ParsedStatement> statements;
    const int length = memory[line + 2];
    for (int offset = line_header_size; offset < length; offset = memory[line + offset]) {
        const int end = memory[line + offset];
        if (end < offset + 2 || end > length) {
            statements.push_back({.is_whole = false});
            break;
        }
        statements.push_back(parse_statement(memory, line + offset + 1, line + end));
    }
    return statements;
}

Bytes listed_line(const Memory& memory, int line, const std::vector<Bytes>& variables) {
    const int number = memory.word(line);
    return (number < direct_line ? std::to_string(number) + ' ' : "") +
           listed_statements(memory, line, variables);
}

std::string line_text(const Memory& memory, int line, const std::vector<Bytes>& variables) {
    Bytes text = listed_statements(memory, line, variables);
    if (text.ends_with(line_end)) {
        text.pop_back();
    }
    return text_of_atascii(text);
}

} // namespace fanfold::atari
