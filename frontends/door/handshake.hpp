#pragma once

#include "frontends/door/telnet.hpp"
#include "frontends/system/command/caller_line.hpp"

// What a telnet caller's terminal is asked before the game. Each question waits only a moment.
namespace fanfold::door {

/// Until `telnet` knows the terminal's type. Returns any keys that came meanwhile.
Bytes await_terminal_type(CallerLine& line, Telnet& telnet);

/// Sends a letter of two bytes, and asks the terminal how far its cursor moved. False if it does
/// not answer. Keys that come meanwhile are added to `typed_ahead`.
bool speaks_utf8(CallerLine& line, Telnet& telnet, Bytes& typed_ahead);

} // namespace fanfold::door
