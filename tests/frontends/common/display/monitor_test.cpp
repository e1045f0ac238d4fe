#include "engine/base/random.hpp"
#include "engine/machines/amiga/look.hpp"
#include "engine/machines/atari/video.hpp"
#include "engine/machines/dos/video.hpp"
#include "engine/machines/zx81/video.hpp"
#include "frontends/common/desk/preferences.hpp"
#include "frontends/common/display/monitor.hpp"

#include <doctest/doctest.h>

#include <array>
#include <cmath>
#include <set>

namespace fanfold::test {
namespace {

constexpr std::array machine_modes = {&zx81::television, &atari::graphics_0, &dos::text_mode,
                                      &amiga::workbench_1_3.mode};

struct OnMonitor {
    OnMonitor(const Screen& screen, const display::Look& look, Size size,
              const display::FrameOverlay& moment = {})
        : frame(size) {
        monitor.draw(screen, look, moment, frame, {0, 0, size.width, size.height});
    }

    display::Fonts fonts;
    display::Monitor monitor{fonts};
    display::Image frame;
};

/// The mean relative luminance of the middle of a picture, by the formula of WCAG 2. The weights
/// taper, so that it does not matter where the rows of letters fall.
double luminance_of(const display::Image& frame) {
    std::array<double, 256> linear{};
    for (int code = 0; code < 256; ++code) {
        const double level = code / 255.0;
        linear[code] = level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
    }
    const auto weight_at = [](int pixel, int count) {
        const double off_centre = (pixel + 0.5) / count - 0.5;
        return std::max(0.0, 0.3 - std::abs(off_centre));
    };
    double sum = 0;
    double weights = 0;
    for (int y = 0; y < frame.height(); ++y) {
        const double down = weight_at(y, frame.height());
        for (int x = 0; x < frame.width() && down > 0; ++x) {
            const Rgb pixel = frame[{x, y}];
            const double weight = down * weight_at(x, frame.width());
            sum += weight * (0.2126 * linear[pixel >> 16] + 0.7152 * linear[pixel >> 8 & 0xFF] +
                             0.0722 * linear[pixel & 0xFF]);
            weights += weight;
        }
    }
    return sum / weights;
}

Screen full_of_text(const VideoMode& mode) {
    Screen screen(mode);
    screen.fill({0, 0, mode.size.width, mode.size.height}, {'E', mode.plain});
    return screen;
}

/// The difference between the most and least green down the middle of a picture.
int ripple_in(const display::Image& frame) {
    std::set<int> greens;
    for (int y = frame.height() / 3; y < frame.height() / 2; ++y) {
        greens.insert(static_cast<int>(frame[{frame.width() / 2, y}] >> 8 & 0xFF));
    }
    return *greens.rbegin() - *greens.begin();
}

TEST_CASE("the picture is 4:3, or a whole multiple with only the machine's colours") {
    Screen screen(dos::text_mode);
    screen.write({0, 0}, "Sharp", {dos::White, dos::Blue});
    const OnMonitor wide(screen, {}, {1920, 1080});
    CHECK(wide.monitor.area() == Rect{240, 0, 1440, 1080});
    const auto cell_at = [&](Point at) {
        return display::mouse_event(screen, key::left_press, wide.monitor.glass().in_picture(at))
            .cell;
    };
    CHECK(cell_at({960, 540}) == Point{40, 12});
    CHECK(cell_at({0, 1079}) == Point{0, 24});

    const OnMonitor whole(screen, {.whole_pixels = true}, {1920, 1080});
    CHECK(whole.monitor.area().width % display::raster_size(dos::text_mode).width == 0);
    CHECK(std::set(whole.frame.values().begin(), whole.frame.values().end()) ==
          std::set<Rgb>{0, 0x0000AA, 0xFFFFFF});
}

TEST_CASE("plain pixels keep every level of every colour exactly") {
    for (Rgb code = 0; code < 128; ++code) {
        Screen screen(zx81::television);
        screen.border_colour = code << 16 | (255 - code) << 8 | code;
        CHECK(OnMonitor(screen, {}, {140, 105}).frame[{3, 3}] == screen.border_colour);
    }
}

TEST_CASE("each machine's display is as bright at one size as at another") {
    for (const VideoMode* mode : machine_modes) {
        const Screen screen = full_of_text(*mode);
        const double usual =
            luminance_of(OnMonitor(screen, display::every_effect, {1280, 960}).frame);
        for (const Size size : {Size{320, 240}, {488, 366}, {780, 585}, {1036, 777}}) {
            CAPTURE(size.width);
            const double seen = luminance_of(OnMonitor(screen, display::every_effect, size).frame);
            CHECK(std::abs(seen / usual - 1) < 0.03);
        }
    }
}

TEST_CASE("scan lines leave the ZX81 white, and the Atari as bright as plain pixels") {
    const OnMonitor white(Screen(zx81::television), display::every_effect, {1280, 960});
    CHECK(luminance_of(white.frame) > 0.95);

    const Screen blue(atari::graphics_0);
    const OnMonitor lined(blue, display::every_effect, {1280, 960});
    const OnMonitor plain(blue, {}, {1280, 960});
    CHECK(luminance_of(lined.frame) >= luminance_of(plain.frame));
    CHECK(luminance_of(lined.frame) < 1.1 * luminance_of(plain.frame));
    CHECK(ripple_in(lined.frame) > 20);
    CHECK(ripple_in(plain.frame) == 0);
}

TEST_CASE("on curved glass, the mouse is on the cell that is drawn under it") {
    for (const VideoMode* mode : machine_modes) {
        const Point last{mode->size.width - 1, mode->size.height - 1};
        Screen screen(*mode);
        OnMonitor seen(screen, display::every_effect, {1036, 777});
        for (const Point cell : {Point{}, last, {last.x, 0}, {0, last.y}, {last.x / 2, 0}}) {
            const display::Image before = seen.frame;
            screen.put(cell, {' ', mode->plain.inverted()});
            const Rect changed =
                seen.monitor.draw(screen, display::every_effect, {}, seen.frame, {0, 0, 1036, 777});
            // Where the green changes by half as much as it does anywhere, the cell is drawn.
            const auto change_at = [&](Point at) {
                return std::abs(static_cast<int>(seen.frame[at] >> 8 & 0xFF) -
                                static_cast<int>(before[at] >> 8 & 0xFF));
            };
            const int full = std::abs(static_cast<int>(mode->ink_of(mode->plain) >> 8 & 0xFF) -
                                      static_cast<int>(mode->paper_of(mode->plain) >> 8 & 0xFF));
            Rect drawn;
            for (Point at = changed.origin(); at.y < changed.bottom(); ++at.y) {
                for (at.x = changed.x; at.x < changed.right(); ++at.x) {
                    drawn =
                        2 * change_at(at) > full ? drawn.joined_with({at.x, at.y, 1, 1}) : drawn;
                }
            }
            REQUIRE(drawn.width > 8);
            for (const Point at :
                 {Point{drawn.x + 2, drawn.y + 2}, Point{drawn.right() - 3, drawn.bottom() - 3}}) {
                const Point pixel = seen.monitor.glass().in_picture(at);
                CHECK(display::mouse_event(screen, key::left_press, pixel).cell == cell);
            }
        }
    }
}

TEST_CASE("redrawing only what changed gives the same frame as drawing afresh, at any size") {
    Random random(8);
    for (int trial = 0; trial < 24; ++trial) {
        const display::Look look{.scan_lines = random.below(4) > 0,
                                 .glow = random.below(2) > 0,
                                 .phosphor = static_cast<display::Phosphor>(trial % 3),
                                 .whole_pixels = trial == 5,
                                 .curved = random.below(4) > 0,
                                 .period = trial % 7 > 0};
        const int most = trial < 4 ? 12 : 1000;
        const Size size{1 + random.below(most), 1 + random.below(most)};
        Screen screen(*machine_modes[trial % machine_modes.size()]);
        OnMonitor seen(screen, look, size);
        for (int change = 0; change < 4; ++change) {
            screen.put({random.below(screen.size().width), random.below(screen.size().height)},
                       {'#', screen.mode().plain.inverted()});
            seen.monitor.draw(screen, look, {}, seen.frame, {0, 0, size.width, size.height});
        }
        CAPTURE(trial);
        CHECK((seen.frame == OnMonitor(screen, look, size).frame));
    }
}

TEST_CASE("a change beside an inset leaves the inset whole") {
    Screen screen(dos::text_mode);
    screen.inset = {{30, 4, 30, 12}, std::make_shared<Screen>(zx81::television)};
    OnMonitor seen(screen, display::every_effect, {800, 600});
    for (int x = 20; x < 30; ++x) {
        screen.put({x, 8}, {'#', screen.mode().plain});
        seen.monitor.draw(screen, display::every_effect, {}, seen.frame, {0, 0, 800, 600});
        CHECK((seen.frame == OnMonitor(screen, display::every_effect, {800, 600}).frame));
    }
}

TEST_CASE("a tape's stripes cross the border, and follow the signal along each line") {
    // Two steps to a line: black until half way along the frame's middle line, and then white.
    display::Stripes stripes;
    stripes.levels.assign(display::Stripes::lines_a_frame + 1, 0);
    stripes.levels.resize(std::size_t{2} * display::Stripes::lines_a_frame, 255);
    const OnMonitor seen(full_of_text(zx81::television), {}, {320, 240}, {.stripes = &stripes});
    CHECK(std::ranges::count(seen.frame.row(0), 0U) == 320);
    CHECK(std::ranges::count(seen.frame.row(119), 0U) == 320);
    CHECK(std::ranges::count(seen.frame.row(120), 0U) == 160);
    CHECK(std::ranges::count(seen.frame.row(121), 0xFFFFFFU) == 320);
}

TEST_CASE("preferences from before there was a display setting keep their look") {
    CHECK_FALSE(desk::parse_preferences("scan lines: off\nglow: off\n").look.period);
    CHECK(desk::parse_preferences("scan lines: off\nglow: on\n").look.period);
    CHECK(desk::parse_preferences("display: period\nscan lines: off\nglow: off\n").look.period);
    CHECK_FALSE(desk::parse_preferences("display: plain\n").look.period);
}

} // namespace
} // namespace fanfold::test
