#include "engine/formats/playable/playable_page.hpp"

#include "engine/base/assets.hpp"
#include "engine/base/digest.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace fanfold::playable {
namespace {

std::string_view own_asset(Kind kind, std::string_view extension) {
    return asset(fmt::format("playable/{}.{}", kind == Kind::Crossword ? "crossword" : "wordsearch",
                             extension));
}

std::string phrases_json(const Language& language) {
    nlohmann::json phrases;
    for (const auto& [key, words] : language.phrases()) {
        if (key.starts_with("play-")) {
            phrases[key] = words;
        }
    }
    return phrases.dump();
}

std::string header_html(const Section& section, const Language& language) {
    const std::string name_line =
        section.name_line
            ? fmt::format(R"(<p class="name-line on-paper">{}<i></i>{}<i></i></p>)",
                          escaped(language.say("name")), escaped(language.say("date")))
            : "";
    return fmt::format(R"(<header>
<h1><bdi>{}</bdi></h1>
<nav hidden>{}<span></span>{}</nav>
<p class="instructions"><bdi>{}</bdi></p>{}
</header>)",
                       escaped(section.title), button(language, "previous", "‹"),
                       button(language, "next", "›"), escaped(section.instructions), name_line);
}

} // namespace

std::string escaped(std::string_view text) {
    return replace_all(printable(text),
                       {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}});
}

std::string button(const Language& language, std::string_view name, std::string_view sign) {
    const std::string words = escaped(language.say(fmt::format("play-{}", name)));
    return sign.empty()
               ? fmt::format(R"(<button class="{}">{}</button>)", name, words)
               : fmt::format(
                     R"(<button class="{0} sign" title="{1}" aria-label="{1}">{2}</button>)", name,
                     words, sign);
}

std::string help(const Language& language, const std::vector<std::string>& keys) {
    std::string words;
    for (const std::string& key : keys) {
        words += (words.empty() ? "" : " ") + escaped(language.say("play-" + key));
    }
    return fmt::format(R"(<p class="help">{}</p>)", words);
}

std::string opening(Kind kind, std::string_view title, const Language& language) {
    return fmt::format(R"(<!DOCTYPE html>
<html lang="{}" dir="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<link rel="icon" href="data:,">
<title>{}</title>
<style>
{}{}</style>
</head>
<body data-phrases="{}">
)",
                       escaped(language.code()), language.right_to_left() ? "rtl" : "ltr",
                       escaped(title), asset("playable/page.css"), own_asset(kind, "css"),
                       escaped(phrases_json(language)));
}

std::string section_html(const Section& section, const Language& language) {
    using namespace fmt::literals;
    const bool has_key = section.parts != maker::Parts::Puzzle;
    const std::string seed = section.seed ? std::to_string(*section.seed) : "";
    return fmt::format(
        R"(<section class="puzzle{state}" data-id="{id:x}"{seed}{key} style="--columns:{columns};--rows:{rows};--lines:{lines}">
{header}
{above_grid}<div class="board" dir="ltr"><div class="sheet">
{grid}
</div></div>
<div class="bar">
<p class="status" role="status"><span class="score"></span> <span class="remark"></span> <span class="unsaved" hidden>{unsaved}</span></p>
{tools}
<div class="zoom">{zoom_tools}{zoom}</div>
</div>
<div class="panel">
{lists}
<p class="buttons">{reveal}{buttons}</p>
{help}
</div>
<footer class="on-paper">{footer}</footer>
</section>
)",
        "state"_a = section.parts == maker::Parts::Key ? " revealed key-only" : "",
        "id"_a = Digest().add_bytes(section.identity).value(),
        "seed"_a = seed.empty() ? "" : fmt::format(R"( data-seed="{}")", seed),
        "key"_a = has_key ? fmt::format(R"( data-key-title="{}")", escaped(section.key_title)) : "",
        "columns"_a = section.size.width, "rows"_a = section.size.height, "lines"_a = section.lines,
        "header"_a = header_html(section, language), "above_grid"_a = section.above_grid,
        "grid"_a = section.grid, "unsaved"_a = escaped(language.say("play-unsaved")),
        "tools"_a = section.tools, "zoom_tools"_a = section.zoom_tools,
        "zoom"_a = button(language, "zoom-out", "−") + button(language, "zoom-in", "+"),
        "lists"_a = section.lists,
        "reveal"_a = has_key ? R"(<button class="reveal"></button>)" : "",
        "buttons"_a =
            button(language, "print") + button(language, "restart") + button(language, "undo"),
        "help"_a = section.help,
        "footer"_a = seed.empty() ? "" : escaped(language.say("seed", {{"seed", seed}})));
}

std::string closing(Kind kind) {
    return fmt::format("<script>\n\"use strict\";\n{}{}{}</script>\n</body>\n</html>\n",
                       asset("playable/viewport.js"), asset("playable/page.js"),
                       own_asset(kind, "js"));
}

} // namespace fanfold::playable
