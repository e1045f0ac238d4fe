#include "engine/programs/crossword/original.hpp"

#include "engine/base/text.hpp"
#include "engine/basic/lockstep.hpp"
#include "engine/basic/zx81/interpreter.hpp"
#include "engine/basic/zx81/listing_text.hpp"
#include "engine/basic/zx81/program_file.hpp"
#include "engine/formats/crossword/crossword_file.hpp"
#include "engine/programs/crossword/tapes.hpp"
#include "engine/programs/disk_files.hpp"
#include "engine/programs/zx81/session_peripherals.hpp"

namespace fanfold::crossword {
namespace {

/// The first line leads into a subroutine. The original tape starts itself just above the menu.
constexpr std::string_view to_the_menu = "GOTO 5000\n";

/// The original's lines and variables, and the port's place among them.
struct FollowedListing : ProgramListing {
    FollowedListing(const ProgramListing& listing, bool runs)
        : original(listing), is_running(runs) {}

    std::vector<Line> lines() const override { return original.lines(); }
    std::optional<int> running_line() const override { return original.running_line(); }
    std::optional<Range> ported_lines() const override { return ported; }
    std::vector<Variable> variables() const override {
        return is_running ? original.variables() : std::vector<Variable>();
    }

    const ProgramListing& original;
    bool is_running;
    std::optional<Range> ported;
};

/// The port does the saving, so what the original saves or prints goes nowhere.
class Unplugged : public zx81::Peripherals {
public:
    explicit Unplugged(Host& host) : host_(host) {}

    void print(ByteView /*row*/) override {}
    bool save(const std::string& /*name*/, ByteView /*image*/) override { return true; }
    std::optional<Bytes> load(const std::string& /*name*/) override { return std::nullopt; }
    void notify(std::string_view message) override { host_.notify(message); }

private:
    Host& host_;
};

bool has_original_listing(ByteView image) {
    const std::string text = zx81::write_listing(zx81::program_in(image));
    return text.find("C. JONES") != text.npos && text.find("5000 CLS") != text.npos;
}

std::vector<Variant> originals_on(const Disk& disk) {
    // A recording takes too long to read for a list.
    return file_variants(
        "nothing: the port alone", files_on(disk, [&disk](const std::string& name) {
            return extension_of(name) != ".wav" &&
                   is_original(name, disk.peek(name, zx81::program_size_limit(name)));
        }));
}

void go_to_menu(zx81::Interpreter& original) {
    for (const char c : to_the_menu) {
        original.take({.key = c == '\n' ? key::enter : static_cast<char32_t>(c), .pasted = true});
    }
}

/// The port takes any key after a report as the way back to its menu, and so must the original.
void give_key(zx81::Interpreter& original, const Event& event) {
    if (event.held || event.ctrl || event.alt || !zx81::key_of(event)) {
        return;
    }
    const bool has_stopped =
        original.state() == zx81::Interpreter::State::Waiting && !original.running_line();
    has_stopped ? go_to_menu(original) : original.take(event);
}

/// Both start with the same puzzle: the one that was named, or else the one on the original's tape.
Bytes share_puzzle(Session& both, const std::string& path, Bytes image) {
    Changes changes;
    std::vector<std::string>& arguments = both.settings.arguments;
    if (arguments.empty()) {
        if (holds_crossword(".p", image)) {
            arguments.push_back(path);
        }
        return image;
    }
    Tape tape = load_tape(both, both.home_of(arguments.front()), arguments.front());
    tape.program = zx81::program_in(image);
    image = write_tape(tape, changes);
    if (zx81::program_in(image) != tape.program) {
        throw Error("{}: this puzzle and {} do not fit in 16K together", arguments.front(), path);
    }
    return image;
}

void run_beside(const Session& session, const std::string& path, Bytes image,
                zx81::Interpreter& original, FollowedListing& listing, Port port) {
    basic::Lockstep lockstep(session.host, original,
                             [&original](const Event& event) { give_key(original, event); });
    lockstep.stops_at_difference = session.occasion == Occasion::Replayed;
    Session both = session.on(lockstep);
    both.settings.strict = true;
    image = share_puzzle(both, path, std::move(image));
    const bool starts_itself = zx81::program_in(image).start.value_or(0) > 0;
    in_place(path, [&] { original.load(image, starts_itself); });
    if (!starts_itself) {
        go_to_menu(original);
    }
    if (!has_original_listing(image)) {
        session.host.notify(
            fmt::format("{}: this does not seem to be the original listing, whose menu at line "
                        "5000 names C. Jones",
                        path));
    } else if (!lockstep.stops_at_difference) {
        session.host.notify("Keys wait until the original has caught up. F10 sets its pace");
    }
    try {
        port(both, listing.ported);
    } catch (const EndOfInput&) {
        if (lockstep.difference()) {
            throw Error("{}: {}", path, *lockstep.difference());
        }
        if (lockstep.stops_at_difference) {
            session.host.notify(fmt::format("{}: the port and the original agreed on {}", path,
                                            counted(lockstep.screens_compared() + 1, "screen")));
        }
        throw;
    }
}

} // namespace

bool is_original(const std::string& name, ByteView bytes) {
    try {
        return zx81::is_program_file(name, bytes) &&
               has_original_listing(zx81::read_program_file(name, bytes).program.image);
    } catch (const Error&) {
        return false;
    }
}

std::vector<ProgramOption> original_options() {
    return {{.name = "beside",
             .value_name = "FILE",
             .help = "Run your copy of the original listing beside the port, on the same keys. "
                     "With --replay, exit 1 at the first screen that differs",
             .variants = originals_on},
            {.name = "listing",
             .value_name = "FILE",
             .help = "Show your copy of the original listing without running it, and light the "
                     "lines that the port reproduces",
             .excludes = {"beside"}}};
}

void run_with_original(Session& session, Port port) {
    const std::string path = session.settings.option("beside", session.settings.option("listing"));
    if (path.empty()) {
        std::optional<ProgramListing::Range> unseen;
        port(session, unseen);
        return;
    }
    Bytes image = zx81::load_program(session, session.home_of(path), path).image;
    Unplugged peripherals(session.host);
    const auto original = std::make_unique<zx81::Interpreter>(peripherals, 0);
    FollowedListing listing(*original, !session.settings.option("beside").empty());
    const ShownListing shown(session.host, listing);
    if (listing.is_running) {
        run_beside(session, path, std::move(image), *original, listing, port);
    } else {
        in_place(path, [&] { original->load(image, false); });
        port(session, listing.ported);
    }
}

} // namespace fanfold::crossword
