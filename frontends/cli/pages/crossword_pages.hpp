#pragma once

#include "engine/formats/crossword/tape.hpp"
#include "frontends/cli/pages/page_options.hpp"
#include "frontends/print/typeset/puzzle_sheets.hpp"

namespace fanfold::cli {

ProgramOption unused_option();
typeset::Unused unused_of(const Arguments& arguments, typeset::Unused usual);

/// The crossword in the file that the option "from" names. It tells what the reader had to change.
crossword::Crossword crossword_in_file(const Arguments& arguments, const PageRequest& page);
typeset::Sheets crossword_from_file(const Arguments& arguments, const PageRequest& page);

/// As the format of `name` holds it, without the solution under --no-key. It tells what changed.
Bytes crossword_file(const std::string& name, crossword::Tape contents, const Arguments& arguments);

void refuse_keyless_tape(const std::string& name, const Arguments& arguments);

} // namespace fanfold::cli
