#pragma once

#include <functional>
#include <iterator>
#include <vector>

namespace fanfold {

/// What `projection` gives for each of `range`, in order.
template <typename Range, typename Projection>
auto vector_of(const Range& range, Projection projection) {
    std::vector<std::decay_t<decltype(std::invoke(projection, *std::begin(range)))>> values;
    values.reserve(std::size(range));
    for (const auto& each : range) {
        values.push_back(std::invoke(projection, each));
    }
    return values;
}

} // namespace fanfold
