#pragma once

#include "frontends/common/desk/menu/menu.hpp"
#include "frontends/common/desk/program_switcher.hpp"

// The tabs of the desk menu.
namespace fanfold::desk {

Menu desk_menu(ProgramSwitcher& switcher);

/// `program` is null for the launcher.
MenuPage keys_page(const Program* program, std::span<const std::string> messages);
MenuPage manual_page(const Program* program);
MenuPage kept_work_page(ProgramSwitcher& switcher, const std::vector<KeptWork>& all);
MenuPage drives_page(ProgramSwitcher& switcher);
MenuPage options_page(ProgramSwitcher& switcher);

} // namespace fanfold::desk
