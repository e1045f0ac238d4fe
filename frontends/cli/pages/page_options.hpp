#pragma once

#include "engine/formats/wordsearch/handout.hpp"
#include "frontends/common/run/arguments.hpp"
#include "frontends/print/typeset/wordsearch/puzzle_pages.hpp"

// The options that every maker of pages shares, and what they ask for. Mistakes throw UsageError.
namespace fanfold::cli {

constexpr std::size_t title_limit = 200;

/// `own`, and then the heading, the keys, the paper and the type.
std::vector<ProgramOption> with_page_options(std::vector<ProgramOption> own);

/// An option's value as one line of valid text, whatever bytes were typed.
std::string typed_text(const Arguments& arguments, const std::string& name, std::size_t limit);

/// From --format or else the name of the output, as an extension with its dot. It is one of
/// `formats`, which have no dots, and the first of them where neither says.
std::string format_of(const Arguments& arguments, const std::vector<std::string>& formats);

/// PDF and HTML have a key unless it is refused, and other formats only if it is asked for.
maker::Parts parts_of(const Arguments& arguments, const std::string& format);

print::PageStyle style_of(const Arguments& arguments);

} // namespace fanfold::cli
