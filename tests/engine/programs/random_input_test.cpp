#include "engine/base/assets.hpp"
#include "engine/base/random.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/recording/key_names.hpp"
#include "engine/programs/launcher/launcher.hpp"
#include "tests/support/play.hpp"

#include <doctest/doctest.h>

namespace fanfold::test {
namespace {

/// Wholly random keys would never get past the first prompt, so most are likely answers.
std::string random_keys(Random& random, int count) {
    static const std::vector<std::string> likely =
        split("<enter> <enter> <enter> <enter> y n k f a r d e w s p l 1 2 3 4 5 12<enter> "
              "0<enter> 1<enter> 99999999999<enter> "
              "-1<enter> cat<enter> xoxo<enter> animals<enter> D:WORDS.DAT<enter> new<enter> "
              "c<enter> <space> <esc> <tab> "
              "<backspace> <delete> <home> <end> <up> <down> <left> <right> <page-down> "
              "<held-left> <shift-left> <ctrl-s> "
              "<ctrl-p> <amiga-k> <amiga-o> <amiga-s> <amiga-p> \" , * ? ../ é ß 漢 £",
              ' ');
    static const std::vector<std::string> actions =
        split("left-press left-release right-press right-release move wheel-down", ' ');
    std::string keys;
    for (; count > 0; --count) {
        const std::string cell = fmt::format("{},{}", random.below(80), random.below(25));
        switch (random.below(12)) {
        case 0: keys += fmt::format("<{}:{}>", random.pick(actions), cell); break;
        case 1: keys += fmt::format("<left-press:{0}><left-release:{0}>", cell); break;
        case 2:
            keys += random.below(4) == 0 ? "<busy-0>" : "";
            keys += format_keys({{Event{.key = static_cast<char32_t>('!' + random.below(94)),
                                        .alt = random.below(3) == 0}}});
            break;
        default: keys += random.pick(likely);
        }
        keys += count % 25 == 0 ? "\n" : "";
    }
    return keys;
}

/// The first few steps of the demonstration, to start deep inside the program.
std::string opening_keys(const Program& program, Random& random) {
    std::vector<std::string> steps;
    for (const std::string& line : split_lines(asset("demos/" + program.command + ".rec"))) {
        if (line.starts_with("keys:")) {
            steps.emplace_back(trim(line.substr(5)));
        }
    }
    steps.resize(random.below(static_cast<int>(steps.size())));
    return join(steps, "\n") + '\n';
}

bool is_sound(const Screen& screen) {
    const VideoMode& mode = screen.mode();
    for (int index = 0; index < mode.size.area(); ++index) {
        const Cell& cell = screen[{index % mode.size.width, index / mode.size.width}];
        if (cell.glyph < ' ' || cell.glyph >= key::enter ||
            std::max(cell.style.ink, cell.style.paper) >= mode.palette.size()) {
            return false;
        }
    }
    return mode.size.contains(screen.cursor.value_or(Point{}));
}

} // namespace

TEST_CASE("random keys and mouse events never crash or hang a program, strict or not") {
    // FANFOLD_TRIALS asks for a longer run.
    const char* asked = std::getenv("FANFOLD_TRIALS");
    const std::int64_t trials = parse_integer(asked != nullptr ? asked : "").value_or(24);
    for (const Program& program : catalogue()) {
        for (int trial = 0; trial < trials; ++trial) {
            Random random(trial);
            Play play(program);
            add_samples(play.disk);
            play.settings.strict = trial % 2 == 1;
            play.disk.full = trial % 7 == 6;
            play.close_window = true;
            const std::string keys = opening_keys(program, random) + random_keys(random, 300);
            INFO(program.command, ", trial ", trial);
            CHECK_NOTHROW(play.press(keys));
            CHECK(std::ranges::all_of(play.screens, is_sound));
        }
    }
}

TEST_CASE("nor the launcher") {
    for (int trial = 0; trial < 10; ++trial) {
        Random random(trial);
        Play play(launcher::as_program());
        CHECK_NOTHROW(play.press(random_keys(random, 40)));
        CHECK(std::ranges::all_of(play.screens, is_sound));
    }
}

} // namespace fanfold::test
