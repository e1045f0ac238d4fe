#include "engine/programs/files/program_source.hpp"

#include "engine/programs/files/dialect.hpp"

#include <algorithm>

namespace fanfold {

Option ProgramSource::file_option() {
    return text_option("file", "NAME|N",
                       "Which file of a disk, a tape or a ZIP: its name, or its number from 1",
                       file)
        .labelled("File inside");
}

Option ProgramSource::notation_option(std::string_view dialect) {
    std::vector<std::pair<std::string, std::string>> names;
    for (const Dialect& each : dialects()) {
        for (const std::string& name : each.notations) {
            if ((dialect.empty() || each.name == dialect) &&
                std::ranges::count(names, std::pair{name, name}) == 0) {
                names.emplace_back(name, name);
            }
        }
    }
    return choice_option(
               "notation", "NAME",
               "How a text listing writes special characters, if it does not show that itself",
               names, notation)
        .labelled("Notation");
}

Selection ProgramSource::select(const Session& session, const Argument& path) const {
    const bool looks_inside = file || file_kind(Kind::Zip).is_named(path.text);
    const bool is_on_disk = looks_inside && &session.home_of(path) != &session.files_for(path);
    return select_one_file(session.files_for(path),
                           is_on_disk ? session.disk().path_of(path.text) : path.text, file);
}

} // namespace fanfold
