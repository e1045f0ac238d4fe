#pragma once

#include "engine/basic/atari/core/decimal.hpp"
#include "engine/basic/atari/core/workspace.hpp"

namespace fanfold::atari {

/// A stored statement, taken apart.
struct ParsedStatement {
    struct Item {
        Token token{};
        Decimal number;
        Bytes text;
    };

    Statement name{};
    /// One Text, with its end of line, if the statement is verbatim.
    std::vector<Item> items;
    /// Whether its length is right. What follows one that is not is left out.
    bool is_whole = true;
};

/// `line` is an address. Any bytes at all may be there.
std::vector<ParsedStatement> parse_line(const Memory& memory, int line);

/// As LIST shows it: ATASCII, with the end of line that is stored in it.
Bytes listed_line(const Memory& memory, int line, const std::vector<Bytes>& variables);

/// The same as it is read back from the screen, without that end or any spaces before it.
inline Bytes listed_text(const Memory& memory, int line, const std::vector<Bytes>& variables) {
    const Bytes listed = listed_line(memory, line, variables);
    return listed.substr(0, listed.find_last_not_of(" \x9B") + 1);
}

/// The same in UTF-8, without the line's number and end.
std::string line_text(const Memory& memory, int line, const std::vector<Bytes>& variables);

} // namespace fanfold::atari
