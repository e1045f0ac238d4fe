#pragma once

#include "engine/puzzles/making/watcher.hpp"

#include <cstdint>
#include <mutex>
#include <string>

namespace fanfold::cli {

/// Watches a maker's search, for the progress line. Any thread may report to it.
class Progress {
public:
    /// If `seeks_smallest`, the first Ctrl-C ends only the search, which keeps the best so far.
    explicit Progress(std::int64_t puzzle_count, bool seeks_smallest = false);

    maker::Watcher watcher();
    void count_puzzle();
    /// Returns the last puzzle's size, as in "15x12". Throws Error if that is empty.
    static std::string finish(Size last);

private:
    void show(const std::string& detail) const;

    std::int64_t puzzle_count_;
    bool seeks_smallest_;
    std::mutex mutex_;
    std::int64_t made_ = 0;
};

} // namespace fanfold::cli
