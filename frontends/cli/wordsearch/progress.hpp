#pragma once

#include "engine/base/geometry.hpp"

#include <chrono>
#include <mutex>
#include <string>

namespace fanfold::cli {

/// One line on a terminal's standard error, shown only once the work has proved long. Any thread
/// may report to it.
class Progress {
public:
    /// `advice` follows each report of a size.
    Progress(std::int64_t puzzle_count, std::string advice);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { erase(); }

    void trying(Size size, int percent);
    void count_puzzle();
    void erase();

private:
    using Clock = std::chrono::steady_clock;

    bool is_due();
    void show(const std::string& detail);

    bool on_terminal_;
    std::int64_t puzzle_count_;
    std::string advice_;
    std::mutex mutex_;
    std::int64_t made_ = 0;
    Clock::time_point due_;
    bool showing_ = false;
};

} // namespace fanfold::cli
