#pragma once

#include "engine/formats/book/book_file.hpp"
#include "frontends/cli/pages/page_options.hpp"

// From a book's keys to the makers' arguments. Every Error names a line and a key.
namespace fanfold::cli {

struct PlannedPuzzle {
    std::vector<typeset::Sheets> (*make)(const Arguments&) = nullptr;
    Arguments arguments;
    /// Its own keys, and those at the top that apply to it.
    book::Section section;
};

struct BookPlan {
    Arguments arguments; ///< For the book as a whole.
    book::Section top;
    std::vector<PlannedPuzzle> puzzles;
};

/// With the page's options, these are the keys of the book as a whole. The command line may give
/// them too.
std::vector<ProgramOption> book_options();

/// Checks every key before any puzzle is made. `given` overrides the keys at the top, and paths in
/// the file are relative to its own.
BookPlan plan_book(const std::string& path, ByteView bytes, const Arguments& given);

/// For `fanfold check`, which opens none of the files that the book names.
std::string describe_book(const std::string& path, ByteView bytes);

/// Rethrows a maker's complaint with the line of the key that it names, or else of the section.
[[noreturn]] void blame(const book::Section& section, const std::string& complaint);

} // namespace fanfold::cli
