#include "frontends/cli/wordsearch/request.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/wordsearch/shape_text.hpp"
#include "frontends/cli/makers/word_source.hpp"
#include "frontends/system/inputs.hpp"
#include "frontends/system/read_file.hpp"
#include "frontends/system/text_decoder.hpp"

#include <algorithm>
#include <filesystem>
#include <thread>

namespace fanfold::cli {
namespace {

using namespace maker;

constexpr std::int64_t count_limit = 1'000'000'000;
constexpr int thread_limit = 256;
constexpr std::size_t option_text_limit = 10'000;

const std::vector<std::string> formats = {"txt", "json", "pdf", "svg", "png", "html"};

Series series_of(const Arguments& arguments, const PageRequest& page) {
    const auto cores = static_cast<int>(std::thread::hardware_concurrency());
    return {
        first_seed_of(arguments), page.count,
        static_cast<int>(arguments.number("threads").value_or(std::clamp(cores, 1, thread_limit)))};
}

/// The easier levels have no word backwards, whichever way the list's script runs.
DirectionSet directions_of(const std::string& text, bool leftwards = false) {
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
            throw UsageError("--directions takes easy, medium, hard or some of "
                             "N,NE,E,SE,S,SW,W,NW, not \"{}\"",
                             name);
        }
    }
    return directions;
}

/// Turned clockwise, and then flipped.
Orientation orientation_of(const Arguments& arguments) {
    const std::string angle = arguments.text("rotate");
    Orientation turn{.mirror_x = angle == "180" || angle == "270",
                     .mirror_y = angle == "90" || angle == "180",
                     .transpose = angle == "90" || angle == "270"};
    if (arguments.text("flip", "none") != "none") {
        const bool left_to_right = arguments.text("flip") == "horizontal";
        bool& mirror = left_to_right != turn.transpose ? turn.mirror_x : turn.mirror_y;
        mirror = !mirror;
    }
    return turn;
}

Recipe recipe_of(const Arguments& arguments) {
    Recipe recipe{.rules = {directions_of(arguments.text("directions", "all")),
                            arguments.text("overlap") == "free" ? Overlap::Free : Overlap::Fair,
                            orientation_of(arguments)},
                  .effort = static_cast<int>(arguments.number("effort").value_or(1))};
    if (equal_ignoring_case(arguments.text("size"), "smallest")) {
        recipe.sizing = Sizing::Smallest;
    } else if (arguments.has("size")) {
        recipe.sizing = Sizing::Exact;
        recipe.size = size_of(arguments.text("size"), "smallest", {1, side_limit});
    }
    return recipe;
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
    const Mask drawing = in_place(name, [&] { return read_shape(bytes, host_decoder()); });
    recipe.shape = shape_drawn(drawing);
    if (recipe.sizing != Sizing::Exact) {
        recipe.size = drawing.size();
        recipe.sizing = recipe.sizing == Sizing::Smallest ? Sizing::Smallest : Sizing::Exact;
    }
}

Presentation presentation_of(const Arguments& arguments, const WordsearchRequest& request) {
    Presentation presentation{.listing = arguments.has("clues")    ? Listing::Clues
                                         : arguments.has("cipher") ? Listing::Cipher
                                                                   : Listing::Words,
                              .sorted = arguments.has("sort"),
                              .parts = request.page.parts,
                              .bare_key = arguments.has("bare-key"),
                              .directions = {},
                              .language = request.page.style.language};
    presentation.title = request.page.title.value_or(presentation.language.say("wordsearch"));
    presentation.instructions = request.page.instructions;
    presentation.withholds_key = arguments.has("no-key");
    presentation.name_line = request.page.style.name_line;
    if (request.series.count > 1) {
        presentation.numbered_from = request.series.first_seed;
    }
    return presentation;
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

void check_clues(const WordsearchRequest& request, const std::string& name) {
    const auto with_clues = static_cast<std::size_t>(std::ranges::count_if(
        request.wording.entries, [](const Entry& entry) { return !entry.clue.empty(); }));
    const std::size_t without = request.wording.entries.size() - with_clues;
    const Listing listing = request.presentation.listing;
    if (listing == Listing::Clues && with_clues == 0) {
        throw Error("{}: --clues needs a second column, as under the header row Word,Clue", name);
    }
    if (listing == Listing::Clues && without > 0) {
        tell(fmt::format("{}: the list shows {} for want of a clue", name,
                         counted(without, "word")));
    }
    if (listing == Listing::Words && with_clues > 0 && request.page.format != ".json") {
        tell(name + ": add --clues to list the clues in place of the words");
    }
}

void take_words(WordsearchRequest& request, const Arguments& arguments,
                const ListOptions& options) {
    const std::string& path = arguments.operands.front();
    Wording& wording = request.wording;
    wording.entries = read_entries(path, options, wording.lettering);
    check_clues(request, input_name(path));
    for (const std::string& word : split(typed_text(arguments, "bonus", option_text_limit), ',')) {
        if (!trim(word).empty()) {
            wording.entries.push_back(
                {.text = std::string(trim(word)), .bonus = true, .place = "--bonus"});
        }
    }
    if (arguments.has("avoid")) {
        // What would be a word and its clue is here two words to avoid.
        for (const Entry& entry :
             read_entries(arguments.text("avoid"), for_avoiding(options), wording.lettering)) {
            wording.avoided.insert(wording.avoided.end(), {entry.text, entry.clue});
        }
    }
}

bool reads_leftwards(const Wording& wording) {
    const auto count = std::ranges::count_if(wording.entries, is_right_to_left, &Entry::text);
    return count * 2 > std::ssize(wording.entries);
}

} // namespace

WordsearchRequest::WordsearchRequest(const Arguments& arguments)
    : page(arguments, format_of(arguments, formats)), series(series_of(arguments, page)),
      recipe(recipe_of(arguments)), presentation(presentation_of(arguments, *this)),
      wording{.message = typed_text(arguments, "message", option_text_limit),
              .avoided = presentation.language.rude_words(),
              .lettering = presentation.language.lettering(arguments.has("lower-case"),
                                                           arguments.has("strip-accents")),
              .right_to_left = presentation.language.right_to_left()} {
    const ListOptions list_options = word_list_options_of(arguments);
    take_shape(recipe, arguments.text("shape", "rectangle"));
    take_words(*this, arguments, list_options);
    Rules& rules = recipe.rules;
    if (reads_leftwards(wording)) {
        rules.directions = directions_of(arguments.text("directions", "all"), true);
    }
    for (const Direction direction : all_directions) {
        presentation.directions.add_if(rules.directions.has(direction),
                                       turned(direction, rules.orientation));
    }
}

std::vector<ProgramOption> WordsearchRequest::options() {
    return {
        output_option("Write to a .pdf, .html, .svg, .png, .txt or .json file; by default the "
                      "puzzle is shown as text"),
        format_option(formats),
        {"size", "WxH|smallest", "The grid's size, as in 15x12; by default one with room to spare"},
        {"shape", "NAME|FILE",
         "The grid's shape: " + join(shape_names(), ", ") + ", or a text file drawn with #"},
        {"directions", "LIST",
         "The ways that words may run: any of N,NE,E,SE,S,SW,W,NW; or easy (E,S), medium "
         "(E,S,SE,NE) or hard (all, the "
         "default)"},
        {"overlap",
         "RULE",
         "Fair: each word has its own place, and two share at most one cell. Free: any matching "
         "letters",
         {"fair", "free"}},
        count_option(count_limit),
        seed_option("The same seed gives the same puzzle"),
        effort_option(),
        number_option("threads", "N",
                      "Search on N threads; by default one for each core. The puzzles are the same",
                      {1, thread_limit}),
        {"message", "TEXT", "Hide a message in the first unused cells"},
        {"bonus", "WORD,WORD", "Hide these words too, without listing them"},
        {"avoid", "FILE", "More words that must not turn up by chance, beyond the rude ones"},
        {"clues", "", "List the clues of the second column in place of the words"},
        {.name = "cipher",
         .help = "List the words in a substitution cipher",
         .excludes = {"clues"}},
        {"no-answer-lines", "",
         "Leave out the lines on which to write each clue's or cipher's word"},
        {"sort", "", "Put the list in alphabetical order"},
        {"lower-case", "", "Use small letters in the grid"},
        strip_accents_option(),
        {"rotate", "DEGREES", "Turn the finished grid clockwise", {"0", "90", "180", "270"}},
        {"flip", "WAY", "Mirror the finished grid", {"none", "horizontal", "vertical"}},
        {.name = "bare-key",
         .help = "Show only the hidden words' letters in the key",
         .excludes = {"no-key"}},
    };
}

} // namespace fanfold::cli
