#include "engine/formats/crossword/markup.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/html/html.hpp"

#include <algorithm>

namespace fanfold::crossword {
namespace {

constexpr std::string_view formatting_tags = " a b big br center cite code del div em font i img "
                                             "ins li mark ol p s small span strike strong sub sup "
                                             "tt u ul ";
constexpr std::string_view name_characters = "#0123456789abcdefghijklmnopqrstuvwxyz";

/// The letters and digits that open `text`, which is in lower case.
std::string_view name_opening(std::string_view text) {
    return text.substr(0, text.find_first_not_of(name_characters));
}

/// `rest` follows a bracket. "a<b and c>d" has no tag, since an attribute has a value.
bool opens_tag(std::string_view rest) {
    rest.remove_prefix(rest.starts_with('/') ? 1 : 0);
    const std::string_view name = name_opening(rest);
    const std::size_t end = rest.find_first_of("<>");
    if (end == rest.npos || rest[end] != '>' ||
        formatting_tags.find(fmt::format(" {} ", name)) == rest.npos) {
        return false;
    }
    const std::string_view inside = rest.substr(name.size(), end - name.size());
    return inside.find_first_not_of(" /") == rest.npos ||
           (trim(inside.substr(0, 1)).empty() && inside.find('=') != rest.npos);
}

/// Setters leave "x<y", "<sigh>" and "cut&copy" unescaped, and a browser would swallow them.
std::string with_strays_escaped(std::string_view html) {
    const std::string lowered = ascii_lower(html);
    std::string escaped;
    int tags = 0;
    for (std::size_t index = 0; index < html.size(); ++index) {
        const std::string_view rest = std::string_view(lowered).substr(index + 1);
        if (html[index] == '&' && !rest.substr(name_opening(rest).size()).starts_with(';')) {
            escaped += "&amp;";
        } else if (html[index] == '<' && !opens_tag(rest)) {
            escaped += "&lt;";
        } else {
            escaped += html[index];
            tags += html[index] == '<' && !rest.starts_with("br") ? 1 : 0;
        }
    }
    if (tags > tag_limit) {
        throw Error("a text has {} HTML tags: the limit is {}", tags, tag_limit);
    }
    return escaped;
}

/// In Unicode's small characters if it has them all, and otherwise as in 10^(A+B).
std::string raised_or_lowered(const std::string& text, bool raised) {
    constexpr std::u32string_view full = U" 0123456789+-−=()aehklmnopstxbcdfgijruvwyz";
    const std::u32string_view small =
        raised ? U" ⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵉʰᵏˡᵐⁿᵒᵖˢᵗˣᵇᶜᵈᶠᵍⁱʲʳᵘᵛʷʸᶻ" : U" ₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕₖₗₘₙₒₚₛₜₓ";
    std::u32string shifted = to_utf32(text);
    for (char32_t& c : shifted) {
        if (full.find(c) >= small.size()) {
            return (raised ? "^" : "_") + (shifted.size() == 1 ? text : "(" + text + ")");
        }
        c = small[full.find(c)];
    }
    return to_utf8(shifted);
}

std::string plain_text_of(const HtmlNode& node, Changes& changes) {
    const std::string& tag = node.tag;
    std::string text = node.text;
    for (const HtmlNode& child : node.children) {
        const bool is_block = child.tag == "p" || child.tag == "div" || child.tag == "li";
        text += is_block && !text.empty() && !text.ends_with('\n') ? "\n" : "";
        text += plain_text_of(child, changes);
        text += is_block && &child != &node.children.back() ? "\n" : "";
    }
    if (tag == "br") {
        return "\n";
    }
    if (tag == "sup" || tag == "sub") {
        return raised_or_lowered(text, tag == "sup");
    }
    if (tag == "s" || tag == "strike" || tag == "del") {
        note(changes, "text that is struck out now says so, in square brackets");
        return fmt::format("[struck out: {}]", text);
    }
    if (tag == "img") {
        note(changes, "pictures in the text were dropped, and are marked in square brackets");
        return text.empty() ? "[picture]" : fmt::format("[picture: {}]", text);
    }
    if (!tag.empty() && tag != "html") {
        note(changes, "italics and other formatting were dropped");
    }
    return text;
}

} // namespace

std::string from_markup(std::string_view html, Changes& changes) {
    return html.find_first_of("<&") == html.npos
               ? std::string(html)
               : plain_text_of(parse_html(with_strays_escaped(html)), changes);
}

std::string to_markup(std::string_view text) {
    return replace_all(text, {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\n", "<br>"}});
}

} // namespace fanfold::crossword
