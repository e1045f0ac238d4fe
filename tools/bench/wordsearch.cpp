// The figures for the Amiga's WordSearch in docs/performance.md. All times are CPU time.

#include "engine/base/assets.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/devices/scripted_host.hpp"
#include "engine/programs/program.hpp"
#include "engine/programs/wordsearch/project.hpp"
#include "engine/puzzles/wordsearch/backtracker.hpp"
#include "tools/bench/run_in_memory.hpp"

#include <fmt/core.h>

#include <ctime>
#include <limits>

namespace fanfold {
namespace {

using Words = std::vector<std::u32string>;
using Verdict = Backtracker::Verdict;
using wordsearch::Project;

constexpr std::int64_t for_ever = std::numeric_limits<std::int64_t>::max();

double cpu_ms(const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double median_ms(const std::function<void()>& work) {
    std::array<double, 11> times{};
    std::ranges::generate(times, [&] { return cpu_ms(work); });
    std::ranges::sort(times);
    return times[times.size() / 2];
}

Words sample_words(std::size_t count, Random& random) {
    Words words;
    for (const char* list : {"disk/ANIMALS.TXT", "disk/KITCHEN.TXT", "disk/SPACE.TXT"}) {
        for (const std::string& line : split_lines(asset(list))) {
            words.push_back(to_utf32(line));
        }
    }
    random.shuffle(words);
    words.resize(count);
    return words;
}

Project generate(const Words& words, Backtracker::Rules rules, Random& random) {
    Backtracker search(words, rules, random.next());
    search.search(for_ever);
    Project project{.words = wordsearch::WordRows(words), .key = search.grid()};
    project.refill(random);
    return project;
}

void measure_largest_puzzle() {
    Random random(1);
    const Words words = sample_words(50, random);
    Project project;
    for (const bool overlap : {false, true}) {
        fmt::print("50 words in 1000x1000, key and filler, overlap {}: {:.1f} ms\n", overlap,
                   median_ms([&] {
                       project = generate(words, {{1000, 1000}, 0, overlap}, random);
                   }));
    }
    Bytes bytes;
    fmt::print("its file: written in {:.1f} ms",
               median_ms([&] { bytes = write_amiga_save(project.as_saved()); }));
    fmt::print(", read in {:.1f} ms\n",
               median_ms([&] { project.restore(read_amiga_save(bytes)); }));
}

/// The whole program, redrawing after each of many presses of the arrow keys.
void measure_scrolling(int side) {
    constexpr int presses = 20'000;
    Random random(1);
    const Bytes saved = write_amiga_save(generate({}, {{side, side}}, random).as_saved());
    Cues scroll;
    for (int press = 0; press < presses; ++press) {
        scroll.push_back(
            {Event{random.pick(std::array{key::up, key::down, key::left, key::right})}});
    }
    const Cues prepare = {{Event{key::tab}}, {Event{.key = 'p', .alt = true}}};
    std::array<std::clock_t, 2> ends{};
    ScriptedHost host({prepare, scroll}, [&](std::size_t step, const Screen&) {
        ends.at(step) = std::clock();
        return true;
    });
    run_in_memory("wordsearch", "P", saved, host);
    fmt::print("scrolling {0}x{0}: {1:.1f} us a step\n", side,
               1e6 * static_cast<double>(ends[1] - ends[0]) / CLOCKS_PER_SEC / presses);
}

void measure_pruning(std::size_t count, int side) {
    constexpr int lists = 40;
    constexpr std::int64_t patience = 20'000'000;
    for (const bool prune : {false, true}) {
        Random random(1);
        int decided = 0;
        double total = 0;
        double slowest_slice = 0;
        for (int list = 0; list < lists; ++list) {
            const Words words = sample_words(count, random);
            Backtracker search(words, {.size = {side, side}, .prune = prune}, random.next());
            while (search.places_tried() < patience && search.search(0) == Verdict::Undecided) {
                const double time = cpu_ms([&] { search.search(200'000); });
                total += time;
                slowest_slice = std::max(slowest_slice, time);
            }
            decided += search.search(0) == Verdict::Undecided ? 0 : 1;
        }
        fmt::print(
            "{0} words in {1}x{1}, pruning {2}: {3} of {4} lists decided, {5:.0f} ms in all, "
            "at most {6:.1f} ms between polls\n",
            count, side, prune, decided, lists, total, slowest_slice);
    }
}

} // namespace
} // namespace fanfold

int main() {
    fanfold::measure_largest_puzzle();
    fanfold::measure_scrolling(50);
    fanfold::measure_scrolling(1000);
    fanfold::measure_pruning(14, 10);
    fanfold::measure_pruning(32, 15);
}
