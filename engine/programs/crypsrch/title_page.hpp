#pragma once

#include "engine/machines/dos/console.hpp"

namespace fanfold::crypsrch {

void show_title_page(dos::Console& console, std::string_view version);

} // namespace fanfold::crypsrch
