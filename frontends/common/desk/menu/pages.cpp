#include "frontends/common/desk/menu/pages.hpp"

#include "engine/base/ranges.hpp"
#include "engine/base/text.hpp"
#include "engine/devices/disk_files.hpp"
#include "engine/programs/files/file_kinds.hpp"
#include "frontends/common/desk/comparison_mode.hpp"
#include "frontends/common/desk/menu/file_chooser.hpp"
#include "frontends/common/desk/opened_file.hpp"

#include <algorithm>

namespace fanfold::desk {
namespace {

MenuPage open_page(ProgramSwitcher& switcher) {
    return file_chooser(
        switcher, {"Open a word list, maze, crossword, listing, tape, disk, printout or recording.",
                   [&switcher](Menu&, const std::string& path) { open_file(switcher, path); }});
}

/// Those on the disk, and a way to any other.
std::vector<MenuRow> printout_rows(ProgramSwitcher& switcher, const FileQuestion& question) {
    const Disk& disk = *switcher.environment().disk;
    std::vector<MenuRow> rows;
    for (const std::string& name : files_on(disk, [](const std::string& file) {
             return extension_of(file) == ".pdf" || file_kind(Kind::PrinterBytes).is_named(file);
         })) {
        rows.push_back(choice_row(name, [answer = question.answer, path = disk.path_of(name)](
                                            Menu& menu) { answer(menu, path); }));
    }
    rows.push_back(command_row("In another folder...", [&switcher, question](Menu& menu) {
        menu.open(file_chooser(switcher, question));
    }));
    return rows;
}

MenuPage comparing_page(ProgramSwitcher& switcher, const std::string& first) {
    static const std::string extensions = printout::comparable_extensions();
    const auto choose = [&switcher, first](Menu& menu, const std::string& path) {
        if (first.empty()) {
            menu.open(comparing_page(switcher, path));
        } else {
            compare_files(switcher, first, path);
        }
    };
    const std::string note = "It may be one of Fanfold's, an emulator's capture, or text.";
    return fixed_page(first.empty()
                          ? "Choose the first of the two printouts"
                          : fmt::format("Compare {} with which printout?", file_name_of(first)),
                      printout_rows(switcher, {note, choose, extensions}), note);
}

MenuPage printouts_page(ProgramSwitcher& switcher) {
    static const std::string extensions = fmt::format("{} .pdf", printout::capture_extensions);
    const auto reopen = [&switcher](Menu&, const std::string& path) { open_file(switcher, path); };
    const std::string note =
        "It goes back on the paper, where it can be read, exported or printed.";
    std::vector<MenuRow> rows = printout_rows(switcher, {note, reopen, extensions});
    const bool has_none = rows.size() == 1;
    return fixed_page(has_none ? "Nothing has been printed to this disk yet"
                               : "Printouts, the latest first",
                      std::move(rows), note);
}

MenuRow setting_row(Desk& desk, const Setting& setting) {
    const auto set = [&desk, name = setting.name](const std::string& word) {
        Preferences next = desk.preferences();
        set_preference(next, name, word);
        desk.change(next, capitalised(name) + ": " + word);
    };
    const auto change = [setting, set](Menu& menu) {
        const std::vector<std::string>& words = setting.words;
        if (words.size() == 2) {
            set(words[words.front() == setting.word ? 1 : 0]);
        } else {
            menu.open(choice_page(capitalised(setting.name), words, setting.word, set));
        }
    };
    return value_row(capitalised(setting.name), setting.word, change, setting.meaning);
}

MenuPage settings_page(Desk& desk) {
    const auto rows = [&desk](const std::string&) {
        return vector_of(settings_of(desk.preferences()),
                         [&](const Setting& setting) { return setting_row(desk, setting); });
    };
    return {"Each of these takes effect at once, and is remembered", rows};
}

MenuPage messages_page(std::span<const std::string> messages) {
    std::vector<std::string> lines;
    for (const std::string& message : std::vector(messages.rbegin(), messages.rend())) {
        for (const std::string& line : split_lines(message)) {
            std::ranges::move(wrap(line, MenuPage::width), std::back_inserter(lines));
        }
        lines.emplace_back();
    }
    return text_page(lines.empty() ? "There have been no messages" : "The latest first",
                     join(lines, "\n"));
}

MenuPage files_page(ProgramSwitcher& switcher) {
    const auto rows = [&switcher](const std::string&) {
        std::vector<MenuRow> all = {
            command_row(
                "Open a file...", [&switcher](Menu& menu) { menu.open(open_page(switcher)); },
                "It opens in the program that suits it."),
            command_row(
                "Earlier printouts...",
                [&switcher](Menu& menu) { menu.open(printouts_page(switcher)); },
                "Put one back on the paper."),
            command_row(
                "Compare two printouts...",
                [&switcher](Menu& menu) { menu.open(comparing_page(switcher, "")); },
                "They are put side by side, with their differences in red."),
            command_row(
                "Recent messages...",
                [&switcher](Menu& menu) { menu.open(messages_page(switcher.desk().messages())); },
                "They say where each file was saved."),
            {}};
        std::ranges::move(drive_rows(switcher), std::back_inserter(all));
        return all;
    };
    return {"", rows};
}

} // namespace

MenuPage kept_work_page(ProgramSwitcher& switcher, const std::vector<KeptWork>& all) {
    std::vector<MenuRow> rows;
    rows.reserve(all.size() + 3);
    for (const KeptWork& kept : all) {
        rows.push_back(choice_row(fmt::format("Go on with {} in {}", kept.work.what,
                                              program_named(kept.work.program).title),
                                  [&switcher, kept](Menu&) { switcher.resume(kept); }));
        rows.back().hint =
            kept.path().empty() ? "" : "It is kept as " + switcher.desk().with_tilde(kept.path());
    }
    const auto stop_asking = [all](Menu& menu) {
        for (KeptWork kept : all) {
            if (!kept.path().empty() && !failure_of([&] { kept.take_in_hand(); })) {
                kept.remove_note();
            }
        }
        menu.close();
    };
    rows.push_back(text_row(""));
    rows.push_back(command_row("Not now", &Menu::close, "It stays kept, and is offered again."));
    rows.push_back(command_row("Do not ask again", stop_asking,
                               "The RESCUE files stay on the disk, and Files can open them."));
    return fixed_page("This work was not saved, so Fanfold has kept it for you", std::move(rows));
}

Menu desk_menu(ProgramSwitcher& switcher) {
    Desk& desk = switcher.desk();
    const Program* program = switcher.running_program();
    return Menu({{"Help", [program, &desk] { return help_page(desk, program); }},
                 {"Program", [&switcher] { return program_page(switcher); }},
                 {"Files", [&switcher] { return files_page(switcher); }},
                 {"Settings", [&desk] { return settings_page(desk); }}});
}

} // namespace fanfold::desk
