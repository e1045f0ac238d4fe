#include "frontends/door/options.hpp"

#include "engine/base/error.hpp"

namespace fanfold::door {
namespace {

constexpr int max_plays = 9999;
constexpr int seconds_in_day = 24 * 60 * 60;

/// `word` is as in `--baud` or `--baud=300`.
std::optional<Option> option_named(std::string_view word) {
    for (const Option& option : door_command().options) {
        if (word.substr(0, word.find('=')) == "--" + option.name) {
            return option;
        }
    }
    return std::nullopt;
}

} // namespace

Options DoorRequest::options() {
    using enum ansi::Charset;
    using std::chrono::seconds;
    return Options{
               text_option("dropfile", "PATH",
                           "DOOR32.SYS, DOOR.SYS, DORINFOn.DEF or CHAIN.TXT, or their folder",
                           drop_file),
               number_option("socket", "N", "The caller is on this inherited socket",
                             {0, INT32_MAX}, socket),
               flag_option("telnet", "Speak telnet, for socat, inetd or systemd", telnet),
               choice_option(
                   "charset", "NAME", "The caller's character set; by default cp437 under a BBS",
                   {{"cp437", Ibm437}, {"utf8", Utf8}, {"utf-8", Utf8}, {"ascii", Ascii}}, charset),
               flag_option("no-ansi", "Send plain lines with no escape codes", no_ansi),
               number_option("baud", "N", "Send at a modem's pace, such as 300, 2400 or 9600",
                             {110, 4'000'000}, baud),
               number_option<seconds>("idle", "SECONDS",
                                      "Leave after this long with no key; 300 by default",
                                      {1, seconds_in_day}, idle_limit),
               number_option<seconds>("time-limit", "SECONDS",
                                      "Leave after this long, or sooner if the drop file says so",
                                      {0, INT32_MAX}, time_limit),
               text_option("disk", "DIR",
                           "The folder of mazes and scores; by default ~/.local/share/fanfold, or "
                           "Documents\\Fanfold on Windows",
                           disk),
               path_option("bulletin", "Write the scores as .ans or .txt, and exit", bulletin),
               path_option("log", "Add a line to this file as each play begins and ends", log),
               number_option("plays", "N", "Allow each caller this many plays a day",
                             {1, max_plays}, game.rules.plays_a_day),
               path_option("welcome", "Show this ANSI or text file first", welcome),
               flag_option("strict",
                           "The game of 1991: one best player, and no daily maze or ghost", strict),
               seed_option("The same seed gives the same practice mazes", seed),
           } +
           game.options();
}

void DoorRequest::take_operands(std::span<const std::string> rest) {
    const bool is_marked = !rest.empty() && rest.front() == "--";
    for (const std::string& word : rest.subspan(is_marked ? 1 : 0)) {
        if (const auto option = option_named(word); option && !is_marked) {
            refuse_option(option->name,
                          "must go before the maze: all that follows that is the name");
        }
        game.operands.emplace_back(word);
    }
    game.check();
}

Command door_command() {
    return {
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
        .options = DoorRequest().described_options()};
}

std::size_t count_option_words(std::span<const std::string> words) {
    std::size_t count = 0;
    while (count < words.size() && words[count].starts_with('-') && words[count] != "--") {
        const std::optional<Option> option = option_named(words[count]);
        count +=
            option && !option->value_name.empty() && words[count] == "--" + option->name ? 2 : 1;
    }
    return std::min(count, words.size());
}

} // namespace fanfold::door
