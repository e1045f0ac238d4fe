#pragma once

#include "engine/devices/disk.hpp"
#include "engine/formats/text/word_list.hpp"
#include "engine/programs/files/archives.hpp"

#include <limits>

// What a file is. Every command, the desk and the machines' file lists ask this one table.

namespace fanfold {

struct File {
    std::string name;
    Bytes bytes;
    /// How to read it if it is a word list. The decoder serves any text.
    ListOptions reading;
    /// What --notation says, if it is a listing.
    std::string notation;

    const TextDecoder& decoder() const { return reading.decoder; }
};

/// Only the kinds that some code asks for by name.
enum class Kind {
    Other,
    Preferences,
    Book,
    PrinterBytes,
    Original,
    Crossword,
    Zip,
    AtariDisk,
    AtariTape,
    AtariProgram,
    Zx81Tape,
    Zx81Listing,
    Listing,
    Maze,
    AmigaSave,
    AtariWords,
    WordList
};

/// What the desk does with a file that is dropped on it.
enum class Opening {
    None,
    Program,
    Basic,
    Drive,
    Archive,
    WordList,
    PrinterBytes,
    FinishedPage,
    Bulletin,
    Pdf,
    Viewer,
    Text,
    Scores,
    Recording,
    Rom,
    Backup,
    Preferences
};

struct FileKind {
    Kind kind = Kind::Other;
    /// In lower case, with spaces between. A name with none has "-".
    std::string_view extensions;
    /// For names that are more than an extension.
    bool (*has_name)(const std::string& file_name) = nullptr;
    /// If it is null, the name is enough.
    bool (*recognises)(const File&) = nullptr;
    /// Whether its contents are enough.
    bool may_have_any_name = false;
    std::size_t (*size_limit)(std::string_view name) = nullptr;
    /// Lines that say what it holds. Throws Error, naming the file, for what is wrong with it.
    std::string (*describe)(const File&) = nullptr;
    /// The files inside it, if it has any.
    std::vector<Member> (*members)(const std::string& name, const Bytes&) = nullptr;
    Opening opening = Opening::None;
    /// For Opening::Program: its command, and an option to give. Unless that takes the file, the
    /// file is the operand.
    std::string_view program;
    std::string_view option;
    /// What `convert` calls it and makes of it. A BASIC's are its dialect's.
    std::string_view title;
    std::string_view targets;

    bool is_named(const std::string& name) const;
};

/// The most particular first.
const std::vector<FileKind>& file_kinds();
const FileKind& file_kind(Kind kind);

/// A file may be several things, as a tape is a crossword and a program. This is the first that is
/// `wanted`, or else a word list.
const FileKind& kind_of(const File& file, const std::function<bool(const FileKind&)>& wanted);

/// By its name alone.
std::size_t size_limit_for(const std::string& name);

/// Whether `name` has one of `extensions`, which are as in FileKind.
bool has_extension(std::string_view extensions, std::string_view name);

/// Whether a machine lists this file as one of `kinds`. Throws Error if it cannot be read.
bool is_listed_as(std::initializer_list<Kind> kinds, const Disk& disk, const std::string& name);
/// The first `max` such files in the top folder.
std::vector<std::string> files_of(std::initializer_list<Kind> kinds, const Disk& disk,
                                  std::size_t max = std::numeric_limits<std::size_t>::max());

} // namespace fanfold
