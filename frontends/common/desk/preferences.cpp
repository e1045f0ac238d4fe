#include "frontends/common/desk/preferences.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"

namespace fanfold::desk {
namespace {

constexpr std::size_t size_limit = 64 * kibibyte;

template <typename Value>
using Words = std::vector<std::pair<std::string, Value>>;

/// Calls `visit` with each setting's name, its field, and the word for each of its values.
template <typename Fields, typename Visit>
void for_each_setting(Fields& fields, Visit visit) {
    using enum display::Phosphor;
    const Words<bool> on_or_off = {{"on", true}, {"off", false}};
    Words<int> rates;
    for (const int rate : baud_rates) {
        rates.emplace_back(rate == 0 ? "instant" : std::to_string(rate), rate);
    }
    Words<int> volumes;
    for (int volume = sound::least_volume; volume <= sound::most_volume; ++volume) {
        volumes.emplace_back(std::to_string(volume), volume);
    }
    visit("display", fields.look.period, Words<bool>{{"period", true}, {"plain", false}});
    visit("scan lines", fields.look.scan_lines, on_or_off);
    visit("glow", fields.look.glow, on_or_off);
    visit("curvature", fields.look.curved, on_or_off);
    visit("monitor", fields.look.phosphor,
          Words<display::Phosphor>{{"colour", Colour}, {"green", Green}, {"amber", Amber}});
    visit("scaling", fields.look.whole_pixels, Words<bool>{{"4:3", false}, {"whole pixels", true}});
    visit("sound", fields.sound, on_or_off);
    visit("volume", fields.volume, volumes);
    visit("tape stripes", fields.slow_stripes, Words<bool>{{"real", false}, {"slow", true}});
    visit("pace", fields.period_pace, Words<bool>{{"period", true}, {"instant", false}});
    visit("baud", fields.baud, rates);
    visit("green bars", fields.green_bars, on_or_off);
    visit("listing", fields.listing, on_or_off);
    visit("keyboard", fields.keyboard, on_or_off);
}

} // namespace

void set_preference(Preferences& preferences, std::string_view name, std::string_view word) {
    for_each_setting(preferences, [&](std::string_view its_name, auto& field, const auto& words) {
        if (its_name != name) {
            return;
        }
        std::vector<std::string> known;
        for (const auto& [text, value] : words) {
            known.push_back(text);
            field = text == word ? value : field;
        }
        if (std::ranges::find(known, word) == known.end()) {
            throw Error("{} is one of {}, not \"{:.40}\"", name, join(known, ", "), word);
        }
    });
}

Preferences parse_preferences(std::string_view bytes, const TextDecoder& decoder) {
    Preferences preferences;
    int number = 0;
    bool names_display = false;
    for (const std::string& line : split_lines(ascii_lower(decode_text(bytes, decoder)))) {
        const std::string_view text = line;
        const std::size_t colon = text.find(':');
        names_display |= trim(text.substr(0, colon)) == "display";
        in_place(fmt::format("line {}", ++number), [&] {
            set_preference(preferences, trim(text.substr(0, colon)), trim(text.substr(colon + 1)));
        });
    }
    // Release 1.0.0 asked for plain pixels by turning these two off.
    if (display::Look& look = preferences.look; !names_display) {
        look.period = look.scan_lines || look.glow;
    }
    return preferences;
}

std::vector<Setting> settings_of(const Preferences& preferences) {
    std::vector<Setting> settings;
    for_each_setting(preferences, [&](std::string_view name, const auto& field, const auto& words) {
        Setting& setting = settings.emplace_back(Setting{std::string(name)});
        for (const auto& [word, value] : words) {
            setting.words.push_back(word);
            setting.word = value == field ? word : setting.word;
        }
    });
    return settings;
}

std::string format_preferences(const Preferences& preferences) {
    std::string text;
    for (const Setting& setting : settings_of(preferences)) {
        text += fmt::format("{}: {}\n", setting.name, setting.word);
    }
    return text;
}

Preferences load_preferences(const Disk& folder, const TextDecoder& decoder) {
    if (!folder.exists(preferences_file)) {
        return {};
    }
    const Bytes bytes = folder.require(preferences_file, size_limit);
    return in_place(folder.path_of(preferences_file),
                    [&] { return parse_preferences(bytes, decoder); });
}

} // namespace fanfold::desk
