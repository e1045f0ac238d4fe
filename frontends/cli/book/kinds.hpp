#pragma once

#include "frontends/cli/pages/page_options.hpp"

// Each maker's part in a book: the sheets that its arguments ask for. They are beside its command.
namespace fanfold::cli {

std::vector<typeset::Sheets> wordsearch_for_book(const Arguments& arguments);
std::vector<typeset::Sheets> crossword_for_book(const Arguments& arguments);
std::vector<typeset::Sheets> maze_for_book(const Arguments& arguments);

} // namespace fanfold::cli
