#pragma once

#include "engine/base/calendar.hpp"
#include "tests/frontends/door/door_support.hpp"
#include "tests/support/mazed_screens.hpp"

namespace fanfold::test {

/// A board in a time zone where it is about noon, so that no test meets midnight.
struct DailyDoor : Board {
    DailyDoor() {
        using namespace std::chrono;
        const auto now = system_clock::now();
        zone = fmt::format("TZ=NOON{:+}", floor<hours>(now - floor<days>(now)).count() - 12);
        today = iso_text(Day(floor<days>(now).time_since_epoch()));
    }

    /// With this board as its disk.
    Command door(Command words) const {
        words.insert(words.begin(), {zone, executable("fanfold-door"), "--disk", folder.path()});
        return words;
    }

    Command daily(const std::string& name, Command options = {}) const {
        options.insert(options.end(), {"--daily", "--player", name});
        return door(options);
    }

    /// The screen of today's maze, as a caller named Scout sees it and hangs up.
    std::string look(Command options = {}) const {
        options.emplace_back("--no-ansi");
        const std::string sent = run(daily("Scout", options), "x").out;
        const std::string screen = sent.substr(sent.rfind(" MAZED! "));
        return screen.substr(0, screen.find("Best:"));
    }

    std::string table_path() const { return folder / ("DAILY-" + today.substr(0, 7) + ".TAB"); }

    std::string zone;
    std::string today;
};

} // namespace fanfold::test
