#pragma once

#include "engine/base/geometry.hpp"

#include <functional>

namespace fanfold::maker {

/// How many times the usual work a search may be given.
constexpr int effort_limit = 1000;

/// How a long search is followed and stopped. Any thread may call these.
struct Watcher {
    std::function<bool()> wants_stop = [] { return false; };
    /// A size is being tried, and this much of the work allowed for it has gone.
    std::function<void(Size, int percent)> trying = [](Size, int) {};
};

} // namespace fanfold::maker
