// The figures for Atari BASIC in docs/performance.md. Our times are CPU time.

#include "engine/devices/scripted_host.hpp"
#include "engine/programs/program.hpp"
#include "tools/benchmarks/run_in_memory.hpp"

#include <fmt/core.h>

#include <ctime>

namespace fanfold {
namespace {

constexpr double frames_a_second = 59.92;

struct Trial {
    std::string_view name;
    /// From RUN to READY, on the real ROMs in atari800 as an NTSC 800XL.
    int real_frames;
    std::string_view listing;
};

constexpr auto trials = std::to_array<Trial>({
    {"sieve", 14251,
     R"(10 DIM F$(8191):F$="1":F$(8191)=F$:F$(2)=F$
20 FOR I=1 TO 8191:IF F$(I,I)="0" THEN 50
30 P=I+I+1:C=C+1:IF I+P>8191 THEN 50
40 FOR K=I+P TO 8191 STEP P:F$(K,K)="0":NEXT K
50 NEXT I:? C;" PRIMES"
)"},
    {"sort", 6866,
     R"(10 DIM A(100):FOR I=1 TO 100:A(I)=INT(RND(0)*1000):NEXT I
20 FOR I=1 TO 99:FOR J=1 TO 100-I:IF A(J)>A(J+1) THEN GOSUB 50
30 NEXT J:NEXT I:END
50 T=A(J):A(J)=A(J+1):A(J+1)=T:RETURN
)"},
    {"functions", 3470,
     R"(10 FOR I=1 TO 100:A=SQR(I)+SIN(I)*LOG(I)-I^2/7:NEXT I
)"},
    {"printing", 1847,
     R"(10 FOR I=1 TO 500:? I;" TIMES ";I;" IS",I*I:NEXT I
)"},
    {"empty loop", 1344,
     R"(10 FOR I=1 TO 10000:NEXT I
)"},
    {"drawing", 7922,
     R"(10 GRAPHICS 8:COLOR 1:FOR X=0 TO 319 STEP 2:PLOT 160,80:DRAWTO X,0:PLOT X,159:DRAWTO 160,80
20 NEXT X:FOR I=0 TO 628:PLOT 160+70*COS(I/100),80+70*SIN(I/100):NEXT I
)"},
    {"lines", 5930,
     R"(10 GRAPHICS 8:FOR I=0 TO 479:COLOR I:PLOT 0,I/3.1:DRAWTO 319,159-I/3.1:NEXT I
)"},
});

struct Timing {
    double cpu_seconds = 0;
    double paced_seconds = 0;

    friend auto operator<=>(const Timing&, const Timing&) = default;
};

/// The whole command but for starting the process: reading the listing, and running it to READY.
Timing time_once(const Trial& trial) {
    ScriptedHost host({}, {});
    const std::clock_t start = std::clock();
    run_in_memory("atari", "TRIAL.LST", trial.listing, host);
    return {static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC,
            std::chrono::duration<double>(host.time_paused).count()};
}

} // namespace
} // namespace fanfold

int main() {
    using namespace fanfold;
    fmt::print("{:12}{:>10}{:>12}{:>14}{:>14}\n", "program", "real", "unpaced", "times as fast",
               "period pace");
    for (const Trial& trial : trials) {
        std::array<Timing, 11> timings;
        std::ranges::generate(timings, [&] { return time_once(trial); });
        std::ranges::sort(timings);
        const auto [cpu, paced] = timings[timings.size() / 2];
        const double real = trial.real_frames / frames_a_second;
        fmt::print("{:12}{:8.1f} s{:9.1f} ms{:14.0f}{:+13.0f}%\n", trial.name, real, 1000 * cpu,
                   real / cpu, 100 * (paced / real - 1));
    }
}
