#pragma once

#include "engine/programs/launcher/launcher.hpp"
#include "frontends/desk/desk.hpp"
#include "frontends/replay/run.hpp"

namespace fanfold::desk {

/// A person's whole time at the desk: the launcher, programs and demonstrations, one after another.
class Sitting {
public:
    /// `common` has the options that hold for every program.
    Sitting(Desk& desk, Disk& disk, Arguments common);

    /// Starts with `first`, or else the launcher, and ends when that one does. Returns whether
    /// every run and file went as asked. An Error in `first` is thrown.
    bool go(const std::optional<RunRequest>& first);

private:
    struct Dropped {
        const Program* program;
        std::string path;
    };

    std::optional<RunRequest> next_request();
    RunRequest request_for(const Program& program, const Settings& settings) const;
    void run(const RunRequest& request);
    void demonstrate(const Program& program);
    bool take_drop(const std::string& path, const Program* running);

    Desk& desk_;
    Disk& disk_;
    Arguments common_;
    launcher::Launcher launcher_;
    std::optional<Dropped> dropped_;
    bool from_launcher_ = false;
    bool succeeded_ = true;
};

} // namespace fanfold::desk
