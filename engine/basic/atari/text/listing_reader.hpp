#pragma once

#include "engine/base/text_file.hpp"

#include <map>
#include <vector>

// A listing or a paste as rows of ATASCII, whatever notation it is in.

namespace fanfold::atari {

struct Row {
    Bytes text;    ///< Without any proofreader's letters.
    int place = 0; ///< In the file, from 1.
    /// Names a character that the Atari has nothing near. A question mark stands for it.
    std::string lacked;
};

struct Rows {
    std::vector<Row> rows;
    /// A proofreader's letters, by line number.
    std::map<int, std::string> letters;
    std::vector<std::string> notices;
};

/// In the notation that is `named`, or else the one that it seems to be in. Throws Error.
Rows rows_of_text(std::string_view text, std::string_view named);
Rows rows_of_file(ByteView file, const TextDecoder& decoder, std::string_view named);

/// As in `20 IF` or `20 ERROR-`, whatever follows.
bool starts_with_statement(ByteView row);

} // namespace fanfold::atari
