#pragma once

#include "engine/base/error.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace fanfold {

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

inline int core_count() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

/// `make(0)`, `make(1)` and so on, worked out on all cores. If any throws, so does this, and as it
/// would on one core.
template <typename Make>
auto parallel_map(std::size_t count, const Make& make) {
    std::vector<decltype(make(count))> results(count);
    std::vector<std::exception_ptr> failures(count);
    std::atomic<std::size_t> next = 0;
    run_on_threads(static_cast<int>(std::min<std::size_t>(count, core_count())), [&](int) {
        for (std::size_t index = next++; index < count; index = next++) {
            failures[index] = exception_of([&] { results[index] = make(index); });
            if (failures[index]) {
                next = count;
            }
        }
    });
    for (const std::exception_ptr& failure : failures) {
        if (failure) {
            std::rethrow_exception(failure);
        }
    }
    return results;
}

} // namespace fanfold
