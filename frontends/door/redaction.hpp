#pragma once

#include "frontends/door/options.hpp"

// Keeping the server's paths from callers.
namespace fanfold::door {

/// Whether what is written to standard error may reach a caller who is on standard output. It does
/// when the two are one, as under inetd, and Synchronet copies it from a pipe.
bool caller_may_read_errors(const DoorRequest& options);

/// Runs `work`. If a caller may read an Error from it, each path there is cut to its last name.
void with_paths_redacted(const DoorRequest& options, const std::function<void()>& work);

} // namespace fanfold::door
