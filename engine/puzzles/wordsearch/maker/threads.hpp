#pragma once

#include <future>
#include <vector>

namespace fanfold::maker {

/// Runs `work(0)` here and `work(1)` to `work(count - 1)` beside it, and waits for them all.
/// The work must not depend on them all running: where threads are rationed, fewer start.
template <typename Work>
void run_on_threads(int count, const Work& work) {
    std::vector<std::future<void>> others;
    try {
        for (int thread = 1; thread < count; ++thread) {
            others.push_back(std::async(std::launch::async, work, thread));
        }
    } catch (const std::system_error&) {
        // Those that did start take its share.
    }
    work(0);
    for (std::future<void>& other : others) {
        other.get();
    }
}

} // namespace fanfold::maker
