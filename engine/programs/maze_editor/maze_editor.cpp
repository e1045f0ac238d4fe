#include "engine/programs/catalogue.hpp"
#include "engine/programs/kept_work.hpp"
#include "engine/programs/maze_editor/editor.hpp"
#include "engine/programs/mazed/mazed.hpp"

namespace fanfold::maze_editor {
namespace {

/// With no name, a new one.
mazed::MazeFile file_on_disk(const Session& session, std::string_view name) {
    return name.empty() ? file_to_edit(session, "")
                        : mazed::MazeFile{&session.disk(), std::string(name)};
}

void edit_from_menu(Session& session, dos::Bios& bios, std::string_view name) {
    std::optional<Document> document;
    try {
        document.emplace(file_on_disk(session, name), session.decoder());
    } catch (const Error& error) {
        session.host.notify(error.what());
        return;
    }
    edit(session, bios, std::move(*document));
}

class EditorLaunch : public mazed::MazedLaunch {
public:
    Options options() override {
        return MazedLaunch::options() +
               Options{flag_option("edit", "Draw or repair MAZE, or with none a new maze", edits_)
                           .labelled("Edit")
                           .excluding({"daily"})};
    }

    void load(const Session& session) override {
        if (!edits_) {
            MazedLaunch::load(session);
        } else if (operands.size() > 1) {
            refuse_option("edit", "takes one maze, and no player's name");
        } else {
            document_.emplace(session.resumed != nullptr
                                  ? file_on_disk(session, session.resumed->detail("saved as"))
                                  : file_to_edit(session, operand()),
                              session.decoder());
        }
    }

    void run(Session& session) override {
        if (document_) {
            dos::Bios bios(session.host, chosen.mono);
            edit(session, bios, std::move(*document_), session.resumed);
            return;
        }
        rules.editor = [&session](dos::Bios& bios, std::string_view name) {
            edit_from_menu(session, bios, name);
        };
        if (session.mode == RunMode::Live && session.environment.configuration) {
            failure_of([&] { rules.own_settings = session.environment.configuration(); });
        }
        MazedLaunch::run(session);
    }

    /// The editor is the sysop's own tool, which nobody dials.
    bool is_over_modem() const override { return !edits_; }

private:
    bool edits_ = false;
    std::optional<Document> document_;
};

} // namespace

Program mazed_with_editor() {
    Program program = mazed::program();
    program.examples.emplace_back("--edit");
    program.make = make_launch<EditorLaunch>;
    return program;
}

} // namespace fanfold::maze_editor
