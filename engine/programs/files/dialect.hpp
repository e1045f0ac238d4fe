#pragma once

#include "engine/basic/atari/text/proofreading.hpp"
#include "engine/devices/paper.hpp"
#include "engine/programs/files/file_kinds.hpp"

// The kinds of BASIC that list, convert and check know. Each is a row of `dialects()`.
namespace fanfold {

/// What was lost or chosen on the way, to be told to the user.
using Notes = std::vector<std::string>;

/// Every function that reads the file throws Error, naming it, for what is wrong with it.
struct Dialect {
    /// How far a file is the dialect's. A text listing could be another's too.
    enum class Claim { No, Perhaps, Yes };

    /// For --dialect and the command that runs it, and for people: "zx81" and "ZX81 BASIC".
    std::string name;
    std::string title;
    /// The extensions that convert writes. One that no other dialect has also chooses this one.
    std::string_view targets;

    /// For --notation.
    std::vector<std::string> notations;
    Claim (*claim)(const File& file);
    /// How many of its lines are wrong.
    std::size_t (*count_mistakes)(const File& file);
    /// Lines for check.
    std::string (*describe)(const File& file);
    /// UTF-8 text that reads back the same.
    std::string (*list)(const File& file, Notes& notes);
    /// The bytes that list it on the machine's own printer, which takes `stock`.
    Bytes (*print)(const File& file, Notes& notes);
    Stock stock;
    /// The contents of `target`, whose name has one of the endings above.
    Bytes (*convert)(const File& file, const std::string& target, Notes& notes);
};

/// The names in a BASIC's table of notations.
template <typename Table>
std::vector<std::string> names_in_table(const Table& table) {
    std::vector<std::string> names;
    names.reserve(table.size());
    for (const auto& row : table) {
        names.emplace_back(row.name);
    }
    return names;
}

Dialect zx81_dialect();
Dialect atari_dialect();
const std::vector<Dialect>& dialects();

/// Whether any dialect has a claim on the file.
bool is_basic(const File& file);

/// Those of `among` with the best claim, and of those the ones that find the fewest mistakes.
std::vector<Dialect> dialects_for(const File& file, std::vector<Dialect> among = dialects());

/// What `make` gives in each of those. Throws Error if none reads the file, and UsageError if they
/// do not agree.
Bytes agreed_result(const File& file, const std::vector<Dialect>& among, Notes& notes,
                    const std::function<Bytes(const Dialect&, Notes&)>& make);

/// Lines for `check`, from each dialect that reads it.
std::string describe_basic(const File& file);
std::string describe_basic_in(const File& file, const std::vector<Dialect>& among);
/// An Atari program as text, with a proofreader's letters before each line.
std::string list_with_letters(const File& file, const atari::Proofreader& reader, Notes& notes);

/// Lines for `check` about each program on an Atari's disk.
std::string describe_programs_on(const Bytes& image);

} // namespace fanfold
