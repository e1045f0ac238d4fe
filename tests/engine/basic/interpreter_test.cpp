#include "engine/basic/idle_watch.hpp"
#include "engine/basic/interpreter.hpp"
#include "engine/formats/recording/recording.hpp"
#include "engine/machines/zx81/video.hpp"
#include "frontends/common/recording/recorder.hpp"

#include <doctest/doctest.h>

#include <utility>

namespace fanfold::basic {
namespace {

using namespace std::chrono_literals;

/// Shows the step at which each key came. It works for 100 steps, idles for 100, then waits.
class Stopwatch : public Interpreter {
public:
    State state() const override {
        return endless || since_key_ < 100 ? State::Running
               : since_key_ < 200          ? State::Idle
                                           : State::Waiting;
    }
    void take(const Event&) override {
        screen_.write({0, keys_++}, std::to_string(std::exchange(since_key_, 0)), {});
    }
    MachineTime step() override {
        ++since_key_;
        return endless ? 10s : 10ms;
    }
    bool starts_line() const override { return true; }
    const Screen& screen() override { return screen_; }
    std::vector<Line> lines() const override { return {}; }
    std::optional<int> running_line() const override { return std::nullopt; }
    std::vector<Variable> variables() const override { return {}; }

    bool endless = false;

private:
    Screen screen_{zx81::television};
    int since_key_ = 0;
    int keys_ = 0;
};

std::string text_after(Host& host, bool endless = false) {
    Stopwatch stopwatch;
    stopwatch.endless = endless;
    CHECK_THROWS_AS(drive(stopwatch, host), EndOfInput);
    return stopwatch.screen().text();
}

ScriptedHost script_of(std::string_view text) {
    return {read_recording(text).script(), [](auto&&...) { return true; }};
}

} // namespace

TEST_CASE("a script gives its keys to a program that idles, and pays for the work before") {
    ScriptedHost host = script_of("keys: ab");
    CHECK(text_after(host).starts_with("100\n100\n\n"));
    CHECK(host.time_paused > 2500ms);
    CHECK(host.time_paused <= 3s);
}

TEST_CASE("keys that came while working, idling and waiting replay at the same step") {
    ScriptedHost person = script_of("keys: <busy-1>a<busy-9>b<busy-99>c<busy-0>d<busy-12>e");
    Recorder recorder(person);
    const std::string live = text_after(recorder);
    CHECK(live.find("\n200\n") != live.npos);

    const Recording recording = read_recording(recorder.finish());
    std::size_t screens = 0;
    ScriptedHost replay(recording.script(), [&](std::size_t step, const Screen& screen) {
        CHECK(rows_of(screen) == recording.steps[step].rows);
        return ++screens > 0;
    });
    CHECK(text_after(replay) == live);
    replay.finish();
    CHECK(screens == recording.steps.size());
}

TEST_CASE("a script ends an endless program at the limit, unless a key is on its way") {
    ScriptedHost host = script_of("keys: <busy-9000>a");
    CHECK_FALSE(text_after(host, true).starts_with("\n"));
    CHECK(host.ran_away);
    REQUIRE(host.notices.size() == 1);
    CHECK(host.time_paused > 48h);
    CHECK(host.time_paused < 50h);
}

TEST_CASE("a program is idle once its picture has stood still for eight looks") {
    IdleWatch watch;
    for (int look = 0; look <= 8; ++look) {
        CHECK_FALSE(watch.is_idle(1s));
        watch.look("A", 1s);
    }
    CHECK(watch.is_idle(1s));
    CHECK_FALSE(watch.is_idle(4s));
    watch.look("B", 5s);
    CHECK_FALSE(watch.is_idle(5s));
    watch.look("C", 6min);
    CHECK(watch.is_idle(6min));
}

} // namespace fanfold::basic
