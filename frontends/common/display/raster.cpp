#include "frontends/common/display/raster.hpp"

#include "engine/devices/artwork.hpp"

#include <algorithm>

namespace fanfold::display {
namespace {

constexpr int cursor_top = 13;
constexpr int cursor_bottom = 14;
/// A ZX81 sends 6.5 million pixels a second, and the rest of a line is lost in the flyback.
constexpr int pixels_a_tv_line = 416;

Point corner_of(const VideoMode& mode, Point cell) {
    const Size size = cell_size(mode.font);
    return {mode.border.width + cell.x * size.width, mode.border.height + cell.y * size.height};
}

void draw_glyph(Image& image, Point corner, Size size, const Glyph& glyph, Rgb ink, Rgb paper) {
    for (int y = 0; y < size.height; ++y) {
        Rgb* pixels = &image[corner + Point{0, y}];
        for (int x = 0; x < size.width; ++x) {
            pixels[x] = (glyph[y] >> x & 1) != 0 ? ink : paper;
        }
    }
}

/// Stretches a cell that has been drawn at the usual size, from its far corner back.
void magnify(Image& image, Point corner, Size size, const Cell& cell) {
    for (int y = size.height * cell.rows - 1; y >= 0; --y) {
        for (int x = size.width * cell.columns - 1; x >= 0; --x) {
            if (const Point to = corner + Point{x, y}; image.contains(to)) {
                image[to] = image[corner + Point{x / cell.columns, y / cell.rows}];
            }
        }
    }
}

/// Image::fill would do, but the linker may keep a copy of it from a less optimised library.
void paint(Rect area, Rgb colour, Image& image) {
    for (int y = area.y; y < area.bottom() && !area.empty(); ++y) {
        for (Rgb& pixel : image.row(y).subspan(area.x, area.width)) {
            pixel = colour;
        }
    }
}

bool is_inked(const Artwork::Mark& mark, Point at) {
    switch (mark.stroke) {
    case Artwork::Stroke::Chequer: return (at.x + at.y) % 2 == 0;
    case Artwork::Stroke::Dots: return (at.x + 2 * at.y) % 4 == 0;
    default: return true;
    }
}

Rgb complement_of(Rgb colour, std::span<const Rgb> palette) {
    const auto found = std::ranges::find(palette, colour);
    return found == palette.end() ? colour : palette.rbegin()[found - palette.begin()];
}

void make_mark(const Artwork::Mark& mark, const VideoMode& mode, Fonts& fonts, Image& image) {
    const Point corner = corner_of(mode, {}) + mark.area.origin();
    const Rect area = Rect{corner.x, corner.y, mark.area.width, mark.area.height}.clipped_to(
        {0, 0, image.width(), image.height()});
    const Rgb ink = mode.palette[mark.pen];
    if (mark.stroke == Artwork::Stroke::Solid) {
        paint(area, ink, image);
        return;
    }
    const Glyph* glyph =
        mark.stroke == Artwork::Stroke::Letter ? &fonts.glyph(mode.font, mark.letter) : nullptr;
    for (Point at = area.origin(); at.y < area.bottom(); ++at.y) {
        for (at.x = area.x; at.x < area.right(); ++at.x) {
            Rgb& pixel = image[at];
            if (glyph != nullptr) {
                pixel = ((*glyph)[at.y - corner.y] >> (at.x - corner.x) & 1) != 0 ? ink : pixel;
            } else if (mark.stroke == Artwork::Stroke::Complement) {
                pixel = complement_of(pixel, mode.palette);
            } else if (is_inked(mark, at)) {
                pixel = ink;
            }
        }
    }
}

void fit(Image& image, const VideoMode& mode) {
    if (image.size() != raster_size(mode)) {
        image = Image(raster_size(mode));
    }
}

const Artwork::Target* target_at(const Screen& screen, Point pixel) {
    return screen.artwork ? screen.artwork->target_at(pixel - corner_of(screen.mode(), {}))
                          : nullptr;
}

} // namespace

Size raster_size(const VideoMode& mode) {
    const Point end = corner_of(mode, {mode.size.width, mode.size.height});
    return {end.x + mode.border.width, end.y + mode.border.height};
}

void rasterise(const Screen& screen, Fonts& fonts, bool cursor_lit, Image& image) {
    const VideoMode& mode = screen.mode();
    fit(image, mode);
    paint({0, 0, image.width(), image.height()}, screen.border_colour, image);
    if (screen.artwork) {
        for (const Artwork::Mark& mark : screen.artwork->marks) {
            make_mark(mark, mode, fonts, image);
        }
        return;
    }
    // Backwards, so that a magnified glyph covers its neighbours.
    for (int y = mode.size.height - 1; y >= 0; --y) {
        for (int x = mode.size.width - 1; x >= 0; --x) {
            const Cell& cell = screen[{x, y}];
            Glyph glyph = fonts.glyph(mode.font, cell.glyph);
            if (cursor_lit && screen.cursor == Point{x, y}) {
                glyph[cursor_top] = glyph[cursor_bottom] = 0xFFFF;
            }
            draw_glyph(image, corner_of(mode, {x, y}), cell_size(mode.font), glyph,
                       mode.ink_of(cell.style), mode.paper_of(cell.style));
            if (cell.columns > 1 || cell.rows > 1) {
                magnify(image, corner_of(mode, {x, y}), cell_size(mode.font), cell);
            }
        }
    }
    if (screen.bitmap) {
        std::ranges::transform(
            screen.bitmap->values(), image.values(), image.values().begin(),
            [](Rgb over, Rgb under) { return over == Screen::transparent ? under : over; });
    }
}

void rasterise(const Stripes& stripes, const VideoMode& mode, Image& image) {
    fit(image, mode);
    const int line_length = std::max(pixels_a_tv_line, image.width());
    const int lines = std::max(Stripes::lines_a_frame, image.height());
    const Point first{(line_length - image.width()) / 2, (lines - image.height()) / 2};
    const double steps_a_pixel = static_cast<double>(stripes.levels.size()) / (lines * line_length);
    for (int y = 0; y < image.height(); ++y) {
        int time = (first.y + y) * line_length + first.x;
        for (Rgb& pixel : image.row(y)) {
            const auto step = static_cast<std::size_t>(time++ * steps_a_pixel);
            pixel = stripes.levels.empty() ? 0 : stripes.levels[step] * 0x010101U;
        }
    }
}

void draw_pointer(const Screen& screen, Point pixel, Image& image) {
    if (!screen.artwork || screen.artwork->pointer == nullptr) {
        return;
    }
    const Artwork::Target* target = target_at(screen, pixel);
    const Sprite& sprite = target != nullptr && target->pointer != nullptr
                               ? *target->pointer
                               : *screen.artwork->pointer;
    for (int y = 0; y < std::ssize(sprite.rows); ++y) {
        for (int x = 0; x < std::ssize(sprite.rows[y]); ++x) {
            if (const int pen = sprite.rows[y][x] - '1';
                pen >= 0 && pen < std::ssize(sprite.colours)) {
                image.fill({pixel.x + (x - sprite.tip.x) * sprite.pixel_width,
                            pixel.y + y - sprite.tip.y, sprite.pixel_width, 1},
                           sprite.colours[pen]);
            }
        }
    }
}

Rect area_of_cells(const VideoMode& mode, Rect area, Rect cells) {
    const Size whole = raster_size(mode);
    const auto scaled = [&](Point cell) {
        const Point at = corner_of(mode, cell);
        return Point{area.x + at.x * area.width / whole.width,
                     area.y + at.y * area.height / whole.height};
    };
    const Point first = scaled(cells.origin());
    const Point last = scaled({cells.right(), cells.bottom()});
    return {first.x, first.y, last.x - first.x, last.y - first.y};
}

Event mouse_event(const Screen& screen, char32_t action, Point pixel) {
    const Size size = cell_size(screen.mode().font);
    const Point at = pixel - corner_of(screen.mode(), {});
    Event event{.key = action, .cell = {at.x / size.width, at.y / size.height}};
    if (const Artwork::Target* target = target_at(screen, pixel)) {
        const Point within = at - target->area.origin();
        event.cell =
            target->cells.origin() + Point{within.x * target->cells.width / target->area.width,
                                           within.y * target->cells.height / target->area.height};
        event.shift = target->shift && action == key::left_press;
    }
    event.cell = {std::clamp(event.cell.x, 0, screen.size().width - 1),
                  std::clamp(event.cell.y, 0, screen.size().height - 1)};
    return event;
}

} // namespace fanfold::display
