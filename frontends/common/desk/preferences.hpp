#pragma once

#include "engine/base/text_file.hpp"
#include "engine/devices/disk.hpp"
#include "frontends/common/display/look.hpp"
#include "frontends/common/sound/volume.hpp"

#include <array>

namespace fanfold::desk {

constexpr auto baud_rates = std::to_array({0, 300, 1200, 2400, 9600});

/// What the host keys switch, remembered between runs.
struct Preferences {
    display::Look look = display::every_effect;
    bool sound = true;
    bool period_pace = true;
    int baud = 0; ///< 0 is instant.
    bool green_bars = false;
    bool listing = true;
    bool keyboard = true;
    int volume = sound::default_volume;
    /// The real flicker of a ZX81's tape can harm some people.
    bool slow_stripes = true;

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

/// Lines of `name: value`. Reading throws Error, naming the line, for a value that it does not
/// know, and passes over an unknown name, which a later version may have written.
Preferences parse_preferences(std::string_view bytes, const TextDecoder& decoder = {});
std::string format_preferences(const Preferences& preferences);

struct Setting {
    std::string name;
    std::string meaning;
    std::vector<std::string> words;
    std::string word; ///< The one that holds.
};

/// As the file names them.
std::vector<Setting> settings_of(const Preferences& preferences);
void set_preference(Preferences& preferences, std::string_view name, std::string_view word);

constexpr std::string_view preferences_file = "preferences.txt";

/// The defaults if the folder has none.
Preferences load_preferences(const Disk& folder, const TextDecoder& decoder = {});

/// Saves only what has changed, since another window or tab may have changed the rest.
void save_preferences(Disk& folder, const Preferences& before, const Preferences& after);

} // namespace fanfold::desk
