#pragma once

#include "engine/machines/models.hpp"
#include "engine/programs/session.hpp"

namespace fanfold {

struct Variant {
    std::string label;
    std::string argument; ///< Empty for none.
};

struct NumberRange {
    std::int64_t least = 0;
    std::int64_t most = 0;
};

struct ProgramOption {
    std::string name;       ///< Without dashes.
    std::string value_name; ///< Empty for a flag.
    std::string help;
    std::vector<std::string> choices;  ///< If it has any, the first is the default.
    char letter = 0;                   ///< Its short form, as in -o.
    std::optional<NumberRange> range;  ///< Set if it takes a whole number.
    std::vector<std::string> excludes; ///< Options that cannot be given with it.
    bool in_launcher = true;           ///< Whether a flag, or its choices, may have a dial there.
    /// Files for the launcher to offer as its value.
    std::vector<Variant> (*variants)(const Disk&) = nullptr;
};

/// No argument, which is labelled `none`, and then each of these files.
std::vector<Variant> file_variants(std::string none, const std::vector<std::string>& names);

/// What follows a command's name, other than options.
struct Operand {
    std::string name;
    std::string help;
    bool required = false;
    std::size_t most = 1;
};

/// What a program would do with a file that it is given.
enum class FileUse {
    None,
    WordsAtPrompt,   ///< It asks for the name of a word list while it runs.
    WordsAsArgument, ///< It opens any word list.
    OwnFormat,       ///< It opens this file, which is of its own kind.
    Beside,          ///< It is the program's original listing, for its --beside option.
};

/// All that the command line and the launcher know about a program.
struct Program {
    std::string command;
    std::string title;
    Model machine;
    int year = 0;
    std::string author;
    std::string summary;

    std::optional<Operand> argument;
    std::vector<ProgramOption> options;

    /// The paper that the settings call for, unless --paper says otherwise. It is asked before
    /// anything is opened, and throws UsageError for settings that make no sense.
    Stock (*paper_for)(const Settings&) = [](const Settings&) { return Stock::Letter; };
    void (*run)(Session&) = nullptr;
    /// Arguments for the launcher to offer, such as the mazes on the disk.
    std::vector<Variant> (*variants)(const Disk&) = [](const Disk&) {
        return std::vector<Variant>();
    };
    FileUse (*use_for)(const std::string& name, ByteView bytes) = [](const std::string&, ByteView) {
        return FileUse::None;
    };
    /// What release 1.0.0 showed in place of a screen, so that its recordings still match.
    Screen (*as_first_released)(Screen) = nullptr;
    /// Whether it looks at Session::clock, so that its recordings need a date.
    bool reads_clock = false;
};

/// Every program, in the launcher's order.
const std::vector<Program>& catalogue();
/// Throws UsageError if there is none.
const Program& program_named(std::string_view command);

} // namespace fanfold
