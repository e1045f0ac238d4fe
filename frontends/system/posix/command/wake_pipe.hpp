#pragma once

namespace fanfold {

/// While there are StopSignals, this is readable after any of them, or after `wake`.
int wake_descriptor();
/// Safe in a signal handler.
void wake();

} // namespace fanfold
