#pragma once

#include "frontends/common/desk/menu/page.hpp"
#include "frontends/common/desk/program_switcher.hpp"

namespace fanfold::desk {

struct FileQuestion {
    enum class Kind { File, NewFile, Folder };

    std::string note;
    /// It is given a whole path.
    std::function<void(Menu&, const std::string& path)> answer;
    /// Only files with these, which have spaces between, are listed; with none, all are.
    std::string_view extensions;
    Kind kind = Kind::File;
    /// Other answers, to head the list.
    std::vector<MenuRow> others;
};

/// Walks the computer's folders. Typing narrows the list, or gives a path.
MenuPage file_chooser(ProgramSwitcher& switcher, const FileQuestion& question);

} // namespace fanfold::desk
