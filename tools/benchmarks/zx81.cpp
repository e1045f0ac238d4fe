// The figures for Sinclair BASIC in docs/performance.md. Each listing is run as a replay runs it.

#include "engine/devices/scripted_host.hpp"
#include "engine/programs/catalogue.hpp"
#include "tools/benchmarks/run_in_memory.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <ctime>

namespace fanfold {
namespace {

struct Workload {
    std::string_view name;
    std::string_view listing;
};

/// All are in FAST, where the real machine is at its best. The first is tests/data's sieve.bas.
constexpr auto workloads = std::to_array<Workload>({
    {"sieve.bas",
     "10 FAST\n20 DIM F(600)\n30 LET C=0\n40 FOR I=2 TO 600\n50 IF F(I) THEN GOTO 100\n"
     "60 LET C=C+1\n70 FOR J=I+I TO 600 STEP I\n80 LET F(J)=1\n90 NEXT J\n100 NEXT I\n"
     "110 PRINT C"},
    {"Functions", "10 FAST\n20 FOR I=1 TO 500\n30 LET A=SIN I+LN I*SQR I+RND\n40 NEXT I"},
    {"Strings", "10 FAST\n20 LET A$=\"FANFOLD PAPER\"\n30 FOR I=1 TO 2000\n"
                "40 LET A$=A$(2 TO )+A$(1)\n50 IF A$<\"F\" THEN LET B=VAL \"1+2\"\n60 NEXT I"},
    {"PRINT AT and PLOT", "10 FAST\n20 FOR I=1 TO 2000\n30 PRINT AT 5,5;\"SCORE\"\n"
                          "40 PLOT I/32,I/50\n50 NEXT I"},
    {"SCROLL", "10 FAST\n20 FOR I=1 TO 1000\n30 SCROLL\n40 PRINT TAB I/40;\"X\"\n50 NEXT I"},
});

void measure(const Workload& workload) {
    std::array<double, 21> times{};
    Milliseconds machine_time{};
    for (double& time : times) {
        ScriptedHost host({{}}, [](auto&&...) { return true; });
        const std::clock_t start = std::clock();
        run_in_memory("zx81", "A.B81", workload.listing, host);
        time = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        machine_time = host.time_paused;
    }
    std::ranges::sort(times);
    const double median = times[times.size() / 2];
    const auto real = static_cast<double>(machine_time.count());
    fmt::print("{:18} {:12.2f} {:18.1f} {:15.0f}\n", workload.name, median, real / 1000,
               real / median);
}

} // namespace
} // namespace fanfold

int main() {
    fmt::print("{:18} {:>12} {:>18} {:>15}\n", "", "CPU (ms)", "period pace (s)", "times as fast");
    for (const fanfold::Workload& workload : fanfold::workloads) {
        fanfold::measure(workload);
    }
}
