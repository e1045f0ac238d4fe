#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/crossword/crossword_file.hpp"
#include "engine/formats/maze/maze_file.hpp"
#include "engine/formats/text/word_list.hpp"
#include "engine/formats/wordsearch/amiga_save.hpp"
#include "frontends/cli/check_atari.hpp"
#include "frontends/cli/check_maze.hpp"
#include "frontends/cli/commands.hpp"
#include "frontends/files/read_file.hpp"

#include <fmt/core.h>

namespace fanfold::cli {
namespace {

/// The largest of any kind but a crossword; each reader has its own limit too.
constexpr std::size_t size_limit = 64 * mebibyte;

struct FileKind {
    bool (*recognises)(const std::string& name, ByteView bytes);
    /// Lines that say what it holds. Throws Error, naming the file, for what is wrong with it.
    std::string (*describe)(const std::string& name, ByteView bytes);
};

std::string describe_word_list(const std::string& name, ByteView bytes) {
    const WordList list = read_word_list(name, bytes, Commas::Separate);
    const auto length = [](const WordEntry& entry) { return to_utf32(entry.text).size(); };
    const auto clues = std::ranges::count_if(
        list.entries, [](const WordEntry& entry) { return !entry.clue.empty(); });
    std::string text = fmt::format("{}: a word list of {}, with {}\nLongest: {}\n", name,
                                   counted(list.entries.size(), "word"), counted(clues, "clue"),
                                   std::ranges::max(list.entries, {}, length).text);
    for (const std::string& notice : list.notices) {
        text += notice + '\n';
    }
    return text;
}

std::string describe_amiga_save(const std::string& name, ByteView bytes) {
    const AmigaSave save = in_place(name, [&] { return read_amiga_save(bytes); });
    const auto gaps = std::ranges::count(save.words, std::u32string());
    return fmt::format("{}: a WordSearch puzzle of {} by {}, with {}\n", name, save.key.width(),
                       save.key.height(), counted(save.words.size() - gaps, "word"));
}

/// The first that recognises a file describes it. Anything else is taken for a word list.
const std::vector<FileKind> kinds = {
    {[](const std::string& name, ByteView) { return crossword::is_crossword_name(name); },
     [](const std::string& name, ByteView bytes) {
         return crossword::describe_crossword(name, bytes);
     }},
    {is_atari_disk, describe_atari_disk},
    {is_atari_tape, describe_atari_tape},
    {maze::looks_like_maze, describe_maze},
    {looks_like_amiga_save, describe_amiga_save},
};

int check(const Arguments& arguments) {
    const std::string& name = arguments.operands.front();
    const Bytes bytes = read_file(
        name, crossword::is_crossword_name(name) ? crossword::size_limit_for(name) : size_limit);
    const auto kind = std::ranges::find_if(
        kinds, [&](const FileKind& each) { return each.recognises(name, bytes); });
    print(kind != kinds.end() ? kind->describe(name, bytes) : describe_word_list(name, bytes));
    return 0;
}

} // namespace

Command check_command() {
    return {.name = "check",
            .summary = "Say what a maze, crossword or word list holds, or what is wrong with it",
            .examples = {"fanfold check words.txt", "fanfold check 'MAZE#1.DAT'"},
            .operands = {{"FILE", "The file to look at"}},
            .run = check};
}

} // namespace fanfold::cli
