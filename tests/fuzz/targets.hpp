#pragma once

#include "engine/base/bytes.hpp"

#include <vector>

namespace fanfold::test {

/// A parser of ours. Given any bytes it may throw Error; anything else that goes wrong is a fault.
struct FuzzTarget {
    std::string_view name;
    void (*parse)(ByteView);
    std::vector<Bytes> (*seeds)();
};

const std::vector<FuzzTarget>& fuzz_targets();

} // namespace fanfold::test
