#pragma once

#include "engine/puzzles/making/watcher.hpp"

#include <chrono>
#include <mutex>
#include <string>

namespace fanfold::cli {

/// Watches a maker's search. It has one line on a terminal's standard error, shown only once the
/// work has proved long.
class Progress {
public:
    /// If `seeks_smallest`, the first Ctrl-C ends only the search, which keeps the best so far.
    Progress(std::int64_t puzzle_count, bool seeks_smallest);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { erase(); }

    /// Any thread may report to it.
    maker::Watcher watcher();
    void count_puzzle(Size size);
    /// Leaves the terminal clear, so that a puzzle can be shown there.
    void erase();
    /// Returns the last puzzle's size, as in "15x12". Throws Error if there was none.
    std::string finish();

private:
    using Clock = std::chrono::steady_clock;

    void trying(Size size, int percent);
    bool is_due() const;
    void show(const std::string& detail);

    bool on_terminal_;
    std::int64_t puzzle_count_;
    bool seeks_smallest_;
    std::mutex mutex_;
    std::int64_t made_ = 0;
    Size last_size_;
    Clock::time_point due_;
    bool showing_ = false;
};

} // namespace fanfold::cli
