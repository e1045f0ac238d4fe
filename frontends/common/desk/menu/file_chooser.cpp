#include "frontends/common/desk/menu/file_chooser.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/programs/files/file_kinds.hpp"
#include "frontends/common/desk/menu/menu.hpp"

#include <algorithm>

namespace fanfold::desk {
namespace {

class FolderRows {
public:
    FolderRows(ProgramSwitcher& switcher, FileQuestion question)
        : switcher_(switcher), question_(std::move(question)), folder_(switcher.browsed_folder) {
        for (DiskEntry& entry : switcher.environment().files->list(folder_)) {
            if (entry.is_folder || is_wanted(entry.name)) {
                entries_.push_back(std::move(entry));
            }
        }
        std::ranges::stable_partition(entries_, &DiskEntry::is_folder);
    }

    std::vector<MenuRow> operator()(const std::string& typed) const {
        std::vector<MenuRow> rows = typed.empty() ? places() : std::vector<MenuRow>();
        const bool is_path = typed != file_name_of(typed) || typed == "~" || typed == "..";
        if (is_path || (!typed.empty() && question_.kind == FileQuestion::Kind::NewFile)) {
            const std::string path = typed_path(typed);
            rows.push_back(row_for(last_characters(path, MenuPage::width), path,
                                   switcher_.environment().open_folder(path) != nullptr));
        }
        const std::string part = ascii_upper(typed);
        for (const DiskEntry& entry : entries_) {
            if (ascii_upper(entry.name).find(part) != std::string::npos) {
                rows.push_back(row_for(entry.name + (entry.is_folder ? "/" : ""),
                                       resolved(folder_, entry.name), entry.is_folder));
            }
        }
        if (rows.empty()) {
            rows.push_back(text_row("Nothing here has that in its name.", host_page::quiet));
        }
        return rows;
    }

private:
    std::string resolved(const std::string& folder, std::string_view path) const {
        return switcher_.environment().path_from(folder, std::string(path));
    }

    bool is_wanted(const std::string& name) const {
        return question_.kind == FileQuestion::Kind::File &&
               (question_.extensions.empty() || has_extension(question_.extensions, name));
    }

    /// A file manager puts quotes round a path that is copied or dragged from it.
    std::string typed_path(std::string_view typed) const {
        typed = trim(typed);
        if (typed.size() > 2 && typed.front() == typed.back() &&
            (typed.front() == '"' || typed.front() == '\'')) {
            typed = typed.substr(1, typed.size() - 2);
        }
        return typed == "~" || typed.starts_with("~/")
                   ? resolved(switcher_.environment().home_folder,
                              '.' + std::string(typed.substr(1)))
                   : resolved(folder_, typed);
    }

    Action entering(std::string folder) const {
        return
            [&switcher = switcher_, question = question_, folder = std::move(folder)](Menu& menu) {
                switcher.browsed_folder = folder;
                menu.replace(file_chooser(switcher, question));
            };
    }

    MenuRow row_for(std::string label, const std::string& path, bool is_folder) const {
        if (is_folder) {
            return {{{0, std::move(label), host_page::value}}, entering(path)};
        }
        return choice_row(std::move(label), [&files = *switcher_.environment().files,
                                             kind = question_.kind, answer = question_.answer,
                                             path](Menu& menu) {
            if (kind == FileQuestion::Kind::Folder) {
                throw Error("{}: there is no such folder", path);
            }
            if (kind == FileQuestion::Kind::NewFile && files.exists(path)) {
                throw Error("{}: there is such a file already; type a new name", path);
            }
            answer(menu, path);
        });
    }

    std::vector<MenuRow> places() const {
        std::vector<MenuRow> rows = question_.others;
        if (question_.kind == FileQuestion::Kind::Folder) {
            rows.push_back(command_row("Use this folder",
                                       [answer = question_.answer, folder = folder_](Menu& menu) {
                                           answer(menu, folder);
                                       }));
        }
        const Environment& platform = switcher_.environment();
        std::vector<std::string> offered = {folder_};
        for (const auto& [label, place] : std::vector<std::pair<std::string, std::string>>{
                 {"Up", folder_ + "/.."},
                 {"The disk", switcher_.environment().disk->path_of("")},
                 {"Home", platform.home_folder},
                 {"Started in", platform.working_folder}}) {
            const std::string folder = resolved("", place);
            if (!place.empty() && std::ranges::find(offered, folder) == offered.end()) {
                offered.push_back(folder);
                rows.push_back(
                    value_row(label, switcher_.desk().with_tilde(folder), entering(folder)));
                rows.back().spans.front().style = host_page::accent;
                rows.back().spans.back().style = host_page::quiet;
            }
        }
        return rows;
    }

    ProgramSwitcher& switcher_;
    FileQuestion question_;
    std::string folder_;
    std::vector<DiskEntry> entries_;
};

} // namespace

MenuPage file_chooser(ProgramSwitcher& switcher, const FileQuestion& question) {
    std::string& folder = switcher.browsed_folder;
    folder = switcher.environment().path_from(
        "", folder.empty() ? switcher.environment().disk->path_of("") : folder);
    const bool is_new = question.kind == FileQuestion::Kind::NewFile;
    return {.heading = switcher.desk().with_tilde(folder),
            .rows = FolderRows(switcher, question),
            .note = question.note,
            .prompt = is_new ? "New name" : "Find, or a path"};
}

} // namespace fanfold::desk
