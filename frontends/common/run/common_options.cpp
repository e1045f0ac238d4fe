#include "frontends/common/run/common_options.hpp"

#include "frontends/common/run/printer_options.hpp"

#include <algorithm>

namespace fanfold {
namespace {

std::vector<ProgramOption> make_common_options() {
    std::vector<ProgramOption> options = {
        {"terminal", "", "Run in this terminal, as Fanfold does anyway when there is no display"},
        {"strict", "", "Keep the original's limits and crashes"},
        seed_option("The same seed and keys give the same run"),
        {"disk", "DIR",
         "The folder that is the machine's disk, or for the Atari an .atr image; by default "
         "~/.local/share/fanfold"},
        {"rom", "FILE", "Take the screen's letters from your own ZX81 or Atari ROM dump"},
        {"record", "FILE", "Write a recording of this run's keys and screens"},
        {"replay", "FILE", "Press a recording's keys with no display, and print the screens"},
        {.name = "compare",
         .value_name = "FILE",
         .help = "Replay a recording, and stop at the first screen that differs from it",
         .excludes = {"replay"}},
        {"screenshot", "FILE.png", "Save the last screen as a picture. This needs no display"},
        {"printer", "FILE",
         "Print to a .pdf, .png, .svg, .txt or .prn file; by default a new PDF on the disk"},
    };
    std::ranges::copy(printer_options(), std::back_inserter(options));
    options.push_back(stationery_option());
    return options;
}

} // namespace

const std::vector<ProgramOption>& common_options() {
    static const std::vector<ProgramOption> options = make_common_options();
    return options;
}

} // namespace fanfold
