#include "engine/programs/crypsrch/crypsrch.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/programs/crypsrch/printout.hpp"
#include "engine/programs/crypsrch/review.hpp"
#include "engine/programs/crypsrch/title_page.hpp"
#include "engine/programs/crypsrch/word_entry.hpp"
#include "engine/programs/printing.hpp"
#include "engine/programs/word_files.hpp"
#include "engine/puzzles/wordsearch/cipher.hpp"

#include <array>
#include <limits>

namespace fanfold::crypsrch {
namespace {

using enum Direction;

constexpr int smallest_side = 2;
constexpr int largest_side = 40;
constexpr int most_copies = 99;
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
    std::string_view description;
    std::span<const Direction> directions;
};

Version version_of(const Settings& settings) {
    if (settings.arguments.empty()) {
        return {"General version: words run in eight directions", general_directions};
    }
    if (equal_ignoring_case(settings.arguments.front(), "P")) {
        return {"Primary version: words run across and down", primary_directions};
    }
    if (equal_ignoring_case(settings.arguments.front(), "S")) {
        return {"Secondary version: across, down and two diagonals", secondary_directions};
    }
    throw UsageError("crypsrch takes P or S, not {}", settings.arguments.front());
}

class CryptOSearch {
public:
    explicit CryptOSearch(Session& session)
        : session_(session), version_(version_of(session.settings)),
          console_(session.host, session.printer), dialogue_(console_, session.settings.strict) {}

    void run() {
        show_title_page(console_, version_.description);
        seed_ = ask_seed();
        size_ = ask_size({smallest_side, smallest_side});
        heading_ = dialogue_.ask_text("Heading:", longest_heading);

        WordEntryDialogue entry(session_, dialogue_, std::min(size_.width, size_.height));
        with_rescue(
            [&] {
                entry.run();
                make_puzzle(entry.words());
            },
            [&] { entry.rescue(); });
    }

private:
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

    Size ask_size(Size least) {
        return {
            static_cast<int>(dialogue_.ask_number("Number of columns", least.width, largest_side)),
            static_cast<int>(dialogue_.ask_number("Number of lines", least.height, largest_side))};
    }

    void make_puzzle(const Words& words) {
        const bool enciphered = dialogue_.confirm("Do you want the word list encrypted?");
        Random random(seed_, Placing);
        while (true) {
            const std::optional<CrossingPlacer> layout = position(words, random);
            if (!layout) {
                continue;
            }
            const Sheet sheet = sheet_of(words, *layout);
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
    Sheet sheet_of(const Words& words, const CrossingPlacer& layout) const {
        Sheet sheet{heading_};
        for (const Word& word : words.all()) {
            if (std::ranges::any_of(layout.placed(), [&](const auto& placed) {
                    return placed.word.letters == word.letters;
                })) {
                sheet.words.push_back(word.letters);
            }
        }
        return sheet;
    }

    Bytes puzzle_of(Sheet sheet, Grid grid, bool enciphered) const {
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
        offer_file("puzzle", puzzle);
        offer_file("solution", solution);
        const auto puzzles = dialogue_.ask_number("Number of puzzles to print", 0, most_copies);
        const auto solutions = dialogue_.ask_number("Number of solutions to print", 0, most_copies);
        print(puzzle, puzzles);
        print(solution, solutions);
        dialogue_.say(fmt::format("Printed {} and {}.", counted(puzzles, "puzzle"),
                                  counted(solutions, "solution")));
    }

    void offer_file(std::string_view what, ByteView bytes) {
        if (!dialogue_.confirm(fmt::format("Do you want the {} placed in a file?", what))) {
            return;
        }
        while (true) {
            const std::string name = dialogue_.ask_text("File name:");
            try {
                if (!name.empty()) {
                    session_.save(name, bytes);
                }
                return;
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
    dos::Console console_;
    Dialogue dialogue_;
    std::uint32_t seed_ = 0;
    Size size_;
    std::string heading_;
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
        .argument = Operand{"VERSION", "P: across and down only. S: those and two diagonals"},
        .options = with_list_options(),
        .paper_for =
            [](const Settings& settings) {
                version_of(settings);
                return Stock::Letter;
            },
        .run = [](Session& session) { CryptOSearch(session).run(); },
        .variants =
            [](const Disk&) {
                return std::vector<Variant>{{"General: eight directions", ""},
                                            {"P: across and down", "P"},
                                            {"S: and two diagonals", "S"}};
            },
        .use_for = [](const std::string&, ByteView) { return FileUse::WordsAtPrompt; },
        .as_first_released = as_first_released,
    };
}

} // namespace fanfold::crypsrch
