#pragma once

#include "frontends/common/desk/menu/menu.hpp"
#include "frontends/common/desk/program_switcher.hpp"

// The tabs of the desk menu.
namespace fanfold::desk {

Menu desk_menu(ProgramSwitcher& switcher);

/// `program` is null for the launcher.
MenuPage help_page(Desk& desk, const Program* program);
MenuPage manual_page(const Program* program);
MenuPage kept_work_page(ProgramSwitcher& switcher, const std::vector<KeptWork>& all);
/// The disk, and each machine's drives and ROM.
std::vector<MenuRow> drive_rows(ProgramSwitcher& switcher);
MenuPage program_page(ProgramSwitcher& switcher);

} // namespace fanfold::desk
