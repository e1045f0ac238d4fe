#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/machines/amiga/requesters.hpp"
#include "engine/programs/catalogue.hpp"
#include "engine/programs/files/file_kinds.hpp"
#include "engine/programs/word_files.hpp"
#include "engine/programs/wordsearch/filing.hpp"
#include "engine/programs/wordsearch/puzzle_window.hpp"
#include "engine/programs/wordsearch/wordlist_window.hpp"
#include "engine/programs/work_keeper.hpp"
#include "engine/puzzles/wordsearch/backtracker.hpp"

#include <fmt/core.h>

namespace fanfold::wordsearch {
namespace {

using amiga::Menu;
using amiga::MenuItem;
using Verdict = Backtracker::Verdict;

/// A few milliseconds of search. Recordings count polls, so they depend on this number.
constexpr std::int64_t places_between_polls = 200'000;
constexpr std::size_t max_files_offered = 100;

// Left and Right name the side that a word starts from.
constexpr std::array direction_labels = {"Left",  "Left-Down", "Down", "Right-Down",
                                         "Right", "Right-Up",  "Up",   "Left-Up"};
constexpr std::array view_labels = {"+X+Y", "+X-Y", "-X+Y", "-X-Y", "+Y+X", "+Y-X", "-Y+X", "-Y-X"};

class WordSearch {
public:
    WordSearch(Session& session, const amiga::Look& look, const ListOptions& lists)
        : session_(session), strict_(session.strict), random_(session.seed()),
          intuition_(session.host, look, "WordSearch"),
          wordlist_window_(intuition_, project_.words, strict_),
          puzzle_window_(intuition_, project_, [this] { wordlist_window_.drop_focus(); }),
          filing_(session, intuition_, project_, lists, [this] {
              wordlist_window_.start_afresh();
              intuition_.screen().warning.clear();
          }) {
        intuition_.set_menus({project_menu(), puzzle_menu(), display_menu(), wordlist_menu()});
        intuition_.set_hints({{{key::escape}, "Esc", "Menus"},
                              {{.key = 'n', .alt = true}, "Alt-N", "New Key"},
                              {{.key = 'e', .alt = true}, "Alt-E", "End"},
                              {{key::escape}, "Right button", "Hold for menus"}});
    }

    void run(std::optional<OpenedFile> file) {
        if (session_.resumed != nullptr) {
            filing_.resume(*session_.resumed);
        } else if (file) {
            filing_.take(std::move(*file));
        }
        const Sharing sharing(session_, [this] {
            return SharedFile{".WS", write_amiga_save(project_.as_saved())};
        });
        keeping_work(
            session_, [this] { return filing_.unsaved_work(); }, [this] { work(); });
    }

private:
    void work() {
        if (!filing_.has_file() && session_.resumed == nullptr && !ask_dimensions()) {
            return;
        }
        do {
            intuition_.serve();
        } while (!((wordlist_window_.was_closed() || puzzle_window_.was_closed()) &&
                   filing_.may_discard_words()));
        filing_.let_go();
    }

    Menu project_menu() {
        const MenuItem to_clipboard = redirect_item("To Clipboard", Filing::Redirect::ToClipboard);
        return {
            "Project",
            0,
            {{"New", [this] { start_new(); }},
             {"Open", [this] { filing_.open(); }, 'O'},
             {"Save", [this] { filing_.save(); }, 'S'},
             {"Save As", [this] { filing_.save_as(); }},
             sub_menu("Print", {{"Wordlist", [this] { filing_.print(project_.words.used()); }, 'W'},
                                {"Display", [this] { print_display(); }, 'D'}}),
             sub_menu("Print Redirect", {redirect_item("To File", Filing::Redirect::ToFile),
                                         strict_ ? MenuItem{to_clipboard.label} : to_clipboard})}};
    }

    Menu puzzle_menu() {
        std::vector<MenuItem> directions;
        for (std::size_t bit = 0; bit < direction_labels.size(); ++bit) {
            directions.push_back({.label = direction_labels[bit],
                                  .action = [this, bit] { project_.directions.flip(bit); },
                                  .ticked = [this, bit] { return project_.directions.test(bit); }});
        }
        const MenuItem overlap{.label = "Try to Overlap",
                               .action = [this] { project_.try_to_overlap ^= true; },
                               .ticked = [this] { return project_.try_to_overlap; }};
        return {"Puzzle",
                12,
                {{"Dimensions", [this] { ask_dimensions(); }},
                 sub_menu("Generate", {{"New Key", [this] { new_key(project_.key.size()); }, 'N'},
                                       {"New Puzzle", [this] { project_.refill(random_); }, 'Z'},
                                       overlap}),
                 sub_menu("Word Direction", directions)}};
    }

    Menu display_menu() {
        std::vector<MenuItem> views;
        for (int view = 1; view <= std::ssize(view_labels); ++view) {
            views.push_back(
                {.label = view_labels[view - 1],
                 .action = [this, view] { project_.view = project_.view == view ? 1 : view; },
                 .ticked = [this, view] { return project_.view == view; }});
        }
        return {"Display",
                25,
                {{"Key", [this] { project_.shows_key = true; }, 'K'},
                 {"Puzzle", [this] { project_.shows_key = false; }, 'P'},
                 sub_menu("Direction", views)}};
    }

    Menu wordlist_menu() {
        WordRows& words = project_.words;
        // QUIRK A4: Print Display has D too, and comes first.
        return {"Wordlist",
                37,
                {{"To Buffer", on_row([this](int row) { buffer_ = project_.words[row]; })},
                 {"From Buffer", on_row([this](int row) { project_.words[row] = buffer_; })},
                 {"Insert", on_row([this](int row) { insert_row(row); }), 'I'},
                 {"Delete", on_row([&words](int row) { words.remove(row); }), 'D'},
                 {"Clean Up", on_list(&WordRows::close_gaps)},
                 {"Uppercase All", on_list(&WordRows::uppercase)},
                 {"Sort", on_list(&WordRows::sort)}}};
    }

    static MenuItem sub_menu(std::string label, std::vector<MenuItem> items) {
        return {.label = std::move(label), .sub_items = std::move(items)};
    }

    MenuItem redirect_item(std::string label, Filing::Redirect to) {
        const auto ticked = [this, to] { return filing_.redirect == to; };
        return {.label = std::move(label),
                .action = [=, this] { filing_.redirect = ticked() ? Filing::Redirect::None : to; },
                .ticked = ticked};
    }

    std::function<void()> on_row(std::function<void(int)> command) {
        return [this, command = std::move(command)] {
            if (const std::optional<int> row = wordlist_window_.current_row()) {
                command(*row);
                wordlist_window_.rows_changed();
            }
        };
    }

    std::function<void()> on_list(void (WordRows::*command)()) {
        return [this, command] {
            (project_.words.*command)();
            wordlist_window_.rows_changed();
        };
    }

    void print_display() {
        filing_.print(project_.display_lines());
        if (const std::vector<std::string> missing = project_.missing_words(); !missing.empty()) {
            warn(fmt::format("That grid lacks {}. {}", join_first(missing, 2),
                             did_fit_ ? "Alt-N hides the words" : "Choose larger Dimensions"));
        }
    }

    void warn(const std::string& warning) {
        intuition_.screen().warning = warning;
        session_.host.notify(warning);
    }

    void insert_row(int row) {
        if (strict_ || project_.words[WordRows::count - 1].empty()) {
            project_.words.insert(row);
        } else {
            show_message(intuition_, "There is no room: the last row has a word.");
        }
    }

    void start_new() {
        if (filing_.may_discard_words()) {
            filing_.let_go();
            project_.words = {};
            filing_.forget_file();
            wordlist_window_.start_afresh();
            new_key(project_.key.size());
        }
    }

    /// False, with nothing changed, if either requester is cancelled.
    bool ask_dimensions() {
        const auto ask = [this](std::string_view side, int present) {
            return request_number(intuition_, fmt::format("Enter {} of Puzzle", side), present,
                                  AmigaSave::smallest_side, AmigaSave::largest_side);
        };
        const std::optional<int> width = ask("Width", project_.key.width());
        const std::optional<int> height = width ? ask("Height", project_.key.height()) : width;
        if (height) {
            new_key({*width, *height});
        }
        return height.has_value();
    }

    void new_key(Size size) {
        Backtracker search(project_.words.used(),
                           {size, project_.directions, project_.try_to_overlap}, random_.next());
        const Verdict verdict = search_until_aborted(search);
        project_.key = verdict == Verdict::Fitted ? search.grid() : Grid(size, empty_cell);
        project_.refill(random_);
        did_fit_ = verdict == Verdict::Fitted;
        intuition_.screen().warning.clear();
        if (!did_fit_) {
            warn(fmt::format(
                "The words were not fitted in {}x{}. Choose larger Dimensions, in the Puzzle menu",
                size.width, size.height));
        }
        if (verdict == Verdict::Impossible) {
            std::string message = "Cannot generate Key (a word won't fit)";
            if (const auto word = search.overlong_word(); word && !strict_) {
                message +=
                    fmt::format("\n{} needs {} cells in a line.", to_utf8(*word), word->size());
            }
            show_message(intuition_, message);
        }
    }

    Verdict search_until_aborted(Backtracker& search) {
        Verdict verdict = search.search(places_between_polls);
        if (verdict == Verdict::Undecided) {
            amiga::MessageRequester abort(intuition_, "System Request", "Click to abort New Key",
                                          {"Abort"});
            while (verdict == Verdict::Undecided && !abort.poll_for_answer()) {
                verdict = search.search(places_between_polls);
            }
        }
        return verdict;
    }

    Session& session_;
    bool strict_;
    bool did_fit_ = true;
    Random random_;
    Project project_;
    std::u32string buffer_;
    amiga::Intuition intuition_;
    WordlistWindow wordlist_window_;
    PuzzleWindow puzzle_window_;
    Filing filing_;
};

class WordSearchLaunch : public Launch {
public:
    Options options() override {
        return Options{choice_option("workbench", "VERSION", "Whose colours and gadgets to use",
                                     {{"1.3", false}, {"2.0", true}}, is_grey_)
                           .on_dial("Workbench"),
                       choice_option("video", "SYSTEM",
                                     "A screen of 32 rows, or of 25 for a small terminal",
                                     {{"pal", false}, {"ntsc", true}}, is_ntsc_)
                           .on_dial("Video")} +
               list_options(lists_);
    }

    void load(const Session& session) override {
        complete_list_options(lists_, session.decoder(), Commas::Separate);
        if (!operands.empty()) {
            file_.emplace(session.host, session.home_of(operand()), operand().text, lists_);
        }
    }

    void run(Session& session) override {
        const amiga::Look& ntsc = is_grey_ ? amiga::ntsc_workbench_2_0 : amiga::ntsc_workbench_1_3;
        const amiga::Look& pal = is_grey_ ? amiga::workbench_2_0 : amiga::workbench_1_3;
        WordSearch(session, is_ntsc_ ? ntsc : pal, lists_).run(std::move(file_));
    }

private:
    bool is_grey_ = false;
    bool is_ntsc_ = false;
    ListOptions lists_;
    std::optional<OpenedFile> file_;
};

std::vector<Variant> variants_on(const Disk& disk) {
    return file_variants(
        "none: type the words",
        files_of({Kind::AmigaSave, Kind::WordList, Kind::AtariWords}, disk, max_files_offered));
}

} // namespace

Program program() {
    return {
        .command = "wordsearch",
        .title = "WordSearch",
        .machine = models::amiga,
        .year = 1994,
        .author = "Craig Lever",
        .summary = "Word searches up to 1000 by 1000, from a search that never drops a word",
        .examples = {"AMIGA.WS"},
        .operand = Operand{"SAVED", "A saved puzzle or a word list to open"},
        .make = make_launch<WordSearchLaunch>,
        .variants = variants_on,
    };
}

} // namespace fanfold::wordsearch
