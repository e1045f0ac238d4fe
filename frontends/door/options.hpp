#pragma once

#include "engine/programs/session.hpp"
#include "frontends/ansi/painter.hpp"

namespace fanfold::door {

struct Options {
    Settings settings;
    std::string drop_file;
    std::string disk;
    std::optional<std::uint32_t> seed;
    std::optional<int> socket;
    bool telnet = false;
    bool no_ansi = false;
    std::optional<ansi::Charset> charset;
    int baud = 0; ///< 0 for full speed.
    int idle_seconds = 300;
    std::optional<int> time_limit_seconds;
};

/// Nothing if the help or the version was asked for, and printed. Throws UsageError.
std::optional<Options> parse_options(std::vector<std::string> arguments);

} // namespace fanfold::door
