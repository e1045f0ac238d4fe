#pragma once

#include "engine/programs/launcher/launcher.hpp"
#include "frontends/common/desk/program_mode.hpp"
#include "frontends/common/run/run.hpp"

namespace fanfold::desk {

struct Drive;

/// Puts the launcher, programs and demonstrations on the desk, one after another, and does for them
/// what the desk menu and dropped files ask.
class ProgramSwitcher {
public:
    /// Of `typed`, the options that every program takes hold for each.
    ProgramSwitcher(Desk& desk, const Arguments& typed);

    /// Starts with `first`, or with the launcher if that is null, and ends when that one does.
    /// Returns whether every run and file went as asked. An Error in `first` is thrown.
    bool go(Run* first);

    /// The launcher starts as if this file were dropped on it.
    void open_first(std::string path) { first_file_ = std::move(path); }

    Desk& desk() const { return desk_; }
    const Environment& environment() const { return desk_.environment; }
    Menu& open_menu() const { return desk_.find<ProgramMode>()->open_menu(); }

    /// Null in the launcher.
    const Program* running_program() const { return program_; }
    /// Null in a demonstration too.
    const Run* running() const { return run_; }
    /// The one that it names, or else the one that is running. Throws Error.
    const Program& program_of(const Recording& recording) const;

    /// `own`, with the options that hold for every program.
    RunConfig config_for(const Program& program, Arguments own = {}) const;
    /// What is running or picked in the launcher, without the files that a run writes just once.
    RunConfig config_again() const;

    // These end what is running. If one throws Error, nothing has changed.
    void start(const RunConfig& config, bool offers_kept_work = false);
    void play(const std::string& path, const Recording& recording);
    void use_folder(const std::string& path);
    void resume(KeptWork kept);

    /// Says it now, or if a program is about to start, when that has. Nothing if it is empty.
    void tell_later(const std::string& news);

    std::vector<KeptWork> kept_work() const;

    /// An empty path ejects. Returns what to tell the user.
    std::string insert(const Drive& drive, const std::string& path);
    std::string inserted_in(const Drive& drive) const;

    /// What the user has put in each machine's drives, which stays from one program to the next.
    std::map<std::string_view, Slots> slots;
    /// Where the user last looked for a file.
    std::string browsed_folder;

private:
    class JobOnDesk;

    bool ask_launcher();
    void switch_to(std::function<void()> job);
    std::shared_ptr<Run> prepare(RunConfig config) const;
    std::shared_ptr<Run> prepare_to_resume(const Work& work) const;
    void drop_used_outputs(Arguments& arguments) const;
    bool is_running_on(const Model& machine) const;
    void offer_kept_work(const Program* program);
    void run(Run& run, bool offers_kept_work = false);
    void demonstrate(const Program& program, bool is_over_modem, Printer& printer,
                     const std::function<bool(Host&)>& perform);

    Desk& desk_;
    Arguments common_;
    bool is_strict_;
    std::optional<launcher::Launcher> launcher_;
    const Program* program_ = nullptr;
    Run* run_ = nullptr;
    std::function<void()> next_;
    std::string first_file_;
    std::vector<std::string> news_;
    bool has_looked_for_work_ = false;
    bool from_launcher_ = false;
    bool succeeded_ = true;
};

} // namespace fanfold::desk
