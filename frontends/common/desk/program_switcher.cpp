#include "frontends/common/desk/program_switcher.hpp"

#include "engine/base/text.hpp"
#include "frontends/common/desk/drives.hpp"
#include "frontends/common/desk/menu/pages.hpp"
#include "frontends/common/desk/modes.hpp"
#include "frontends/common/desk/opened_file.hpp"
#include "frontends/common/recording/replay.hpp"
#include "frontends/common/run/scratch_disk.hpp"

namespace fanfold::desk {

/// Clears the desk before the things on it go.
class ProgramSwitcher::JobOnDesk {
public:
    JobOnDesk(ProgramSwitcher& switcher, Job job, const Program* program, Run* run = nullptr)
        : switcher_(switcher) {
        job.title = program != nullptr ? program->title : "";
        const Model* chosen = run != nullptr ? run->config().launch->model() : nullptr;
        job.machine = chosen != nullptr ? *chosen : program != nullptr ? program->machine : Model{};
        job.take_drop = [&switcher](const std::string& path) { open_file(switcher, path); };
        job.make_menu = [&switcher] { return desk_menu(switcher); };
        switcher.environment().disk->offers_newest_first = run == nullptr || !run->config().record;
        switcher.program_ = program;
        switcher.run_ = run;
        mode = &switcher.desk_.push<ProgramMode>(std::move(job));
    }
    JobOnDesk(const JobOnDesk&) = delete;
    JobOnDesk& operator=(const JobOnDesk&) = delete;

    ~JobOnDesk() {
        Desk& desk = switcher_.desk_;
        // Keys typed ahead of a program's start are its own; those left at its end are nobody's.
        if (switcher_.program_ != nullptr || desk.ending() != Desk::Ending::None) {
            desk.keys.clear();
        }
        desk.clear();
        switcher_.program_ = nullptr;
        switcher_.run_ = nullptr;
    }

    ProgramMode* mode;

private:
    ProgramSwitcher& switcher_;
};

ProgramSwitcher::ProgramSwitcher(Desk& desk, const Arguments& typed)
    : desk_(desk), common_{.options = typed.options} {
    RunOptions common;
    common.take(typed);
    std::erase_if(common_.options,
                  [&](const auto& option) { return !common.was_given(option.first); });
    is_strict_ = common.strict;
    launcher_.emplace(catalogue_for(environment()), *environment().disk, is_strict_);
}

bool ProgramSwitcher::go(Run* first) {
    if (first != nullptr) {
        if (const std::string& image = first->config().disk_image; !image.empty()) {
            slots[first->config().program->machine.name].floppy = image;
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
        const JobOnDesk job(*this, {}, nullptr);
        if (first_file_.empty()) {
            offer_kept_work(nullptr);
        } else {
            desk_.handle(Drop{std::exchange(first_file_, "")});
        }
        choice = launcher_->choose(*job.mode);
    } catch (const EndOfInput&) {
        return true;
    }
    if (!choice) {
        return false;
    }
    desk_.say("");
    const Program& program = *choice->program;
    if (choice->demonstration) {
        const std::unique_ptr<Launch> plain = program.make();
        Printer printer({.stock = plain->paper()});
        demonstrate(program, plain->is_over_modem(), printer,
                    [&](Host& host) { return launcher::demonstrate(program, host, printer); });
    } else {
        run(*prepare(config_again()), true);
    }
    return true;
}

RunConfig ProgramSwitcher::config_for(const Program& program, Arguments own) const {
    own.options.insert(common_.options.begin(), common_.options.end());
    drop_used_outputs(own);
    return {program, own};
}

RunConfig ProgramSwitcher::config_again() const {
    Arguments arguments = run_ != nullptr ? run_->config().given : launcher_->arguments();
    if (run_ == nullptr) {
        // The launcher's own dial says whether it is strict.
        std::ranges::copy_if(common_.options,
                             std::inserter(arguments.options, arguments.options.end()),
                             [](const auto& option) { return option.first != "strict"; });
    }
    drop_used_outputs(arguments);
    return {run_ != nullptr ? *program_ : launcher_->program(), arguments};
}

/// --record and --printer each name one file, which a later program must not replace.
void ProgramSwitcher::drop_used_outputs(Arguments& arguments) const {
    if (run_ != nullptr) {
        arguments.options.erase("record");
        if (!run_->printer().paper().pages.empty()) {
            arguments.options.erase("printer");
        }
    }
}

/// A recording could not say what was in the drives, so it starts with them as the options say.
std::shared_ptr<Run> ProgramSwitcher::prepare(RunConfig config) const {
    const auto found = slots.find(config.program->machine.name);
    if (found != slots.end() && !config.record) {
        Slots& own = config.slots;
        own.floppy = own.floppy ? own.floppy : found->second.floppy;
        own.tape = own.tape ? own.tape : found->second.tape;
    }
    return std::make_shared<Run>(std::move(config), environment());
}

std::shared_ptr<Run> ProgramSwitcher::prepare_to_resume(const Work& work) const {
    RunConfig config = config_for(program_named(work.program)).resuming(work);
    config.record.reset();
    return prepare(config);
}

void ProgramSwitcher::switch_to(std::function<void()> job) {
    if (ProgramMode* mode = desk_.find<ProgramMode>()) {
        mode->autosave().require_kept();
    }
    next_ = std::move(job);
    desk_.end(Desk::Ending::Switched);
}

void ProgramSwitcher::start(const RunConfig& config, bool offers_kept_work) {
    switch_to([this, next = prepare(config), offers_kept_work] {
        desk_.say("");
        run(*next, offers_kept_work);
    });
}

void ProgramSwitcher::tell_later(const std::string& news) {
    if (!news.empty()) {
        next_ ? news_.push_back(news) : desk_.notify(news);
    }
}

std::vector<KeptWork> ProgramSwitcher::kept_work() const {
    return KeptWork::find(*environment().disk, environment().spare_disk.get());
}

void ProgramSwitcher::resume(KeptWork kept) {
    kept.take_in_hand();
    const std::shared_ptr<Run> next = prepare_to_resume(kept.work);
    next->keeper().take_over(std::move(kept));
    switch_to([this, next] {
        desk_.say(fmt::format("Going on with {}, which is still to be saved",
                              next->config().resumed->what));
        run(*next);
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
               std::ranges::count(catalogue(), kept.work.program, &Program::command) == 0;
    });
    if (!all.empty()) {
        ask(desk_, "Kept work", kept_work_page(*this, all));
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
    const auto next = with_error_context(path, [&] {
        RunConfig config = as_recorded({program_of(recording), {}}, recording);
        config.replay = path;
        return std::make_shared<Run>(config, scratch_environment(environment()));
    });
    switch_to([this, next, recording] {
        const RunConfig& config = next->config();
        demonstrate(*config.program, config.launch->is_over_modem(), next->printer(),
                    [&](Host& audience) {
                        return launcher::perform(recording, audience,
                                                 [&](Host& host) { next->play(host); });
                    });
    });
}

void ProgramSwitcher::use_folder(const std::string& path) {
    const std::shared_ptr<Disk> disk = environment().open_folder(path);
    if (!disk) {
        throw Error("{}: there is no such folder", path);
    }
    switch_to([this, disk, again = run_ != nullptr ? program_ : nullptr,
               is_strict = run_ != nullptr && run_->config().strict] {
        desk_.environment.disk = disk;
        launcher_.emplace(catalogue_for(environment()), *disk, is_strict_);
        desk_.notify("The disk is now " + disk->path_of(""));
        if (again != nullptr) {
            RunConfig config = config_for(*again);
            config.strict = is_strict;
            config.printout.clear();
            run(*prepare(config));
        }
    });
}

bool ProgramSwitcher::is_running_on(const Model& machine) const {
    return run_ != nullptr && program_->machine.name == machine.name;
}

std::string ProgramSwitcher::insert(const Drive& drive, const std::string& path) {
    if (is_running_on(drive.machine)) {
        if (run_->config().record) {
            throw Error("Disks and tapes stay as they are during a recording");
        }
        run_->slots().*drive.slot = path;
        run_->slots().position *= drive.slot == &Slots::tape ? 0 : 1;
    }
    slots[drive.machine.name].*drive.slot = path;
    return drive.news_of(path);
}

std::string ProgramSwitcher::inserted_in(const Drive& drive) const {
    const auto found = slots.find(drive.machine.name);
    return drive.path_in(is_running_on(drive.machine) ? run_->slots()
                         : found != slots.end()       ? found->second
                                                      : Slots());
}

void ProgramSwitcher::run(Run& run, bool offers_kept_work) {
    const RunConfig& config = run.config();
    const JobOnDesk job(*this,
                        {.is_over_modem = config.launch->is_over_modem(),
                         .is_recorded = config.record.has_value(),
                         .follows_pointer = true,
                         .printer = &run.printer(),
                         .originals_printer = &run.originals_printer(),
                         .spooler = &run.spooler(),
                         .originals_spooler = &run.originals_spooler(),
                         .keeper = &run.keeper()},
                        config.program, &run);
    for (const Drive& drive : drives()) {
        if (const std::string path = drive.path_in(config.slots);
            is_running_on(drive.machine) && !path.empty()) {
            desk_.say(drive.news_of(path));
        }
    }
    if (!news_.empty()) {
        desk_.notify(join(std::exchange(news_, {}), ". "));
    }
    drop_used_outputs(common_);
    if (offers_kept_work && !config.record) {
        offer_kept_work(config.program);
    }
    if (config.launch->is_over_modem()) {
        job.mode->speaker().dial();
    }
    run.play(*job.mode);
    // The program ended of its own accord, with work that is nowhere but in memory.
    if (const std::optional<Work> work = run.keeper().take_stranded()) {
        succeeded_ &= desk_.ending() != Desk::Ending::Closed;
        switch_to([this, next = prepare_to_resume(*work)] { this->run(*next); });
    }
    job.mode->show_final_printout(from_launcher_);
    succeeded_ &= !run.spooler().has_failed();
    drop_used_outputs(common_);
}

void ProgramSwitcher::demonstrate(const Program& program, bool is_over_modem, Printer& printer,
                                  const std::function<bool(Host&)>& perform) {
    const JobOnDesk job(*this, {.is_over_modem = is_over_modem, .printer = &printer}, &program);
    desk_.say("Demonstration: any key ends it");
    if (perform(*job.mode)) {
        desk_.say("That was a demonstration: nothing was saved");
        job.mode->show_final_printout(true);
    }
    desk_.say("");
}

} // namespace fanfold::desk
