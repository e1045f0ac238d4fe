#pragma once

#include <string>

namespace fanfold {

/// The home folder that the system records for the account that we run as; empty if it has none.
std::string account_home();

} // namespace fanfold
