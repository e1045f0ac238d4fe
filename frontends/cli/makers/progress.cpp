#include "frontends/cli/makers/progress.hpp"

#include "engine/base/error.hpp"
#include "frontends/system/command/stop_signals.hpp"
#include "frontends/system/files/console.hpp"
#include "frontends/system/files/progress_line.hpp"

#include <fmt/format.h>

#include <utility>

namespace fanfold::cli {

Progress::Progress(std::int64_t puzzle_count, bool seeks_smallest)
    : puzzle_count_(puzzle_count), seeks_smallest_(seeks_smallest) {
    show("");
    if (seeks_smallest) {
        catch_first_interrupt();
    }
}

maker::Watcher Progress::watcher() {
    return {was_interrupted, [this](Size size, int percent) {
                // A search reports far more often than anyone can read.
                thread_local int last = -1;
                if (std::exchange(last, percent) != percent) {
                    const std::scoped_lock lock(mutex_);
                    show(fmt::format("Trying {}x{}: {}%. {}", size.width, size.height, percent,
                                     seeks_smallest_ ? "Ctrl-C keeps the best so far." : ""));
                }
            }};
}

void Progress::count_puzzle() {
    const std::scoped_lock lock(mutex_);
    if (++made_ < puzzle_count_) {
        show("");
    }
}

std::string Progress::finish(Size last) {
    if (last == Size()) {
        throw Error("stopped before any puzzle was found");
    }
    std::string size = fmt::format("{}x{}", last.width, last.height);
    if (was_interrupted()) {
        tell("Stopped, keeping the best so far: " + size);
    }
    return size;
}

void Progress::show(const std::string& detail) const {
    ProgressLine::say(puzzle_count_ > 1
                          ? fmt::format("Puzzle {} of {}. {}", made_ + 1, puzzle_count_, detail)
                      : detail.empty() ? "Making the puzzle"
                                       : detail);
}

} // namespace fanfold::cli
