#pragma once

#include "engine/programs/crossword/files/tape.hpp"
#include "frontends/cli/pages/page_request.hpp"
#include "frontends/print/typeset/puzzle_sheets.hpp"

namespace fanfold::cli {

/// The pages or the file of a crossword. By itself it takes one from a file.
struct CrosswordPages : PageRequest {
    Options options() override;
    void read_inputs() override;
    typeset::PuzzlePages make_sheets(std::int64_t index) const override;
    Option unused_option();

    /// The one in `from`. It tells what the reader had to change.
    crossword::Crossword read() const;
    /// A whole page. If the puzzles were made from seeds, those count up from `seed`.
    std::string playable_page(std::span<const crossword::Crossword> puzzles) const;
    /// As the format of `name` holds it, without the solution under --no-key. It tells what
    /// changed.
    Bytes file_of(const std::string& name, crossword::Tape contents) const;
    void refuse_keyless_tape(const std::string& name) const;

    std::optional<typeset::Unused> unused;
    std::string from;
    std::string encoding;
    /// What suits the puzzle, once it is read, for when `unused` is not given.
    typeset::Unused default_unused = typeset::Unused::White;

private:
    crossword::Crossword from_file_;
};

} // namespace fanfold::cli
