#include "frontends/cli/wordsearch/request.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/threads.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/wordsearch/shape_text.hpp"
#include "frontends/cli/makers/word_source.hpp"
#include "frontends/print/typeset/puzzle_sheets.hpp"
#include "frontends/system/desktop/text_decoder.hpp"
#include "frontends/system/files/read_file.hpp"

#include <algorithm>
#include <filesystem>

namespace fanfold::cli {
namespace {

using namespace maker;

constexpr std::int64_t count_limit = 1'000'000'000;
constexpr int thread_limit = 256;
constexpr std::size_t option_text_limit = 10'000;

/// The easier levels have no word backwards, whichever way the list's script runs.
DirectionSet directions_of(const std::string& text, bool leftwards) {
    using enum Direction;
    const std::string level = ascii_lower(text);
    if (level == "easy") {
        return {leftwards ? W : E, S};
    }
    if (level == "medium") {
        return leftwards ? DirectionSet{W, S, SW, NW} : DirectionSet{E, S, SE, NE};
    }
    if (level == "hard" || level == "all") {
        return DirectionSet::all();
    }
    DirectionSet directions;
    for (const std::string& name : split(text + ',', ',')) {
        if (const std::optional<Direction> direction = parse_direction(trim(name))) {
            directions.add(*direction);
        } else if (!trim(name).empty() || directions.empty()) {
            refuse_value("directions", "easy, medium, hard or some of N,NE,E,SE,S,SW,W,NW", name);
        }
    }
    return directions;
}

/// A drawn shape keeps its own size, or at least its proportions, unless it is given another.
void take_shape(Recipe& recipe, const std::string& name) {
    if (std::optional<Shape> shape = shape_named(ascii_lower(name))) {
        recipe.shape = std::move(*shape);
        return;
    }
    if (std::error_code unknown; name != "-" && !std::filesystem::exists(name, unknown)) {
        throw Error("{}: there is no such file, and the built-in shapes are {}", name,
                    join(shape_names(), ", "));
    }
    const Bytes bytes = read_file(name, shape_size_limit);
    const Mask drawing =
        with_error_context(name, [&] { return read_shape(bytes, host_decoder()); });
    recipe.shape = shape_drawn(drawing);
    if (recipe.sizing != Sizing::Exact) {
        recipe.size = drawing.size();
        recipe.sizing = recipe.sizing == Sizing::Smallest ? Sizing::Smallest : Sizing::Exact;
    }
}

/// The list to avoid need not be laid out as the words are, and too many do less harm than too few.
ListOptions for_avoiding(ListOptions options) {
    if (options.word_column || options.clue_column) {
        options.word_column = ListOptions::every_column;
        options.clue_column.reset();
    }
    if (options.header == true) {
        options.header.reset();
    }
    return options;
}

void check_clues(const WordSearchRequest& request, const Wording& wording,
                 const std::string& name) {
    const auto with_clues = static_cast<std::size_t>(std::ranges::count_if(
        wording.entries, [](const Entry& entry) { return !entry.clue.empty(); }));
    const std::size_t without = wording.entries.size() - with_clues;
    const Listing listing = request.presentation.listing;
    if (listing == Listing::Clues && with_clues == 0) {
        throw Error("{}: --clues needs a second column, as under the header row Word,Clue", name);
    }
    if (listing == Listing::Clues && without > 0) {
        tell(fmt::format("{}: the list shows {} for want of a clue", name,
                         counted(without, "word")));
    }
    if (listing == Listing::Words && with_clues > 0 && request.format != ".json") {
        tell(name + ": add --clues to list the clues in place of the words");
    }
}

bool reads_leftwards(const Wording& wording) {
    const auto count = std::ranges::count_if(wording.entries, is_right_to_left, &Entry::text);
    return count * 2 > std::ssize(wording.entries);
}

} // namespace

Options WordSearchRequest::options() {
    Option shape = text_option(
        "shape", "NAME|FILE",
        "The grid's shape: " + join(shape_names(), ", ") + ", or a text file drawn with #", shape_);
    shape.names_file = [](std::string_view name) { return !shape_named(ascii_lower(name)); };
    const auto set_directions = [this](const Argument& given) {
        directions_ = {directions_of(given.text, false), directions_of(given.text, true)};
    };
    const auto set_bare_key = [this](const Argument&) {
        presentation.bare_key = asks_for_key = true;
    };
    return output_options("Write to a .pdf, .html, .svg, .png, .txt or .json file; by default the "
                          "puzzle is shown as text",
                          formats) +
           Options{
               size_option("smallest",
                           "The grid's size, as in 15x12; by default one with room to spare",
                           {1, side_limit}, size_),
               shape,
               {"directions", "LIST",
                "The ways that words may run: any of N,NE,E,SE,S,SW,W,NW; or easy (E,S), medium "
                "(E,S,SE,NE) or hard (all, the default)",
                set_directions},
               choice_option("overlap", "RULE",
                             "Fair: each word has its own place, and two share at most one cell. "
                             "Free: any matching letters",
                             {{"fair", Overlap::Fair}, {"free", Overlap::Free}},
                             recipe.rules.overlap),
               count_option(count_limit),
               seed_option("The same seed gives the same puzzle", seed),
               effort_option(recipe.effort),
               number_option(
                   "threads", "N",
                   "Search on N threads; by default one for each core. The puzzles are the same",
                   {1, thread_limit}, threads_),
               line_option("message", "TEXT", "Hide a message in the first unused cells",
                           option_text_limit, message_),
               line_option("bonus", "WORD,WORD", "Hide these words too, without listing them",
                           option_text_limit, bonus_),
               path_option("avoid",
                           "More words that must not turn up by chance, beyond the rude ones",
                           avoid_),
               flag_option("clues", "List the clues of the second column in place of the words",
                           lists_clues_),
               flag_option("cipher", "List the words in a substitution cipher", lists_cipher_)
                   .excluding({"clues"}),
               flag_option("no-answer-lines",
                           "Leave out the lines on which to write each clue's or cipher's word",
                           no_answer_lines_),
               flag_option("sort", "Put the list in alphabetical order", presentation.sorted),
               flag_option("lower-case", "Use small letters in the grid", lower_case_),
               strip_accents_option(strip_accents_),
               choice_option("rotate", "DEGREES", "Turn the finished grid clockwise",
                             {{"0", {}},
                              {"90", {.mirror_y = true, .transpose = true}},
                              {"180", {.mirror_x = true, .mirror_y = true}},
                              {"270", {.mirror_x = true, .transpose = true}}},
                             turn_),
               choice_option("flip", "WAY", "Mirror the finished grid",
                             {{"none", std::nullopt}, {"horizontal", true}, {"vertical", false}},
                             flip_),
               Option{"bare-key", "", "Show only the hidden words' letters in the key",
                      set_bare_key}
                   .excluding({"no-key"}),
           } +
           page_options() + word_list_group(lists_);
}

std::shared_ptr<const Lexicon> WordSearchRequest::read_words() {
    series = {first_seed(), count, threads_.value_or(std::min(core_count(), thread_limit))};
    style.answer_lines = !no_answer_lines_;
    complete_presentation();
    complete_recipe();
    const Wording wording = read_wording();
    Rules& rules = recipe.rules;
    rules.directions = directions_[reads_leftwards(wording) ? 1 : 0];
    for (const Direction direction : all_directions) {
        presentation.directions.add_if(rules.directions.has(direction),
                                       turned(direction, rules.orientation));
    }
    auto lexicon = std::make_shared<const Lexicon>(wording);
    std::ranges::for_each(first_notices(lexicon->notices), tell);
    return lexicon;
}

void WordSearchRequest::complete_recipe() {
    Orientation& turn = recipe.rules.orientation = turn_;
    if (flip_) {
        (*flip_ != turn.transpose ? turn.mirror_x : turn.mirror_y) ^= true;
    }
    if (size_ == Size()) {
        recipe.sizing = Sizing::Smallest;
    } else if (size_) {
        recipe.sizing = Sizing::Exact;
        recipe.size = *size_;
    }
    with_error_key("shape", [this] { take_shape(recipe, shape_); });
}

void WordSearchRequest::complete_presentation() {
    presentation.listing = lists_clues_    ? Listing::Clues
                           : lists_cipher_ ? Listing::Cipher
                                           : Listing::Words;
    presentation.parts = parts;
    presentation.directions = {};
    presentation.language = style.language;
    presentation.title = title.value_or(style.language.say("wordsearch"));
    presentation.instructions = instructions;
    presentation.withholds_key = no_key;
    presentation.name_line = style.name_line;
    if (count > 1) {
        presentation.numbered_from = series.first_seed;
    }
}

Wording WordSearchRequest::read_wording() const {
    Wording wording{.message = message_.value_or(""),
                    .avoided = style.language.rude_words(),
                    .lettering = style.language.lettering(lower_case_, strip_accents_),
                    .right_to_left = style.language.right_to_left()};
    with_error_key("words", [&] {
        wording.entries = read_entries(operand().text, lists_, wording.lettering);
        check_clues(*this, wording, input_name(operand().text));
    });
    for (const std::string& word : split(bonus_.value_or(""), ',')) {
        if (!trim(word).empty()) {
            wording.entries.push_back(
                {.text = std::string(trim(word)), .bonus = true, .place = "--bonus"});
        }
    }
    if (avoid_) {
        const auto read = [&] {
            return read_entries(*avoid_, for_avoiding(lists_), wording.lettering);
        };
        // What would be a word and its clue is here two words to avoid.
        for (const Entry& entry : with_error_key("avoid", read)) {
            wording.avoided.insert(wording.avoided.end(), {entry.text, entry.clue});
        }
    }
    return wording;
}

void WordSearchRequest::read_inputs() {
    lexicon_ = with_error_key("words", [this] { return read_words(); });
}

typeset::PuzzlePages WordSearchRequest::make_sheets(std::int64_t index) const {
    typeset::PuzzlePages sheets;
    with_error_key("size", [&] {
        make_series(*lexicon_, recipe,
                    {series.first_seed + index, 1, count > 1 ? 1 : series.threads}, {},
                    [&](const Puzzle& puzzle) {
                        sheets = wordsearch_sheets(lexicon_, puzzle, presentation, style);
                    });
    });
    return sheets;
}

} // namespace fanfold::cli
