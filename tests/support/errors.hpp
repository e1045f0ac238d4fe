#pragma once

#include "engine/base/error.hpp"

#include <string>

namespace fanfold::test {

/// The message of the Error that `work` throws; empty if it throws none.
template <typename Work>
std::string error_from(Work work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

} // namespace fanfold::test
