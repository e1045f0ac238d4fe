#pragma once

#include "engine/machines/amiga/intuition.hpp"

namespace fanfold::amiga {

/// Asks until the number is from `least` to `most`. Nothing if it is cancelled.
std::optional<int> request_number(Intuition& intuition, std::string title, int offered, int least,
                                  int most);

} // namespace fanfold::amiga
