#include "engine/base/random.hpp"
#include "engine/base/text.hpp"
#include "engine/devices/memory_disk.hpp"
#include "engine/formats/atari/dos2_disk.hpp"
#include "engine/formats/recording/key_names.hpp"
#include "engine/programs/program.hpp"
#include "frontends/system/files/folder_disk.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/play.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <filesystem>
#include <map>
#include <set>

namespace fanfold::test {
namespace {

/// Alternatives have bars between them. In one, `{name}` stands for a rule and `{1-6}` for a
/// number.
using Rules = std::map<std::string, std::string>;

struct Dialect {
    std::string command;
    Stock paper;
    Rules rules;
    /// Numbered lines that follow the random ones.
    std::string ending;
    Event break_key;
};

const Dialect sinclair_basic = {
    "zx81",
    Stock::Silver,
    {{"opening", "DIM A(9)\nDIM T$(4,6)\nLET S$=\"FANFOLD\"\nLET X=1\nLET Y=2\nLET SCORE=3"},
     {"number", "{0-9}|{0-255}|X|Y|SCORE|A({1-9})|RND|LEN S$|CODE T$({1-4})|PEEK ({place})"},
     {"sum", "{number}|{number}+{number}|{number}*{number}|{number}-1E{0-9}|SIN {number}|"
             "{number}/(1+ABS {number})|(S$<{text})|VAL \"X+{0-9}\"|SQR ABS {number}"},
     {"text", "S$|T$({1-4})|\"FANFOLD\"({1-3} TO {3-7})|STR$ {number}|CHR$ {0-255}|INKEY$"},
     {"work", "LET X={sum}|LET SCORE={sum}|LET A({1-9})={sum}|LET S$={text}+{text}|"
              "LET T$({1-4})={text}|PRINT AT {0-19},{0-31};{text},{number}|CLS|SCROLL\nCLS|"
              "PRINT AT {0-9},0;TAB {0-40};{text};|PLOT {0-63},{0-43}|LPRINT {text};|GOSUB 900|"
              "FOR I=1 TO {1-4}\nLET Y={sum}\nNEXT I|IF RND<.3 THEN GOTO {7-40}|{seldom}"},
     {"seldom", "INPUT X|INPUT S$|RAND USR {0-65535}|LIST {1-40}|LLIST 900|COPY|FAST|SLOW|SCROLL|"
                "PAUSE {1-9}|DIM A({9-3000})|LET S$=S$+S$+S$|RETURN|CLEAR|RUN"},
     {"place", "{16384-16443}|{16384-16508}|{16509-17800}|{32740-32767}|{0-65535}|"
               "PEEK 16396+256*PEEK 16397+{0-792}|PEEK 16400+256*PEEK 16401+{0-120}"},
     {"poke", "POKE {place},{0-255}|POKE {place},INT (RND*256)|POKE {place},{mark}"},
     {"mark", "0|118|126|128|255"},
     {"name", "\"X\"|\"Y\"|\"LINK\"|\"../X\"|\"../../X\"|\"..\"|\"{root}X\"|S$"},
     {"file", "SAVE {name}|SAVE {name}|SAVE {name}|IF RND<.3 THEN LOAD {name}"},
     {"restart", "GOTO {1-40}|CONT|RUN|LOAD \"PROGRAM\""}},
    "800 GOTO 7\n900 LET Y=Y+1\n901 RETURN\n",
    {key::escape}};

const Dialect atari_basic = {
    "atari",
    Stock::Letter,
    {{"opening", "DIM A(9),T(3,3),S$(40)\nS$=\"FANFOLD\"\nX=1\nY=2\nSCORE=3\nTRAP 950"},
     {"number", "{0-9}|{0-255}|X|Y|SCORE|A({0-9})|T({0-3},{0-3})|RND(0)|LEN(S$)|PEEK({place})"},
     {"sum", "{number}|{number}+{number}|{number}*{number}|{number}-1E{1-60}|SIN({number})|"
             "{number}/{number}|{number}^{number}|(S$<{text})|VAL(S$)|SQR({number})|LOG({number})"},
     {"text", "S$|S$({1-3},{3-7})|\"FANFOLD\"|STR$({number})|CHR$({0-255})|CHR$({control})"},
     {"control", "{27-31}|{125-127}|{155-159}|{253-255}"},
     {"work", "X={sum}|SCORE={sum}|A({0-9})={sum}|S$={text}|S$({1-30})={text}|? {text},{number}|"
              "? {text};{text};|POSITION {0-40},{0-24}:? {text}|LPRINT {text};|GOSUB 900|"
              "FOR I=1 TO {1-4}:Y={sum}:? Y:NEXT I|IF RND(0)<0.3 THEN {7-40}|READ X,S$|{seldom}"},
     {"seldom", "INPUT X|INPUT S$|X=USR({0-65535})|LIST {1-40},40|RESTORE|POP|RETURN|CLR|RUN|"
                "GRAPHICS {0-2}+16*{0-2}:? #6;{text}|SOUND {0-3},{0-255},{0-15},{0-15}|"
                "COLOR {0-255}:PLOT {0-19},{0-9}:DRAWTO {0-39},{0-23}|LOCATE {0-19},{0-9},X|"
                "DIM B({9-6000})|ON {0-3} GOSUB 900,{7-40}|XIO 18,#6,0,0,\"S:\""},
     // The editor's and BASIC's own locations, the control blocks of the channels, the names and
     // values of the variables, the program, the arrays, the screen and its display list.
     {"place", "{82-106}|{128-145}|{186-201}|{512-767}|{656-703}|{832-959}|842|{0-65535}|"
               "PEEK(130)+256*PEEK(131)+{0-120}|PEEK(136)+256*PEEK(137)+{0-1500}|"
               "PEEK(140)+256*PEEK(141)+{0-220}|PEEK(88)+256*PEEK(89)+{0-959}|"
               "PEEK(560)+256*PEEK(561)+{0-31}"},
     {"poke", "POKE {place},{0-255}|POKE {place},RND(0)*255|POKE {place},{0-13}|POKE {place},255"},
     {"name", "\"D:X\"|\"D:Y.BAS\"|\"D1:Z.LST\"|\"D:LINK\"|\"D:*.*\"|\"D:../X\"|\"D:X/../../X\"|"
              "\"D:{root}X\"|\"../X\"|\"{root}X\"|{device}|S$"},
     {"device", "\"C:\"|\"P:\"|\"E:\"|\"S:\"|\"K:\""},
     {"file", "SAVE \"D:X{0-9}\"|LIST \"D:Z{0-9}.LST\",{1-9},12|{any file}|{any file}|{any file}"},
     {"any file", "SAVE {name}|LIST {name},{1-9},12|CLOSE #1:OPEN #1,8,0,{name}:? #1;{text}|"
                  "CLOSE #{1-3}:OPEN #{1-3},{4-13},{0-2},{name}|PUT #{1-3},{0-255}|GET #{1-3},X|"
                  "INPUT #{1-3},S$|NOTE #{1-3},X,Y:POINT #{1-3},X,Y|XIO {32-36},#4,0,0,{name}|"
                  "XIO 32,#4,0,0,\"D:X,{new name}\"|XIO {0-255},#{1-7},{0-13},0,{name}|{loading}"},
     {"new name", "Y.BAS|LINK|../X|{root}X|*.OLD"},
     {"loading", "LOAD {name}|RUN {name}|ENTER {name}|CSAVE|CLOAD|XIO 254,#4,0,0,\"D:\""},
     {"restart", "TRAP 950:GOTO {7-40}|CONT|RUN|RUN \"D:X{0-9}\"|ENTER \"D:PROGRAM.TXT\""}},
    "800 GOTO 7\n900 Y=Y+1:RETURN\n910 DATA 1,ONE,2,TWO\n"
    "950 TRAP 950:GOTO PEEK(186)+256*PEEK(187)+1\n",
    {key::end}};

const Rules common_rules = {
    {"statement", "{work}|{work}|{work}|{work}|{work}|{poke}|{file}"},
    {"typing", "{restart}|{restart}|{restart}|{0-99}|{poke}|{7-40} {poke}|{file}"},
    {"key", "<up>|<down>|<left>|<right>|<backspace>|<tab>|<edit>|<insert>|<shift-insert>|<delete>|"
            "<shift-delete>|<enter>|<space>|A|{0-9}"}};

class Writer {
public:
    /// `root` is what an absolute path starts with.
    Writer(const Dialect& dialect, int seed, const std::string& root)
        : rules_(dialect.rules), random_(seed) {
        rules_.insert(common_rules.begin(), common_rules.end());
        rules_["root"] = root;
    }

    std::string expand(std::string text) {
        for (std::size_t open = 0; (open = text.find('{', open)) != text.npos;) {
            const std::size_t length = text.find('}', open) + 1 - open;
            text.replace(open, length, choice_for(text.substr(open + 1, length - 2)));
        }
        return text;
    }

    std::string numbered_lines() {
        constexpr int statements = 40;
        std::string text = "{opening}\n";
        for (int count = 0; count < statements; ++count) {
            text += "{statement}\n";
        }
        std::string listing;
        int number = 0;
        for (const std::string& line : split_lines(expand(text))) {
            listing += fmt::format("{} {}\n", ++number, line);
        }
        return listing;
    }

    bool one_in(int times) { return random_.below(times) == 0; }

private:
    std::string choice_for(const std::string& name) {
        if (!is_digit(name.front())) {
            return random_.pick(split(rules_.at(name), '|'));
        }
        const int least = std::stoi(name);
        const int most = std::stoi(name.substr(name.find('-') + 1));
        return std::to_string(least + random_.below(most + 1 - least));
    }

    Rules rules_;
    Random random_;
};

/// Sets the program going again whenever it stops, breaks into it now and then, and closes the
/// window after a fixed amount of work.
class RestlessUser : public Host, public Debugger {
public:
    RestlessUser(Writer& writer, Event break_key) : writer_(writer), break_key_(break_key) {}

    Event wait() override {
        count_turn();
        if (keys_.empty()) {
            think_of_keys();
        }
        const Event event = keys_.front();
        keys_.pop_front();
        return event;
    }

    std::optional<Event> poll() override {
        constexpr int polls_between_breaks = 200;
        count_turn();
        return writer_.one_in(polls_between_breaks) ? std::optional(break_key_) : std::nullopt;
    }

    /// It is asked before every step.
    bool is_paused() const override {
        ++work_;
        if (const std::optional<int> line = listing_->running_line()) {
            lines_run.push_back(*line);
        }
        return false;
    }

    void show_listing(const ProgramListing* listing) override { listing_ = listing; }
    void notify(std::string_view message) override { notices.append(message) += '\n'; }
    void show(const Screen& /*screen*/) override {}
    void pause(Milliseconds /*time*/) override {}
    Debugger& debugger() override { return *this; }
    void set_clipboard(std::string_view /*text*/) override {}

    mutable std::vector<int> lines_run;
    std::string notices;

private:
    void count_turn() {
        constexpr int steps_and_turns = 1500;
        if (++work_ > steps_and_turns) {
            // The pane beside the screen has to make something of whatever the POKEs have left.
            listing_->lines();
            listing_->variables();
            throw EndOfInput(true);
        }
    }

    void think_of_keys() {
        if (writer_.one_in(4)) {
            for (const Cue& cue : parse_keys(writer_.expand("{key}{key}{key}{key}<enter>"))) {
                keys_.push_back(cue.event.value());
            }
            keys_.push_back(break_key_);
        }
        for (const char c : writer_.expand("{typing}")) {
            keys_.push_back({.key = static_cast<char32_t>(c), .pasted = true});
        }
        keys_.push_back({.key = key::enter, .pasted = true});
    }

    Writer& writer_;
    Event break_key_;
    const ProgramListing* listing_ = nullptr;
    std::deque<Event> keys_;
    mutable int work_ = 0;
};

/// How many runs did each thing that makes a run worth having.
struct Tally {
    int runs = 0;
    int ran_far = 0;
    int wrote_files = 0;
    std::string notices;
};

void run_to_the_end(const Program& program, const Settings& settings, const Session& session) {
    try {
        start(program, settings, session);
    } catch (const EndOfInput&) {
        // This is the usual end. The other is a POKE that has made some statement into BYE.
    }
}

void run_program(const Dialect& dialect, Writer& writer, Disk& disk, const std::string& floppy,
                 Tally& tally) {
    const std::string listing = writer.numbered_lines() + dialect.ending;
    CAPTURE(listing);
    disk.write("PROGRAM.TXT", listing);
    const std::size_t files_before = disk.list("").size();
    RestlessUser user(writer, dialect.break_key);
    MemoryDisk elsewhere;
    if (!floppy.empty()) {
        elsewhere.write(floppy, atari::Dos2Disk::formatted().atr());
    }
    Printer printer({.stock = dialect.paper});
    const Environment environment{borrowed(disk), borrowed(elsewhere)};
    CHECK_NOTHROW(run_to_the_end(program_named(dialect.command),
                                 {.arguments = {"PROGRAM.TXT"}, .disk_image = floppy},
                                 {user, environment, printer, [] { return 1U; }}));
    CHECK_FALSE(has(user.notices, "PROGRAM.TXT: there is a syntax error"));

    for (const DiskEntry& entry : elsewhere.list("")) {
        CHECK_MESSAGE((!floppy.empty() && entry.name.starts_with(floppy)), entry.name);
    }
    for (const DiskEntry& entry : disk.list("")) {
        CHECK_MESSAGE(!entry.is_folder, "a path was written to, beginning ", entry.name);
    }

    const std::set<int> different(user.lines_run.begin(), user.lines_run.end());
    ++tally.runs;
    tally.ran_far += user.lines_run.size() >= 100 && different.size() >= 30 ? 1 : 0;
    // One more file might be only the program, rescued as the window closed.
    tally.wrote_files += disk.list("").size() > files_before + 1 ? 1 : 0;
    tally.notices += tally.notices.size() < mebibyte ? user.notices : "";
}

/// Everything under `parent` that is not on the disk, with the contents of the files.
std::map<std::string, Bytes> outside(const std::string& disk, const TempFolder& parent) {
    std::map<std::string, Bytes> found;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(parent.path())) {
        if (!entry.path().native().starts_with(disk + '/')) {
            found[entry.path()] = entry.is_regular_file() ? slurp(entry.path()) : "";
        }
    }
    return found;
}

/// No name leads out of the test's own folder, so even a failure harms nothing.
void run_in_a_real_folder(const Dialect& dialect, int trial, Tally& tally) {
    const TempFolder parent;
    const std::string folder = parent / "home/disk";
    std::filesystem::create_directories(folder);
    spill(parent / "home/X", "not the disk's");
    spill(parent / "home/X.P", "not the disk's");
    std::filesystem::create_symlink("../X", folder + "/LINK");
    std::filesystem::create_symlink("../X.P", folder + "/LINK.P");
    const auto before = outside(folder, parent);

    FolderDisk disk(folder);
    Writer writer(dialect, trial, "../");
    run_program(dialect, writer, disk, "", tally);
    CHECK(outside(folder, parent) == before);
}

void run_programs(const Dialect& dialect, const std::string& floppy) {
    // FANFOLD_TRIALS asks for a longer run.
    const char* asked = std::getenv("FANFOLD_TRIALS");
    const std::int64_t trials =
        std::max<std::int64_t>(64, parse_integer(asked != nullptr ? asked : "").value_or(0));
    Tally in_memory;
    Tally in_folders;
    for (int trial = 0; trial < trials; ++trial) {
        CAPTURE(trial);
        // A real disk is slow, since each write waits for it.
        if (trial % 8 == 0) {
            run_in_a_real_folder(dialect, trial, in_folders);
        } else {
            MemoryDisk disk;
            Writer writer(dialect, trial, "/");
            run_program(dialect, writer, disk, trial % 8 == 1 ? floppy : "", in_memory);
        }
    }
    for (const Tally& tally : {in_memory, in_folders}) {
        CHECK(2 * tally.ran_far > tally.runs);
        CHECK(2 * tally.wrote_files > tally.runs);
    }
    CHECK(has(in_folders.notices, "it is not a file on the disk"));
    CHECK(has(in_memory.notices, "machine code"));
}

} // namespace

TEST_CASE("random ZX81 programs with random POKEs never crash, hang or write outside the disk") {
    run_programs(sinclair_basic, "");
}

TEST_CASE("nor do random Atari programs") {
    run_programs(atari_basic, "DISK.ATR");
}

} // namespace fanfold::test
