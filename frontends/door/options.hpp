#pragma once

#include "engine/programs/mazed/mazed.hpp"
#include "frontends/common/ansi/painter.hpp"
#include "frontends/system/command/command_line.hpp"

namespace fanfold::door {

constexpr std::chrono::seconds default_time_limit = std::chrono::days(1);

struct DoorRequest : Request {
    Options options() override;
    /// `rest` is the maze and the name. Throws UsageError.
    void take_operands(std::span<const std::string> rest);

    mazed::MazedLaunch game;
    bool strict = false;
    std::string drop_file;
    std::string disk;
    std::string bulletin;
    std::string log;
    std::string welcome;
    std::optional<std::uint32_t> seed;
    std::optional<int> socket;
    bool telnet = false;
    bool no_ansi = false;
    std::optional<ansi::Charset> charset;
    int baud = 0; ///< 0 for full speed.
    std::chrono::seconds idle_limit{300};
    std::chrono::seconds time_limit = default_time_limit;
};

/// Without its `run`.
Command door_command();

/// How many of `words` are options and their values. A BBS may put a caller's own words after
/// those, so the parser must not see the rest.
std::size_t count_option_words(std::span<const std::string> words);

} // namespace fanfold::door
