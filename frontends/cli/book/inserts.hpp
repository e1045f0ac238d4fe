#pragma once

#include "frontends/cli/pages/page_request.hpp"

// The pages of a book that no maker makes.
namespace fanfold::cli {

/// A heading, paragraphs from a text file, and perhaps a picture.
std::unique_ptr<PageRequest> new_text_request();
/// The pages of a printout, in the printer's own dots.
std::unique_ptr<PageRequest> new_printout_request();

/// Throws Error, naming the file.
typeset::Figure read_picture(const std::string& path);

} // namespace fanfold::cli
