#include "engine/programs/maze_editor/maze_editor.hpp"

#include "engine/programs/kept_work.hpp"
#include "engine/programs/maze_editor/editor.hpp"
#include "engine/programs/mazed/mazed.hpp"

namespace fanfold::maze_editor {
namespace {

/// With no name, a new one.
mazed::MazeFile file_on_disk(const Session& session, std::string_view name) {
    return name.empty() ? file_to_edit(session, "")
                        : mazed::MazeFile{&session.disk, std::string(name)};
}

void edit_from_menu(Session& session, dos::Bios& bios, std::string_view name) {
    std::optional<Document> document;
    try {
        document.emplace(session, file_on_disk(session, name));
    } catch (const Error& error) {
        session.host.notify(error.what());
        return;
    }
    edit(session, bios, std::move(*document));
}

void play_or_edit(Session& session) {
    const std::vector<std::string>& arguments = session.settings.arguments;
    if (!session.settings.flag("edit")) {
        const auto editor = [&session](dos::Bios& bios, std::string_view name) {
            edit_from_menu(session, bios, name);
        };
        mazed::run_under({.editor = editor}, session);
        return;
    }
    if (arguments.size() > 1) {
        throw UsageError("--edit takes one maze, and no player's name");
    }
    // Opened first, so that a file which is no maze is refused before anything is shown.
    Document document(session,
                      session.resumed != nullptr
                          ? file_on_disk(session, session.resumed->detail("saved as"))
                          : file_to_edit(session, arguments.empty() ? "" : arguments.front()));
    dos::Bios bios(session.host, session.settings.flag("mono"));
    edit(session, bios, std::move(document), session.resumed);
}

} // namespace

Program mazed_with_editor() {
    Program program = mazed::program();
    program.options.push_back({.name = "edit",
                               .help = "Draw or repair MAZE, or with none a new maze",
                               .excludes = {"daily"},
                               .in_launcher = false});
    program.run = play_or_edit;
    return program;
}

} // namespace fanfold::maze_editor
