#pragma once

#include "engine/base/bytes.hpp"

#include <string>
#include <vector>

// A book's TOML, as keys and values that remember their lines. What they mean is for the makers.
namespace fanfold::book {

constexpr std::size_t file_limit = 64 * kibibyte;
constexpr std::size_t puzzle_limit = 500;
/// Each dot of a key opens a table, and the library recurses through those without a limit.
constexpr std::ptrdiff_t dot_limit = 4000;

struct Setting {
    enum class Type { Text, Number, Flag };

    std::string key;
    int line = 0;
    Type type = Type::Text;
    /// A flag is "true" or "false", and a list has commas between its parts.
    std::string value;
};

struct Section {
    int line = 0;
    std::vector<Setting> settings; ///< In the file's order.

    /// Null if it has no such key.
    const Setting* find(std::string_view key) const;
};

struct BookFile {
    Section top;
    std::vector<Section> puzzles; ///< At least one.
};

/// Throws Error, naming the line and, where there is one, the key.
BookFile read_book(std::string_view text);

} // namespace fanfold::book
