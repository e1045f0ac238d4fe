#pragma once

#include <string>
#include <vector>

namespace fanfold {

constexpr std::size_t word_list_line_limit = 200'000; ///< Of those that are not empty.

/// A word list's text without what people and their editors put around the words: invisible
/// characters, numbers, bullets, rules and titles. A Markdown table, and with `dashes_separate`
/// lines such as "fig - a fruit", get tabs between their cells. Every line keeps its number, and
/// each title left out adds to `notices`.
std::string undecorated(std::string_view text, bool dashes_separate,
                        std::vector<std::string>& notices);

} // namespace fanfold
