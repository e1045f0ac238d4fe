#include "engine/base/assets.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/text/word_list.hpp"
#include "engine/programs/atari/atari.hpp"
#include "engine/programs/atari_media.hpp"
#include "engine/programs/catalogue.hpp"
#include "engine/programs/files/file_kinds.hpp"
#include "engine/programs/word_files.hpp"
#include "engine/programs/wordfind/new_file.hpp"
#include "engine/programs/wordfind/original.hpp"
#include "engine/programs/wordfind/printout.hpp"
#include "engine/programs/wordfind/ready.hpp"
#include "engine/puzzles/wordsearch/trial_placer.hpp"

#include <array>

namespace fanfold::wordfind {
namespace {

using enum Direction;

constexpr int smallest_size = 10;
constexpr int largest_size = 30;
constexpr int words_per_row = 3;
constexpr int max_copies = 99;
constexpr int banner_width = 34;
constexpr std::size_t max_files_shown = 12;
constexpr std::size_t max_notices_shown = 3;
constexpr Milliseconds time_per_word{30};

constexpr std::array easy_directions = {E, S, SE};

// Separate streams, so that other filler does not move the words of a seed's later copies.
enum Stream : std::uint64_t { Placing, Filler };

/// The answers from the title onwards.
struct Order {
    std::string title;
    std::span<const Direction> directions;
    int copies = 1;
    bool different = false;
    bool cheat_sheets = false;
};

class WordFind {
public:
    WordFind(Session& session, Equates equates, const ListOptions& lists)
        : session_(session), equates_(std::move(equates)), lists_(lists), basic_(session.host),
          dialogue_(session, basic_), drives_(basic_, atari_media(session)) {}

    /// Returns the machine for BASIC to carry on from, unless BASIC is running an original.
    std::unique_ptr<atari::Memory> run(bool has_original) {
        show_banner();
        try {
            make_puzzles();
        } catch (const atari::Console::Break&) {
            basic_.print_line("\nSTOPPED");
        }
        if (has_original) {
            basic_.print_line("\nREADY");
            return nullptr;
        }
        return std::make_unique<atari::Memory>(basic_.memory());
    }

private:
    void make_puzzles() {
        if (session_.resumed != nullptr) {
            size_ = session_.resumed->number("puzzle size", smallest_size, largest_size);
            NewFile(session_, dialogue_, drives_, equates_.word_length)
                .run(size_, session_.resumed);
        } else {
            size_ = dialogue_.ask_number(Line::Size, "PUZZLE SIZE", smallest_size, largest_size);
        }
        words_ = dialogue_.trap(Line::OpenFile, [this] { return ask_words(); });
        print_puzzles(ask_order());
    }

    void show_banner() {
        const auto framed = [this](std::string_view text, Style style) {
            basic_.print("|");
            basic_.print(fmt::format("{:^{}}", text, banner_width), style);
            basic_.print_line("|");
        };
        const Style plain = atari::graphics_0.plain;
        basic_.print_line(fmt::format("\n┌{:─^{}}┐", "", banner_width));
        framed("W O R D   F I N D", plain.inverted());
        framed("", plain);
        framed("BY MATTHEW RATCLIFF", plain);
        framed("ANTIC, JANUARY 1984", plain);
        framed("AN INDEPENDENT PORT", plain);
        basic_.print_line(fmt::format("└{:─^{}}┘", "", banner_width));
        basic_.print_line(fmt::format("SET FOR {}-COLUMN PAPER\n", equates_.paper_width));
    }

    Words ask_words() {
        while (true) {
            basic_.print_line();
            Words names = directory();
            for (std::string& name : names) {
                name = ascii_upper(to_ascii(name));
            }
            if (!names.empty()) {
                dialogue_.say("ON D: " + join(names, " "));
            }
            dialogue_.say("TYPE D:NAME, C FOR CASSETTE, OR NEW.");
            const std::string reply = dialogue_.ask("WORD FILE", names);
            if (!equal_ignoring_case(reply, "NEW")) {
                return read_words(atari::FileSpec::parse(reply));
            }
            NewFile(session_, dialogue_, drives_, equates_.word_length).run(size_, nullptr);
        }
    }

    /// None if D: cannot be read; opening a file will say why.
    Words directory() const {
        try {
            std::optional<Words> names = drives_.floppy_names();
            if (!names) {
                return word_files_on(session_.disk(), max_files_shown);
            }
            names->resize(std::min(names->size(), max_files_shown));
            return *names;
        } catch (const Error&) {
            return {};
        }
    }

    /// Gives `spec` the extension that was left off, if any.
    Bytes read_file(atari::FileSpec& spec) {
        try {
            if (!spec.on_cassette && !session_.strict) {
                spec.name = with_extension(
                    spec.name, [this](const std::string& name) { return drives_.exists(name); });
            }
            return drives_.read(spec, word_list_size_limit);
        } catch (const atari::Fault& fault) {
            if (fault.status != atari::Status::NoAnswer) {
                throw;
            }
            throw atari::Fault(fault.status, "{}. {}", fault.what(),
                               spec.on_cassette ? "Record one with NEW, or name one with --cassette"
                                                : "NEW will make it");
        }
    }

    Words read_words(atari::FileSpec spec) {
        const Bytes bytes = read_file(spec);
        const WordFile file = read_word_file(session_.host, spec.name, bytes, lists_);
        for (const std::string& notice :
             std::span(file.notices).first(std::min(file.notices.size(), max_notices_shown))) {
            dialogue_.advise(fmt::format("{}: {}", spec.name, notice));
        }
        const int max = words_per_row * size_;
        const Selection chosen = select_words(file.entries, equates_.word_length, max);
        dialogue_.name_words("LEFT OUT: * OR UNPRINTABLE", chosen.unusable, 4);
        dialogue_.name_words(fmt::format("CUT TO {} CHARACTERS", equates_.word_length), chosen.cut,
                             6);
        dialogue_.name_words(fmt::format("PAST THE LIMIT OF {} WORDS", max), chosen.past_limit, 8);
        if (chosen.words.empty()) {
            throw atari::Fault(atari::Status::EndOfFile, "{}: there are no words in it to hide",
                               spec.name);
        }
        return chosen.words;
    }

    Order ask_order() {
        basic_.print_line();
        Order order{dialogue_.ask("TITLE"), easy_directions};
        if (dialogue_.ask_either("DIFFICULT OR EASY", 'D', 'E')) {
            order.directions = all_directions;
        }
        order.copies = dialogue_.ask_number(Line::Copies, "HOW MANY COPIES", 1, max_copies);
        order.different =
            order.copies > 1 && dialogue_.ask_either("DIFFERENT OR IDENTICAL", 'D', 'I');
        order.cheat_sheets = dialogue_.ask_either("CHEAT SHEETS", 'Y', 'N');
        return order;
    }

    void print_puzzles(const Order& order) {
        const std::uint32_t seed = session_.seed();
        Random placing(seed, Placing);
        Random filler(seed, Filler);
        // QUIRK W10: with LTR$ left as A to Z, any other character gives its word away.
        const std::u32string letters =
            session_.strict ? equates_.letters : with_special_characters(equates_.letters, words_);
        Puzzle puzzle;
        for (int copy = 1; copy <= order.copies; ++copy) {
            if (copy == 1 || order.different) {
                puzzle = hide_words(order, placing);
                if (order.cheat_sheets) {
                    print(fmt::format("CHEAT SHEET {}", copy), puzzle);
                }
                fill_empty_cells(puzzle.grid, letters, filler);
            }
            print(fmt::format("PUZZLE {}", copy), puzzle);
        }
    }

    Puzzle hide_words(const Order& order, Random& random) {
        Puzzle puzzle{order.title, Grid({size_, size_})};
        Words thrown_out;
        basic_.print("\nHIDING ");
        int number = 0;
        for (const std::string& word : words_) {
            const bool placed = place_by_trial(puzzle.grid, to_utf32(word), order.directions,
                                               tries_allowed(++number), random)
                                    .has_value();
            (placed ? puzzle.words : thrown_out).push_back(word);
            basic_.print(placed ? "." : "X");
            basic_.pause(time_per_word);
        }
        basic_.print_line();
        dialogue_.name_words("NO ROOM, SO THROWN OUT", thrown_out, 14);
        return puzzle;
    }

    void print(std::string_view what, const Puzzle& puzzle) {
        basic_.print_line(fmt::format("PRINTING {}", what));
        print_sheet(session_.printer, equates_, puzzle);
    }

    Session& session_;
    Equates equates_;
    const ListOptions& lists_;
    atari::Console basic_;
    Dialogue dialogue_;
    atari::Drives drives_;
    int size_ = 0;
    Words words_;
};

class WordFindLaunch : public AtariLaunch {
public:
    Options options() override {
        const auto listings = [](const Disk& disk) {
            return file_variants("nothing: the port alone", files_of({Kind::AtariProgram}, disk));
        };
        const Option beside =
            path_option("beside",
                        "Run your copy of the original listing beside the port, on its own paper",
                        beside_)
                .on_dial("Beside", listings);
        return equates_.options() + AtariLaunch::options() + Options{beside} + list_options(lists_);
    }

    void check() override { equates_.check(); }

    void load(const Session& session) override {
        AtariLaunch::load(session);
        complete_list_options(lists_, session.decoder(), Commas::AreText);
        original_ = has_original() ? atari::open_program(session, beside_, source) : std::nullopt;
        // Our own listing takes the article's edits, as the port does. The user's is left alone.
        if (original_ == asset("disk/WORDFIND.BAS")) {
            original_ = listing_for(equates_);
        }
    }

    void run(Session& session) override {
        has_original() ? run_beside(session, original_, [this](Session& with) { run_port(with); })
                       : run_port(session);
    }

    Stock paper() const override {
        return equates_.paper_width == narrow_paper ? Stock::Roll : Stock::Letter;
    }
    const ListOptions* prompted_lists() const override { return &lists_; }

private:
    bool has_original() const { return !beside_.text.empty(); }

    void run_port(Session& session) const {
        Equates equates = equates_;
        if (session.printer.columns() < equates.paper_width) {
            equates.paper_width = narrow_paper;
        }
        try {
            if (const auto left = WordFind(session, equates, lists_).run(has_original())) {
                run_from_ready(session, equates, *left);
            }
        } catch (const Stopped&) {
            // The report has been read, and the machine did no more.
        }
    }

    Equates equates_;
    ListOptions lists_;
    Argument beside_;
    std::optional<Bytes> original_;
};

} // namespace

Program program() {
    return {
        .command = "wordfind",
        .title = "WORD FIND",
        .machine = models::atari_800,
        .year = 1984,
        .author = "Matthew Ratcliff",
        .summary = "Word searches and cheat sheets for 40- and 80-column printers",
        .examples = {"--beside WORDFIND.BAS"},
        .make = make_launch<WordFindLaunch>,
    };
}

} // namespace fanfold::wordfind
