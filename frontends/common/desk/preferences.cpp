#include "frontends/common/desk/preferences.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"

namespace fanfold::desk {
namespace {

constexpr std::size_t size_limit = 64 * kibibyte;

template <typename Value>
using Words = std::vector<std::pair<std::string, Value>>;

struct SettingLabel {
    std::string_view name;
    std::string_view meaning;
};

/// Calls `visit` with each setting's label, its field, and the word for each of its values.
template <typename Fields, typename Visit>
void for_each_setting(Fields& fields, Visit visit) {
    using enum display::Phosphor;
    const Words<bool> on_or_off = {{"on", true}, {"off", false}};
    Words<int> rates;
    for (const int rate : baud_rates) {
        rates.emplace_back(rate == 0 ? "instant" : std::to_string(rate), rate);
    }
    Words<int> volumes;
    for (int volume = sound::min_volume; volume <= sound::max_volume; ++volume) {
        volumes.emplace_back(std::to_string(volume), volume);
    }
    visit({"display", "Each machine is on its own television or monitor, or else in plain pixels. "
                      "F7 switches this too."},
          fields.look.period, Words<bool>{{"period", true}, {"plain", false}});
    visit({"scan lines", "The period display has a dark line between its rows of pixels."},
          fields.look.scan_lines, on_or_off);
    visit({"glow", "On the period display, bright light spreads a little in the glass."},
          fields.look.glow, on_or_off);
    visit({"curvature", "The period display bulges, as a tube does."}, fields.look.curved,
          on_or_off);
    visit({"monitor", "A colour tube, or one with a single phosphor. F8 switches this too."},
          fields.look.phosphor,
          Words<display::Phosphor>{{"colour", Colour}, {"green", Green}, {"amber", Amber}});
    visit({"scaling", "The picture has the true shape of a tube, or every pixel is the same size. "
                      "F9 switches this too."},
          fields.look.whole_pixels, Words<bool>{{"4:3", false}, {"whole pixels", true}});
    visit({"sound", "The keys, the printer, tapes, disks and the modem. F6 switches this too."},
          fields.sound, on_or_off);
    visit({"volume", "Shift-F3 is quieter, and Shift-F4 is louder."}, fields.volume, volumes);
    visit({"tape stripes", "While a ZX81's tape plays, slow stripes change less than three times a "
                           "second. The real ones flash, which can cause seizures."},
          fields.slow_stripes, Words<bool>{{"slow", true}, {"real", false}});
    visit({"pace", "Programs, tapes and the printer take as long as they did then, or no time. F10 "
                   "switches this too."},
          fields.period_pace, Words<bool>{{"period", true}, {"instant", false}});
    visit({"baud", "The speed of the modem in MAZED!, where F10 switches it too."}, fields.baud,
          rates);
    visit({"green bars", "The fanfold paper on the screen is white, or has green bars."},
          fields.green_bars, on_or_off);
    visit({"listing", "A BASIC's program and variables are shown beside its screen. Shift-F5 "
                      "switches this too."},
          fields.listing, on_or_off);
    visit(
        {"keyboard", "The ZX81's keyboard is shown under its screen. Shift-F6 switches this too."},
        fields.keyboard, on_or_off);
}

} // namespace

void set_preference(Preferences& preferences, std::string_view name, std::string_view word) {
    for_each_setting(preferences, [&](SettingLabel label, auto& field, const auto& words) {
        if (label.name != name) {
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
        with_error_context(fmt::format("line {}", ++number), [&] {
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
    for_each_setting(preferences, [&](SettingLabel label, const auto& field, const auto& words) {
        Setting& setting =
            settings.emplace_back(Setting{std::string(label.name), std::string(label.meaning)});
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
    return with_error_context(folder.path_of(preferences_file),
                              [&] { return parse_preferences(bytes, decoder); });
}

void save_preferences(Disk& folder, const Preferences& before, const Preferences& after) {
    Preferences merged = after;
    // A damaged file is replaced.
    failure_of(
        [&] { merged = folder.exists(preferences_file) ? load_preferences(folder) : after; });
    const std::vector<Setting> old = settings_of(before);
    std::size_t index = 0;
    for (const Setting& setting : settings_of(after)) {
        if (setting.word != old[index++].word) {
            set_preference(merged, setting.name, setting.word);
        }
    }
    folder.write(preferences_file, format_preferences(merged));
}

} // namespace fanfold::desk
