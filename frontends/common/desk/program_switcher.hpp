#pragma once

#include "engine/programs/launcher/launcher.hpp"
#include "frontends/common/desk/desk.hpp"
#include "frontends/common/run/run.hpp"

namespace fanfold::desk {

struct Drive;

/// Puts the launcher, programs and demonstrations on the desk, one after another, and does for them
/// what the desk menu and dropped files ask.
class ProgramSwitcher {
public:
    /// `common` has the options that hold for every program.
    ProgramSwitcher(Desk& desk, const Equipment& equipment, Arguments common);

    /// Starts with `first`, or else the launcher, and ends when that one does. Returns whether
    /// every run and file went as asked. An Error in `first` is thrown.
    bool go(const std::optional<RunRequest>& first);

    Desk& desk() const { return desk_; }
    const Equipment& equipment() const { return *equipment_; }
    /// Null in the launcher.
    const Program* running_program() const { return program_; }
    /// Null in a demonstration too.
    const Run* running() const { return run_; }
    /// The one that it names, or else the one that is running. Throws Error.
    const Program& program_of(const Recording& recording) const;
    bool is_strict() const { return common_.has("strict"); }
    RunRequest request_for(const Program& program, const Settings& settings) const;
    /// What is running or picked in the launcher, without the files that a run writes just once.
    RunRequest request_again() const;

    // These end what is running. Each is tried first, and if it throws Error nothing has changed.
    void start(const RunRequest& request, bool offers_kept_work = false);
    void play(const std::string& path, const Recording& recording);
    void use_folder(const std::string& path);
    void resume(KeptWork kept);

    std::vector<KeptWork> kept_work() const;

    /// An empty path ejects. Returns what to tell the user.
    std::string insert(const Drive& drive, const std::string& path);
    std::string inserted_in(const Drive& drive) const;
    const std::map<std::string_view, Slots>& slots() const { return slots_; }

    /// Where the user last looked for a file.
    std::string browsed_folder;

private:
    class JobOnDesk;

    bool ask_launcher();
    void switch_to(std::function<void()> job);
    RunRequest with_media(RunRequest request) const;
    bool is_running_on(const Model& machine) const;
    RunRequest request_to_resume(const Work& work) const;
    void offer_kept_work(const Program* program);
    /// `offers` says whether kept work is offered first. `kept` is what the request goes on with.
    void run(const RunRequest& request, bool offers = false, std::optional<KeptWork> kept = {});
    void demonstrate(const Program& program, Printer& printer,
                     const std::function<bool()>& perform);

    Desk& desk_;
    /// The disk, once the user has chosen another.
    std::shared_ptr<Disk> chosen_disk_;
    std::optional<Equipment> equipment_;
    Arguments common_;
    std::optional<launcher::Launcher> launcher_;
    /// What the user has put in each machine's drives, which stays from one program to the next.
    std::map<std::string_view, Slots> slots_;

    const Program* program_ = nullptr;
    Run* run_ = nullptr;
    std::function<void()> next_;
    bool has_looked_for_work_ = false;
    bool from_launcher_ = false;
    bool succeeded_ = true;
};

} // namespace fanfold::desk
