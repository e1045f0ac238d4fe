#include "frontends/common/desk/opened_file.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/basic/atari/text/program_media.hpp"
#include "engine/formats/glyphs/rom_font.hpp"
#include "engine/formats/maze/score_file.hpp"
#include "engine/formats/printout/printed_pdf.hpp"
#include "engine/formats/printout/reprint.hpp"
#include "engine/programs/files/dialect.hpp"
#include "engine/programs/word_files.hpp"
#include "frontends/common/desk/comparison_mode.hpp"
#include "frontends/common/desk/disk_copy.hpp"
#include "frontends/common/desk/drives.hpp"
#include "frontends/common/desk/modes.hpp"
#include "frontends/common/desk/roms.hpp"

namespace fanfold::desk {
namespace {

constexpr std::size_t largest_opened = 64 * mebibyte;
/// More than this is for a text editor.
constexpr std::size_t max_text_shown = 256 * kibibyte;

struct OpenedFile : File {
    ProgramSwitcher& switcher;
    bool is_on_medium = false;

    Desk& desk() const { return switcher.desk(); }
    std::string text() const {
        return with_error_context(name, [&] { return decode_text(bytes, decoder()); });
    }
    void show(Printer printer) const { show_printout(desk(), name, std::move(printer)); }
    void start(std::string_view program, const Arguments& arguments) const {
        switcher.start(switcher.config_for(program_named(program), arguments));
    }
};

void show_printer_bytes(const OpenedFile& file) {
    printout::Reprint again =
        with_error_context(file.name, [&] { return printout::reprint_unknown(file.bytes); });
    file.show(std::move(again.printer));
    if (!again.notices.empty()) {
        file.desk().notify(fmt::format("{}: {}", file.name, join(again.notices, "\n")));
    }
}

void show_on_paper(const OpenedFile& file, std::string_view text) {
    constexpr std::size_t pica_columns = 80;
    Bytes stream;
    std::size_t widest = 0;
    for (const std::string& page : split(text, '\f')) {
        for (const std::string& line : split_lines(page)) {
            widest = std::max(widest, printer_text(line, {}).size());
            stream += printer_text(line, {}) + "\r\n";
        }
        stream += '\f';
    }
    Printer printer({.pitch = widest > pica_columns ? Pitch::Condensed : Pitch::Pica});
    with_error_context(file.name, [&] { printer.send(stream); });
    file.show(std::move(printer));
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
    file.desk().notify(file.switcher.environment().open_outside(file.name));
}

void show_pdf(const OpenedFile& file) {
    if (auto printer = with_error_context(file.name, [&] { return printer_in_pdf(file.bytes); })) {
        file.show(std::move(*printer));
    } else {
        show_outside(file);
    }
}

void show_text(const OpenedFile& file) {
    const std::string text = file.text();
    const bool is_cut = text.size() > max_text_shown;
    file.switcher.open_menu().open(
        text_page(file_name_of(file.name) + (is_cut ? ": its last part" : ""),
                  is_cut ? text.substr(text.size() - max_text_shown) : text));
}

void show_scores(const OpenedFile& file) {
    std::string text;
    for (const maze::Score& score : with_error_context(
             file.name, [&] { return maze::read_scores(file.bytes, file.decoder()); })) {
        text += fmt::format("{:9} moves   {}\n", score.moves, score.name);
    }
    file.switcher.open_menu().open(
        text_page(file_name_of(file.name) + ": the scores of a maze", text));
}

void play_recording(const OpenedFile& file) {
    file.switcher.play(file.name, with_error_context(file.name, [&] {
                           return read_recording(file.bytes, file.decoder());
                       }));
}

void take_rom(const OpenedFile& file) {
    const std::string news = fit_rom(file.switcher, file.name);
    file.switcher.open_menu().go_to("Files");
    file.desk().notify(news);
}

/// NAME.EXT.1.BAK is opened as a copy, so that saving cannot change it.
void restore_backup(const OpenedFile& file) {
    std::string name = file_name_of(file.name);
    do {
        name.resize(name.size() - extension_of(name).size());
    } while (extension_of(name) == ".bak" ||
             (!extension_of(name).empty() && parse_integer(extension_of(name).substr(1))));
    Disk& disk = *file.switcher.environment().disk;
    const std::string copy = disk.unused_name("RESTORE", ascii_upper(extension_of(name)));
    disk.write(copy, file.bytes);
    file.desk().notify(fmt::format("{} is copied to {}", file.name, disk.path_of(copy)));
    open_file(file.switcher, disk.path_of(copy));
}

void use_preferences(const OpenedFile& file) {
    file.desk().change(
        with_error_context(file.name,
                           [&] { return parse_preferences(file.bytes, file.decoder()); }),
        "The settings are now those of " + file.name);
}

/// A program on a tape is run. Any other image goes into the drive, and the Atari goes on if it
/// can.
void use_atari_image(const OpenedFile& file, Kind kind) {
    const Drive& drive = *std::ranges::find(drives(), kind, &Drive::takes);
    ProgramSwitcher& switcher = file.switcher;
    const Program* running = switcher.running_program();
    const bool is_on = running != nullptr && running->machine.name == drive.machine.name;
    if (atari::is_atari_program(file.bytes) && !(is_on && kind == Kind::AtariDisk)) {
        RunConfig config = switcher.config_for(program_named("atari"), {{file.name}});
        config.slots.*drive.slot = kind == Kind::AtariDisk ? "" : file.name;
        switcher.start(config);
        return;
    }
    drive.check(*switcher.environment().files, file.name);
    file.desk().notify(switcher.insert(drive, file.name));
    if (!is_on) {
        file.start("wordfind", {});
    }
}

/// So that every program lists it. Nothing if it is there already, or the disk will not take it.
std::optional<std::string> put_on_disk(const OpenedFile& file) {
    const Environment& environment = file.switcher.environment();
    Disk& disk = *environment.disk;
    if (disk.path_of(file_name_of(file.name)) ==
        environment.path_from(environment.working_folder, file.name)) {
        return std::nullopt;
    }
    DiskCopy copy;
    if (const auto cause = failure_of(
            [&] { copy = copy_to_disk(disk, *environment.files, file.name, file.bytes); })) {
        file.switcher.tell_later("It was not copied to the disk: " + *cause);
        return std::nullopt;
    }
    file.switcher.tell_later(copy.news);
    return disk.path_of(copy.name);
}

/// It goes to the program that is running, or lit in the launcher, if that asks for lists by name.
void use_word_list(const OpenedFile& file, const FileKind& kind) {
    ProgramSwitcher& switcher = file.switcher;
    const Run* run = switcher.running();
    const RunConfig config = run != nullptr ? run->config() : switcher.config_again();
    const ListOptions* prompted = config.launch->prompted_lists();
    if (prompted == nullptr) {
        file.start(kind.program, {{file.name}});
        put_on_disk(file);
        return;
    }
    ListOptions reading = *prompted;
    complete_list_options(reading, file.decoder(), Commas::AreText);
    read_word_list(file.name, file.bytes, reading);
    if (run == nullptr) {
        switcher.start(config);
    }
    const std::string name = file_name_of(put_on_disk(file).value_or(file.name));
    const bool is_there = switcher.environment().disk->holds(name, file.bytes);
    switcher.tell_later(
        fmt::format("When you are asked for a word file, choose {}", is_there ? name : file.name));
}

/// A listing that suits both BASICs stays with the running one.
void run_listing(const OpenedFile& file) {
    const std::vector<Dialect> suited = dialects_for(file);
    const Program* running = file.switcher.running_program();
    const auto same = std::ranges::find_if(suited, [&](const Dialect& dialect) {
        return running != nullptr &&
               program_named(dialect.name).machine.name == running->machine.name;
    });
    file.start((same != suited.end() ? *same : suited.front()).name, {{file.name}});
    // One of a tape's or a disk's programs has no name for a folder.
    if (!file.is_on_medium) {
        put_on_disk(file);
    }
}

void start_owner(const OpenedFile& file, const FileKind& kind) {
    const Options options = program_named(kind.program).options();
    const Option* option = find_option(options, kind.option);
    Arguments arguments{{file.name}};
    if (option != nullptr && option->names_file != nullptr) {
        arguments = {.options = {{option->name, file.name}}};
    } else if (option != nullptr) {
        arguments.options[option->name] = "yes";
    }
    file.start(kind.program, arguments);
    // That has shown it to be sound. Scores and saves then go to the copy, which is what is listed.
    if (const std::optional<std::string> copy = put_on_disk(file);
        copy && !arguments.operands.empty()) {
        arguments.operands = {*copy};
        file.start(kind.program, arguments);
    }
}

/// The user chose it, so it may be on another computer, which the machine's disk would not reach.
Bytes peek_at(const Environment& environment, const std::string& path, std::size_t limit) {
    const std::string name = file_name_of(path);
    const std::shared_ptr<Disk> folder =
        environment.open_folder(path.substr(0, path.size() - name.size()));
    return (folder ? folder : environment.files)->peek(path, limit);
}

void choose_from_archive(const OpenedFile& file, const FileKind& kind) {
    std::vector<MenuRow> rows;
    for (const Member& member :
         with_error_context(file.name, [&] { return kind.members(file.name, file.bytes); })) {
        rows.push_back(choice_row(
            member.name, [&switcher = file.switcher, path = file.name + '/' + member.name](Menu&) {
                open_file(switcher, path);
            }));
    }
    if (rows.empty()) {
        throw Error("{}: there are no files in it", file.name);
    }
    file.switcher.open_menu().open(
        fixed_page(file_name_of(file.name), std::move(rows), "Choose a file to open."));
}

void open_as(const FileKind& kind, const OpenedFile& file) {
    switch (kind.opening) {
    case Opening::Program: return start_owner(file, kind);
    case Opening::Basic: return run_listing(file);
    case Opening::Drive: return use_atari_image(file, kind.kind);
    case Opening::Archive: return choose_from_archive(file, kind);
    case Opening::PrinterBytes: return show_printer_bytes(file);
    case Opening::FinishedPage:
        // CRYPT-O-SEARCH saves the printer's bytes under any name.
        return file.bytes.ends_with('\f') ? show_printer_bytes(file)
                                          : show_on_paper(file, file.text());
    case Opening::Bulletin: return show_bulletin(file);
    case Opening::Pdf: return show_pdf(file);
    case Opening::Viewer: return show_outside(file);
    case Opening::Text: return show_text(file);
    case Opening::Scores: return show_scores(file);
    case Opening::Recording: return play_recording(file);
    case Opening::Rom: return take_rom(file);
    case Opening::Backup: return restore_backup(file);
    case Opening::Preferences: return use_preferences(file);
    case Opening::WordList:
    case Opening::None: return use_word_list(file, kind);
    }
}

} // namespace

void open_file(ProgramSwitcher& switcher, const std::string& path) {
    const Environment& environment = switcher.environment();
    if (environment.open_folder(path)) {
        switcher.use_folder(path);
        return;
    }
    for (const KeptWork& kept : switcher.kept_work()) {
        if (kept.path() == path) {
            switcher.resume(kept);
            return;
        }
    }
    const Selection chosen = select_file(*environment.files, path, std::nullopt);
    const OpenedFile file{
        {chosen.path, peek_at(environment, chosen.path, largest_opened), {environment.decoder}},
        switcher,
        chosen.medium != chosen.path};
    open_as(kind_of(file, [](const FileKind& kind) { return kind.opening != Opening::None; }),
            file);
}

void take_files(ProgramSwitcher& switcher, const std::vector<std::string>& paths) {
    const Environment& environment = switcher.environment();
    std::vector<std::string> copies;
    for (const std::string& path : paths) {
        if (!goes_with_maze(*environment.files, path)) {
            const DiskCopy copy = copy_to_disk(*environment.disk, *environment.files, path,
                                               peek_at(environment, path, largest_opened));
            switcher.tell_later(copy.news);
            copies.push_back(environment.disk->path_of(copy.name));
        }
    }
    if (!copies.empty()) {
        open_file(switcher, copies.front());
    }
}

void compare_files(ProgramSwitcher& switcher, const std::string& first, const std::string& second) {
    const Environment& environment = switcher.environment();
    // A capture does not say which printer it is for, so the switches that were set for this run
    // do.
    const Run* run = switcher.running();
    const PrinterOptions switches =
        (run != nullptr ? run->config() : switcher.config_again()).printer;
    const auto read = [&](const std::string& path) {
        Bytes bytes = peek_at(environment, path, printout::capture_limit_for(path));
        return with_error_context(path, [&] {
            return printout::read_capture(path, std::move(bytes),
                                          switches.setup(Stock::Letter, environment.decoder),
                                          environment.decoder);
        });
    };
    printout::Capture a = read(first);
    printout::Capture b = read(second);
    switcher.desk().push<ComparisonMode>(
        Compared{{std::move(a), std::move(b)}, {"A", "B"}, {first, second}},
        printout::CompareOptions());
}

std::string fit_rom(ProgramSwitcher& switcher, const std::string& path) {
    const Bytes dump = peek_at(switcher.environment(), path, rom_size_limit);
    const RomSocket& socket = use_rom(path, dump, switcher.desk().fonts);
    switcher.environment().configuration()->write(socket.kept_as, dump);
    return fmt::format("The {}'s letters are now from {}", socket.short_name, file_name_of(path));
}

} // namespace fanfold::desk
