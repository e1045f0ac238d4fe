#include "engine/formats/recording/key_names.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <array>
#include <limits>

namespace fanfold {
namespace {

struct KeyName {
    std::string_view name;
    char32_t key;
};

constexpr auto key_names = std::to_array<KeyName>({
    {"space", ' '},
    {"lt", '<'},
    {"enter", key::enter},
    {"backspace", key::backspace},
    {"delete", key::del},
    {"tab", key::tab},
    {"esc", key::escape},
    {"up", key::up},
    {"down", key::down},
    {"left", key::left},
    {"right", key::right},
    {"home", key::home},
    {"end", key::end},
    {"page-up", key::page_up},
    {"page-down", key::page_down},
    {"insert", key::insert},
    {"left-press", key::left_press},
    {"left-release", key::left_release},
    {"right-press", key::right_press},
    {"right-release", key::right_release},
    {"move", key::mouse_move},
    {"wheel-up", key::wheel_up},
    {"wheel-down", key::wheel_down},
    {"wheel-left", key::wheel_left},
    {"wheel-right", key::wheel_right},
});

// Inside <...> a literal ">" would end the name.
constexpr std::string_view greater_than = "gt";

struct Modifier {
    std::string_view prefix;
    bool Event::*flag;
};

constexpr auto modifiers = std::to_array<Modifier>({{"press-", &Event::pressed},
                                                    {"release-", &Event::released},
                                                    {"pasted-", &Event::pasted},
                                                    {"held-", &Event::held},
                                                    {"ctrl-", &Event::ctrl},
                                                    {"amiga-", &Event::alt},
                                                    {"shift-", &Event::shift}});

/// Other ways to write a key, which are read and never written.
constexpr std::string_view alt_prefix = "alt-";
constexpr auto zx81_keys = std::to_array<KeyName>(
    {{"edit", '1'}, {"graphics", '9'}, {"function", key::enter}, {"stop", 'a'}});

constexpr std::string_view busy_prefix = "busy-";
constexpr std::string_view close_name = "close";

std::optional<int> parse_count(std::string_view text) {
    const auto number = parse_integer(text);
    if (!number || *number < 0 || *number >= std::numeric_limits<int>::max()) {
        return std::nullopt;
    }
    return static_cast<int>(*number);
}

std::optional<Event> with_cell(Event event, std::string_view place) {
    const std::vector<std::string> parts = split(place, ',');
    const auto x = parse_count(parts.front());
    const auto y = parse_count(parts.back());
    if (parts.size() != 2 || !x || !y) {
        return std::nullopt;
    }
    event.cell = {*x, *y};
    return event;
}

std::optional<Event> parse_event(std::string_view name) {
    Event event;
    for (const Modifier& modifier : modifiers) {
        if (ascii_lower(name).starts_with(modifier.prefix)) {
            event.*modifier.flag = true;
            name.remove_prefix(modifier.prefix.size());
        }
    }
    if (ascii_lower(name).starts_with(alt_prefix)) {
        event.alt = true;
        name.remove_prefix(alt_prefix.size());
    }
    for (const KeyName& shifted : zx81_keys) {
        if (equal_ignoring_case(name, shifted.name)) {
            event.key = shifted.key;
            event.alt = true;
            return event;
        }
    }
    const bool is_greater_than = equal_ignoring_case(name, greater_than);
    const std::u32string text = to_utf32(is_greater_than           ? ">"
                                         : event.ctrl || event.alt ? ascii_lower(name)
                                                                   : name);
    if (text.size() == 1 && (event != Event{} || is_greater_than)) {
        event.key = text.front();
        return event;
    }
    const std::size_t colon = name.find(':');
    for (const KeyName& known : key_names) {
        if (equal_ignoring_case(name.substr(0, colon), known.name)) {
            event.key = known.key;
            if (event.is_mouse() != (colon != name.npos)) {
                return std::nullopt;
            }
            return event.is_mouse() ? with_cell(event, name.substr(colon + 1)) : event;
        }
    }
    return std::nullopt;
}

std::string format_event(const Event& event) {
    std::string prefixes;
    for (const Modifier& modifier : modifiers) {
        prefixes += event.*modifier.flag ? modifier.prefix : "";
    }
    const auto known = std::ranges::find(key_names, event.key, &KeyName::key);
    if (known == key_names.end()) {
        const std::string text = to_utf8(event.key);
        return prefixes.empty()
                   ? text
                   : fmt::format("<{}{}>", prefixes, text == ">" ? greater_than : text);
    }
    return fmt::format("<{}{}{}>", prefixes, known->name,
                       event.is_mouse() ? fmt::format(":{},{}", event.cell.x, event.cell.y) : "");
}

} // namespace

Cues parse_keys(std::string_view text) {
    const std::u32string characters = to_utf32(text);
    Cues cues;
    std::optional<int> empty_polls;
    for (std::size_t at = 0; at < characters.size(); ++at) {
        std::optional<Event> event = Event{characters[at] == '\t' ? key::tab : characters[at]};
        if (characters[at] == '<') {
            const std::size_t end = characters.find('>', at);
            if (end == characters.npos) {
                throw Error("a key name has no closing >; the < key is written <lt>");
            }
            const std::string name = to_utf8(characters.substr(at + 1, end - at - 1));
            at = end;
            if (ascii_lower(name).starts_with(busy_prefix)) {
                empty_polls = parse_count(name.substr(busy_prefix.size()));
                if (empty_polls) {
                    continue;
                }
            }
            event = parse_event(name);
            if (!event && !equal_ignoring_case(name, close_name)) {
                throw Error("there is no key named <{:.40}>", name);
            }
        }
        cues.push_back({event, std::exchange(empty_polls, std::nullopt)});
    }
    return cues;
}

std::string format_keys(const Cues& cues) {
    std::string text;
    for (const Cue& cue : cues) {
        if (cue.empty_polls) {
            text += fmt::format("<{}{}>", busy_prefix, *cue.empty_polls);
        }
        text += cue.event ? format_event(*cue.event) : fmt::format("<{}>", close_name);
    }
    return text;
}

} // namespace fanfold
