#include "frontends/common/desk/program_switcher.hpp"

#include "engine/base/error.hpp"
#include "engine/programs/launcher/demonstration.hpp"
#include "frontends/common/desk/dropped_file.hpp"

#include <utility>

namespace fanfold::desk {
namespace {

/// Clears the desk before the things on it go.
class JobOnDesk {
public:
    JobOnDesk(Desk& desk, Desk::Job job) : desk_(desk) { desk_.begin(std::move(job)); }
    JobOnDesk(const JobOnDesk&) = delete;
    JobOnDesk& operator=(const JobOnDesk&) = delete;
    ~JobOnDesk() { desk_.clear(); }

private:
    Desk& desk_;
};

} // namespace

ProgramSwitcher::ProgramSwitcher(Desk& desk, const Equipment& equipment, Arguments common)
    : desk_(desk), equipment_(equipment), common_(std::move(common)),
      launcher_(catalogue(), equipment.disk, common_.has("strict")) {}

bool ProgramSwitcher::go(const std::optional<RunRequest>& first) {
    if (first) {
        run(*first);
        if (desk_.ending() == Desk::Ending::None) {
            return succeeded_;
        }
    }
    from_launcher_ = true;
    while (desk_.ending() != Desk::Ending::Closed) {
        try {
            const std::optional<RunRequest> request = next_request();
            if (!request) {
                break;
            }
            run(*request);
        } catch (const Error& error) {
            desk_.notify(error.what());
            succeeded_ = false;
            common_.options.erase("printer"); // It may hold the failed run's pages.
        }
    }
    return succeeded_;
}

/// Nothing if the user has finished.
std::optional<RunRequest> ProgramSwitcher::next_request() {
    while (!dropped_ && desk_.ending() != Desk::Ending::Closed) {
        std::optional<launcher::Choice> choice;
        try {
            const JobOnDesk job(desk_,
                                {.is_launcher = true, .take_drop = [this](const std::string& path) {
                                     return take_drop(path, nullptr);
                                 }});
            choice = launcher_.choose(desk_);
        } catch (const EndOfInput&) {
            continue;
        }
        if (!choice) {
            return std::nullopt;
        }
        if (!choice->demonstration) {
            desk_.say("");
            return request_for(*choice->program, choice->settings);
        }
        demonstrate(*choice->program);
    }
    if (std::optional<launcher::Choice> dropped = std::exchange(dropped_, {});
        dropped && desk_.ending() != Desk::Ending::Closed) {
        dropped->settings.strict = common_.has("strict");
        return request_for(*dropped->program, dropped->settings);
    }
    return std::nullopt;
}

RunRequest ProgramSwitcher::request_for(const Program& program, const Settings& settings) const {
    Arguments arguments{settings.arguments, settings.options};
    for (const ProgramOption& option : common_options()) {
        if (option.name == "strict" ? settings.strict : common_.has(option.name)) {
            arguments.options[option.name] = common_.text(option.name, "yes");
        }
    }
    return {program, arguments};
}

void ProgramSwitcher::run(const RunRequest& request) {
    Run run(request, equipment_, [this](std::string_view message) { desk_.notify(message); });
    const Program& program = run.program();
    const JobOnDesk job(
        desk_, {.title = program.title,
                .machine = program.machine,
                .is_recorded = run.is_recorded(),
                .follows_pointer = true,
                .printer = &run.printer(),
                .originals_printer = &run.originals_printer(),
                .spooler = &run.spooler(),
                .take_drop = [&](const std::string& path) { return take_drop(path, &program); }});
    // --record and --printer each name one file, which a later program must not replace.
    common_.options.erase("record");
    desk_.dial();
    run.play(desk_);
    desk_.linger(from_launcher_);
    succeeded_ &= !run.spooler().has_failed();
    if (!run.printer().paper().pages.empty()) {
        common_.options.erase("printer");
    }
}

void ProgramSwitcher::demonstrate(const Program& program) {
    Printer printer({.stock = program.paper_for({})});
    const JobOnDesk job(desk_,
                        {.title = program.title, .machine = program.machine, .printer = &printer});
    desk_.say("Demonstration: any key ends it");
    if (launcher::demonstrate(program, desk_, printer)) {
        desk_.say("That was a demonstration: nothing was saved");
        desk_.linger(true);
    }
    desk_.say("");
}

/// Returns false if the file needs another program, which is then next.
bool ProgramSwitcher::take_drop(const std::string& path, const Program* running) {
    std::optional<launcher::Choice> next = route_dropped_file(path, running, equipment_, desk_);
    if (!next) {
        return true;
    }
    dropped_ = std::move(next);
    return false;
}

} // namespace fanfold::desk
