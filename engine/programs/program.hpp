#pragma once

#include "engine/programs/session.hpp"

namespace fanfold {

struct ProgramOption {
    std::string name;       ///< Without dashes.
    std::string value_name; ///< Empty for a flag.
    std::string help;
    std::vector<std::string> choices; ///< If it has any, the first is the default.
    char letter = 0;                  ///< Its short form, as in -o.
};

struct Variant {
    std::string label;
    std::string argument; ///< Empty for none.
};

/// No argument, which is labelled `none`, and then each of these files.
std::vector<Variant> file_variants(std::string none, const std::vector<std::string>& names);

/// All that the command line and the launcher know about a program.
struct Program {
    std::string command;
    std::string title;
    std::string machine;
    int year = 0;
    std::string author;
    std::string summary;

    std::string argument_name; ///< Empty if it takes none.
    std::string argument_help;
    std::size_t most_arguments = 0;
    std::vector<ProgramOption> options;
    /// Whether --disk may name an image file.
    bool takes_disk_image = false;
    /// Whether its screen came down a telephone line, and so has a baud rate.
    bool over_modem = false;
    /// Whether it has a prompt for the name of a word list.
    bool asks_for_word_file = false;

    /// Throws UsageError for settings that make no sense, before anything is opened. Optional.
    void (*check)(const Settings&) = nullptr;
    /// The paper that the settings call for, unless --paper says otherwise. Optional.
    std::optional<Stock> (*stock)(const Settings&) = nullptr;
    void (*run)(Session&) = nullptr;

    /// Arguments for the launcher to offer, such as the mazes on the disk. Optional.
    std::vector<Variant> (*variants)(const Disk&) = nullptr;
    /// Whether it takes this file as its argument. Optional.
    bool (*opens)(const std::string& name, ByteView bytes) = nullptr;
};

/// Every program, in the launcher's order.
const std::vector<Program>& catalogue();

/// Throws UsageError if there is none.
const Program& program_named(std::string_view command);

} // namespace fanfold
