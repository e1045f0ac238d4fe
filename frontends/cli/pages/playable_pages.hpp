#pragma once

#include "engine/formats/playable/crossword_html.hpp"
#include "frontends/cli/pages/page_options.hpp"
#include "frontends/print/typeset/puzzle_sheets.hpp"

namespace fanfold::cli {

/// A whole page. If the puzzles were made from seeds, those count up from `first_seed`.
std::string playable_crosswords(std::span<const crossword::Crossword> puzzles,
                                const PageRequest& page, typeset::Unused unused,
                                std::optional<std::uint64_t> first_seed = {});

} // namespace fanfold::cli
