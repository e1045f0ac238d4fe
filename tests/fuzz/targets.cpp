#include "tests/fuzz/targets.hpp"

#include "engine/base/assets.hpp"
#include "engine/base/digest.hpp"
#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/basic/atari/run/interpreter.hpp"
#include "engine/basic/atari/text/program_file.hpp"
#include "engine/basic/zx81/run/interpreter.hpp"
#include "engine/basic/zx81/text/listing_text.hpp"
#include "engine/basic/zx81/text/program_file.hpp"
#include "engine/basic/zx81/text/tokeniser.hpp"
#include "engine/devices/memory_disk.hpp"
#include "engine/devices/printer.hpp"
#include "engine/devices/scripted_host.hpp"
#include "engine/formats/atari/cassette.hpp"
#include "engine/formats/atari/dos2_disk.hpp"
#include "engine/formats/book/book_file.hpp"
#include "engine/formats/book/prose.hpp"
#include "engine/formats/crossword/puz_layout.hpp"
#include "engine/formats/dropfile/drop_file.hpp"
#include "engine/formats/glyphs/rom_font.hpp"
#include "engine/formats/language/language.hpp"
#include "engine/formats/maze/daily_files.hpp"
#include "engine/formats/maze/maze_file.hpp"
#include "engine/formats/maze/score_file.hpp"
#include "engine/formats/maze/welcome_file.hpp"
#include "engine/formats/maze_draft/inspection.hpp"
#include "engine/formats/printout/comparison.hpp"
#include "engine/formats/printout/printed_pdf.hpp"
#include "engine/formats/recording/key_names.hpp"
#include "engine/formats/recording/recording.hpp"
#include "engine/formats/text/word_list.hpp"
#include "engine/formats/wav/wav.hpp"
#include "engine/formats/wordsearch/amiga_save.hpp"
#include "engine/formats/wordsearch/shape_text.hpp"
#include "engine/formats/zip/zip.hpp"
#include "engine/formats/zx81/cassette.hpp"
#include "engine/programs/crossword/files/crossword_file.hpp"
#include "engine/programs/kept_work.hpp"
#include "frontends/common/ansi/key_decoder.hpp"
#include "frontends/common/desk/link.hpp"
#include "frontends/common/desk/preferences.hpp"
#include "frontends/common/paper/rasteriser.hpp"
#include "frontends/common/run/run_config.hpp"
#include "frontends/door/telnet.hpp"
#include "frontends/print/typeset/illustrations.hpp"
#include "frontends/system/desktop/text_decoder.hpp"
#include "frontends/system/files/read_file.hpp"

#include <array>
#include <map>

namespace fanfold::test {
namespace {

using namespace std::string_literals;
using Seeds = std::vector<Bytes>;

Bytes data(const std::string& name) {
    return read_file(FANFOLD_SOURCE_DIR "/tests/data/" + name, 64 * mebibyte);
}

void must(bool holds, const char* promise) {
    if (!holds) {
        throw std::logic_error(promise);
    }
}

/// For a step that may be refused without ending the trial. Returns whether it was taken.
template <typename Work>
bool attempt(Work work) {
    try {
        work();
        return true;
    } catch (const Error&) {
        return false;
    }
}

/// For an input that is read in several ways: it is refused only if every one refuses it.
void require_taken(bool taken) {
    if (!taken) {
        throw Error("no reading takes it");
    }
}

/// Whatever we accept and write, we must be able to read again.
template <typename Work>
void must_succeed(Work work) {
    try {
        work();
    } catch (const Error& error) {
        throw std::logic_error("our own output was refused: "s + error.what());
    }
}

void word_list(ByteView bytes) {
    bool taken = false;
    for (const char* name : {"a.txt", "a.csv"}) {
        taken |= attempt([&] {
            const Commas commas = bytes.size() % 2 == 0 ? Commas::Separate : Commas::AreText;
            for (const WordEntry& entry :
                 read_word_list(name, bytes, {host_decoder(), commas}).entries) {
                must(!entry.text.empty() && printable(entry.text) == entry.text,
                     "a word is clean text");
            }
        });
    }
    require_taken(taken);
}

void recording(ByteView bytes) {
    for (const Cues& cues : read_recording(bytes).script()) {
        must_succeed(
            [&] { must(parse_keys(format_keys(cues)) == cues, "keys survive a round trip"); });
    }
}

void printer_stream(ByteView bytes) {
    Printer printer({.stock = static_cast<Stock>(bytes.size() % 4)});
    printer.send(bytes);
    printer.warnings();
    must(is_valid_utf8(paper_text(printer.paper())), "a page is UTF-8");
}

void printer_graphics(ByteView bytes) {
    Printer printer({.line_end = static_cast<LineEnd>(bytes.size() % 3)});
    printer.send(bytes);
    display::Image frame({64, 64});
    paper::PaperRasteriser rasteriser(frame, {0, 0, 64, 64}, {1.5, 1.5});
    for (const Page& page : printer.paper().pages) {
        for (const Strike& strike : page.strikes) {
            must(strike.pattern <= page.patterns.size(), "a strike's pattern is on its page");
            for (const paper::Dot dot : paper::dots_of(strike, page.pattern_of(strike)).centres) {
                must(std::abs(dot.y) < paper::strike_reach, "a dot is near its line");
            }
            must(strike.x.count >= 0 && strike.y >= FeedSteps{} && strike.y < page.length,
                 "a strike is on its page");
        }
        rasteriser.ink(page);
    }
}

void captured_printout(ByteView bytes) {
    using printout::Likeness;
    const PrinterSetup setup{.model =
                                 static_cast<PrinterModel>(bytes.size() % fx::models().size())};
    const printout::Capture stream = printout::read_stream(Bytes(bytes), setup);
    must(compare(stream, stream, {}).count == 0, "a printout is like itself");
    const printout::Capture text = printout::read_text(Bytes(bytes), setup);
    compare(stream, text, {Likeness::Layout, true, 50});
    printed(text);
    compare(stream, printout::read_stream(Bytes(bytes.substr(bytes.size() / 2)), setup),
            {Likeness::Exact, false, 50});
}

void terminal_keys(ByteView bytes) {
    using ansi::KeyDecoder;
    using door::Telnet;
    Telnet telnet(Telnet::Role::Server);
    KeyDecoder(KeyDecoder::Dialect::Bbs).feed(telnet.filter(bytes));
    KeyDecoder decoder(KeyDecoder::Dialect::Xterm);
    decoder.feed(bytes);
    decoder.time_out();
}

void language_file_target(ByteView bytes) {
    const Language language = Language::read(decode_text(bytes, host_decoder()));
    for (const bool lower_case : {false, true}) {
        const maker::Lettering lettering = language.lettering(lower_case, true);
        maker::native_letters(maker::letters_of("Año, İz, שלום", lettering), lettering);
        maker::sort_key("Año, İz, שלום", lettering);
    }
    must(attempt([&] {
             language.say("find-words", 1, {{"directions", "up"}});
         }),
         "a phrase that was accepted can be said");
    language.say_part("compass", 7);
}

void maze_file(ByteView bytes) {
    const Bytes written = maze::write_maze(maze::read_maze(bytes));
    must_succeed([&] {
        must(maze::write_maze(maze::read_maze(written)) == written, "a maze survives a round trip");
    });
}

void maze_draft(ByteView bytes) {
    const maze::Draft draft = maze::read_draft(bytes);
    must_succeed([&] {
        if (maze::inspect(draft).faults.empty()) {
            maze::read_maze(maze::write_draft(draft));
        }
    });
}

void scores(ByteView bytes) {
    const std::vector<maze::Score> read = maze::read_scores(bytes);
    must_succeed([&] {
        must(maze::read_scores(maze::write_scores(read)) == read, "scores survive a round trip");
    });
}

void ghost_run(ByteView bytes) {
    const maze::Ghost ghost = maze::read_ghost(bytes);
    route_of(ghost, maze::Maze());
    must_succeed([&] {
        must(maze::read_ghost(maze::write_ghost(ghost)) == ghost, "a ghost survives a round trip");
    });
}

/// Whatever is salvaged must be written without damage. A damaged file then counts as refused.
template <typename Read, typename Write>
void salvage(ByteView bytes, Read read, Write write) {
    const auto first = read(bytes);
    must_succeed([&] {
        const Bytes written = write(first.value);
        const auto second = read(written);
        must(second.damage.empty() && write(second.value) == written, "the salvage is sound");
    });
    require_taken(first.damage.empty());
}

void daily_table(ByteView bytes) {
    const auto read = [](ByteView text) {
        auto table = maze::read_daily_table(text, std::chrono::year(2026) / 12);
        table.value.ranking();
        return table;
    };
    salvage(bytes, read, maze::write_daily_table);
}

void drop_file(ByteView bytes) {
    using enum DropFormat;
    bool taken = false;
    for (const DropFormat format : {Door32Sys, ChainTxt, DoorSys, DorinfoDef}) {
        taken |= attempt([&] { read_drop_file(format, bytes); });
    }
    require_taken(taken);
}

/// The input is the allocation table, the directory and the first sectors, where the links are:
/// in a whole image most changes would fall on empty space.
void atari_disk(ByteView bytes) {
    attempt([&] { atari::Dos2Disk(Bytes(bytes)).names(); });
    Bytes image = atari::Dos2Disk::formatted().atr();
    for (const auto& [start, length] :
         {std::pair{0, 16}, {16 + 359 * 128, 256}, {16 + 3 * 128, 1024}}) {
        const ByteView part = bytes.substr(0, length);
        image.replace(start, part.size(), part);
        bytes.remove_prefix(part.size());
    }
    atari::Dos2Disk disk(image);
    std::map<std::string, Bytes> files;
    for (const std::string& name : disk.names()) {
        attempt([&] { files[name] = disk.read(name); });
    }
    const bool replaces = disk.contains("NEW");
    disk.write("NEW", Bytes(300, 'x'));
    must_succeed([&] {
        must(disk.read("NEW") == Bytes(300, 'x'), "a new file reads back");
        for (const auto& [name, contents] : files) {
            must(replaces || disk.read(name) == contents, "writing leaves the other files whole");
        }
    });
}

Seeds atari_disk_seeds() {
    const Bytes image = data("saved/wordfind.atr");
    return {image.substr(0, 16) + image.substr(16 + 359 * 128, 256) +
            image.substr(16 + 3 * 128, 1024)};
}

void any_crossword(std::string_view name, ByteView bytes) {
    crossword::Changes changes;
    const crossword::Tape tape = crossword::read_crossword(name, bytes, changes);
    for (const char* other : {"a.p", "a.puz", "a.ipuz"}) {
        attempt([&] {
            const Bytes written = crossword::write_crossword(other, tape, changes);
            must_succeed([&] { crossword::read_crossword(other, written, changes); });
        });
    }
}

void book_file(ByteView bytes) {
    const book::BookFile file = book::read_book(decode_text(bytes, host_decoder()));
    must(!file.puzzles.empty() && file.puzzles.size() <= book::puzzle_limit, "a book has puzzles");
    for (const book::Section& puzzle : file.puzzles) {
        for (const book::Setting& setting : puzzle.settings) {
            must(setting.line >= puzzle.line && puzzle.line > 0, "every key knows its line");
        }
    }
}

/// Random changes never have the right checksums, so the input is also taken as the parts.
void puz(ByteView bytes) {
    if (attempt([&] { any_crossword("a.puz", bytes); })) {
        return;
    }
    std::vector<Bytes> parts = split(bytes, '\n');
    parts.resize(std::max<std::size_t>(parts.size(), 6));
    any_crossword("a.puz",
                  crossword::pack_puz({.version = Bytes(slice(parts[0], 2, 3)) + '\0',
                                       .width = byte_at(parts[0], 0),
                                       .height = byte_at(parts[0], 1),
                                       .solution = parts[1],
                                       .progress = parts[2],
                                       .title = parts[3],
                                       .clues = {parts.begin() + 6, parts.end()},
                                       .sections = {{"GEXT", parts[4]}, {"GRBS", parts[5]}}}));
}

/// As a file, or else as a signal in which each byte gives a burst's pulses and the rest after it.
void wav(ByteView bytes) {
    if (bytes.starts_with("RIFF")) {
        zx81::read_cassette(bytes);
        return;
    }
    constexpr std::array<std::int16_t, 4> pulse = {9000, 9000, -9000, -9000};
    std::vector<std::int16_t> samples;
    for (const std::uint8_t byte : bytes.substr(0, 600)) {
        for (int pulses = byte % 16; pulses > 0; --pulses) {
            samples.insert(samples.end(), pulse.begin(), pulse.end());
        }
        samples.resize(samples.size() + byte / 16 * pulse.size());
    }
    zx81::read_cassette(write_wav(samples, 13'333));
}

/// Whatever is read can be listed and described, and run for a while.
void atari_program(ByteView bytes) {
    const Bytes saved = atari::read_program(bytes).saved;
    atari::unsupported_features(saved);
    must(is_valid_utf8(atari::text_listing(saved)), "a listing is text");
    ScriptedHost host({}, {});
    Printer printer;
    MemoryDisk disk;
    const auto basic = std::make_unique<atari::Interpreter>(
        atari::Peripherals{host,
                           printer,
                           {disk, [] { return std::nullopt; },
                            [&disk] {
                                return atari::Medium{disk, "TAPE.CAS"};
                            }},
                           [] { return 1U; }});
    basic->load(saved);
    basic->run();
    try {
        for (int step = 0; step < 300 && basic->state() != atari::Interpreter::State::Waiting;
             ++step) {
            basic->step();
        }
    } catch (const atari::LeftBasic&) {
        return;
    }
    basic->screen();
    basic->lines();
    basic->variables();
}

/// Any bytes at all are a program area that lists and reads back.
void zx81_program_area(ByteView bytes) {
    const Bytes area(bytes.substr(0, zx81::largest_program));
    zx81::printer_listing(area);
    must_succeed([&] {
        must(zx81::tokenise(zx81::write_listing({area})).lines == area,
             "a program survives a listing");
    });
}

/// Any memory image at all runs, and takes keys, without reaching outside the machine.
void zx81_machine(ByteView image) {
    struct Unplugged : zx81::Peripherals {
        void print(ByteView) override {}
        bool save(const std::string&, ByteView) override { return false; }
        std::optional<Bytes> load(const std::string&) override { return std::nullopt; }
        void notify(std::string_view) override {}
    } unplugged;
    zx81::Interpreter machine(unplugged, 1);
    machine.load(image, true);
    for (const char32_t c : std::u32string{'1', key::enter, key::escape, 'K', key::enter}) {
        for (int steps = 0; steps < 200 && machine.state() != zx81::Interpreter::State::Waiting;
             ++steps) {
            machine.step();
        }
        machine.take({c});
    }
    // These cost far more than the run, so only some inputs pay for them.
    if (Digest().add_bytes(image).value() % 61 == 0) {
        machine.screen();
        machine.copy();
        machine.lines();
        machine.variables();
    }
}

void zx81_file(std::string_view name, ByteView bytes) {
    zx81_program_area(zx81::program_in(zx81::read_program_file(name, bytes).program.image).lines);
    zx81::describe_program(name, bytes);
}

/// Only the wrapping: zx81-program and zx81-image explore what is inside it.
void zx81_tape(std::string_view name, ByteView bytes) {
    for (const zx81::TapeProgram& program : zx81::programs_on_tape(name, bytes)) {
        must(zx81::stated_size(program.image) == program.image.size(), "a program is whole");
        zx81::name_of(program);
    }
}

/// The program goes on with it, as far as its first wait for a key.
void kept_work(ByteView bytes) {
    const auto disk = std::make_shared<MemoryDisk>();
    disk->write(".kept-1", bytes);
    const std::vector<KeptWork> kept = KeptWork::find(*disk, nullptr);
    require_taken(!kept.empty());
    const Work& work = kept.front().work;
    must(KeptWork::find(*disk, nullptr).at(0).work == work, "work survives being put away");
    const Program& program = program_named(work.program);
    const Environment environment{.disk = disk, .files = disk, .decoder = host_decoder()};
    ScriptedHost host({{}}, [](std::size_t, const Screen&) { return true; });
    Printer printer;
    Session session{host, environment, printer, [] { return 1U; }};
    session.resumed = &work;
    const auto launch = program.launch(RunConfig(program, {}).resuming(work).given);
    try {
        launch->load(session);
        launch->run(session);
    } catch (const EndOfInput&) {
        return;
    }
}

Seeds kept_work_seeds() {
    const auto note = [](const char* program, const char* extension, const std::string& sample) {
        return fmt::format("Fanfold kept work, version 1\nextension: {}\nprogram: {}\n"
                           "what: work\nwrite to: D:A.DAT\nempty: \n\n{}",
                           extension, program, data("saved/" + sample));
    };
    return {data("saved/kept/.kept-1"),
            note("wordfind", ".TXT", "rescued-words.txt"),
            note("wordsearch", ".WS", "wordsearch.ws"),
            note("crossword", ".P", "crossword.p"),
            note("zx81", ".P", "zx81.p"),
            note("atari", ".BAS", "atari.bas")};
}

/// Each line is a field, as the page hands them over once it has undone their escapes.
void link_fields(ByteView bytes) {
    desk::LinkFields fields;
    for (const std::string& line : split(bytes, '\n')) {
        const std::size_t sign = std::min(line.find('='), line.size());
        fields.emplace_back(line.substr(0, sign), line.substr(std::min(sign + 1, line.size())));
    }
    desk::Link read = desk::read_link(fields, std::nullopt);
    const Program& program = program_named(read.header.program);
    program.launch(RunConfig(program, {}).with(read.header).given);
    const Bytes file = read.file ? read.file->bytes : "";
    must_succeed([&] {
        const desk::Link again = desk::read_link(desk::fields_of(read), std::nullopt);
        must((again.file ? again.file->bytes : "") == file, "a maze survives a link");
    });
}

void prose(ByteView bytes) {
    for (const std::string& paragraph : book::paragraphs_of(decode_text(bytes, host_decoder()))) {
        must(is_valid_utf8(paragraph) && paragraph.find('\n') == paragraph.npos,
             "a paragraph is one line of text");
    }
}

void amiga_save(ByteView bytes) {
    const AmigaSave save = read_amiga_save(bytes);
    must_succeed([&] {
        must(read_amiga_save(write_amiga_save(save)) == save, "a save survives a round trip");
    });
}

} // namespace

const std::vector<FuzzTarget>& fuzz_targets() {
    static const std::vector<FuzzTarget> targets = {
        {"word-list", word_list,
         [] {
             return Seeds{data("wordlists/months12.txt"), data("saved/wordfind.dat"),
                          "Title\r\nWord;Clue\r\n1. \"Caf\xE9\";\"a \"\"b\"\"\"\r\n\x1A",
                          "\xFF\xFEo\0,\0b\0"s};
         }},
        {"shape", [](ByteView bytes) { maker::read_shape(bytes); },
         [] { return Seeds{" .#.\r\n###\n █ x\n"}; }},
        {"language", language_file_target,
         [] {
             return Seeds{Bytes(asset("languages/tr.txt")), "across = Vågrätt\r\n"};
         }},
        {"recording", recording,
         [] {
             return Seeds{"# fanfold mazed\n# seed: 1\nkeys:\n|ab|.#|\nkeys: "
                          "é<ctrl-s><busy-2><held-up><move:1,2><close>\n"};
         }},
        {"printer", printer_stream,
         [] {
             return Seeds{"O\b/\t\x1bM\x0f\x1b"
                          "0e\b'\r\n\x1b"
                          "C\0\x02\x1bK\x02\0ab\f\x1b@\xC9"s};
         }},
        {"graphics", printer_graphics,
         [] {
             return Seeds{
                 "\033K\2\0\xFF\x81\033*\3\2\0ab\033^\1\1\0a\x80\r\033J\30\033?K\5"s,
                 "\0333\30\033*\47\1\0abc\n\033*\110\1\0abcdef\033j\5\033.\1\12\12\1\10\0\0a"s,
                 "\033&\0AA\x8BHIJKLMNOPQR\033%\1\033!\xFA\033S1Ai\033l\2\033Q\11\033 \3A\tA\v"s};
         }},
        {"capture", captured_printout,
         [] {
             return Seeds{"O\b/ A\x9B\x1bM*\x9B\f", "\uFEFFÉ B\r\n\fC\n", "A\rB\r"};
         }},
        {"keys", terminal_keys,
         [] {
             return Seeds{
                 "\x1b[A\x1bOP\x1b[<0;1;2M\x1b[200~é\x1b[201~\r\0\0H\xFF\xFB\x18\xFF\xFA\x18\0ansi\xFF\xF0"s};
         }},
        {"printed-pdf", [](ByteView bytes) { printer_in_pdf(bytes); },
         [] { return Seeds{"\n%Fanfold printer: 0 1 8 0 2 5\n%1B4541080A\nstartxref"}; }},
        {"settings", [](ByteView bytes) { desk::parse_preferences(bytes); },
         [] { return Seeds{desk::format_preferences({})}; }},
        {"rom", [](ByteView bytes) { read_rom_font(bytes); },
         [] { return Seeds{Bytes(8, 0) + Bytes(504, 'U')}; }},
        {"maze", maze_file, [] { return Seeds{data("saved/medium-7.DAT")}; }},
        {"maze-draft", maze_draft,
         [] {
             return Seeds{data("saved/medium-7.DAT"), "\"* *\" 1\n**"};
         }},
        {"scores", scores,
         [] {
             return Seeds{data("saved/medium-7.TOP"), data("mazes/gwbasic-style.BST")};
         }},
        {"ghost", ghost_run, [] { return Seeds{data("saved/medium-7.RUN")}; }},
        {"daily-table", daily_table, [] { return Seeds{data("saved/board/DAILY-2026-12.TAB")}; }},
        {"daily-seeds",
         [](ByteView bytes) { salvage(bytes, maze::read_daily_seeds, maze::write_daily_seeds); },
         [] { return Seeds{data("saved/board/.daily-seeds")}; }},
        {"play-counts",
         [](ByteView bytes) { salvage(bytes, maze::read_play_counts, maze::write_play_counts); },
         [] { return Seeds{data("saved/board/PLAYS.TAB")}; }},
        {"welcome", [](ByteView bytes) { maze::read_welcome(bytes); },
         [] {
             return Seeds{"\x1b[2J\x1b[1;33;44m\xDB\x1b[5C\x1b[s\x1b[9;9Hé\x1b[u\x1b[K\r\n\tx"};
         }},
        {"drop-file", drop_file,
         [] {
             return Seeds{data("dropfiles/wwiv/chain.txt"), data("dropfiles/wwiv/door32.sys"),
                          data("dropfiles/enigma-node1/DOOR.SYS"),
                          data("dropfiles/enigma-node1/DORINFO1.DEF")};
         }},
        {"atr", atari_disk, atari_disk_seeds},
        {"atari-program", atari_program,
         [] {
             return Seeds{data("saved/atari.bas"), data("saved/atari.lst"),
                          data("atari/basic/rom-syntax.bas"), data("atari/basic/strings.lst"),
                          data("atari/basic/print-layout.lst")};
         }},
        {"atari-notations", atari_program,
         [] {
             return Seeds{data("faults/listings/atari-brace-names.txt"),
                          data("faults/listings/atari-wrapped-lines.txt"),
                          data("faults/listings/atari-graphics-pc-lines.lst"),
                          data("faults/listings/compute-codes.txt"),
                          data("atari/graphics/mode5-fill.lst"),
                          "10 ? \"[ESC] [SHIFT] [CLEAR] [REVERSE VIDEO] A [REVERSE VIDEO]\\7D\"\n"};
         }},
        {"zip",
         [](ByteView bytes) {
             for (const zip::Entry& entry : zip::files_in(bytes)) {
                 must(!('/' + entry.name).starts_with("//") &&
                          entry.name.find("/../") == entry.name.npos,
                      "a name stays inside");
                 zip::extract(bytes, entry, mebibyte);
             }
         },
         [] {
             return Seeds{data("zip/several.zip"), data("faults/media/zip.zip")};
         }},
        {"cas",
         [](ByteView bytes) {
             for (const Bytes& file : atari::files_on_tape(bytes)) {
                 atari::read_cassette(file);
             }
         },
         [] {
             return Seeds{data("saved/wordfind.cas"), data("atari/WORDS.CAS")};
         }},
        {"tape", [](ByteView bytes) { any_crossword("a.p", bytes); },
         [] { return Seeds{data("zx81/seven.p")}; }},
        {"p81", [](ByteView bytes) { zx81_tape("a.p81", bytes); },
         [] { return Seeds{data("saved/zx81.p81")}; }},
        {"tzx", [](ByteView bytes) { zx81_tape("a.tzx", bytes); },
         [] {
             return Seeds{data("zx81/crossword.tzx"), data("saved/zx81.tzx")};
         }},
        {"zx81-image", [](ByteView bytes) { zx81::describe_program("a.p", bytes); },
         [] { return Seeds{data("saved/zx81.p")}; }},
        {"zx81-listing", [](ByteView bytes) { zx81_file("a.b81", bytes); },
         [] {
             return Seeds{data("saved/listing.b81"), data("faults/listings/zx81-bracket-codes.b81"),
                          data("faults/listings/zx81-small-letters-inverse.bas"),
                          data("faults/listings/zx81-keywords-in-strings.b81")};
         }},
        {"zx81-machine", zx81_machine,
         [] {
             const Bytes listing = data("zx81/basic/strings.bas");
             return Seeds{data("zx81/seven.p"),
                          zx81::read_program_file("a.b81", listing).program.image};
         }},
        {"zx81-program", zx81_program_area,
         [] { return Seeds{zx81::tokenise(data("saved/listing.b81")).lines}; }},
        {"wav", wav,
         [] {
             return Seeds{zx81::write_cassette("\xA6" + Bytes(40, 0)), Bytes(300, 0x49)};
         }},
        {"puz", puz,
         [] {
             return Seeds{data("saved/crossword.puz"),
                          "\2\0021.3\nABCD\n----\nTitle\n\0\0\0\0\n\0\0\0\0\na\nb\nc\nd"s};
         }},
        {"ipuz", [](ByteView bytes) { any_crossword("a.ipuz", bytes); },
         [] {
             return Seeds{data("saved/crossword.ipuz"), R"({"kind": ["http://ipuz.org/crossword#1"],
                 "dimensions": {"width": 2, "height": 1}, "puzzle": [[{"cell": 1}, 0]],
                 "solution": [[["A", "I"], {"value": "T"}]], "clues": {"Across": [{"answer": "at",
                 "cells": [[1, 1], [2, 1]], "clue": "<p><i>2<sup>n</sup></i> &pi;<img alt=x>"}]}})"};
         }},
        {"book", book_file,
         [] {
             return Seeds{
                 data("saved/book/book.toml"),
                 "puzzle = [{kind = 'maze', bonus = [\"\\u00E9\", '''b'''], seed = 0x1_0}]"};
         }},
        {"prose", prose,
         [] {
             return Seeds{data("saved/2.0.0/editor.txt"), "\tA\r\n\r\n- é\n1. b"};
         }},
        {"picture", [](ByteView bytes) { print::typeset::picture_figure(bytes); },
         [] { return Seeds{data("saved/2.0.0/square.png")}; }},
        {"kept-work", kept_work, kept_work_seeds},
        {"link", link_fields,
         [] {
             desk::Link maze{{.program = "mazed"}, SharedFile{".DAT", data("saved/medium-7.DAT")}};
             return Seeds{"program=wordfind\ncolumns=40\nseed=7\nstrict",
                          "program=zx81\nargument=BRICKS.B81\nmodel=ts1000",
                          "maze=" + desk::fields_of(maze).back().second};
         }},
        {"amiga-save", amiga_save, [] { return Seeds{data("saved/wordsearch.ws")}; }},
    };
    return targets;
}

} // namespace fanfold::test
