#include "frontends/common/desk/program_switcher.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/programs/launcher/demonstration.hpp"
#include "frontends/common/desk/drives.hpp"
#include "frontends/common/desk/menu/pages.hpp"
#include "frontends/common/desk/opened_file.hpp"
#include "frontends/common/desk/rehearsal.hpp"
#include "frontends/common/recording/replay.hpp"

#include <utility>

namespace fanfold::desk {

/// Clears the desk before the things on it go.
class ProgramSwitcher::JobOnDesk {
public:
    JobOnDesk(ProgramSwitcher& switcher, Desk::Job job, const Program* program, Run* run = nullptr)
        : switcher_(switcher) {
        job.title = program != nullptr ? program->title : "";
        job.machine = program != nullptr ? program->machine : Model{};
        // MAZED!'s editor is the sysop's own tool, which nobody dials.
        job.machine.over_modem &= run == nullptr || !run->request().settings.flag("edit");
        job.take_drop = [&switcher](const std::string& path) { open_file(switcher, path); };
        job.make_menu = [&switcher] { return desk_menu(switcher); };
        switcher.program_ = program;
        switcher.run_ = run;
        switcher.desk_.begin(std::move(job));
    }
    JobOnDesk(const JobOnDesk&) = delete;
    JobOnDesk& operator=(const JobOnDesk&) = delete;
    ~JobOnDesk() {
        switcher_.desk_.clear();
        switcher_.program_ = nullptr;
        switcher_.run_ = nullptr;
    }

private:
    ProgramSwitcher& switcher_;
};

ProgramSwitcher::ProgramSwitcher(Desk& desk, const Equipment& equipment, Arguments common)
    : desk_(desk), equipment_(equipment), common_(std::move(common)),
      launcher_(std::in_place, catalogue(), equipment.disk, common_.has("strict")) {}

bool ProgramSwitcher::go(const std::optional<RunRequest>& first) {
    if (first) {
        if (const std::string& image = first->settings.disk_image; !image.empty()) {
            slots_[first->program->machine.name].floppy = image;
        }
        run(*first, true);
        if (desk_.ending() == Desk::Ending::None) {
            return succeeded_;
        }
    }
    from_launcher_ = true;
    while (desk_.ending() != Desk::Ending::Closed) {
        try {
            if (next_) {
                std::exchange(next_, {})();
            } else if (!ask_launcher()) {
                break;
            }
        } catch (const Error& error) {
            desk_.notify(error.what());
            succeeded_ = false;
            common_.options.erase("printer"); // It may hold the failed run's pages.
        }
    }
    return succeeded_;
}

/// Returns false if the user has finished.
bool ProgramSwitcher::ask_launcher() {
    std::optional<launcher::Choice> choice;
    try {
        const JobOnDesk job(*this, {.is_launcher = true}, nullptr);
        offer_kept_work(nullptr);
        choice = launcher_->choose(desk_);
    } catch (const EndOfInput&) {
        return true;
    }
    if (!choice) {
        return false;
    }
    desk_.say("");
    const Program& program = *choice->program;
    if (choice->demonstration) {
        Printer printer({.stock = program.paper_for({})});
        demonstrate(program, printer,
                    [&] { return launcher::demonstrate(program, desk_, printer); });
    } else {
        run(with_media(request_for(program, choice->settings)), true);
    }
    return true;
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

RunRequest ProgramSwitcher::request_again() const {
    if (run_ == nullptr) {
        return request_for(launcher_->program(), launcher_->settings());
    }
    Arguments arguments = run_->request().arguments;
    arguments.options.erase("record");
    if (!run_->printer().paper().pages.empty()) {
        arguments.options.erase("printer");
    }
    return {*program_, arguments};
}

/// A recording could not say what was in the drives, so it starts with them as the options say.
RunRequest ProgramSwitcher::with_media(RunRequest request) const {
    const auto found = slots_.find(request.program->machine.name);
    if (found != slots_.end() && !request.arguments.has("record")) {
        Slots& own = request.slots;
        own.floppy = own.floppy ? own.floppy : found->second.floppy;
        own.tape = own.tape ? own.tape : found->second.tape;
    }
    return request;
}

void ProgramSwitcher::switch_to(std::function<void()> job) {
    desk_.require_work_kept();
    next_ = std::move(job);
    desk_.end_job();
}

void ProgramSwitcher::start(const RunRequest& request, bool offers_kept_work) {
    const RunRequest loaded = with_media(request);
    rehearse(loaded, equipment());
    switch_to([this, loaded, offers_kept_work] {
        desk_.say("");
        run(loaded, offers_kept_work);
    });
}

std::vector<KeptWork> ProgramSwitcher::kept_work() const {
    return KeptWork::find(equipment().disk, &equipment().spare_disk);
}

RunRequest ProgramSwitcher::request_to_resume(const Work& work) const {
    RunRequest request = request_for(program_named(work.program), {});
    request.arguments.options.erase("record");
    if (run_ != nullptr && !run_->printer().paper().pages.empty()) {
        request.arguments.options.erase("printer");
    }
    return with_media(request.resuming(work));
}

void ProgramSwitcher::resume(KeptWork kept) {
    kept.take_in_hand();
    const RunRequest request = request_to_resume(kept.work);
    rehearse(request, equipment());
    switch_to([this, request, kept = std::move(kept)]() mutable {
        desk_.say(fmt::format("Going on with {}, which is still to be saved", kept.work.what));
        run(request, false, std::move(kept));
    });
}

/// At first all of it, and afterwards only `program`'s own.
void ProgramSwitcher::offer_kept_work(const Program* program) {
    const bool is_first = !std::exchange(has_looked_for_work_, true);
    if (!is_first && program == nullptr) {
        return;
    }
    std::vector<KeptWork> all = kept_work();
    std::erase_if(all, [&](const KeptWork& kept) {
        return (!is_first && kept.work.program != program->command) ||
               std::ranges::find(catalogue(), kept.work.program, &Program::command) ==
                   catalogue().end();
    });
    if (!all.empty()) {
        desk_.ask("Kept work", kept_work_page(*this, all));
    }
}

const Program& ProgramSwitcher::program_of(const Recording& recording) const {
    const std::string& named = recording.header.program;
    if (named.empty() && program_ == nullptr) {
        throw Error("this recording names no program, so start its program first");
    }
    return named.empty() ? *program_ : program_named(named);
}

void ProgramSwitcher::play(const std::string& path, const Recording& recording) {
    const RunRequest request = in_place(path, [&] {
        return as_recorded({program_of(recording), {.options = {{"replay", path}}}}, recording);
    });
    in_place(path, [&] { rehearse(request, equipment()); });
    switch_to([this, request, recording] {
        const ScratchEquipment scratch(equipment());
        Run run(request, scratch.get(), [](std::string_view) {});
        demonstrate(*request.program, run.printer(), [&] {
            return launcher::perform(recording, desk_, [&run](Host& host) { run.play(host); });
        });
    });
}

void ProgramSwitcher::use_folder(const std::string& path) {
    const std::shared_ptr<Disk> disk = desk_.services().open_folder(path);
    if (!disk) {
        throw Error("{}: there is no such folder", path);
    }
    std::optional<RunRequest> again;
    if (run_ != nullptr) {
        again = request_for(*program_, {.strict = run_->request().settings.strict});
        again->arguments.options.erase("printer");
    }
    switch_to([this, disk, again] {
        equipment_.emplace(equipment().on(*disk, equipment().files, equipment().spare_disk));
        launcher_.emplace(catalogue(), *disk, common_.has("strict"));
        desk_.use_disk(*disk);
        chosen_disk_ = disk;
        desk_.notify("The disk is now " + disk->path_of(""));
        if (again) {
            run(with_media(*again));
        }
    });
}

bool ProgramSwitcher::is_running_on(const Model& machine) const {
    return run_ != nullptr && program_->machine.name == machine.name;
}

std::string ProgramSwitcher::insert(const Drive& drive, const std::string& path) {
    if (is_running_on(drive.machine)) {
        if (run_->is_recorded()) {
            throw Error("Disks and tapes stay as they are during a recording");
        }
        drive.load(run_->slots(), path);
    }
    drive.load(slots_[drive.machine.name], path);
    return drive.news_of(path);
}

std::string ProgramSwitcher::inserted_in(const Drive& drive) const {
    if (is_running_on(drive.machine)) {
        return drive.path_in(run_->slots(), run_->request().settings);
    }
    const auto found = slots_.find(drive.machine.name);
    return found == slots_.end() ? "" : drive.path_in(found->second, {});
}

void ProgramSwitcher::run(const RunRequest& request, bool offers, std::optional<KeptWork> kept) {
    Run run(request, equipment(), [this](std::string_view message) { desk_.notify(message); });
    const JobOnDesk job(*this,
                        {.is_recorded = run.is_recorded(),
                         .follows_pointer = true,
                         .printer = &run.printer(),
                         .originals_printer = &run.originals_printer(),
                         .spooler = &run.spooler(),
                         .keeper = &run.keeper()},
                        &run.program(), &run);
    for (const Drive& drive : drives()) {
        if (const std::string path = drive.path_in(request.slots, {});
            is_running_on(drive.machine) && !path.empty()) {
            desk_.say(drive.news_of(path));
        }
    }
    // --record and --printer each name one file, which a later program must not replace.
    common_.options.erase("record");
    if (kept) {
        run.keeper().take_over(*std::exchange(kept, std::nullopt));
    }
    if (offers && !run.is_recorded()) {
        offer_kept_work(&run.program());
    }
    desk_.dial();
    run.play(desk_);
    // The program ended of its own accord, with work that is nowhere but in memory.
    if (const std::optional<Work> work = run.keeper().take_stranded()) {
        succeeded_ &= desk_.ending() != Desk::Ending::Closed;
        next_ = [this, again = request_to_resume(*work)] { this->run(again); };
        desk_.end_job();
    }
    desk_.linger(from_launcher_);
    succeeded_ &= !run.spooler().has_failed();
    if (!run.printer().paper().pages.empty()) {
        common_.options.erase("printer");
    }
}

void ProgramSwitcher::demonstrate(const Program& program, Printer& printer,
                                  const std::function<bool()>& perform) {
    const JobOnDesk job(*this, {.printer = &printer}, &program);
    desk_.say("Demonstration: any key ends it");
    if (perform()) {
        desk_.say("That was a demonstration: nothing was saved");
        desk_.linger(true);
    }
    desk_.say("");
}

} // namespace fanfold::desk
