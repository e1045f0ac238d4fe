#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/devices/buttons.hpp"
#include "engine/programs/catalogue.hpp"
#include "engine/programs/crossword/files/crossword_file.hpp"
#include "engine/programs/crossword/original.hpp"
#include "engine/programs/crossword/printout.hpp"
#include "engine/programs/crossword/solving.hpp"
#include "engine/programs/crossword/tapes.hpp"
#include "engine/programs/crossword/writing.hpp"
#include "engine/programs/work_keeper.hpp"
#include "engine/programs/zx81/session_peripherals.hpp"

namespace fanfold::crossword {
namespace {

using zx81::Report;

class Menu {
public:
    Menu(Session& session, std::optional<ProgramListing::Range>& lines)
        : session_(session), computer_(session.host, session.strict, lines) {}

    void run(std::optional<Tape> tape, const zx81::Edition& edition) {
        computer_.edition = &edition;
        if (tape) {
            insert(std::move(*tape));
        }
        unsaved_ = session_.resumed != nullptr;
        const Sharing sharing(session_, [this]() -> std::optional<SharedFile> {
            // A tape would cut an imported clue, but only a tape can be half written.
            const std::string extension = is_unfinished(tape_.puzzle) ? ".P" : ".IPUZ";
            Changes changes;
            if (has_puzzle()) {
                return SharedFile{extension,
                                  write_crossword("link" + extension, {tape_.puzzle}, changes)};
            }
            return std::nullopt;
        });
        keeping_work(
            session_, [this] { return unsaved_work(); },
            [this] {
                bool goes_on_writing = unsaved_ && is_unfinished(tape_.puzzle);
                while (true) {
                    serve_one_choice(std::exchange(goes_on_writing, false));
                }
            });
    }

private:
    /// The original's menu has no L or P, which load and print.
    void serve_one_choice(bool goes_on_writing) {
        std::optional<Report> stopped;
        try {
            if (goes_on_writing) {
                go_on_writing();
            }
            show_menu();
            switch (choose_at_menu()) {
            case '1': solve(); break;
            case '2': save(); break;
            case '3': write(); break;
            case '4': show_answers(); break;
            case 'L': load(); break;
            default: print();
            }
        } catch (const Report& report) {
            stopped = report;
        }
        if (stopped) {
            computer_.stop(*stopped);
        }
    }

    char32_t choose_at_menu() {
        if (computer_.strict()) {
            return computer_.choose(U"1234");
        }
        computer_.screen().hints = {{{'l'}, "L", "Load"}, {{'p'}, "P", "Print"}};
        const char32_t choice = computer_.choose(U"1234LP");
        computer_.screen().hints.clear();
        return choice;
    }

    void show_menu() {
        computer_.reach(5000, 5150);
        computer_.cls();
        computer_.print_at(3, 4, "█W█");
        computer_.print_at(4, 3, "CROSS (C) C. JONES");
        computer_.print_at(5, 4, "█R█");
        computer_.print_at(6, 5, "DO YOU WANT TO....");
        computer_.print_at(8, 5, "1 - SOLVE A PUZZLE?");
        computer_.print_at(10, 5, "2 - SAVE A PUZZLE?");
        computer_.print_at(12, 5, "3 - WRITE A NEW PUZZLE?");
        computer_.print_at(14, 5, "4 - SEE THE ANSWERS?");
    }

    void solve() {
        if (!has_puzzle()) {
            computer_.cls();
            computer_.stop_if_strict(Report::UnknownVariable, 3201);
        }
        if (has_puzzle() || load()) {
            if (computer_.strict()) {
                progress_ = Progress(tape_.puzzle);
            }
            offer_earlier_progress();
            solve_puzzle(computer_, tape_.puzzle, progress_, [this] { keep_place(); });
        }
    }

    /// A recording must not depend on an earlier run, so it is offered nothing.
    void find_earlier_progress() {
        earlier_progress_.reset();
        if (computer_.strict() || session_.mode == RunMode::Replayed) {
            return;
        }
        try {
            earlier_progress_ = kept_progress(session_.disk(), tape_.puzzle);
        } catch (const Error& error) {
            session_.host.notify(error.what());
        }
        if (earlier_progress_) {
            session_.host.notify(
                session_.mode == RunMode::Live
                    ? fmt::format("You have {} of this puzzle in: choose 1 to go on with it",
                                  counted(earlier_progress_->letters(), "letter"))
                    : "A recording starts this puzzle afresh. Your earlier answers are kept");
        }
    }

    void offer_earlier_progress() {
        if (!earlier_progress_ || session_.mode != RunMode::Live) {
            return;
        }
        computer_.cls();
        computer_.print_at(11, 0, "YOU HAVE SOLVED PART OF THIS ONE");
        computer_.print_at(13, 5, "GO ON WITH IT? (Y/N)");
        if (computer_.choose(U"YN") == 'Y') {
            progress_ = *earlier_progress_;
        }
        earlier_progress_.reset();
    }

    /// After every answer, so that nothing can cut the solver off too suddenly.
    void keep_place() {
        if (computer_.strict() || session_.mode == RunMode::Replayed || earlier_progress_) {
            return;
        }
        try {
            keep_progress(session_.disk(), tape_.puzzle, progress_);
        } catch (const Error& error) {
            session_.host.notify(fmt::format("Your answers are not being kept: {}", error.what()));
        }
    }

    void save() {
        computer_.reach(4950, 4995);
        computer_.cls();
        computer_.print_at(0, 0, "START TAPE AND THEN PRESS S");
        computer_.print_at(5, 0, "M = MENU");
        for (offer_to_save(); computer_.choose(U"MS") == 'S'; offer_to_save()) {
            if (!has_puzzle()) {
                session_.host.notify("There is no puzzle to save yet");
                return;
            }
            try {
                save_tape(computer_, session_, tape_);
                unsaved_ = false;
                return;
            } catch (const Error& error) {
                session_.host.notify(error.what());
                computer_.print_at(2, 0, "NOT SAVED. THE PUZZLE IS KEPT.", zx81::inverse_video);
            }
        }
    }

    void offer_to_save() { offer_text(computer_.screen(), "START TAPE AND THEN PRESS S", U"S"); }

    void write() {
        computer_.reach(2500, 2560);
        const bool resuming =
            may_resume_ && confirm("THIS PUZZLE IS NOT FINISHED", "GO ON WITH IT? (Y/N)");
        if (!resuming) {
            if (!confirm("YOU WANT TO WRITE A NEW PUZZLE", "IS THAT RIGHT? (Y/N)")) {
                return;
            }
            insert({ask_for_blank_puzzle(computer_), tape_.program});
        }
        go_on_writing();
    }

    void go_on_writing() {
        may_resume_ = false;
        unsaved_ = true;
        write_puzzle(computer_, tape_.puzzle);
        progress_ = Progress(tape_.puzzle);
    }

    /// Any key but Y means no.
    bool confirm(std::string_view statement, std::string_view question) {
        computer_.cls();
        computer_.print_at(11, 0, statement);
        computer_.print_at(13, 5, question);
        offer_letters(computer_.screen(), "YN");
        return computer_.key() == 'Y';
    }

    void show_answers() {
        computer_.reach(490, 496);
        if (!has_puzzle()) {
            computer_.cls();
            computer_.print_at(1, 7, "▗");
            computer_.stop_if_strict(Report::UnknownVariable, 60);
        }
        if (!has_puzzle() && !load()) {
            return;
        }
        const Crossword& puzzle = tape_.puzzle;
        computer_.cls();
        computer_.draw_diagram(puzzle.grid.width());
        computer_.reach(500, 530);
        for (int row = 0; row < puzzle.grid.height(); ++row) {
            computer_.draw_row(puzzle.grid, row);
        }
        computer_.print_reference(prompt_row, puzzle.title, 525);
        computer_.print_at(bottom_row, 11, "M = MENU");
        computer_.choose(U"M", 526);
    }

    bool load() {
        std::optional<Tape> tape = choose_tape(computer_, session_);
        if (tape) {
            insert(std::move(*tape));
        }
        return tape.has_value();
    }

    void print() {
        if (has_puzzle() || load()) {
            print_puzzle(session_.printer, tape_.puzzle);
        }
    }

    bool has_puzzle() const { return tape_.puzzle.grid.width() > 0; }

    void insert(Tape tape) {
        put_away(session_, unsaved_work());
        unsaved_ = false;
        tape_ = std::move(tape);
        progress_ = Progress(tape_.puzzle);
        may_resume_ = !computer_.strict() && is_unfinished(tape_.puzzle);
        find_earlier_progress();
    }

    std::optional<Work> unsaved_work() const {
        if (!unsaved_) {
            return std::nullopt;
        }
        Changes none; // A typed puzzle fits a tape as it is.
        return Work{"crossword", fmt::format("the crossword \"{:.30}\"", tape_.puzzle.title), ".P",
                    write_tape(tape_, none)};
    }

    Session& session_;
    Computer computer_;
    Tape tape_;
    Progress progress_{tape_.puzzle};
    /// What an earlier run left, until the solver has taken it or turned it down.
    std::optional<Progress> earlier_progress_;
    bool unsaved_ = false;
    /// Whether the puzzle was loaded half written, as from a recovery tape.
    bool may_resume_ = false;
};

class CrosswordLaunch : public Launch {
public:
    Options options() override { return original_.options(); }

    void load(const Session& session) override {
        if (Changes none; session.resumed != nullptr) {
            tape_ = read_crossword("kept.p", session.resumed->bytes, none);
        } else if (!operands.empty()) {
            tape_ = load_tape(session, operand(), original_.source);
        }
        original_.load(session, tape_, operand().text);
    }

    void run(Session& session) override {
        original_.run(session, [this](Session& with, std::optional<ProgramListing::Range>& lines) {
            Menu(with, lines).run(tape_, *original_.edition);
        });
    }

    const Model* model() const override { return zx81::model_of(*original_.edition); }

private:
    Original original_;
    std::optional<Tape> tape_;
};

} // namespace

Program program() {
    return {
        .command = "crossword",
        .title = "Crossword",
        .machine = models::zx81,
        .year = 1982,
        .author = "C. J. Jones, Mindware",
        .summary =
            "Write and solve crosswords, on real tapes. At its menu, L loads one and P prints it",
        .examples = {"COFFEE.P"},
        .operand = Operand{"FILE", "A .p, .81, .p81, .tzx, .wav, .puz or .ipuz file to load"},
        .make = make_launch<CrosswordLaunch>,
        .variants =
            [](const Disk& disk) {
                return file_variants("none: start empty", crosswords_on(disk));
            },
    };
}

} // namespace fanfold::crossword
