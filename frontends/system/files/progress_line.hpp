#pragma once

#include <mutex>
#include <string>
#include <thread>

namespace fanfold {

/// One line on a terminal's standard error, which says what is being done and for how long. It
/// appears only once the work has proved long. There is one at a time, and any thread may use it.
class ProgressLine {
public:
    explicit ProgressLine(std::string activity);
    ~ProgressLine();

    static void say(std::string activity);
    /// If `descriptor` is a terminal, the line is off it for as long as the result lives.
    static std::unique_lock<std::mutex> hold_for(int descriptor);

private:
    std::thread ticker_;
};

} // namespace fanfold
