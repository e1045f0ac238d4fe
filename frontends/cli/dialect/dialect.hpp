#pragma once

#include "engine/devices/paper.hpp"
#include "frontends/common/run/arguments.hpp"

// The kinds of BASIC that list, convert and check know. Each is a row of `dialects()`.
namespace fanfold::cli {

struct SourceFile {
    std::string name;
    Bytes bytes;
};

/// What was lost or chosen on the way, to be told to the user.
using Notes = std::vector<std::string>;

/// Every function that reads the file throws Error, naming it, for what is wrong with it.
struct Dialect {
    /// How far a file is the dialect's. A text listing could be another's too.
    enum class Claim { No, Perhaps, Yes };

    /// For --dialect, and for people: "zx81" and "ZX81 BASIC".
    std::string name;
    std::string title;
    /// The endings that convert writes. One that no other dialect has also chooses this one.
    std::vector<std::string> targets;

    /// Its limit for a file of this name.
    std::size_t (*size_limit)(std::string_view name);
    Claim (*claim)(const SourceFile& file);
    /// Lines for check.
    std::string (*describe)(const SourceFile& file);
    /// UTF-8 text that reads back the same.
    std::string (*list)(const SourceFile& file, Notes& notes);
    /// The bytes that list it on the machine's own printer, which takes `stock`.
    Bytes (*print)(const SourceFile& file, Notes& notes);
    Stock stock;
    /// The contents of `target`, whose name has one of the endings above.
    Bytes (*convert)(const SourceFile& file, const std::string& target, Notes& notes);
};

Dialect zx81_dialect();
Dialect atari_dialect();
const std::vector<Dialect>& dialects();

ProgramOption dialect_option();
ProgramOption file_option();

/// The file at `path`, or the one on that disk image which --file names.
SourceFile read_source(const std::string& path, const Arguments& arguments);

/// The most that any dialect takes from a file of this name.
std::size_t program_size_limit(std::string_view name);

/// Whether any dialect has a claim on the file.
bool is_basic(const SourceFile& file);

/// The one that --dialect names; or else those of `among` with the best claim, less any that cannot
/// read the file. Throws Error if that leaves none.
std::vector<Dialect> dialects_of(const SourceFile& file, const Arguments& arguments,
                                 std::vector<Dialect> among = dialects());

/// Runs `work`. Where the file could have been in another BASIC, an Error says which it was read
/// as.
Bytes read_as(const Dialect& dialect, const SourceFile& file, const std::function<Bytes()>& work);

/// What `make` gives in each of `candidates`. Throws UsageError if they do not agree.
Bytes agreed_result(const SourceFile& file, const std::vector<Dialect>& candidates,
                    const std::function<Bytes(const Dialect&, Notes&)>& make);

} // namespace fanfold::cli
