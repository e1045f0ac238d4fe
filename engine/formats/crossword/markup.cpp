#include "engine/formats/crossword/markup.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace fanfold::crossword {
namespace {

constexpr std::size_t longest_entity = 12;
constexpr std::size_t longest_tag = 256;

struct Entity {
    std::string_view name;
    char32_t character;
};

constexpr auto entities = std::to_array<Entity>({
    {"amp", '&'},    {"lt", '<'},      {"gt", '>'},      {"quot", '"'},    {"apos", '\''},
    {"nbsp", 0xA0},  {"ndash", U'–'},  {"mdash", U'—'},  {"hellip", U'…'}, {"lsquo", U'‘'},
    {"rsquo", U'’'}, {"ldquo", U'“'},  {"rdquo", U'”'},  {"copy", U'©'},   {"reg", U'®'},
    {"trade", U'™'}, {"pound", U'£'},  {"euro", U'€'},   {"cent", U'¢'},   {"deg", U'°'},
    {"times", U'×'}, {"divide", U'÷'}, {"frac12", U'½'}, {"szlig", U'ß'},  {"aelig", U'æ'},
    {"AElig", U'Æ'}, {"oslash", U'ø'}, {"Oslash", U'Ø'},
});

/// These follow a letter, as in "eacute".
constexpr auto accents = std::to_array<Entity>({{"grave", 0x300},
                                                {"acute", 0x301},
                                                {"circ", 0x302},
                                                {"tilde", 0x303},
                                                {"uml", 0x308},
                                                {"ring", 0x30A},
                                                {"cedil", 0x327}});

constexpr auto tags =
    std::to_array<std::string_view>({"a", "b", "big", "br", "div", "em", "font", "i", "img", "p",
                                     "s", "small", "span", "strike", "strong", "sub", "sup", "u"});

std::optional<std::string> numbered_character(std::string_view digits) {
    const bool hex = digits.starts_with('x') || digits.starts_with('X');
    const char* last = digits.data() + digits.size();
    std::uint32_t code = 0;
    const char* end = std::from_chars(digits.data() + (hex ? 1 : 0), last, code, hex ? 16 : 10).ptr;
    return end == last && code != 0 ? std::optional(to_utf8(char32_t{code})) : std::nullopt;
}

std::optional<std::string> entity_text(std::string_view name) {
    if (name.starts_with('#')) {
        return numbered_character(name.substr(1));
    }
    for (const Entity& entity : entities) {
        if (name == entity.name) {
            return to_utf8(entity.character);
        }
    }
    for (const Entity& accent : accents) {
        if (!name.empty() && name.substr(1) == accent.name) {
            return composed(name.front() + to_utf8(accent.character));
        }
    }
    return std::nullopt;
}

/// What lies between the first character and `close`, if that comes soon enough.
std::optional<std::string_view> enclosed(std::string_view text, char close, std::size_t limit) {
    const std::size_t end = text.substr(0, limit).find(close);
    return end == text.npos ? std::nullopt : std::optional(text.substr(1, end - 1));
}

std::string tag_name(std::string_view tag) {
    tag.remove_prefix(tag.starts_with('/') ? 1 : 0);
    return ascii_lower(tag.substr(0, tag.find_first_of(" /")));
}

} // namespace

PlainText from_markup(std::string_view html) {
    PlainText plain;
    while (!html.empty()) {
        const auto name = html[0] == '&' ? enclosed(html, ';', longest_entity) : std::nullopt;
        const auto tag = html[0] == '<' ? enclosed(html, '>', longest_tag) : std::nullopt;
        if (const auto character = name ? entity_text(*name) : std::nullopt) {
            plain.text += *character;
            html.remove_prefix(name->size() + 2);
        } else if (tag && std::ranges::count(tags, tag_name(*tag)) > 0) {
            const bool breaks_line = tag_name(*tag) == "br";
            plain.text += breaks_line || *tag == "/p" || *tag == "/div" ? "\n" : "";
            plain.lost_formatting |= !breaks_line;
            html.remove_prefix(tag->size() + 2);
        } else {
            plain.text += html[0];
            html.remove_prefix(1);
        }
    }
    return plain;
}

std::string to_markup(std::string_view text) {
    std::string html;
    for (const char c : text) {
        switch (c) {
        case '&': html += "&amp;"; break;
        case '<': html += "&lt;"; break;
        case '>': html += "&gt;"; break;
        case '\n': html += "<br>"; break;
        default: html += c;
        }
    }
    return html;
}

} // namespace fanfold::crossword
