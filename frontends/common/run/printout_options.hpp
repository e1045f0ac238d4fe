#pragma once

#include "frontends/common/run/arguments.hpp"

// Options that `printer_setup_of` obeys, for the commands that offer them.
namespace fanfold {

/// Each has its choices in the order of its enumeration.
inline ProgramOption stationery_option() {
    return {"stationery",
            "LOOK",
            "Save the 9-pin printer's pages as black on white, or with holes and a used ribbon",
            {"plain", "fanfold", "green-bar"}};
}

inline ProgramOption line_end_option() {
    return {"line-end",
            "END",
            "What ends a line of printer bytes: CR LF or LF, CR alone, or the Atari's 155",
            {"crlf", "cr", "atari"}};
}

} // namespace fanfold
