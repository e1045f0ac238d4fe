#pragma once

#include "engine/formats/language/language.hpp"
#include "frontends/common/run/arguments.hpp"

namespace fanfold::cli {

ProgramOption language_option();

/// English unless --language gives a code, or the path of a language file.
Language language_of(const Arguments& arguments);

/// Whether that option's value is a path: it has a dot or a slash.
bool names_language_file(std::string_view value);

} // namespace fanfold::cli
