#include "engine/programs/crossword/tapes.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/zx81_codes.hpp"
#include "engine/basic/zx81/text/program_file.hpp"
#include "engine/devices/disk_files.hpp"
#include "engine/formats/zx81/tape_file.hpp"
#include "engine/machines/zx81/tape_signal.hpp"
#include "engine/programs/crossword/files/crossword_file.hpp"
#include "engine/programs/files/file_kinds.hpp"
#include "engine/puzzles/crossword/zx81_rules.hpp"

namespace fanfold::crossword {
namespace {

constexpr std::size_t tapes_per_page = 7;
constexpr std::size_t label_length = 27;

void announce(Host& host, const std::string& news, const Changes& changes) {
    host.notify(changes.empty() ? news : fmt::format("{}: {}", news, join(changes, "; ")));
}

/// A recording takes too long to read for a list, and a bad file explains itself when chosen.
std::string summary_of(const Session& session, const std::string& name) {
    if (extension_of(name) == ".wav") {
        return "CASSETTE RECORDING";
    }
    try {
        Changes ignored;
        const Crossword puzzle =
            read_crossword(name, session.disk().require(name, size_limit_for(name)), ignored,
                           session.decoder())
                .puzzle;
        return fmt::format("{}X{} {}", puzzle.grid.width(), puzzle.grid.height(), puzzle.title);
    } catch (const Error&) {
        return "CANNOT BE READ";
    }
}

/// Returns the keys that choose these names.
std::u32string_view show_page(Computer& computer, const Session& session,
                              std::span<const std::string> names) {
    const auto label = [](std::string_view text) {
        return cut_to(zx81::transliterate(text), label_length);
    };
    computer.cls();
    computer.print_at(0, 1, names.empty() ? " NO TAPES ON THE DISK " : " WHICH TAPE? ",
                      zx81::inverse_video);
    const int spacing = names.size() <= 5 ? 3 : 2;
    for (int index = 0; index < std::ssize(names); ++index) {
        const int row = 3 + spacing * index;
        computer.print_at(row, 1,
                          fmt::format("{} - {}", index + 1, label(file_name_of(names[index]))));
        computer.print_at(row + 1, 5, label(summary_of(session, names[index])));
    }
    return row_labels.substr(0, names.size());
}

/// A modern file was never on a tape, and has no signal.
void play_loading(Computer& computer, const Tape& tape) {
    if (std::optional<zx81::TapeProgram> recording = tape.recording) {
        recording->name = recording->name.empty() ? zx81::tape_name(name_on_tape) : recording->name;
        computer.play_signal(zx81::loading(*recording));
    }
}

} // namespace

std::vector<std::string> crosswords_on(const Disk& disk) {
    // A damaged tape should be there to say what is wrong.
    return files_on(disk, [&disk](const std::string& name) {
        return is_listed_as({Kind::Crossword}, disk, name) ||
               (zx81::is_tape_file(name) && failure_of([&] {
                    zx81::read_program_file(name, disk.peek(name, size_limit_for(name)));
                }));
    });
}

Tape load_tape(const Session& session, const Disk& disk, const std::string& name) {
    Changes changes;
    Tape tape =
        read_crossword(name, disk.require(name, size_limit_for(name)), changes, session.decoder());
    if (!zx81::is_tape_file(name)) {
        tape.puzzle = with_error_context(name, [&] { return fit_for_zx81(tape.puzzle, changes); });
        locate_references(tape.puzzle, changes);
    }
    cut_clues(tape.puzzle, screenful, changes);
    if (!changes.empty()) {
        announce(session.host, "Loaded " + name, changes);
    }
    return tape;
}

Tape load_tape(const Session& session, const Argument& path, const ProgramSource& source) {
    const std::string name = source.select(session, path).path;
    return load_tape(session, session.home_of({name, path.is_foreign}), name);
}

std::optional<Tape> choose_tape(Computer& computer, const Session& session) {
    std::vector<std::string> names = crosswords_on(session.disk());
    if (const std::string tape = session.slots->tape.value_or("").text; !tape.empty()) {
        names.insert(names.begin(), tape);
    }
    const bool has_pages = names.size() > tapes_per_page;
    std::size_t first = 0;
    bool failed = false;
    while (true) {
        const auto page =
            std::span(names).subspan(first, std::min(tapes_per_page, names.size() - first));
        const std::u32string keys(show_page(computer, session, page));
        computer.print_at(0, 1, failed ? " THAT TAPE WILL NOT LOAD " : "", zx81::inverse_video);
        computer.print_at(prompt_row, 1, "ON THE MENU, L LOADS A TAPE");
        computer.print_at(prompt_row + 1, 1, "AND P PRINTS THE PUZZLE.");
        computer.print_at(bottom_row, 1, has_pages ? "M = MENU   N = NEXT PAGE" : "M = MENU");
        const char32_t key = computer.choose(keys + U"MN");
        if (key == 'M') {
            return std::nullopt;
        }
        failed = false;
        if (key == 'N') {
            first = first + tapes_per_page < names.size() ? first + tapes_per_page : 0;
            continue;
        }
        try {
            Tape tape = load_tape(session, session.disk(), page[keys.find(key)]);
            play_loading(computer, tape);
            return tape;
        } catch (const Error& error) {
            session.host.notify(error.what());
            failed = true;
        }
    }
}

void save_tape(Computer& computer, const Session& session, const Tape& tape) {
    Changes changes;
    const Bytes bytes = write_tape(tape, changes);
    Disk& disk = session.disk();
    std::string name = "XWORD.P";
    for (int number = 1; disk.exists(name) && !disk.holds(name, bytes); ++number) {
        name = fmt::format("XWORD{}.P", number);
    }
    disk.write(name, bytes);
    announce(session.host, "Saved " + disk.path_of(name), changes);
    computer.play_signal(zx81::saving({zx81::tape_name(name_on_tape), bytes}));
}

} // namespace fanfold::crossword
