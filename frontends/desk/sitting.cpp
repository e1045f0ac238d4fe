#include "frontends/desk/sitting.hpp"

#include "engine/base/error.hpp"
#include "engine/devices/memory_disk.hpp"
#include "engine/formats/text/word_list.hpp"
#include "engine/programs/launcher/demonstration.hpp"

#include <utility>

namespace fanfold::desk {
namespace {

constexpr std::size_t largest_drop = 64 * mebibyte;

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

/// Runs the program as far as its first prompt, so that a damaged file stops nothing.
void try_opening(const Program& program, const std::string& path) {
    ScriptedHost host({}, {});
    MemoryDisk disk;
    HostFiles files;
    Printer printer;
    Session session{host, disk, files, printer, {.arguments = {path}}, [] { return 1U; }};
    try {
        program.run(session);
    } catch (const EndOfInput&) {
        // It opened, and wants a key.
    }
}

} // namespace

Sitting::Sitting(Desk& desk, Disk& disk, Arguments common)
    : desk_(desk), disk_(disk), common_(std::move(common)),
      launcher_(catalogue(), disk, common_.has("strict")) {}

bool Sitting::go(const std::optional<RunRequest>& first) {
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
std::optional<RunRequest> Sitting::next_request() {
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
    if (const std::optional<Dropped> dropped = std::exchange(dropped_, {});
        dropped && desk_.ending() != Desk::Ending::Closed) {
        return request_for(*dropped->program,
                           {.strict = common_.has("strict"), .arguments = {dropped->path}});
    }
    return std::nullopt;
}

RunRequest Sitting::request_for(const Program& program, const Settings& settings) const {
    Arguments arguments{settings.arguments, settings.options};
    for (const ProgramOption& option : RunRequest::common_options()) {
        if (option.name == "strict" ? settings.strict : common_.has(option.name)) {
            arguments.options[option.name] = common_.text(option.name, "yes");
        }
    }
    return {program, arguments};
}

void Sitting::run(const RunRequest& request) {
    Run run(request, [this](std::string_view message) { desk_.notify(message); });
    const Program& program = run.program();
    const JobOnDesk job(
        desk_, {.title = program.title,
                .over_modem = program.over_modem,
                .is_recorded = run.is_recorded(),
                .follows_pointer = true,
                .printer = &run.printer(),
                .spooler = &run.spooler(),
                .take_drop = [&](const std::string& path) { return take_drop(path, &program); }});
    // --record and --printer each name one file, which a later program must not replace.
    common_.options.erase("record");
    run.play(desk_);
    desk_.linger(from_launcher_);
    succeeded_ &= !run.spooler().has_failed();
    if (!run.printer().paper().pages.empty()) {
        common_.options.erase("printer");
    }
    if (!request.settings.disk_image.empty()) {
        common_.options["disk"] = request.disk_folder;
    }
}

void Sitting::demonstrate(const Program& program) {
    const std::optional<Stock> stock = program.stock != nullptr ? program.stock({}) : std::nullopt;
    Printer printer({.stock = stock.value_or(Stock::Letter)});
    const JobOnDesk job(
        desk_, {.title = program.title, .over_modem = program.over_modem, .printer = &printer});
    desk_.say("Demonstration: any key ends it");
    if (launcher::demonstrate(program, desk_, printer)) {
        desk_.say("That was a demonstration: nothing was saved");
        desk_.linger(true);
    }
    desk_.say("");
}

/// Returns false if the file needs another program, which is then next.
bool Sitting::take_drop(const std::string& path, const Program* running) {
    const Bytes bytes = disk_.require(path, largest_drop);
    for (const Program& program : catalogue()) {
        if (program.opens != nullptr && program.opens(path, bytes)) {
            try_opening(program, path);
            dropped_ = {&program, path};
            return false;
        }
    }
    read_word_list(path, bytes, Commas::AreText);
    if (running == nullptr || !running->asks_for_word_file) {
        dropped_ = {&program_named("wordsearch"), path};
        return false;
    }
    const std::string name = disk_.unused_name("LIST", is_spreadsheet_name(path) ? ".CSV" : ".TXT");
    disk_.write(name, bytes);
    desk_.notify(fmt::format("The list is on the disk: when asked for a file, type {}", name));
    return true;
}

} // namespace fanfold::desk
