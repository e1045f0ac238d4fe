#pragma once

#include "engine/formats/book/book_file.hpp"
#include "frontends/cli/pages/page_request.hpp"

// From a book's keys to the makers' requests. Every Error names a line and a key.

namespace fanfold::cli {

/// The book as a whole. Its keys go at the top of the file, and the command line may give them too.
struct BookRequest : PageRequest {
    static inline const std::vector<std::string> formats = {"pdf", "svg", "png"};

    Options options() override;

    std::optional<std::string> subtitle;
    std::string logo;
    bool no_cover = false;
    bool fold = false;
};

struct PlannedPuzzle {
    std::unique_ptr<PageRequest> request;
    /// The keys that it was given: its own, and those at the top that apply to it.
    book::Section section;
};

struct BookPlan {
    BookRequest book;
    book::Section top;
    std::vector<PlannedPuzzle> puzzles;
};

/// Checks every key before any puzzle is made, and opens none of the files that they name. `given`
/// overrides the keys at the top, and paths in the file are relative to its own.
BookPlan plan_book(const std::string& path, ByteView bytes, const Arguments& given);

std::string describe_book(const std::string& path, ByteView bytes);

/// Runs `work`, giving any Error the line of the key that it is about, or else of the section.
void in_section(const book::Section& section, const std::function<void()>& work);

/// It is beside its command.
std::unique_ptr<PageRequest> new_crossword_request();

} // namespace fanfold::cli
