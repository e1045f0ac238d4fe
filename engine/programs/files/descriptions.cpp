#include "engine/programs/files/descriptions.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/basic/atari/text/program_media.hpp"
#include "engine/devices/page_text.hpp"
#include "engine/formats/atari/cassette.hpp"
#include "engine/formats/atari/dos2_disk.hpp"
#include "engine/formats/atari/records.hpp"
#include "engine/formats/dropfile/drop_file.hpp"
#include "engine/formats/maze/daily_files.hpp"
#include "engine/formats/maze/maze_file.hpp"
#include "engine/formats/maze/score_file.hpp"
#include "engine/formats/printout/reprint.hpp"
#include "engine/formats/recording/recording.hpp"
#include "engine/formats/text/entry_doubts.hpp"
#include "engine/formats/text/word_list.hpp"
#include "engine/formats/wordsearch/amiga_save.hpp"
#include "engine/formats/zip/zip.hpp"
#include "engine/programs/files/dialect.hpp"
#include "engine/puzzles/maze/survey.hpp"

#include <algorithm>

namespace fanfold {
namespace {

std::string contents_of(ByteView file) {
    std::string size = counted(file.size(), "byte");
    try {
        if (atari::holds_records(file)) {
            const WordList list = read_word_list("", file, {});
            return fmt::format("{}, {}", size, counted(list.entries.size(), "word"));
        }
    } catch (const Error&) {
        // A program may end in 0x9B too.
    }
    return size;
}

/// The game reads past a bad line, but it is what `check` is for.
template <typename Read>
auto undamaged(const std::string& name, Read read) {
    auto salvaged = with_error_context(name, read);
    if (!salvaged.damage.empty()) {
        throw Error("{}: {}", name, salvaged.damage);
    }
    return std::move(salvaged.value);
}

/// As in "L12 U2".
std::string directions_of(const maze::Route& route) {
    std::vector<std::string> runs;
    for (std::size_t start = 0, end = 1; end < route.size(); ++end) {
        const Point step = route[end] - route[end - 1];
        if (end + 1 == route.size() || route[end + 1] - route[end] != step) {
            const char letter = "UDLR"[std::ranges::find(maze::steps, step) - maze::steps.begin()];
            runs.push_back(fmt::format("{}{}", letter, end - start));
            start = end;
        }
    }
    return join(runs, " ");
}

/// Clues line up, unless one long entry would push them all off the screen.
constexpr int max_padding = 30;

std::string as_lines(const std::vector<std::string>& lines) {
    return lines.empty() ? "" : join(lines, "\n") + '\n';
}

} // namespace

std::string describe_atari_disk(const File& file) {
    return with_error_context(file.name, [&] {
        const atari::Dos2Disk disk{Bytes(file.bytes)};
        std::string text = fmt::format("{}: an Atari DOS 2 disk of {}, with {}\n", file.name,
                                       counted(disk.names().size(), "file"),
                                       counted(disk.free_sectors(), "free sector"));
        for (const std::string& entry : disk.names()) {
            text += fmt::format("{:12}  {}\n", entry, contents_of(disk.read(entry)));
        }
        for (const std::string& folder : disk.folders()) {
            text += fmt::format("{:12}  a MyDOS folder, which DOS 2 cannot open\n", folder);
        }
        return text + describe_programs_on(file.bytes);
    });
}

std::string describe_atari_tape(const File& file) {
    const std::vector<Bytes> files =
        with_error_context(file.name, [&] { return atari::files_on_tape(file.bytes); });
    if (files.size() > 1) {
        std::string text =
            fmt::format("{}: an Atari cassette of {} files\n", file.name, files.size());
        for (std::size_t index = 0; index < files.size(); ++index) {
            text += describe_atari_tape(
                {fmt::format("{}, file {}", file.name, index + 1), files[index], file.reading});
        }
        return text;
    }
    if (atari::is_atari_program(file.bytes)) {
        return describe_basic(file);
    }
    return fmt::format("{}: an Atari cassette's data, of {}\n", file.name,
                       contents_of(with_error_context(
                           file.name, [&] { return atari::read_cassette(file.bytes); })));
}

std::string describe_zip(const File& file) {
    const auto entries = with_error_context(file.name, [&] { return zip::files_in(file.bytes); });
    std::string text = fmt::format("{}: a ZIP of {}, which --file chooses from\n", file.name,
                                   counted(entries.size(), "file"));
    int number = 0;
    for (const zip::Entry& entry : entries) {
        text += fmt::format("{:6}  {}, {}\n", ++number, entry.name, counted(entry.size, "byte"));
    }
    return text;
}

std::string describe_scores(const File& file) {
    const auto scores = with_error_context(
        file.name, [&] { return maze::read_scores(file.bytes, file.decoder()); });
    std::string text =
        fmt::format("{}: {} for a maze\n", file.name, counted(scores.size(), "score"));
    for (const maze::Score& score : scores) {
        text += fmt::format("{:9}  {}\n", score.moves, score.name);
    }
    return text;
}

std::string describe_ghost(const File& file) {
    const maze::Ghost ghost =
        with_error_context(file.name, [&] { return maze::read_ghost(file.bytes, file.decoder()); });
    return fmt::format("{}: the ghost of {}, who took {}\n", file.name, ghost.name,
                       counted(ghost.moves(), "move"));
}

std::string describe_play_counts(const File& file) {
    const auto counts = undamaged(file.name, [&] { return maze::read_play_counts(file.bytes); });
    return fmt::format("{}: {} of a caller's plays on a day\n", file.name,
                       counted(counts.size(), "count"));
}

std::string describe_daily_seeds(const File& file) {
    const auto seeds = undamaged(file.name, [&] { return maze::read_daily_seeds(file.bytes); });
    return fmt::format("{}: the secret seeds of the daily maze, for {}\n", file.name,
                       counted(seeds.size(), "day"));
}

std::string describe_crossword_progress(const File& file) {
    return file.name +
           ": Crossword's own notes on half-solved puzzles, which check does not read\n";
}

std::optional<Month> month_of_table(const std::string& name) {
    constexpr std::string_view start = "DAILY-";
    constexpr std::string_view example = "2026-12";
    const std::string file = ascii_upper(file_name_of(name));
    if (!file.starts_with(start) || !file.ends_with(".TAB")) {
        return std::nullopt;
    }
    const std::optional<Day> first = parse_day(file.substr(start.size(), example.size()) + "-01");
    return first ? std::optional(month_of(*first)) : std::nullopt;
}

std::string describe_daily_table(const File& file) {
    const Month month = month_of_table(file.name).value();
    const maze::DailyTable table =
        undamaged(file.name, [&] { return maze::read_daily_table(file.bytes, month); });
    return fmt::format("{}: {} of the daily maze in {}\n", file.name,
                       counted(table.entries().size(), "run"), iso_text(month));
}

std::string describe_maze(const File& file) {
    const maze::Maze maze =
        with_error_context(file.name, [&] { return maze::read_maze(file.bytes, file.decoder()); });
    const maze::Survey found = maze::survey(maze);
    const maze::Route route = maze::shortest_route(maze);
    return fmt::format("{}: a maze with {}. Its shortest route takes {} moves, with {}\n{}{}\n",
                       file.name, counted(found.loops, "loop"), found.moves,
                       counted(found.decisions, "decision"), maze::maze_text(maze, route),
                       directions_of(route));
}

std::string describe_word_list(const File& file) {
    const WordList list = read_word_list(file.name, file.bytes, file.reading);
    const auto length = [](const WordEntry& entry) { return to_utf32(entry.text).size(); };
    const auto clues = std::ranges::count_if(
        list.entries, [](const WordEntry& entry) { return !entry.clue.empty(); });
    const WordEntry& longest = *std::ranges::max_element(list.entries, {}, length);
    std::string text =
        fmt::format("{}: a word list of {}, with {}\nLongest: {}\n", file.name,
                    counted(list.entries.size(), "word"), counted(clues, "clue"), longest.text);
    for (const WordEntry& entry : list.entries) {
        const std::string padding(length(longest) - length(entry), ' ');
        text += fmt::format("{:6}  {}{}\n", entry.line, entry.text,
                            entry.clue.empty()
                                ? ""
                                : fmt::format("{:.{}}  = {}", padding, max_padding, entry.clue));
    }
    return text + as_lines(first_notices(all_notices(list, letters_and_digits)));
}

std::string describe_amiga_save(const File& file) {
    const AmigaSave save =
        with_error_context(file.name, [&] { return read_amiga_save(file.bytes, file.decoder()); });
    const auto gaps = std::ranges::count(save.words, std::u32string());
    return fmt::format("{}: a WordSearch puzzle of {} by {}, with {}\n", file.name,
                       save.key.width(), save.key.height(),
                       counted(save.words.size() - gaps, "word"));
}

std::string describe_recording(const File& file) {
    const Recording recording =
        with_error_context(file.name, [&] { return read_recording(file.bytes, file.decoder()); });
    std::size_t keys = 0;
    std::size_t screens = 0;
    for (const RecordedStep& step : recording.steps) {
        keys += step.cues.size();
        screens += step.rows.empty() ? 0 : 1;
    }
    const std::string& program = recording.header.program;
    return fmt::format("{}: a recording{}, with {} and {}\n", file.name,
                       program.empty() ? "" : " of " + program, counted(keys, "key"),
                       counted(screens, "screen"));
}

std::string describe_printer_bytes(const File& file) {
    const auto [printer, notices] =
        with_error_context(file.name, [&] { return printout::reprint_unknown(file.bytes); });
    return fmt::format("{}: a printout of {}{}\n{}", file.name, amount_of(printer.paper()),
                       has_graphics(printer.paper()) ? ", with graphics" : "", as_lines(notices));
}

std::string describe_drop_file(const File& file) {
    const Caller caller = with_error_context(file.name, [&] {
        return read_drop_file(drop_format_of(file_name_of(file.name)).value(), file.bytes);
    });
    return fmt::format("{}: a drop file for {}, with {} seconds left, {} ANSI\n", file.name,
                       caller.alias, caller.time_left.count(), caller.ansi ? "and" : "but no");
}

} // namespace fanfold
