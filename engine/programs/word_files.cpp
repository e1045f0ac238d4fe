#include "engine/programs/word_files.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/atari/records.hpp"
#include "engine/programs/disk_files.hpp"

namespace fanfold {
namespace {

std::string separator_given(const std::string& value) {
    const bool is_usable = value == "\t" || (!value.empty() && printable(value) == value &&
                                             value.find_first_of("\"\n") == value.npos);
    if (!is_usable) {
        throw UsageError("--separator takes a character other than a quote, or tab, space or none");
    }
    return separator_named(value);
}

/// At least four letters or walls, and no two letters together. A number may have two digits.
bool is_row_of_grid(std::string_view line) {
    constexpr int fewest_marks = 4;
    int marks = 0;
    int run = 0;
    for (const char32_t c : to_utf32(line)) {
        const bool is_drawing = c >= U'─' && c <= U'◿';
        const bool is_letter = is_ascii_letter(c) || (c > 0x7F && !is_drawing);
        run = is_letter ? run + 2 : is_digit(c) ? run + 1 : 0;
        if (run > 2 || c == ',' || c == '\t') {
            return false;
        }
        marks += c == ' ' ? 0 : 1;
    }
    return marks >= fewest_marks && trim(line).size() >= 2 * fewest_marks - 1;
}

} // namespace

std::vector<ProgramOption> with_list_options(std::vector<ProgramOption> own) {
    own.insert(
        own.end(),
        {
            {"encoding", "NAME",
             "A word list's encoding, if it is not Unicode: windows-1250, macintosh, cp437..."},
            {.name = "header",
             .value_name = "ANSWER",
             .help = "Whether a word list's first row names its columns",
             .choices = {"yes", "no"},
             .in_launcher = false},
            {"separator", "C",
             "What separates a word list's cells: a character, tab, space or none"},
            {"word-column", "N|all", "Which column holds the words, counting from 1"},
            {"clue-column", "N", "Which column holds the clues"},
        });
    return own;
}

ListOptions list_options_of(const std::map<std::string, std::string>& given,
                            const TextDecoder& decoder, Commas commas) {
    ListOptions options{decoder, commas};
    for (const auto& [name, value] : given) {
        if (name == "encoding") {
            options.encoding = value;
            if (!equal_ignoring_case(value, atascii_encoding)) {
                decoder.to_utf8("", value); // It throws if there is no such encoding.
            }
        } else if (name == "header") {
            options.header = value == "yes";
        } else if (name == "separator") {
            options.separator = separator_given(value);
        } else if (name == "word-column" && equal_ignoring_case(value, "all")) {
            options.word_column = ListOptions::every_column;
        } else if (name == "word-column" || name == "clue-column") {
            const std::int64_t number = parse_integer(value).value_or(0);
            if (number < 1) {
                throw UsageError("--{} takes a number from 1 up, not \"{}\"", name, value);
            }
            (name == "word-column" ? options.word_column : options.clue_column) = number - 1;
        }
    }
    if (options.clue_column && (options.word_column == options.clue_column ||
                                options.word_column == ListOptions::every_column)) {
        throw UsageError("--clue-column cannot name a column that --word-column takes");
    }
    return options;
}

WordList read_word_list(const Session& session, std::string_view name, ByteView bytes,
                        Commas commas) {
    return read_word_list(name, bytes,
                          list_options_of(session.settings.options, session.decoder, commas));
}

void notify_of_list(Host& host, std::string_view name, const WordList& list,
                    const GridSpelling& spell) {
    std::vector<std::string> notices = all_notices(list, spell);
    if (!notices.empty()) {
        host.notify(fmt::format("{}: {}", name, join(first_notices(std::move(notices)), "\n")));
    }
}

bool is_finished_page(ByteView bytes) {
    constexpr std::size_t enough = 16 * kibibyte;
    constexpr int fewest_rows = 4;
    int rows = 0;
    for (const std::string& line : split_lines(bytes.substr(0, enough))) {
        rows = trim(line).empty() ? rows : is_row_of_grid(line) ? rows + 1 : 0;
        if (rows == fewest_rows) {
            return true;
        }
    }
    return false;
}

bool is_word_file(const Disk& disk, const std::string& name) {
    const std::string extension = extension_of(name);
    // A saved printout may be named .TXT too, and a maze is .DAT.
    if (extension == ".txt" || extension == ".csv") {
        const Bytes bytes = disk.peek(name, word_list_size_limit);
        return !bytes.ends_with('\f') && !is_finished_page(bytes);
    }
    return (extension == ".dat" || extension.empty()) &&
           atari::holds_records(disk.peek(name, word_list_size_limit));
}

std::vector<std::string> word_files_on(const Disk& disk, std::size_t most) {
    return files_on(
        disk, [&disk](const std::string& name) { return is_word_file(disk, name); }, most);
}

std::string with_extension(const std::string& name,
                           const std::function<bool(const std::string&)>& exists) {
    for (const char* extension : {"", ".TXT", ".DAT", ".CSV"}) {
        if (exists(name + extension)) {
            return name + extension;
        }
    }
    return name;
}

std::string with_extension(const std::string& name, const Disk& disk) {
    return with_extension(name, [&disk](const std::string& file) { return disk.exists(file); });
}

std::optional<Work> typed_words(std::string program, std::span<const std::string> words,
                                std::map<std::string, std::string> details) {
    if (words.empty()) {
        return std::nullopt;
    }
    return Work{std::move(program), "a list of " + counted(words.size(), "word"), ".TXT",
                join(words, "\r\n") + "\r\n", std::move(details)};
}

} // namespace fanfold
