#pragma once

#include "engine/programs/program.hpp"

// What an option may be given, whether on a command line, in a recording or in a book.
namespace fanfold {

/// `text` as Arguments holds it: a choice in lower case, a number in plain decimal, and "yes" for a
/// flag. Nothing if the option does not take it.
std::optional<std::string> accepted_value(const ProgramOption& option, const std::string& text);

/// For the message when it is refused: "one of pica, elite", or "a whole number from 1 to 9".
std::string accepted_values(const ProgramOption& option);

} // namespace fanfold
