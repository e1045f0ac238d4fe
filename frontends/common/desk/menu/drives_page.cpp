#include "frontends/common/desk/drives.hpp"
#include "frontends/common/desk/menu/file_chooser.hpp"
#include "frontends/common/desk/menu/pages.hpp"
#include "frontends/common/desk/opened_file.hpp"
#include "frontends/common/desk/roms.hpp"

namespace fanfold::desk {
namespace {

MenuRow folder_row(ProgramSwitcher& switcher) {
    const std::string note = "Programs load from this folder and save to it. Another one starts "
                             "the program again; unsaved work is kept on the old one.";
    const auto use = [&switcher](Menu&, const std::string& path) { switcher.use_folder(path); };
    return value_row(
        "Disk folder", switcher.desk().with_tilde(switcher.environment().disk->path_of("")),
        [&switcher, note, use](Menu& menu) {
            menu.open(file_chooser(switcher, {note, use, {}, FileQuestion::Kind::Folder}));
        },
        note);
}

MenuRow drive_row(ProgramSwitcher& switcher, const Drive& drive) {
    const auto insert = [&switcher, &drive](Menu& menu, const std::string& path) {
        menu.tell(switcher.insert(drive, path));
        menu.back();
    };
    FileQuestion question{"The program goes on with whatever is put in.",
                          [&switcher, &drive, insert](Menu& menu, const std::string& path) {
                              drive.check(*switcher.environment().files, path);
                              insert(menu, path);
                          },
                          file_kind(drive.takes).extensions};
    const std::string path = switcher.inserted_in(drive);
    if (!path.empty()) {
        question.others.push_back(command_row("Eject", [insert](Menu& menu) { insert(menu, ""); }));
    }
    if (drive.make_blank != nullptr) {
        question.others.push_back(
            command_row("Insert a blank one", [&switcher, &drive, insert](Menu& menu) {
                insert(menu, drive.make_blank(*switcher.environment().disk));
            }));
    }
    return value_row(
        "  " + drive.name,
        path.empty() ? "empty: " + drive.without : switcher.desk().with_tilde(path),
        [&switcher, question](Menu& menu) { menu.open(file_chooser(switcher, question)); },
        "Insert or eject one, while the program runs.");
}

MenuRow rom_row(ProgramSwitcher& switcher, const RomSocket& socket) {
    const std::string note = "The letters are drawn from your own dump of the ROM, or of its "
                             "character set. Fanfold keeps a copy, and runs none of it.";
    FileQuestion question{note, [&switcher](Menu& menu, const std::string& path) {
                              menu.tell(fit_rom(switcher, path));
                              menu.back();
                          }};
    Desk& desk = switcher.desk();
    const bool is_fitted = desk.fonts.is_replaced(socket.font);
    if (is_fitted) {
        question.others.push_back(command_row("Take it out", [&desk, &socket](Menu& menu) {
            desk.environment.configuration()->write(socket.kept_as, "");
            desk.fonts.restore(socket.font);
            menu.back();
        }));
    }
    return value_row(
        "  ROM", is_fitted ? "your own" : "none: Fanfold's own letters",
        [&switcher, question](Menu& menu) { menu.open(file_chooser(switcher, question)); }, note);
}

} // namespace

std::vector<MenuRow> drive_rows(ProgramSwitcher& switcher) {
    const Program* running = switcher.running_program();
    std::vector<MenuRow> all = {folder_row(switcher)};
    if (const Environment& environment = switcher.environment(); environment.has_file_manager) {
        all.push_back(command_row("Open the disk's folder", [&environment](Menu& menu) {
            menu.tell(environment.open_outside(environment.disk->path_of("")));
        }));
    }
    for (const RomSocket& socket : rom_sockets) {
        if (running != nullptr && running->machine.name != socket.machine.name) {
            continue;
        }
        all.emplace_back();
        all.push_back(text_row(std::string(socket.machine.name), host_page::quiet));
        for (const Drive& drive : drives()) {
            if (drive.machine.name == socket.machine.name) {
                all.push_back(drive_row(switcher, drive));
            }
        }
        all.push_back(rom_row(switcher, socket));
    }
    return all;
}

} // namespace fanfold::desk
