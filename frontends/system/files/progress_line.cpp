#include "frontends/system/files/progress_line.hpp"

#include "frontends/system/files/console.hpp"
#include "frontends/system/files/descriptor.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <chrono>
#include <condition_variable>
#include <system_error>
#include <utility>

namespace fanfold {
namespace {

using SteadyClock = std::chrono::steady_clock;

/// Quicker work is over before a line could be read.
constexpr std::chrono::milliseconds time_before_first_line{400};
constexpr std::chrono::milliseconds time_between_lines{100};
constexpr std::string_view clear_line = "\r\x1B[K";

struct Line {
    std::mutex mutex;
    std::condition_variable ended;
    std::string activity;
    SteadyClock::time_point due;
    bool is_wanted = false;
    bool is_shown = false;
};

Line& the_line() {
    static Line line;
    return line;
}

void tick() {
    Line& line = the_line();
    const SteadyClock::time_point start = SteadyClock::now();
    std::unique_lock lock(line.mutex);
    while (!line.ended.wait_for(lock, time_between_lines, [&] { return !line.is_wanted; })) {
        if (const SteadyClock::time_point now = SteadyClock::now(); now >= line.due) {
            write_all(StandardError, fmt::format("{}{:.1f} s  {}", clear_line,
                                                 std::chrono::duration<double>(now - start).count(),
                                                 line.activity));
            line.is_shown = true;
        }
    }
}

} // namespace

ProgressLine::ProgressLine(std::string activity) {
    say(std::move(activity));
    the_line().is_wanted = true;
    the_line().due = SteadyClock::now() + time_before_first_line;
    try {
        ticker_ = is_terminal(StandardError) ? std::thread(tick) : std::thread();
    } catch (const std::system_error&) {
        // Where threads are rationed, the work matters more.
    }
}

ProgressLine::~ProgressLine() {
    {
        const std::scoped_lock lock(the_line().mutex);
        the_line().is_wanted = false;
        if (std::exchange(the_line().is_shown, false)) {
            write_all(StandardError, clear_line);
        }
    }
    the_line().ended.notify_one();
    if (ticker_.joinable()) {
        ticker_.join();
    }
}

void ProgressLine::say(std::string activity) {
    const std::scoped_lock lock(the_line().mutex);
    the_line().activity = std::move(activity);
}

std::unique_lock<std::mutex> ProgressLine::hold_for(int descriptor) {
    Line& line = the_line();
    std::unique_lock lock(line.mutex);
    if (!line.is_wanted || isatty(descriptor) == 0) {
        return {};
    }
    if (std::exchange(line.is_shown, false)) {
        write_all(StandardError, clear_line);
        line.due = SteadyClock::now() + time_before_first_line;
    }
    return lock;
}

} // namespace fanfold
