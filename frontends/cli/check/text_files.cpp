#include "frontends/cli/check/text_files.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/devices/page_text.hpp"
#include "engine/formats/dropfile/drop_file.hpp"
#include "engine/formats/printout/reprint.hpp"
#include "engine/formats/recording/recording.hpp"
#include "engine/formats/text/entry_doubts.hpp"
#include "engine/formats/wordsearch/amiga_save.hpp"
#include "frontends/system/text_decoder.hpp"

#include <algorithm>

namespace fanfold::cli {
namespace {

/// Clues line up, unless one long entry would push them all off the screen.
constexpr int most_padding = 30;

std::optional<DropFormat> drop_format_at(const std::string& path) {
    return drop_format_of(file_name_of(path));
}

std::string as_lines(const std::vector<std::string>& lines) {
    return lines.empty() ? "" : join(lines, "\n") + '\n';
}

} // namespace

std::string describe_word_list(const std::string& name, ByteView bytes,
                               const ListOptions& options) {
    const WordList list = read_word_list(name, bytes, options);
    const auto length = [](const WordEntry& entry) { return to_utf32(entry.text).size(); };
    const auto clues = std::ranges::count_if(
        list.entries, [](const WordEntry& entry) { return !entry.clue.empty(); });
    const WordEntry& longest = *std::ranges::max_element(list.entries, {}, length);
    std::string text =
        fmt::format("{}: a word list of {}, with {}\nLongest: {}\n", name,
                    counted(list.entries.size(), "word"), counted(clues, "clue"), longest.text);
    for (const WordEntry& entry : list.entries) {
        const std::string padding(length(longest) - length(entry), ' ');
        text += fmt::format("{:6}  {}{}\n", entry.line, entry.text,
                            entry.clue.empty()
                                ? ""
                                : fmt::format("{:.{}}  = {}", padding, most_padding, entry.clue));
    }
    return text + as_lines(first_notices(all_notices(list, letters_and_digits)));
}

std::string describe_amiga_save(const std::string& name, ByteView bytes) {
    const AmigaSave save = in_place(name, [&] { return read_amiga_save(bytes, host_decoder()); });
    const auto gaps = std::ranges::count(save.words, std::u32string());
    return fmt::format("{}: a WordSearch puzzle of {} by {}, with {}\n", name, save.key.width(),
                       save.key.height(), counted(save.words.size() - gaps, "word"));
}

std::string describe_recording(const std::string& name, ByteView bytes) {
    const Recording recording =
        in_place(name, [&] { return read_recording(bytes, host_decoder()); });
    std::size_t keys = 0;
    std::size_t screens = 0;
    for (const RecordedStep& step : recording.steps) {
        keys += step.cues.size();
        screens += step.rows.empty() ? 0 : 1;
    }
    const std::string& program = recording.header.program;
    return fmt::format("{}: a recording{}, with {} and {}\n", name,
                       program.empty() ? "" : " of " + program, counted(keys, "key"),
                       counted(screens, "screen"));
}

std::string describe_printer_bytes(const std::string& name, ByteView bytes) {
    const auto [printer, notices] = in_place(name, [&] { return printout::reprint(bytes, {}); });
    return fmt::format("{}: a printout of {}{}\n{}", name, amount_of(printer.paper()),
                       has_graphics(printer.paper()) ? ", with graphics" : "", as_lines(notices));
}

bool is_drop_file(const std::string& name) {
    return drop_format_at(name).has_value();
}

std::string describe_drop_file(const std::string& name, ByteView bytes) {
    const Caller caller =
        in_place(name, [&] { return read_drop_file(drop_format_at(name).value(), bytes); });
    return fmt::format("{}: a drop file for {}, with {} seconds left, {} ANSI\n", name,
                       caller.alias, caller.time_left.count(), caller.ansi ? "and" : "but no");
}

} // namespace fanfold::cli
