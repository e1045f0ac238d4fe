#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/devices/memory_disk.hpp"
#include "engine/machines/atari/serial_signals.hpp"
#include "engine/machines/dos/video.hpp"
#include "engine/machines/zx81/tape_signal.hpp"
#include "frontends/common/desk/host_keys.hpp"
#include "frontends/common/desk/program_mode.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>

#include <deque>

namespace fanfold::test {
namespace {

using namespace std::chrono_literals;
using namespace desk;

/// Its clock moves only while the desk waits.
class TimedSurface : public Surface {
public:
    Clock::time_point now() const override { return Clock::time_point(1h) + time; }
    void present(const Scene& scene) override {
        texts.push_back(scene.screen.text());
        last_key = scene.keys.back().label;
        if (scene.paper != nullptr) {
            paper = paper_text(scene.paper->feed.paper());
            has_green_bars = scene.paper->green_bars;
        }
        if (scene.stripes) {
            stripes.push_back(*scene.stripes);
        }
    }
    std::optional<Input> next_input(Milliseconds wait) override {
        if (inputs.empty() || inputs.front().first > time + wait) {
            time += wait;
            return std::nullopt;
        }
        const auto [due, input] = inputs.front();
        inputs.pop_front();
        time = std::max(time, due);
        return input;
    }
    void play(Sound /*sound*/) override {}
    void set_volume(int level) override { volume = level; }
    bool plays_signals() const override { return has_speaker; }
    void play_signal(const Signal& /*signal*/, std::chrono::nanoseconds from) override {
        starts.push_back(std::chrono::round<Milliseconds>(from));
        is_playing = true;
    }
    void stop_signal() override { is_playing = false; }
    void log(std::string_view /*message*/) override {}
    void set_clipboard(std::string_view /*text*/) override {}
    std::string clipboard() override { return ""; }
    void toggle_full_screen() override {}

    bool has_speaker = true;
    std::deque<std::pair<Milliseconds, Input>> inputs;
    Milliseconds time{};
    std::vector<std::string> texts;
    std::vector<display::Stripes> stripes;
    std::string last_key;
    std::string paper;
    bool has_green_bars = false;
    std::vector<Milliseconds> starts;
    bool is_playing = false;
    int volume = 0;
};

struct Listening {
    ProgramMode& sit(Model machine = models::zx81) {
        desk.emplace(surface, fonts,
                     Environment{.disk = disk, .configuration = [this] { return disk; }},
                     preferences);
        host = &desk->push<ProgramMode>(
            Job{.machine = machine, .is_over_modem = preferences.baud != 0, .printer = &printer});
        host->report_key_details();
        return *host;
    }
    void at(Milliseconds time, const Event& event) { surface.inputs.emplace_back(time, event); }
    std::u32string typed() {
        std::u32string keys;
        while (const std::optional<Event> event = host->wait_for(1s)) {
            keys += event->key;
        }
        return keys;
    }
    /// The signal may end part of the way through the last.
    const display::Stripes& last_whole_frame() const { return surface.stripes.end()[-2]; }
    void call(int baud) {
        preferences.baud = baud;
        Screen menu(dos::text_mode);
        menu.write({0, 0}, "MENU", dos::text_mode.plain);
        sit(models::bbs_terminal).speaker().dial();
        host->show(menu);
        host->poll();
    }

    /// 5 s of silence, and 800 bits of 2.55 ms.
    const Signal tape = zx81::saving({"", Bytes(100, '\0')});
    TimedSurface surface;
    display::Fonts fonts;
    std::shared_ptr<MemoryDisk> disk = std::make_shared<MemoryDisk>();
    Printer printer;
    Preferences preferences;
    std::optional<Desk> desk;
    ProgramMode* host = nullptr;
};

double whiteness(const display::Stripes& stripes) {
    return static_cast<double>(std::ranges::count(stripes.levels, 255)) /
           static_cast<double>(stripes.levels.size());
}

} // namespace

TEST_CASE_FIXTURE(Listening, "a tape takes its real time, and the status line counts it down") {
    sit().speaker().play_signal(tape);
    CHECK(surface.time == 7040ms);
    CHECK(surface.starts == std::vector{0ms});
    CHECK(surface.last_key == "Skip the tape 0:01");
    CHECK_MESSAGE(surface.is_playing, "the sound device is left to finish");
}

TEST_CASE_FIXTURE(Listening, "SAVE's stripes are white for each pulse, and LOAD's between bursts") {
    sit().speaker().play_signal(tape);
    CHECK(whiteness(surface.stripes.front()) == 0);
    CHECK(whiteness(last_whole_frame()) == doctest::Approx(4 * 0.15 / 2.55).epsilon(0.02));
    host->speaker().play_signal(zx81::saving({"", Bytes(100, '\xFF')}));
    CHECK(whiteness(last_whole_frame()) == doctest::Approx(9 * 0.15 / 4.05).epsilon(0.02));

    surface.stripes.clear();
    host->speaker().play_signal(zx81::loading({"", Bytes(100, '\0')}));
    CHECK(whiteness(surface.stripes.front()) > 0.8);
    CHECK(whiteness(last_whole_frame()) < 0.4);

    const std::size_t shown = surface.stripes.size();
    host->wait_for(1s);
    host->speaker().play_signal(atari::disk_reading("x"));
    CHECK(surface.stripes.size() == shown);
}

TEST_CASE_FIXTURE(Listening, "slow stripes change less than three times a second") {
    preferences.slow_stripes = true;
    sit().speaker().play_signal(tape);
    CHECK(surface.stripes.size() > 7);
    CHECK(surface.stripes.size() < 3 * 7);
}

TEST_CASE_FIXTURE(Listening, "one key skips a tape, and nothing of that key is typed") {
    at(500ms, {.key = key::enter, .held = true});
    at(1000ms, {.key = 'x', .pressed = true});
    at(1500ms, {.key = 'x', .held = true});
    at(1600ms, {.key = 'x', .released = true});
    at(1700ms, {.key = 'x'});
    sit().speaker().play_signal(tape);
    CHECK(surface.time == 1s);
    CHECK(!surface.is_playing);
    CHECK(typed() == U"x");
}

TEST_CASE_FIXTURE(Listening, "Esc finishes the printing, and still reaches the program") {
    const std::string long_line = std::string(70, 'M') + "END\r";
    for (const char32_t pressed : {U'x', key::escape, key::end}) {
        printer = Printer();
        at(surface.time + 100ms, {pressed});
        sit();
        printer.send(long_line);
        CHECK(host->wait().key == pressed);
        host->wait_for(50ms);
        CHECK(has(surface.paper, "END") == (pressed == key::escape));
    }
}

TEST_CASE_FIXTURE(Listening, "a click skips a tape") {
    at(100ms, {key::left_press});
    sit();
    host->speaker().play_signal(tape);
    CHECK_FALSE(host->wait_for(50ms));
    CHECK(surface.time < 1s);
}

TEST_CASE_FIXTURE(Listening, "the key that skips a tape finishes the printing too") {
    at(100ms, {'x'});
    sit();
    printer.send(std::string(70, 'M') + "END\r");
    host->speaker().play_signal(tape);
    CHECK_FALSE(host->wait_for(50ms));
    CHECK(has(surface.paper, "END"));
}

TEST_CASE_FIXTURE(Listening, "green bars that are chosen in the menu show on the paper at once") {
    at(1s, {host_key::paper});
    at(2s, {key::down});
    sit();
    desk->change({.green_bars = true}, "");
    typed();
    host->wait_for(2s);
    CHECK(surface.has_green_bars);
    CHECK(desk->preferences().green_bars);
}

TEST_CASE_FIXTURE(Listening, "a letter that skips a disk is kept, and Esc is not") {
    const Signal long_file = atari::disk_reading(Bytes(10'000, 'x'));
    at(100ms, {'r'});
    at(200ms, {key::escape});
    sit().speaker().play_signal(long_file);
    host->speaker().play_signal(long_file);
    CHECK(surface.time == 200ms);
    CHECK(typed() == U"r");
}

TEST_CASE_FIXTURE(Listening, "host keys work during a tape, and the sound comes back in step") {
    at(1s, {key::function(6)});
    at(3s, {.key = host_key::louder, .shift = true});
    at(4s, {key::function(10)});
    sit().speaker().play_signal(tape);
    CHECK(surface.starts == std::vector{0ms, 3000ms});
    CHECK(surface.volume == sound::default_volume + 1);
    CHECK(surface.time == 4s);
    CHECK(typed().empty());
}

TEST_CASE_FIXTURE(Listening,
                  "there is no wait at the instant pace, in a terminal, or once closed") {
    SUBCASE("") {
        preferences.period_pace = false;
    }
    SUBCASE("") {
        surface.has_speaker = false;
    }
    SUBCASE("") {
        surface.inputs.emplace_back(0ms, Close{});
    }
    sit().speaker().play_signal(tape);
    CHECK(surface.time == 0s);
}

TEST_CASE_FIXTURE(Listening, "a muted signal only takes its time") {
    Signal muted = tape;
    muted.is_muted = true;
    sit().speaker().play_signal(muted);
    CHECK(surface.time == 7040ms);
    CHECK(surface.starts.empty());
}

TEST_CASE_FIXTURE(Listening, "the volume stops at its ends, and is remembered") {
    for (int press = 0; press < 12; ++press) {
        at(0ms, {.key = host_key::quieter, .shift = true});
    }
    sit().wait_for(1s);
    CHECK(surface.volume == 1);
    CHECK(has(format_preferences(desk->preferences()), "volume: 1\n"));
    CHECK(parse_preferences("volume: 10").volume == 10);
    CHECK_THROWS_AS(parse_preferences("volume: 11"), Error);
}

TEST_CASE_FIXTURE(Listening, "at a baud rate, the program's screen comes after CONNECT") {
    call(2400);
    CHECK(surface.time > 8s);
    CHECK(has(surface.texts.front(), "ATDT5550191"));
    CHECK(!has(surface.texts.front(), "CONNECT"));
    CHECK(has(join(surface.texts, ""), "CONNECT 2400"));
    CHECK(!has(join(surface.texts, ""), "MENU"));
    host->wait_for(1s);
    CHECK(has(surface.texts.back(), "MENU"));
}

TEST_CASE_FIXTURE(Listening, "no call is made at the instant rate; a terminal shows only its end") {
    call(0);
    CHECK(surface.time == 0s);
    surface.has_speaker = false;
    call(300);
    CHECK(surface.time == 1s);
    CHECK(has(join(surface.texts, ""), "CONNECT 300"));
}

} // namespace fanfold::test
