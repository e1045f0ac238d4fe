#include "engine/programs/crossword/original.hpp"

#include "engine/base/text.hpp"
#include "engine/basic/lockstep.hpp"
#include "engine/basic/zx81/run/interpreter.hpp"
#include "engine/basic/zx81/text/listing_text.hpp"
#include "engine/basic/zx81/text/program_file.hpp"
#include "engine/basic/zx81/text/tokeniser.hpp"
#include "engine/programs/crossword/files/crossword_file.hpp"
#include "engine/programs/crossword/tapes.hpp"
#include "engine/programs/files/file_kinds.hpp"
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
    return file_variants("nothing: the port alone", files_of({Kind::Original}, disk));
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

void run_beside(const Session& session, const std::string& path, const Bytes& image,
                zx81::Interpreter& original, FollowedListing& listing, const Original::Port& port) {
    basic::Lockstep lockstep(session.host, original,
                             [&original](const Event& event) { give_key(original, event); });
    lockstep.stops_at_difference = session.mode == RunMode::Replayed;
    Session both = session.on(lockstep);
    both.strict = true;
    const bool starts_itself = zx81::program_in(image).start.value_or(0) > 0;
    original.load(image, starts_itself);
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

Options Original::options() {
    return {path_option("beside",
                        "Run your copy of the original listing beside the port, on the same keys. "
                        "With --replay, exit 1 at the first screen that differs",
                        beside_)
                .on_dial("Beside", originals_on),
            path_option("listing",
                        "Show your copy of the original listing without running it, and light the "
                        "lines that the port reproduces",
                        listing_)
                .labelled("Listing")
                .excluding({"beside"}),
            zx81::model_option(edition), source.file_option(), source.notation_option("zx81")};
}

void Original::load(const Session& session, std::optional<Tape>& tape, const std::string& name) {
    const std::string& file = path().text;
    if (file.empty()) {
        return;
    }
    const ProgramSource own{tape ? std::nullopt : source.file, source.notation};
    const zx81::ProgramFile read = zx81::open_program(session, path(), own);
    if (!read.bad_lines.empty()) {
        throw Error("{}: {}", file, zx81::mistakes_in(read.bad_lines));
    }
    image_ = read.program.image;
    if (!beside_.text.empty() && tape) {
        Changes ignored;
        Tape shared = *tape;
        shared.program = zx81::program_in(image_);
        image_ = write_tape(shared, ignored);
        if (zx81::program_in(image_) != shared.program) {
            throw Error("{}: this puzzle and {} do not fit in 16K together", name, file);
        }
    } else if (!beside_.text.empty() && holds_crossword(".p", image_)) {
        tape = load_tape(session, path(), own);
    }
    with_error_context(file, [this] { zx81::Interpreter::require_room_for(image_); });
}

void Original::run(Session& session, const Port& port) const {
    if (path().text.empty()) {
        std::optional<ProgramListing::Range> unseen;
        port(session, unseen);
        return;
    }
    Unplugged peripherals(session.host);
    const auto original = std::make_unique<zx81::Interpreter>(peripherals, 0, *edition);
    FollowedListing listing(*original, !beside_.text.empty());
    const ShownListing shown(session.host, listing);
    if (listing.is_running) {
        run_beside(session, path().text, image_, *original, listing, port);
    } else {
        original->load(image_, false);
        port(session, listing.ported);
    }
}

} // namespace fanfold::crossword
