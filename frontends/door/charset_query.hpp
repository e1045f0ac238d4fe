#pragma once

#include "frontends/door/telnet.hpp"
#include "frontends/system/caller_line.hpp"

namespace fanfold::door {

/// Sends a letter of two bytes, and asks the terminal how far its cursor moved. False if it does
/// not answer within `patience`. Keys that come meanwhile are added to `typed_ahead`.
bool speaks_utf8(CallerLine& line, Telnet& telnet, Bytes& typed_ahead, Clock::duration patience);

} // namespace fanfold::door
