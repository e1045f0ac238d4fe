#include "frontends/door/options.hpp"

#include "engine/base/error.hpp"
#include "engine/programs/mazed/mazed.hpp"
#include "frontends/system/host_clock.hpp"

namespace fanfold::door {
namespace {

constexpr int usual_idle_seconds = 300;
constexpr int most_plays = 9999;
constexpr int seconds_in_day = 24 * 60 * 60;

/// `word` is as in `--baud` or `--baud=300`.
std::optional<ProgramOption> option_named(std::string_view word) {
    for (const ProgramOption& option : door_command().options) {
        if (word.substr(0, word.find('=')) == "--" + option.name) {
            return option;
        }
    }
    return std::nullopt;
}

std::vector<std::string> maze_and_name(std::span<const std::string> words) {
    if (!words.empty() && words.front() == "--") {
        return {words.begin() + 1, words.end()};
    }
    for (const std::string& word : words) {
        if (const auto option = option_named(word)) {
            throw UsageError("--{} must go before the maze: all that follows that is the name",
                             option->name);
        }
    }
    return {words.begin(), words.end()};
}

std::optional<ansi::Charset> charset_of(const Arguments& arguments) {
    if (!arguments.has("charset")) {
        return std::nullopt;
    }
    if (arguments.text("charset") == "cp437") {
        return ansi::Charset::Ibm437;
    }
    return arguments.text("charset") == "ascii" ? ansi::Charset::Ascii : ansi::Charset::Utf8;
}

} // namespace

Command door_command() {
    Command command{
        .name = "fanfold-door",
        .summary = "MAZED!, the maze game of 1991, as a BBS door",
        .examples =
            {"fanfold-door --dropfile /bbs/node1/door32.sys",
             "fanfold-door --daily --plays 5 --log mazed.log --dropfile /bbs/node1",
             "fanfold-door --bulletin /bbs/text/mazed.ans",
             "fanfold-door --baud 2400 'MAZE#1.DAT' John Doe",
             "socat TCP-LISTEN:2323,bind=127.0.0.1,fork EXEC:'fanfold-door --telnet',nofork"},
        .operands = {{"MAZE", "A maze file; with none there is a menu. Options must come before it",
                      false},
                     {"NAME", "The player's name: all the remaining words", false, 2}},
        .options = {
            {"dropfile", "PATH",
             "DOOR32.SYS, DOOR.SYS, DORINFOn.DEF or CHAIN.TXT, or their folder"},
            number_option("socket", "N", "The caller is on this inherited socket", {0, INT32_MAX}),
            {"telnet", "", "Speak telnet, for socat, inetd or systemd"},
            {"charset",
             "NAME",
             "The caller's character set; by default cp437 under a BBS",
             {"cp437", "utf8", "utf-8", "ascii"}},
            {"no-ansi", "", "Send plain lines with no escape codes"},
            number_option("baud", "N", "Send at a modem's pace, such as 300, 2400 or 9600",
                          {110, 4'000'000}),
            number_option("idle", "SECONDS", "Leave after this long with no key; 300 by default",
                          {1, seconds_in_day}),
            number_option("time-limit", "SECONDS",
                          "Leave after this long, or sooner if the drop file says so",
                          {0, INT32_MAX}),
            {"disk", "DIR", "The folder of mazes and scores; by default ~/.local/share/fanfold"},
            {"bulletin", "FILE", "Write the scores as .ans or .txt, and exit"},
            {"log", "FILE", "Add a line to this file as each play begins and ends"},
            number_option("plays", "N", "Allow each caller this many plays a day", {1, most_plays}),
            {"welcome", "FILE", "Show this ANSI or text file first"},
            {"strict", "", "The game of 1991: one best player, and no daily maze or ghost"},
            seed_option("The same seed gives the same practice mazes"),
        }};
    std::ranges::copy(mazed::program().options, std::back_inserter(command.options));
    return command;
}

std::size_t count_option_words(std::span<const std::string> words) {
    std::size_t count = 0;
    while (count < words.size() && words[count].starts_with('-') && words[count] != "--") {
        const std::optional<ProgramOption> option = option_named(words[count]);
        count +=
            option && !option->value_name.empty() && words[count] == "--" + option->name ? 2 : 1;
    }
    return std::min(count, words.size());
}

Options options_of(const Arguments& arguments, std::span<const std::string> rest) {
    using std::chrono::seconds;
    return {
        .settings = {arguments.has("strict"), maze_and_name(rest), arguments.options},
        .drop_file = arguments.text("dropfile"),
        .disk = arguments.text("disk"),
        .bulletin = arguments.text("bulletin"),
        .log = arguments.text("log"),
        .welcome = arguments.text("welcome"),
        .plays_a_day = arguments.number("plays"),
        .seed = arguments.seed().value_or(seed_from_clock()),
        .socket = arguments.number("socket"),
        .telnet = arguments.has("telnet"),
        .no_ansi = arguments.has("no-ansi"),
        .charset = charset_of(arguments),
        .baud = static_cast<int>(arguments.number("baud").value_or(0)),
        .idle_limit = seconds(arguments.number("idle").value_or(usual_idle_seconds)),
        .time_limit = seconds(arguments.number("time-limit").value_or(usual_time_limit.count())),
    };
}

} // namespace fanfold::door
