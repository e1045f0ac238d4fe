#include "frontends/door/options.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"

#include <CLI/CLI.hpp>

namespace fanfold::door {
namespace {

constexpr int longest_limit = 1'000'000;

constexpr std::string_view footer =
    "MAZE is a file such as MAZE#1.DAT; without it there is a menu of the mazes on the disk.\n"
    "All that follows MAZE is the player's name, so options go before it.\n"
    "docs/door.md has the set-up for Synchronet, Mystic, ENiGMA, WWIV, socat and systemd.";

void add_line_options(CLI::App& app, Options& options, std::string& charset) {
    app.add_option("--dropfile", options.drop_file,
                   "DOOR32.SYS, DOOR.SYS, DORINFOn.DEF or CHAIN.TXT, or their folder")
        ->option_text("PATH");
    app.add_option("--socket", options.socket, "The caller is on this inherited socket")
        ->option_text("N");
    app.add_flag("--telnet", options.telnet, "Speak telnet, for socat, inetd or systemd");
    app.add_option("--charset", charset, "cp437, utf8 or ascii; by default cp437 under a BBS")
        ->option_text("NAME");
    app.add_flag("--no-ansi", options.no_ansi, "Send plain lines with no escape codes");
    app.add_option("--baud", options.baud, "Send at a modem's pace, such as 300, 2400 or 9600")
        ->option_text("N")
        ->check(CLI::Range(110, 4'000'000));
    app.add_option("--idle", options.idle_seconds, "Leave after this long with no key (300)")
        ->option_text("SECONDS")
        ->check(CLI::Range(1, longest_limit));
    app.add_option("--time-limit", options.time_limit_seconds,
                   "Leave after this long, or sooner if the drop file says so")
        ->option_text("SECONDS")
        ->check(CLI::Range(0, longest_limit));
}

void add_game_options(CLI::App& app, Options& options) {
    app.add_option("--disk", options.disk,
                   "The folder of mazes and scores (~/.local/share/fanfold)")
        ->option_text("DIR");
    app.add_flag_callback(
        "--mono", [&options] { options.settings.options["mono"] = "yes"; }, "Black and white");
    app.add_option("--player", options.settings.options["player"],
                   "The player's name, in place of the drop file's")
        ->option_text("NAME");
    app.add_flag("--strict", options.settings.strict,
                 "No ten best, and a missing .BST is not made");
    app.add_option("--seed", options.seed, "Seed the practice mazes")->option_text("N");
}

/// Where the options end. A BBS puts a caller's own words after that, so CLI11 must not see them.
std::size_t count_options(const CLI::App& app, const std::vector<std::string>& arguments) {
    std::size_t count = 0;
    while (count < arguments.size() && arguments[count].starts_with('-') &&
           arguments[count] != "--") {
        const CLI::Option* option = app.get_option_no_throw(arguments[count]);
        count += option != nullptr && option->get_items_expected_min() > 0 ? 2 : 1;
    }
    return std::min(count, arguments.size());
}

std::vector<std::string> maze_and_name(const CLI::App& app, std::vector<std::string> words) {
    if (!words.empty() && words.front() == "--") {
        words.erase(words.begin());
        return words;
    }
    for (const std::string& word : words) {
        const std::string name = word.substr(0, word.find('='));
        if (name.starts_with("--") && app.get_option_no_throw(name) != nullptr) {
            throw UsageError("{} must go before the maze: all that follows it is the name", name);
        }
    }
    return words;
}

ansi::Charset charset_named(std::string name) {
    std::erase(name, '-');
    if (equal_ignoring_case(name, "cp437")) {
        return ansi::Charset::Ibm437;
    }
    if (equal_ignoring_case(name, "utf8")) {
        return ansi::Charset::Utf8;
    }
    if (equal_ignoring_case(name, "ascii")) {
        return ansi::Charset::Ascii;
    }
    throw UsageError("--charset is cp437, utf8 or ascii, not {}", name);
}

} // namespace

std::optional<Options> parse_options(std::vector<std::string> arguments) {
    Options options;
    std::string charset;
    CLI::App app("MAZED!, the 1991 maze game, as a BBS door", "fanfold-door");
    app.set_version_flag("--version", "fanfold-door " FANFOLD_VERSION);
    app.footer(std::string(footer));
    app.get_formatter()->label("OPTIONS", "OPTIONS] [MAZE [NAME...]");
    add_line_options(app, options, charset);
    add_game_options(app, options);

    const auto rest = arguments.begin() + static_cast<int>(count_options(app, arguments));
    options.settings.arguments = maze_and_name(app, {rest, arguments.end()});
    arguments.erase(rest, arguments.end());
    std::ranges::reverse(arguments);
    try {
        app.parse(arguments);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw UsageError("{}", error.what());
    }
    if (!charset.empty()) {
        options.charset = charset_named(charset);
    }
    return options;
}

} // namespace fanfold::door
