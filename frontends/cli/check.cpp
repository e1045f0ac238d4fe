#include "engine/base/text.hpp"
#include "engine/devices/printer.hpp"
#include "engine/formats/atari/atr_image.hpp"
#include "engine/formats/atari/cassette.hpp"
#include "engine/formats/crossword/crossword_file.hpp"
#include "engine/formats/dropfile/drop_file.hpp"
#include "engine/formats/maze/daily_files.hpp"
#include "engine/formats/maze/maze_file.hpp"
#include "engine/formats/maze/score_file.hpp"
#include "engine/formats/recording/recording.hpp"
#include "engine/formats/wordsearch/amiga_save.hpp"
#include "frontends/cli/book/plan.hpp"
#include "frontends/cli/check/atari_media.hpp"
#include "frontends/cli/check/kept_files.hpp"
#include "frontends/cli/check/maze_survey.hpp"
#include "frontends/cli/check/text_files.hpp"
#include "frontends/cli/commands.hpp"
#include "frontends/cli/dialect/dialect.hpp"
#include "frontends/cli/makers/word_source.hpp"
#include "frontends/system/read_file.hpp"
#include "frontends/system/text_decoder.hpp"

#include <map>

namespace fanfold::cli {
namespace {

struct FileKind {
    std::size_t size_limit;
    /// Lines that say what it holds. Throws Error, naming the file, for what is wrong with it.
    std::function<std::string(const std::string& name, ByteView bytes)> describe;
};

const std::map<std::string, FileKind> kinds_by_extension = {
    {".atr", {atari::atr_size_limit, describe_atari_disk}},
    {".bst", {maze::score_file_limit, describe_scores}},
    {".cas", {atari::cassette_size_limit, describe_atari_tape}},
    {".prn", {Printer::byte_limit, describe_printer_bytes}},
    {".rec", {recording_size_limit, describe_recording}},
    {".run", {maze::score_file_limit, describe_ghost}},
    {".toml", {book::file_limit, describe_book}},
    {".top", {maze::score_file_limit, describe_scores}},
    {".ws", {AmigaSave::size_limit, describe_amiga_save}},
};

/// Exactly as Fanfold spells them, since a word list might well be plays.tab.
const std::map<std::string, FileKind> kinds_by_name = {
    {".crosswords-in-progress", {word_list_size_limit, describe_crossword_progress}},
    {".daily-seeds", {maze::daily_seeds_limit, describe_daily_seeds}},
    {"PLAYS.TAB", {maze::play_counts_limit, describe_play_counts}},
    {"preferences.txt", {word_list_size_limit, describe_preferences}},
};

/// A maze, a saved WordSearch puzzle and a word list may each have any name.
std::string describe_by_contents(const std::string& name, ByteView bytes,
                                 const ListOptions& options) {
    if (maze::looks_like_maze(name, bytes)) {
        return describe_maze(name, bytes);
    }
    return looks_like_amiga_save(name, bytes) ? describe_amiga_save(name, bytes)
                                              : describe_word_list(name, bytes, options);
}

FileKind kind_named(const std::string& name, const ListOptions& options) {
    if (crossword::is_crossword_name(name)) {
        return {crossword::size_limit_for(name), [](const std::string& file, ByteView bytes) {
                    return crossword::describe_crossword(file, bytes, host_decoder());
                }};
    }
    if (is_drop_file(name)) {
        return {drop_file_limit, describe_drop_file};
    }
    if (month_of_table(name)) {
        return {maze::daily_table_limit, describe_daily_table};
    }
    if (const auto named = kinds_by_name.find(file_name_of(name)); named != kinds_by_name.end()) {
        return named->second;
    }
    const auto kind = kinds_by_extension.find(extension_of(name));
    if (kind != kinds_by_extension.end()) {
        return kind->second;
    }
    return {word_list_size_limit, [options](const std::string& file, ByteView bytes) {
                return describe_by_contents(file, bytes, options);
            }};
}

int check(const Arguments& arguments) {
    const std::string& name = arguments.operands.front();
    const FileKind kind = kind_named(name, word_list_options_of(arguments));
    const SourceFile file{name, read_file(name, kind.size_limit)};
    // Printer bytes may be those of a listing, and a tape's crossword says more than its program.
    const bool is_program = extension_of(name) != ".prn" && is_basic(file) &&
                            !crossword::holds_crossword(name, file.bytes);
    if (is_program || arguments.has("dialect")) {
        for (const Dialect& dialect : dialects_of(file, arguments)) {
            print_text(read_as(dialect, file, [&] { return dialect.describe(file); }));
        }
    } else {
        print_text(kind.describe(name, file.bytes));
    }
    return 0;
}

} // namespace

Command check_command() {
    return {
        .name = "check",
        .summary = "Say what a file holds, or what is wrong with it",
        .examples = {"fanfold check words.txt", "fanfold check 'MAZE#1.DAT'"},
        .operands =
            {{"FILE",
              "A word list, maze, crossword, tape, listing or any other file that Fanfold reads",
              true}},
        .options = {dialect_option()},
        .groups = {word_list_group()},
        .run = check};
}

} // namespace fanfold::cli
