#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/programs/catalogue.hpp"
#include "engine/programs/crypsrch/printout.hpp"
#include "engine/programs/crypsrch/review.hpp"
#include "engine/programs/crypsrch/title_page.hpp"
#include "engine/programs/crypsrch/word_entry.hpp"
#include "engine/programs/printing.hpp"
#include "engine/programs/word_files.hpp"
#include "engine/programs/work_keeper.hpp"
#include "engine/puzzles/wordsearch/cipher.hpp"

#include <array>
#include <limits>

namespace fanfold::crypsrch {
namespace {

using enum Direction;

constexpr int smallest_side = 2;
constexpr int largest_side = 40;
constexpr int max_copies = 99;
constexpr std::size_t longest_heading = 68;
constexpr Milliseconds time_per_letter{2};
constexpr Milliseconds time_per_word{50};

constexpr Style bright{dos::White, dos::Black};
constexpr Style direction_style{dos::LightGreen, dos::Black};

// In the order tried. The manual's one example has NE following SW.
constexpr std::array general_directions = {E, W, S, N, SE, NW, SW, NE};
constexpr std::array secondary_directions = {E, S, SE, NE};
constexpr std::array primary_directions = {E, S};

// Separate streams, so that asking for a cipher does not change a seed's grid.
enum Stream : std::uint64_t { Placing, Filler, Enciphering };

struct Version {
    std::string_view letter;
    std::string_view description;
    std::span<const Direction> directions;
};

constexpr std::array versions = {
    Version{"", "General version: words run in eight directions", general_directions},
    Version{"P", "Primary version: words run across and down", primary_directions},
    Version{"S", "Secondary version: across, down and two diagonals", secondary_directions}};

class CryptOSearch {
public:
    CryptOSearch(Session& session, const Version& version, const ListOptions& lists)
        : session_(session), version_(version), lists_(lists),
          console_(session.host, session.printer), dialogue_(console_, session.strict) {}

    void run() {
        const Work* resumed = session_.resumed;
        if (resumed == nullptr) {
            show_title_page(console_, version_.description);
            seed_ = ask_seed();
            size_ = ask_size({smallest_side, smallest_side});
            heading_ = dialogue_.ask_text("Heading:", longest_heading);
        } else {
            restore_answers(*resumed);
        }
        WordEntryDialogue entry(session_, dialogue_, lists_, std::min(size_.width, size_.height));
        if (resumed != nullptr) {
            entry.resume(resumed->bytes);
        }
        keeping_work(
            session_, [&] { return unsaved_work(entry); },
            [&] {
                entry.run();
                make_puzzle(entry.words());
            });
    }

private:
    std::optional<Work> unsaved_work(const WordEntryDialogue& entry) const {
        if (!entry.was_typed() || is_delivered_) {
            return std::nullopt;
        }
        return typed_words("crypsrch", entry.words().as_typed(),
                           {{"argument", std::string(version_.letter)},
                            {"seed", std::to_string(seed_)},
                            {"grid columns", std::to_string(size_.width)},
                            {"grid lines", std::to_string(size_.height)},
                            {"grid heading", heading_}});
    }

    void restore_answers(const Work& work) {
        seed_ = static_cast<std::uint32_t>(parse_integer(work.detail("seed")).value_or(0));
        size_ = {work.number("grid columns", smallest_side, largest_side),
                 work.number("grid lines", smallest_side, largest_side)};
        heading_ = to_utf8(to_utf32(work.detail("grid heading")).substr(0, longest_heading));
        console_.print_line("CRYPT-O-SEARCH 3.0\n", bright);
        dialogue_.say(fmt::format("Going on with {} columns by {} lines, and the heading: {}",
                                  size_.width, size_.height, heading_));
        dialogue_.say(fmt::format("To repeat this puzzle later, Re-seed with {}.", seed_));
    }

    std::uint32_t ask_seed() {
        const bool reseed = ascii_upper(console_.read_key().key) == 'R';
        console_.clear();
        console_.print_line("CRYPT-O-SEARCH 3.0\n", bright);
        if (reseed) {
            return static_cast<std::uint32_t>(
                dialogue_.ask_number("Number to Re-seed the random number generator", 0,
                                     std::numeric_limits<std::uint32_t>::max()));
        }
        const std::uint32_t seed = session_.seed();
        dialogue_.say(fmt::format("To repeat this puzzle later, Re-seed with {}.", seed));
        return seed;
    }

    Size ask_size(Size min) {
        return {
            static_cast<int>(dialogue_.ask_number("Number of columns", min.width, largest_side)),
            static_cast<int>(dialogue_.ask_number("Number of lines", min.height, largest_side))};
    }

    void make_puzzle(const Words& words) {
        const bool enciphered = dialogue_.confirm("Do you want the word list encrypted?");
        Random random(seed_, Placing);
        while (true) {
            const std::optional<CrossingPlacer> layout = position(words, random);
            if (!layout) {
                continue;
            }
            const PrintedList sheet = sheet_of(words, *layout);
            const Bytes solution =
                solution_printout(session_.printer, sheet, size_, layout->placed());
            show_grid(console_, layout->grid());
            if (dialogue_.confirm("Do you want to print a tentative solution?")) {
                print(solution, 1);
            }
            const char verdict = dialogue_.choose("Accept, Reposition or Quit?", "ARQ", 'A');
            if (verdict == 'A') {
                deliver(puzzle_of(sheet, layout->grid(), enciphered), solution);
            }
            if (verdict != 'R') {
                return;
            }
        }
    }

    /// Nothing if the user chose to start over.
    std::optional<CrossingPlacer> position(const Words& words, Random& random) {
        CrossingPlacer placer(size_, version_.directions, random);
        console_.print_line();
        int number = 0;
        for (const Word& word : words.longest_first()) {
            const CrossingPlacer::Search search = placer.place(word);
            trace(++number, word, search);
            if (!search.placed && wants_to_start_over(word)) {
                return std::nullopt;
            }
        }
        return placer;
    }

    void trace(int number, const Word& word, const CrossingPlacer::Search& search) {
        console_.print(fmt::format("{} {}", number, to_utf8(word.letters)), bright);
        for (const auto& [direction, letters] : search.attempts) {
            console_.print(fmt::format(" {}{}", name_of(direction), letters.empty() ? "" : " "),
                           direction_style);
            for (const char32_t letter : letters) {
                console_.print(to_utf8(letter));
                console_.work_for(time_per_letter);
            }
        }
        console_.print_line();
        console_.work_for(time_per_word);
    }

    bool wants_to_start_over(const Word& word) {
        const std::string letters = to_utf8(word.letters);
        dialogue_.complain(fmt::format("{} will not fit.", letters));
        if (!dialogue_.confirm("Do you want to start over? N discards the word.")) {
            dialogue_.say(fmt::format("{} is discarded.", letters));
            return false;
        }
        if (dialogue_.confirm("Do you want to enlarge the puzzle?")) {
            size_ = ask_size(size_);
        }
        return true;
    }

    /// The words that were not discarded, in the order entered.
    PrintedList sheet_of(const Words& words, const CrossingPlacer& layout) const {
        PrintedList sheet{heading_};
        for (const Word& word : words.all()) {
            if (std::ranges::any_of(layout.placed(), [&](const auto& placed) {
                    return placed.word.letters == word.letters;
                })) {
                sheet.words.push_back(word.letters);
            }
        }
        return sheet;
    }

    Bytes puzzle_of(PrintedList sheet, Grid grid, bool enciphered) const {
        Random filler(seed_, Filler);
        fill_empty_cells(grid, capital_letters, filler);
        if (enciphered) {
            Random random(seed_, Enciphering);
            const Cipher cipher(capital_letters, random);
            for (std::u32string& word : sheet.words) {
                word = cipher.encipher(word);
            }
        }
        return puzzle_printout(session_.printer, sheet, grid, enciphered);
    }

    void deliver(ByteView puzzle, ByteView solution) {
        const std::string puzzle_file = offer_file("puzzle", puzzle, "");
        is_delivered_ = !(offer_file("solution", solution, puzzle_file) + puzzle_file).empty();
        const auto puzzles = dialogue_.ask_number("Number of puzzles to print", 0, max_copies);
        const auto solutions = dialogue_.ask_number("Number of solutions to print", 0, max_copies);
        print(puzzle, puzzles);
        print(solution, solutions);
        is_delivered_ |= puzzles + solutions > 0;
        dialogue_.say(fmt::format("Printed {} and {}.", counted(puzzles, "puzzle"),
                                  counted(solutions, "solution")));
    }

    /// Returns the name under which it was saved, if it was.
    std::string offer_file(std::string_view what, ByteView bytes, std::string_view taken) {
        if (!dialogue_.confirm(fmt::format("Do you want the {} placed in a file?", what))) {
            return "";
        }
        while (true) {
            std::string name = dialogue_.ask_text("File name:");
            try {
                if (!name.empty() && equal_ignoring_case(name, taken)) {
                    throw Error("{} holds the puzzle", name);
                }
                if (!name.empty()) {
                    save_as(session_, name, bytes, [&](Printer& pages) { pages.send(bytes); });
                }
                return name;
            } catch (const Error& error) {
                dialogue_.complain(
                    fmt::format("{}. Try another name, or press ENTER to skip.", error.what()));
            }
        }
    }

    void print(ByteView copy, std::int64_t copies) {
        for (; copies > 0; --copies) {
            feed_to_top_of_form(session_.printer);
            session_.printer.send(copy);
        }
    }

    Session& session_;
    Version version_;
    const ListOptions& lists_;
    dos::Console console_;
    Dialogue dialogue_;
    std::uint32_t seed_ = 0;
    Size size_;
    std::string heading_;
    /// Whether the words have gone into a file or onto paper.
    bool is_delivered_ = false;
};

class CrypsrchLaunch : public Launch {
public:
    Options options() override { return list_options(lists_); }

    void check() override {
        const auto found =
            std::ranges::find(versions, ascii_upper(operand().text), &Version::letter);
        if (found == versions.end()) {
            throw UsageError("crypsrch takes P or S, not {}", operand().text);
        }
        version_ = *found;
    }

    void load(const Session& session) override {
        complete_list_options(lists_, session.decoder(), Commas::AreText);
    }

    void run(Session& session) override { CryptOSearch(session, version_, lists_).run(); }
    const ListOptions* prompted_lists() const override { return &lists_; }

private:
    Version version_ = versions.front();
    ListOptions lists_;
};

} // namespace

Program program() {
    return {
        .command = "crypsrch",
        .title = "CRYPT-O-SEARCH",
        .machine = models::ibm_pc,
        .year = 1993,
        .author = "Castle Oaks Computer Services",
        .summary = "Word searches with an enciphered list and an overstruck solution",
        .examples = {"P --printer puzzle.pdf"},
        .operand = Operand{"VERSION", "P: across and down only. S: those and two diagonals"},
        .make = make_launch<CrypsrchLaunch>,
        .variants =
            [](const Disk&) {
                return std::vector<Variant>{{"General: eight directions", ""},
                                            {"P: across and down", "P"},
                                            {"S: and two diagonals", "S"}};
            },
    };
}

} // namespace fanfold::crypsrch
