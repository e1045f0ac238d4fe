#include "engine/programs/maze_editor/editor.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/devices/line_edit.hpp"
#include "engine/programs/maze_editor/drawing.hpp"
#include "engine/programs/maze_editor/view.hpp"
#include "engine/programs/mazed/game.hpp"
#include "engine/programs/mazed/keys.hpp"
#include "engine/programs/work_keeper.hpp"
#include "engine/puzzles/maze/generator.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fanfold::maze_editor {
namespace {

using maze::Draft;
using mazed::MazeFile;

/// What fits on the screen after the question.
constexpr std::size_t longest_file_name = 60;

constexpr Button go_back{key::escape, "{Esc} goes back"};
constexpr auto yes_or_no = std::to_array<Button>({{'Y', "{Y}es"}, {'N', "{N}o"}});
constexpr auto ways_to_leave =
    std::to_array<Button>({{'S', "{S}ave them"}, {'D', "{D}iscard them"}, go_back});
constexpr auto fresh_starts = std::to_array<Button>(
    {{'E', "{E}asy"}, {'M', "{M}edium"}, {'H', "{H}ard"}, {'B', "{B}lank"}, go_back});

/// The key that `event` stands for, with letters in capitals; 0 if none.
char32_t command_of(const Event& event, std::span<const Button> buttons) {
    if (event.is_mouse()) {
        return event.key == key::left_press ? button_at(event.cell, buttons) : 0;
    }
    return event.ctrl || event.alt ? 0 : ascii_upper(event.key);
}

class Editor {
public:
    Editor(Session& session, dos::Bios& bios, Document document, const Work* resumed)
        : session_(session), bios_(bios), document_(std::move(document)),
          drawing_(resumed != nullptr ? maze::read_draft(resumed->bytes) : document_.saved()),
          inspection_(maze::inspect(drawing_.draft())) {}

    void run() {
        const Sharing sharing(session_, [this] {
            return SharedFile{".DAT", maze::write_draft(drawing_.draft())};
        });
        keeping_work(
            session_, [this] { return unsaved_work(); },
            [this] {
                while (!finished_) {
                    draw();
                    obey(bios_.wait_event());
                    inspection_ = maze::inspect(drawing_.draft());
                }
            });
    }

private:
    std::optional<Work> unsaved_work() const {
        if (finished_ || !is_changed()) {
            return std::nullopt;
        }
        const MazeFile& file = document_.file();
        return Work{
            "mazed",
            "the maze " + title(),
            ".DAT",
            maze::write_draft(drawing_.draft()),
            {{"edit", "yes"}, {"saved as", file.disk == &session_.disk() ? file.name : ""}}};
    }

    bool is_changed() const {
        return maze::write_draft(drawing_.draft()) != maze::write_draft(document_.saved());
    }

    std::string title() const { return mazed::title_of(document_.file().name); }

    void draw() {
        draw_scene(bios_, {title(), drawing_.draft(), inspection_, drawing_.cursor(), pen_,
                           shows_route_, is_changed()});
        if (!message_.empty()) {
            draw_message(bios_, message_);
        }
    }

    void obey(const Event& event) {
        if (event.key == key::mouse_move) {
            if (dragged_mark_) {
                drawing_.draw_to(event.cell - canvas.origin(), *dragged_mark_);
            }
            return;
        }
        dragged_mark_.reset();
        drawing_.end_step();
        if (event.key == key::left_release || event.key == key::right_release) {
            return;
        }
        // A message hides the buttons, so a click on it means nothing.
        const bool had_message = !std::exchange(message_, {}).empty();
        if (event.is_mouse() && canvas.contains(event.cell)) {
            begin_drag(event);
        } else if (event.is_ctrl('s')) {
            save_as(document_.file());
        } else if (const std::optional<Point> step = mazed::step_of(event)) {
            go_to(drawing_.cursor() + *step);
        } else if (event.ctrl) {
            obey_control(event.key);
        } else if (!event.is_mouse() || !had_message) {
            const char32_t command = command_of(event, editing_buttons());
            obey_repeatable(command);
            obey_once(event.held ? 0 : command);
        }
    }

    void obey_control(char32_t letter) {
        switch (letter) {
        case 'n': change([&](Draft& draft) { draft.repeat_row(drawing_.cursor().y); }); break;
        case 'y': change([&](Draft& draft) { draft.erase_row(drawing_.cursor().y); }); break;
        case 'z': obey_repeatable('U'); break;
        case 'c': leave(); break;
        default: break;
        }
    }

    void obey_repeatable(char32_t command) {
        const Point at = drawing_.cursor();
        switch (command) {
        case key::home: go_to({0, at.y}); break;
        case key::end: go_to({canvas.width, at.y}); break;
        case key::page_up: go_to({at.x, 0}); break;
        case key::page_down: go_to({at.x, canvas.height}); break;
        case key::insert:
        case '+': change([&](Draft& draft) { draft.insert_floor(at); }); break;
        case key::del:
        case '-': change([&](Draft& draft) { draft.erase(at); }); break;
        case 'U': message_ = drawing_.undo() ? "" : "There is nothing to undo."; break;
        case 'R': message_ = drawing_.redo() ? "" : "There is nothing to redo."; break;
        case 'N': go_to_next_fault(); break;
        default: break;
        }
    }

    void obey_once(char32_t command) {
        switch (command) {
        case ' ': drawing_.draw_to(drawing_.cursor(), flipped_mark()); break;
        case 'W': take_pen(maze::wall_mark); break;
        case 'F': take_pen(maze::floor_mark); break;
        case key::escape: pen_.reset(); break;
        case 'P': shows_route_ = !shows_route_; break;
        case 'G': start_afresh(); break;
        case 'T': try_it(); break;
        case 'S': save_as(document_.file()); break;
        case 'A': save_under_new_name(); break;
        case '?':
        case 'H': show_help(); break;
        case 'Q': leave(); break;
        default: break;
        }
    }

    void change(const std::function<void(Draft&)>& work) {
        Draft draft = drawing_.draft();
        work(draft);
        drawing_.replace(std::move(draft));
    }

    char32_t flipped_mark() const {
        const bool is_wall = drawing_.draft().at(drawing_.cursor()) == maze::wall_mark;
        return is_wall ? maze::floor_mark : maze::wall_mark;
    }

    void begin_drag(const Event& event) {
        if (event.key == key::left_press || event.key == key::right_press) {
            drawing_.move_to(event.cell - canvas.origin());
            dragged_mark_ =
                event.key == key::left_press ? pen_.value_or(flipped_mark()) : maze::floor_mark;
            drawing_.draw_to(drawing_.cursor(), *dragged_mark_);
        }
    }

    void go_to(Point place) { pen_ ? drawing_.draw_to(place, *pen_) : drawing_.move_to(place); }

    void take_pen(char32_t mark) { pen_ = pen_ == mark ? std::nullopt : std::optional(mark); }

    void go_to_next_fault() {
        const std::vector<maze::Fault>& faults = inspection_.faults;
        if (faults.empty()) {
            message_ = "There is no fault.";
            return;
        }
        const Point at = drawing_.cursor();
        const auto next = std::ranges::find_if(faults, [&](const maze::Fault& fault) {
            return std::pair{fault.at.y, fault.at.x} > std::pair{at.y, at.x};
        });
        drawing_.move_to(next == faults.end() ? faults.front().at : next->at);
    }

    void start_afresh() {
        const char32_t answer = ask("Start again from which kind of maze?", fresh_starts);
        if (answer == 'B') {
            drawing_.replace(empty_room());
        }
        for (const maze::Difficulty& difficulty : maze::difficulties) {
            if (answer == ascii_upper(difficulty.name.front())) {
                const std::uint32_t seed = session_.seed() + generated_++;
                drawing_.replace(maze::draft_of(maze::generate(difficulty, seed)));
                message_ = fmt::format("This is the {} maze of seed {}. U brings back the last.",
                                       difficulty.name, seed);
            }
        }
    }

    void try_it() {
        if (!inspection_.faults.empty()) {
            message_ = "A maze with a fault cannot be played. N goes to the fault.";
            return;
        }
        mazed::Aids aids;
        mazed::Walk walk;
        mazed::play(bios_, inspection_.maze, {.title = title(), .is_1991 = false}, aids, walk);
        if (walk.is_out) {
            message_ = fmt::format("You made it in {} moves. The shortest route takes {}.",
                                   walk.moves, maze::moves_of(inspection_.route));
        }
        // An arrow may still be down, and with a pen in hand it would draw.
        pen_.reset();
    }

    void show_help() {
        draw_help(bios_, title());
        draw_question(bios_, "Press any key.", {});
        for (Event event = bios_.wait_event();
             event.held || (event.is_mouse() && event.key != key::left_press);) {
            event = bios_.wait_event();
        }
    }

    /// The key of one of `answers`, or Esc.
    char32_t ask(std::string_view question, std::span<const Button> answers) {
        draw_question(bios_, question, answers);
        while (true) {
            const Event event = bios_.wait_event();
            const char32_t answer = event.held ? 0 : command_of(event, answers);
            if (answer == key::escape ||
                std::ranges::find(answers, answer, &Button::key) != answers.end()) {
                return answer;
            }
        }
    }

    /// Empty if the user goes back.
    std::string ask_name() {
        LineEdit line(longest_file_name);
        while (true) {
            const Point field = draw_question(bios_, "Name or number: ", {});
            draw_message(bios_, "Enter saves the maze on the disk. Esc goes back.");
            bios_.write(field, to_utf8(line.text()), mazed::gold);
            bios_.screen().cursor = field + Point{static_cast<int>(line.position()), 0};
            const Event event = bios_.wait_keyboard();
            if (event.key == key::enter || event.key == key::escape) {
                bios_.screen().cursor.reset();
                return event.key == key::enter ? std::string(trim(to_utf8(line.text()))) : "";
            }
            line.apply(event);
        }
    }

    void save_under_new_name() {
        MazeFile target{&session_.disk(), ask_name()};
        if (target.name.empty() || !attempt([&] { target.name = new_maze_name(target.name); })) {
            return;
        }
        if (!target.disk->exists(target.name) ||
            ask(fmt::format("Replace {:.68}?", target.name), yes_or_no) == 'Y') {
            save_as(target);
        }
    }

    /// False if it was not saved.
    bool save_as(const MazeFile& target) {
        if (!inspection_.faults.empty() &&
            ask("Nobody can play this maze until its faults are put right. Save it anyway?",
                yes_or_no) != 'Y') {
            return false;
        }
        // What is on the screen is then just what is in the file.
        Draft draft = drawing_.draft();
        for (Draft::Row& row : draft.rows) {
            row.badly_quoted = false;
        }
        if (!attempt([&] { document_.save(draft, target, session_.host); })) {
            return false;
        }
        drawing_.replace(std::move(draft));
        message_ = fmt::format("Saved {}.", target.name);
        return true;
    }

    /// An Error becomes the message, and the drawing stays.
    bool attempt(const std::function<void()>& work) {
        const std::optional<std::string> cause = failure_of(work);
        if (cause) {
            message_ = fmt::format("Not saved: {}. A tries another name.", *cause);
            session_.host.notify(*cause);
        }
        return !cause;
    }

    void leave() {
        const char32_t answer =
            is_changed() ? ask("Your changes are not saved.", ways_to_leave) : U'D';
        finished_ = answer == 'D' || (answer == 'S' && save_as(document_.file()));
    }

    Session& session_;
    dos::Bios& bios_;
    Document document_;
    Drawing drawing_;
    maze::Inspection inspection_;
    std::optional<char32_t> pen_;
    std::optional<char32_t> dragged_mark_;
    std::string message_;
    std::uint32_t generated_ = 0;
    bool shows_route_ = true;
    bool finished_ = false;
};

} // namespace

void edit(Session& session, dos::Bios& bios, Document document, const Work* resumed) {
    Editor(session, bios, std::move(document), resumed).run();
}

} // namespace fanfold::maze_editor
