#include "engine/programs/files/file_kinds.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/basic/atari/text/program_media.hpp"
#include "engine/basic/zx81/text/program_file.hpp"
#include "engine/devices/disk_files.hpp"
#include "engine/devices/printer.hpp"
#include "engine/formats/atari/atr_image.hpp"
#include "engine/formats/atari/cassette.hpp"
#include "engine/formats/atari/records.hpp"
#include "engine/formats/book/book_file.hpp"
#include "engine/formats/dropfile/drop_file.hpp"
#include "engine/formats/maze/daily_files.hpp"
#include "engine/formats/maze/maze_file.hpp"
#include "engine/formats/maze/score_file.hpp"
#include "engine/formats/maze_draft/draft.hpp"
#include "engine/formats/printout/reprint.hpp"
#include "engine/formats/recording/recording.hpp"
#include "engine/formats/wordsearch/amiga_save.hpp"
#include "engine/formats/zip/zip.hpp"
#include "engine/programs/crossword/files/crossword_file.hpp"
#include "engine/programs/crossword/original.hpp"
#include "engine/programs/files/descriptions.hpp"
#include "engine/programs/files/dialect.hpp"

#include <algorithm>

namespace fanfold {
namespace {

template <std::size_t limit>
std::size_t limit_of(std::string_view /*name*/) {
    return limit;
}

/// At least four letters or walls, and no two letters together. A number may have two digits.
bool is_row_of_grid(std::string_view line) {
    constexpr int min_marks = 4;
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
    return marks >= min_marks && trim(line).size() >= 2 * min_marks - 1;
}

/// A puzzle or a table that has been laid out to be read, or a printer's page, and so no list.
bool is_finished_page(const File& file) {
    constexpr std::size_t enough = 16 * kibibyte;
    constexpr int min_rows = 4;
    int rows = 0;
    for (const std::string& line : split_lines(file.bytes.substr(0, enough))) {
        rows = trim(line).empty() ? rows : is_row_of_grid(line) ? rows + 1 : 0;
        if (rows == min_rows) {
            return true;
        }
    }
    return file.bytes.ends_with('\f');
}

/// A ROM's dump or an Atari's program may be a .bin too.
bool is_capture(const File& file) {
    constexpr std::size_t rom_chip = 2 * kibibyte;
    return extension_of(file.name) != ".bin" ||
           (file.bytes.size() % rom_chip != 0 && !atari::is_atari_program(file.bytes));
}

bool is_maze(const File& file) {
    return maze::looks_like_maze(file.name, file.bytes);
}

/// It cannot be played yet, but is just as the editor writes it.
bool is_unfinished_maze(const File& file) {
    maze::Draft draft;
    return is_maze(file) && failure_of([&] { maze::read_maze(file.bytes); }) &&
           !failure_of([&] { draft = maze::read_draft(file.bytes); }) &&
           maze::write_draft(draft) == file.bytes;
}

/// Exactly as Fanfold spells them, since a word list might well be plays.tab.
std::vector<FileKind> kinds_with_own_names() {
    using Name = const std::string&;
    return {
        {.kind = Kind::Preferences,
         .has_name = [](Name name) { return name == "preferences.txt"; },
         .opening = Opening::Preferences},
        {.has_name = [](Name name) { return name == ".crosswords-in-progress"; },
         .describe = describe_crossword_progress},
        {.has_name = [](Name name) { return name == ".daily-seeds"; },
         .size_limit = limit_of<maze::daily_seeds_limit>,
         .describe = describe_daily_seeds},
        {.has_name = [](Name name) { return name.starts_with('.'); }, .opening = Opening::Text},
        {.has_name = [](Name name) { return name == "PLAYS.TAB"; },
         .size_limit = limit_of<maze::play_counts_limit>,
         .describe = describe_play_counts,
         .opening = Opening::Text},
        {.has_name = [](Name name) { return month_of_table(name).has_value(); },
         .size_limit = limit_of<maze::daily_table_limit>,
         .describe = describe_daily_table,
         .opening = Opening::Text},
        {.has_name = [](Name name) { return drop_format_of(name).has_value(); },
         .size_limit = limit_of<drop_file_limit>,
         .describe = describe_drop_file,
         .opening = Opening::Text},
    };
}

/// A backup or a printer's bytes may be those of a listing, and an Atari's program has any name.
std::vector<FileKind> kinds_of_media() {
    return {
        {.extensions = ".bak", .opening = Opening::Backup},
        {.kind = Kind::Zip,
         .extensions = ".zip",
         .size_limit = limit_of<zip::size_limit>,
         .describe = describe_zip,
         .members = members_of_zip,
         .opening = Opening::Archive},
        {.kind = Kind::PrinterBytes,
         .extensions = printout::capture_extensions,
         .recognises = is_capture,
         .size_limit = limit_of<Printer::byte_limit>,
         .describe = describe_printer_bytes,
         .opening = Opening::PrinterBytes,
         .title = "printer bytes (.prn .prt .lpt .raw .bin .escp)",
         .targets = ".txt .pdf .png .svg"},
        {.kind = Kind::Original,
         .extensions = ".p .81 .p81 .tzx .wav .b81 .bas .txt",
         .recognises =
             [](const File& file) { return crossword::is_original(file.name, file.bytes); },
         .opening = Opening::Program,
         .program = "crossword",
         .option = "beside"},
        {.kind = Kind::Crossword,
         .extensions = ".p .81 .p81 .tzx .wav .puz .ipuz",
         .recognises =
             [](const File& file) { return crossword::holds_crossword(file.name, file.bytes); },
         .size_limit = crossword::size_limit_for,
         .describe =
             [](const File& file) {
                 return crossword::describe_crossword(file.name, file.bytes, file.decoder());
             },
         .opening = Opening::Program,
         .program = "crossword",
         .title = "a crossword",
         .targets = ".p .81 .p81 .tzx .wav .puz .ipuz .pdf .svg .png .html .htm"},
        {.kind = Kind::Zx81Tape,
         .extensions = ".p .81 .p81 .tzx .wav",
         .describe = describe_basic,
         .members = members_of_zx81_tape,
         .opening = Opening::Basic},
        {.kind = Kind::AtariDisk,
         .extensions = ".atr .xfd",
         .size_limit = limit_of<atari::atr_size_limit>,
         .describe = describe_atari_disk,
         .members = members_of_atari_disk,
         .opening = Opening::Drive},
        {.kind = Kind::AtariTape,
         .extensions = ".cas",
         .size_limit = limit_of<atari::cassette_size_limit>,
         .describe = describe_atari_tape,
         .members = members_of_atari_tape,
         .opening = Opening::Drive},
        {.kind = Kind::AtariProgram,
         .extensions = ".bas .lst",
         .recognises = [](const File& file) { return atari::is_atari_program(file.bytes); },
         .may_have_any_name = true,
         .describe = describe_basic,
         .opening = Opening::Basic},
    };
}

std::vector<FileKind> kinds_by_extension() {
    return {
        {.extensions = ".rec",
         .size_limit = limit_of<recording_size_limit>,
         .describe = describe_recording,
         .opening = Opening::Recording},
        {.kind = Kind::Book,
         .extensions = ".toml",
         .size_limit = limit_of<book::file_limit>,
         .opening = Opening::Text},
        {.extensions = ".bst .top",
         .size_limit = limit_of<maze::score_file_limit>,
         .describe = describe_scores,
         .opening = Opening::Scores},
        {.extensions = ".run",
         .size_limit = limit_of<maze::score_file_limit>,
         .describe = describe_ghost,
         .opening = Opening::Text},
        {.extensions = ".json .jsonl .log", .opening = Opening::Text},
        {.extensions = ".ans", .opening = Opening::Bulletin},
        {.extensions = ".pdf", .opening = Opening::Pdf},
        {.extensions = ".png .svg .html", .opening = Opening::Viewer},
        {.extensions = ".rom .bin", .opening = Opening::Rom},
    };
}

std::vector<FileKind> kinds_by_contents() {
    return {
        {.kind = Kind::Listing,
         .extensions = ".b81 .bas .lst .txt",
         .recognises = is_basic,
         .may_have_any_name = true,
         .describe = describe_basic,
         .opening = Opening::Basic},
        {.kind = Kind::Zx81Listing,
         .extensions = ".b81 .bas .txt -",
         .recognises =
             [](const File& file) {
                 return zx81::is_program_file(file.name, file.bytes, file.decoder()) &&
                        dialects_for(file).front().name == "zx81";
             }},
        {.recognises = is_unfinished_maze,
         .may_have_any_name = true,
         .opening = Opening::Program,
         .program = "mazed",
         .option = "edit"},
        {.kind = Kind::Maze,
         .extensions = ".dat",
         .recognises = is_maze,
         .may_have_any_name = true,
         .describe = describe_maze,
         .opening = Opening::Program,
         .program = "mazed",
         .title = "a maze (.dat)",
         .targets = ".pdf .svg .png"},
        {.kind = Kind::AmigaSave,
         .extensions = ".ws",
         .recognises =
             [](const File& file) { return looks_like_amiga_save(file.name, file.bytes); },
         .may_have_any_name = true,
         .size_limit = limit_of<AmigaSave::size_limit>,
         .describe = describe_amiga_save,
         .opening = Opening::Program,
         .program = "wordsearch"},
        {.recognises = is_finished_page,
         .may_have_any_name = true,
         .opening = Opening::FinishedPage},
        {.kind = Kind::AtariWords,
         .extensions = ".dat -",
         .recognises = [](const File& file) { return atari::holds_records(file.bytes); }},
        {.kind = Kind::WordList,
         .extensions = ".txt .csv",
         .recognises = [](const File& file) { return !is_finished_page(file); },
         .may_have_any_name = true,
         .describe = describe_word_list,
         .opening = Opening::WordList,
         .program = "wordsearch"},
    };
}

} // namespace

bool FileKind::is_named(const std::string& name) const {
    return has_name != nullptr ? has_name(file_name_of(name)) : has_extension(extensions, name);
}

const std::vector<FileKind>& file_kinds() {
    static const std::vector<FileKind> table = [] {
        std::vector<FileKind> all;
        for (const auto part :
             {kinds_with_own_names, kinds_of_media, kinds_by_extension, kinds_by_contents}) {
            std::ranges::copy(part(), std::back_inserter(all));
        }
        return all;
    }();
    return table;
}

const FileKind& file_kind(Kind kind) {
    return *std::ranges::find(file_kinds(), kind, &FileKind::kind);
}

const FileKind& kind_of(const File& file, const std::function<bool(const FileKind&)>& wanted) {
    for (const FileKind& kind : file_kinds()) {
        if (wanted(kind) && (kind.may_have_any_name || kind.is_named(file.name)) &&
            (kind.recognises == nullptr || kind.recognises(file))) {
            return kind;
        }
    }
    return file_kind(Kind::WordList);
}

std::size_t size_limit_for(const std::string& name) {
    for (const FileKind& kind : file_kinds()) {
        if (kind.size_limit != nullptr && kind.is_named(name)) {
            return kind.size_limit(name);
        }
    }
    return word_list_size_limit;
}

bool has_extension(std::string_view extensions, std::string_view name) {
    const std::string extension = extension_of(name);
    return std::ranges::count(split(extensions, ' '), extension.empty() ? "-" : extension) > 0;
}

bool is_listed_as(std::initializer_list<Kind> kinds, const Disk& disk, const std::string& name) {
    return std::ranges::any_of(kinds, [&](Kind listed) {
        const FileKind& kind = file_kind(listed);
        if (!kind.is_named(name) || kind.recognises == nullptr) {
            return kind.is_named(name);
        }
        // A recording takes too long to read for a list.
        if (extension_of(name) == ".wav") {
            return listed != Kind::Original;
        }
        // GCC 12 mishandles a temporary File if making it throws.
        Bytes bytes = disk.peek(name, size_limit_for(name));
        return kind.recognises({name, std::move(bytes)});
    });
}

std::vector<std::string> files_of(std::initializer_list<Kind> kinds, const Disk& disk,
                                  std::size_t max) {
    return files_on(
        disk, [&](const std::string& name) { return is_listed_as(kinds, disk, name); }, max);
}

} // namespace fanfold
