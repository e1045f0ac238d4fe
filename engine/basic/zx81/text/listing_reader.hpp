#pragma once

#include "engine/basic/zx81/text/notation.hpp"

// The rows of a listing or a paste, and which notation they are in.

namespace fanfold::zx81 {

/// One row of text, or several that a backslash joins.
struct Row {
    std::u32string text;
    /// Its first row in the file, from 1, and where in `text` each begins.
    std::size_t place = 0;
    std::vector<std::size_t> starts;
    /// Where its line number begins, and what follows that.
    std::size_t number_at = 0;
    std::size_t statement_at = 0;

    /// It is neither blank nor a comment.
    bool is_basic() const { return number_at < text.size() && text[number_at] != '#'; }
    std::string number() const;
    std::u32string_view statement() const { return std::u32string_view(text).substr(statement_at); }
};

/// Throws Error if its line breaks are lost.
std::vector<Row> rows_of(std::string_view text);

/// The statement, with a misprint wherever the machine would refuse it.
TypedStatement checked_statement(const Row& row, const Notation& notation);

struct ChosenNotation {
    const Notation& notation;
    std::vector<std::string> notices;
};

/// The one that is `named`, or else the one that explains the most rows.
ChosenNotation choose_notation(std::span<const Row> rows, std::string_view named);

} // namespace fanfold::zx81
