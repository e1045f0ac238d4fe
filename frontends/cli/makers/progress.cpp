#include "frontends/cli/makers/progress.hpp"

#include "engine/base/error.hpp"
#include "frontends/system/command/stop_signals.hpp"
#include "frontends/system/files/console.hpp"

#include <fmt/format.h>

#include <utility>

namespace fanfold::cli {
namespace {

/// Quicker work is over before a line could be read.
constexpr std::chrono::milliseconds time_before_first_line{300};
constexpr std::chrono::milliseconds time_between_lines{100};
constexpr std::string_view clear_line = "\r\x1B[K";

} // namespace

Progress::Progress(std::int64_t puzzle_count, bool seeks_smallest)
    : on_terminal_(is_terminal(StandardError)), puzzle_count_(puzzle_count),
      seeks_smallest_(seeks_smallest), due_(Clock::now() + time_before_first_line) {
    if (seeks_smallest) {
        catch_first_interrupt();
    }
}

maker::Watcher Progress::watcher() {
    return {was_interrupted, [this](Size size, int percent) { trying(size, percent); }};
}

void Progress::count_puzzle(Size size) {
    const std::scoped_lock lock(mutex_);
    last_size_ = size;
    if (++made_ < puzzle_count_ && is_due()) {
        show("");
    }
}

void Progress::erase() {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(showing_, false)) {
        write_all(StandardError, clear_line);
    }
}

std::string Progress::finish() {
    erase();
    if (made_ == 0) {
        throw Error("stopped before any puzzle was found");
    }
    std::string size = fmt::format("{}x{}", last_size_.width, last_size_.height);
    if (was_interrupted()) {
        tell("Stopped, keeping the best so far: " + size);
    }
    return size;
}

void Progress::trying(Size size, int percent) {
    const std::scoped_lock lock(mutex_);
    if (is_due()) {
        show(fmt::format("Trying {}x{}: {}%. {}", size.width, size.height, percent,
                         seeks_smallest_ ? "Ctrl-C keeps the best so far." : ""));
    }
}

bool Progress::is_due() const {
    return on_terminal_ && Clock::now() >= due_;
}

void Progress::show(const std::string& detail) {
    const std::string count =
        puzzle_count_ > 1 ? fmt::format("Puzzle {} of {}. ", made_ + 1, puzzle_count_) : "";
    write_all(StandardError, fmt::format("{}{}{}", clear_line, count, detail));
    showing_ = true;
    due_ = Clock::now() + time_between_lines;
}

} // namespace fanfold::cli
