#include "frontends/window/window.hpp"

#include "engine/base/error.hpp"
#include "engine/devices/artwork.hpp"
#include "engine/machines/zx81/video.hpp"
#include "engine/programs/launcher/demonstration.hpp"

#include <SDL.h>

#include <ctime>

// Times drawing in a real window, up to the X server's reply. tools/bench window runs it.
namespace {

using namespace fanfold;
using Clock = std::chrono::steady_clock;

constexpr display::Look crt = display::every_effect;

template <typename Frame>
void report(const std::string& what, int frames, Frame draw) {
    std::vector<double> times;
    const std::clock_t used = std::clock();
    for (int frame = 0; frame < frames; ++frame) {
        const Clock::time_point start = Clock::now();
        draw(frame);
        times.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    }
    std::ranges::sort(times);
    fmt::print("{:44}{:7.1f}{:7.1f}{:7.1f}\n", what, times[times.size() / 2],
               times[times.size() * 95 / 100],
               1000.0 * static_cast<double>(std::clock() - used) / CLOCKS_PER_SEC / frames);
}

/// Fills some cells with a letter, in the artwork too if the screen has any.
Screen lettered(Screen screen, Rect cells, int frame) {
    const auto letter = static_cast<char32_t>('A' + frame % 26);
    const Style style = screen.mode().plain;
    screen.fill(cells, {letter, style});
    if (screen.artwork) {
        Artwork artwork = *screen.artwork;
        const Size size = display::cell_size(screen.mode().font);
        for (int index = 0; index < cells.size().area(); ++index) {
            const Point at = cells.origin() + Point{index % cells.width, index / cells.width};
            const Rect area{at.x * size.width, at.y * size.height, size.width, size.height};
            artwork.marks.push_back({area, style.paper});
            artwork.marks.push_back({area, style.ink, Artwork::Stroke::Letter, letter});
        }
        screen.artwork = std::make_shared<Artwork>(std::move(artwork));
    }
    return screen;
}

void time_keys(desk::Surface& surface, const Program& program) {
    const Screen screen = *launcher::preview_frames(program, {}).front();
    surface.present({.screen = screen, .look = crt});
    report(program.title + ": a letter typed", 100, [&](int frame) {
        surface.present({.screen = lettered(screen, {5, 5, 1, 1}, frame), .look = crt});
    });
    const Rect all{0, 0, screen.size().width, screen.size().height};
    report(program.title + ": every cell changes", 50, [&](int frame) {
        surface.present({.screen = lettered(screen, all, frame), .look = crt});
    });
}

void time_stripes(desk::Surface& surface) {
    const Screen screen(zx81::television);
    report("A frame of a tape's stripes", 50, [&](int frame) {
        display::Stripes stripes;
        for (int step = 0; step < 1000; ++step) {
            stripes.levels.push_back((step + frame) % 14 < 7 ? 0 : 255);
        }
        surface.present({.screen = screen, .look = crt, .stripes = stripes});
    });
}

void time_scrolling(desk::Surface& surface, int pages) {
    Bytes page;
    for (int line = 0; line < 66; ++line) {
        page += "A-B C\\D|E F G-H I J K/\b\\L M N O-P Q R S T U|V W X Y Z A B C D E F G H I J\r\n";
    }
    Printer printer;
    for (int count = 0; count < pages; ++count) {
        printer.send(page);
    }
    const Environment none;
    desk::PaperView view(printer, none, false);
    view.green_bars = true;
    view.obey({key::end});
    const Screen screen = *launcher::preview_frames(catalogue().front(), {}).front();
    report(fmt::format("Scrolling {} full pages", pages), 200, [&](int frame) {
        view.obey({frame % 10 < 5 ? key::up : key::down});
        surface.present({.screen = screen, .paper = &view, .look = crt, .paper_is_in_front = true});
    });
}

} // namespace

int main() try {
    display::Fonts fonts;
    const StopSignals signals;
    const std::unique_ptr<desk::Surface> surface = window::open(fonts, signals);
    if (!surface) {
        throw Error("there is no display");
    }
    // The picture is 1280 by 960, above the status line.
    for (Uint32 id = 1; id < 9; ++id) {
        SDL_SetWindowSize(SDL_GetWindowFromID(id), 1280, 982);
    }
    while (surface->next_input(Milliseconds(200))) {
    }
    fmt::print("{:44} median   95th    CPU (ms)\n", "");
    for (const Program& program : catalogue()) {
        time_keys(*surface, program);
    }
    time_stripes(*surface);
    time_scrolling(*surface, 3);
    time_scrolling(*surface, 500);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "bench-window: %s\n", error.what());
    return 1;
}
