#pragma once

#include "frontends/common/desk/program_switcher.hpp"

namespace fanfold::browser {

/// Does what one of the page's own buttons asks: a word, a space, and what it is about. A failure
/// goes to the status line.
void answer(desk::ProgramSwitcher& switcher, const std::string& request);

} // namespace fanfold::browser
