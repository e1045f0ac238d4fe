#include "frontends/common/desk/opened_file.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/base/zx81_codes.hpp"
#include "engine/basic/atari/text/program_media.hpp"
#include "engine/formats/glyphs/rom_font.hpp"
#include "engine/formats/maze/maze_file.hpp"
#include "engine/formats/maze/score_file.hpp"
#include "engine/formats/maze_draft/draft.hpp"
#include "engine/formats/printout/reprint.hpp"
#include "engine/programs/word_files.hpp"
#include "frontends/common/desk/drives.hpp"
#include "frontends/common/desk/roms.hpp"
#include "frontends/common/run/printed_pdf.hpp"

#include <algorithm>
#include <map>

namespace fanfold::desk {
namespace {

constexpr std::size_t largest_opened = 64 * mebibyte;
/// More than this is for a text editor.
constexpr std::size_t most_text_shown = 256 * kibibyte;

struct OpenedFile {
    ProgramSwitcher& switcher;
    std::string path;
    Bytes bytes;

    Desk& desk() const { return switcher.desk(); }
    const TextDecoder& decoder() const { return switcher.equipment().decoder; }
    std::string text() const {
        return in_place(path, [&] { return decode_text(bytes, decoder()); });
    }
    const Program* first_program_with(FileUse use) const {
        const auto found = std::ranges::find(
            catalogue(), use, [&](const Program& program) { return program.use_for(path, bytes); });
        return found == catalogue().end() ? nullptr : &*found;
    }
    RunRequest request(const Program& program, Settings settings) const {
        settings.strict = switcher.is_strict();
        return switcher.request_for(program, settings);
    }
};

void show_printer_bytes(const OpenedFile& file) {
    const auto reprint_on = [&file](Stock stock) {
        return in_place(file.path, [&] { return printout::reprint(file.bytes, {.stock = stock}); });
    };
    // No text can pass for the ZX Printer's: the only ASCII letter among its codes is NEWLINE.
    if (file.bytes.ends_with(static_cast<char>(zx81::newline))) {
        if (printout::Reprint silver = reprint_on(Stock::Silver); silver.notices.empty()) {
            file.desk().reopen(file.path, std::move(silver.printer));
            return;
        }
    }
    printout::Reprint again = reprint_on(Stock::Letter);
    file.desk().reopen(file.path, std::move(again.printer));
    if (!again.notices.empty()) {
        file.desk().notify(fmt::format("{}: {}", file.path, join(again.notices, "\n")));
    }
}

void show_on_paper(const OpenedFile& file, std::string_view text) {
    constexpr std::size_t pica_columns = 80;
    Bytes stream;
    std::size_t widest = 0;
    for (const std::string& page : split(text, '\f')) {
        for (const std::string& line : split_lines(page)) {
            widest = std::max(widest, printer_text(line).size());
            stream += printer_text(line) + "\r\n";
        }
        stream += '\f';
    }
    Printer printer({.pitch = widest > pica_columns ? Pitch::Condensed : Pitch::Pica});
    in_place(file.path, [&] { printer.send(stream); });
    file.desk().reopen(file.path, std::move(printer));
}

/// Paper has no colours.
void show_bulletin(const OpenedFile& file) {
    std::string text;
    const std::string coloured =
        is_valid_utf8(file.bytes) ? file.bytes : decode(CodePage::Ibm437, file.bytes);
    for (const std::string& piece : split('m' + coloured, '\x1B')) {
        text +=
            piece.substr(std::min(piece.find_first_not_of("[0123456789;?"), piece.size() - 1) + 1);
    }
    show_on_paper(file, text);
}

void show_outside(const OpenedFile& file) {
    file.desk().notify(file.desk().services().open_outside(file.path));
}

void show_pdf(const OpenedFile& file) {
    if (auto printer = in_place(file.path, [&] { return printer_in_pdf(file.bytes); })) {
        file.desk().reopen(file.path, std::move(*printer));
    } else {
        show_outside(file);
    }
}

void show_text(const OpenedFile& file) {
    const std::string text = file.text();
    const bool is_cut = text.size() > most_text_shown;
    file.desk().show_page(text_page(file_name_of(file.path) + (is_cut ? ": its last part" : ""),
                                    is_cut ? text.substr(text.size() - most_text_shown) : text));
}

void show_scores(const OpenedFile& file) {
    std::string text;
    for (const maze::Score& score :
         in_place(file.path, [&] { return maze::read_scores(file.bytes, file.decoder()); })) {
        text += fmt::format("{:9} moves   {}\n", score.moves, score.name);
    }
    file.desk().show_page(text_page(file_name_of(file.path) + ": the scores of a maze", text));
}

void play_recording(const OpenedFile& file) {
    file.switcher.play(
        file.path, in_place(file.path, [&] { return read_recording(file.bytes, file.decoder()); }));
}

void take_rom(const OpenedFile& file) {
    const std::string news = fit_rom(file.switcher, file.path);
    file.desk().open_menu().go_to("Drives");
    file.desk().notify(news);
}

/// NAME.EXT.1.BAK is opened as a copy, so that saving cannot change it.
void restore_backup(const OpenedFile& file) {
    std::string name = file_name_of(file.path);
    do {
        name.resize(name.size() - extension_of(name).size());
    } while (extension_of(name) == ".bak" ||
             (!extension_of(name).empty() && parse_integer(extension_of(name).substr(1))));
    Disk& disk = file.switcher.equipment().disk;
    const std::string copy = disk.unused_name("RESTORE", ascii_upper(extension_of(name)));
    disk.write(copy, file.bytes);
    file.desk().notify(fmt::format("{} is copied to {}", file.path, disk.path_of(copy)));
    open_file(file.switcher, disk.path_of(copy));
}

void use_preferences(const OpenedFile& file) {
    file.desk().change(
        in_place(file.path, [&] { return parse_preferences(file.bytes, file.decoder()); }),
        "The settings are now those of " + file.path);
}

/// A program on a tape is run. Any other image goes into the drive, and the Atari goes on if it
/// can.
void use_atari_image(const OpenedFile& file) {
    const Drive& drive = *drive_for(file.path);
    ProgramSwitcher& switcher = file.switcher;
    const Program* running = switcher.running_program();
    const bool is_on = running != nullptr && running->machine.name == drive.machine.name;
    const bool has_program = atari::is_atari_program(file.bytes);
    if (has_program && !(is_on && drive.is_floppy)) {
        RunRequest request = file.request(program_named("atari"), {.arguments = {file.path}});
        drive.load(request.slots, drive.is_floppy ? "" : file.path);
        switcher.start(request);
        return;
    }
    drive.check(switcher.equipment().files, file.path);
    file.desk().notify(switcher.insert(drive, file.path));
    if (!is_on) {
        switcher.start(file.request(program_named("wordfind"), {}));
    }
}

void use_word_list(const OpenedFile& file) {
    const Program* running = file.switcher.running_program();
    if (running == nullptr || running->use_for(file.path, file.bytes) != FileUse::WordsAtPrompt) {
        const Program& program = *file.first_program_with(FileUse::WordsAsArgument);
        file.switcher.start(file.request(program, {.arguments = {file.path}}));
        return;
    }
    const Settings settings = file.switcher.request_again().settings;
    read_word_list(file.path, file.bytes, list_options_of(settings.options, file.decoder()));
    Disk& disk = file.switcher.equipment().disk;
    std::string name = file_name_of(file.path);
    if (disk.path_of(name) != file.path) {
        name = disk.unused_name("LIST", is_spreadsheet_name(file.path) ? ".CSV" : ".TXT");
        disk.write(name, file.bytes);
    }
    file.desk().notify(
        fmt::format("The list is on the disk: when asked for a file, type {}", name));
}

/// It cannot be played yet, but is just as the editor writes it, as a rescued one is.
bool is_unfinished_maze(const OpenedFile& file) {
    if (!maze::looks_like_maze(file.path, file.bytes) ||
        !failure_of([&] { maze::read_maze(file.bytes); })) {
        return false;
    }
    maze::Draft draft;
    return !failure_of([&] { draft = maze::read_draft(file.bytes); }) &&
           maze::write_draft(draft) == file.bytes;
}

using Opener = void (*)(const OpenedFile&);

Opener opener_named(const std::string& path) {
    static const std::map<std::string, Opener> by_ending = {
        {".ans", show_bulletin},   {".run", show_text},       {".tab", show_text},
        {".atr", use_atari_image}, {".bak", restore_backup},  {".bin", take_rom},
        {".bst", show_scores},     {".cas", use_atari_image}, {".html", show_outside},
        {".json", show_text},      {".jsonl", show_text},     {".log", show_text},
        {".pdf", show_pdf},        {".png", show_outside},    {".prn", show_printer_bytes},
        {".rec", play_recording},  {".rom", take_rom},        {".svg", show_outside},
        {".toml", show_text},      {".top", show_scores},
    };
    if (file_name_of(path) == preferences_file) {
        return use_preferences;
    }
    if (file_name_of(path).starts_with('.')) {
        return show_text;
    }
    const auto found = by_ending.find(extension_of(path));
    return found == by_ending.end() ? nullptr : found->second;
}

} // namespace

void open_file(ProgramSwitcher& switcher, const std::string& path) {
    if (switcher.desk().services().open_folder(path)) {
        switcher.use_folder(path);
        return;
    }
    for (const KeptWork& kept : switcher.kept_work()) {
        if (kept.path() == path) {
            switcher.resume(kept);
            return;
        }
    }
    const OpenedFile file{switcher, path, switcher.equipment().disk.peek(path, largest_opened)};
    if (const Opener open = opener_named(path)) {
        open(file);
    } else if (is_unfinished_maze(file)) {
        switcher.start(file.request(program_named("mazed"),
                                    {.arguments = {path}, .options = {{"edit", "yes"}}}));
    } else if (const Program* port = file.first_program_with(FileUse::Beside)) {
        switcher.start(file.request(*port, {.options = {{"beside", path}}}));
    } else if (const Program* owner = file.first_program_with(FileUse::OwnFormat)) {
        switcher.start(file.request(*owner, {.arguments = {path}}));
    } else if (is_finished_page(file.bytes)) {
        // CRYPT-O-SEARCH saves the printer's bytes under any name.
        file.bytes.ends_with('\f') ? show_printer_bytes(file) : show_on_paper(file, file.text());
    } else {
        use_word_list(file);
    }
}

std::string fit_rom(ProgramSwitcher& switcher, const std::string& path) {
    const Bytes dump = switcher.equipment().disk.peek(path, rom_size_limit);
    const RomSocket& socket = use_rom(path, dump, switcher.desk().fonts());
    switcher.desk().services().keep(socket.kept_as, dump);
    return fmt::format("The {}'s letters are now from {}", socket.short_name, file_name_of(path));
}

} // namespace fanfold::desk
