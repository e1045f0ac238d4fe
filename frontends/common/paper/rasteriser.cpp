#include "frontends/common/paper/rasteriser.hpp"

#include "engine/base/ranges.hpp"
#include "frontends/common/paper/foil.hpp"
#include "frontends/common/paper/stationery.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace fanfold::paper {
namespace {

/// Each pixel is sampled this many times across and down.
constexpr int samples = 4;
constexpr int solid = 256;
/// In pixels a point. Below it a dot is smaller than a pixel, and type would come out grey.
constexpr double faint_scale = 1.5;

int nearest(double value) {
    return static_cast<int>(std::floor(value + 0.5));
}

int strength_of(double opacity) {
    return nearest(opacity * solid);
}

Rgb blended(Rgb under, Rgb over, std::uint32_t part) {
    const std::uint32_t rest = solid - part;
    return (((under & 0xFF00FF) * rest + (over & 0xFF00FF) * part) >> 8 & 0xFF00FF) |
           (((under & 0x00FF00) * rest + (over & 0x00FF00) * part) >> 8 & 0x00FF00);
}

/// Sets a bit for each sample that the shape covers. The shape is in samples.
void sample(Matrix<std::uint16_t>& hits, const Shape& shape) {
    for (int y = nearest(shape.y); y < nearest(shape.y + shape.height); ++y) {
        const double down = (y + 0.5 - shape.y) / shape.height * 2 - 1;
        const double half =
            shape.width / 2 * (shape.is_round ? std::sqrt(std::max(0.0, 1 - down * down)) : 1);
        const double middle = shape.x + shape.width / 2;
        for (int x = nearest(middle - half); x < nearest(middle + half); ++x) {
            hits[{x / samples, y / samples}] |= 1U << (y % samples * samples + x % samples);
        }
    }
}

} // namespace

void PaperRasteriser::look_from(Dot corner) {
    origin_ = {1.0 * area_.x - nearest(corner.x * scale_.x),
               area_.y - std::floor(corner.y * scale_.y + 0.5)};
}

void PaperRasteriser::cut_off_at(double y) {
    clip_.height = std::clamp(place_of({0, y}).pixel.y + 1 - area_.y, 0, area_.height);
}

PaperRasteriser::Place PaperRasteriser::place_of(Dot point) const {
    const Point fine{nearest((origin_.x + point.x * scale_.x) * samples),
                     nearest((origin_.y + point.y * scale_.y) * samples)};
    const Point quarters{fine.x & (samples - 1), fine.y & (samples - 1)};
    return {{(fine.x - quarters.x) / samples, (fine.y - quarters.y) / samples}, quarters};
}

void PaperRasteriser::paint(const Shape& shape) {
    const double top = origin_.y + shape.y * scale_.y;
    const double bottom = top + shape.height * scale_.y;
    if (bottom < clip_.y || top > clip_.bottom()) {
        return;
    }
    const double left = origin_.x + shape.x * scale_.x;
    const Point corner{nearest(left), nearest(top)};
    if (shape.is_round) {
        const Shape round{0, 0, shape.width, shape.height, 0, 1, true};
        press(stamp_of({&round, 1}, scale_, {}), corner, shape.colour, strength_of(shape.opacity));
        return;
    }
    const Rect box =
        Rect{corner.x, corner.y, std::max(1, nearest(left + shape.width * scale_.x) - corner.x),
             std::max(1, nearest(bottom) - corner.y)}
            .clipped_to(clip_);
    if (shape.opacity == 1) {
        image_.fill(box, shape.colour);
        return;
    }
    const int strength = strength_of(shape.opacity);
    for (int y = box.y; y < box.bottom() && !box.empty(); ++y) {
        for (Rgb& pixel : image_.row(y).subspan(box.x, box.width)) {
            pixel = blended(pixel, shape.colour, strength);
        }
    }
}

PaperRasteriser::Stamp PaperRasteriser::stamp_of(std::span<const Shape> shapes, Dot scale,
                                                 Point quarters) {
    // A pixel to spare on each side takes the quarters and the rounding.
    Rect bounds;
    for (const Shape& shape : shapes) {
        bounds = bounds.joined_with({nearest(shape.x * scale.x) - 1, nearest(shape.y * scale.y) - 1,
                                     nearest(shape.width * scale.x) + 3,
                                     nearest(shape.height * scale.y) + 3});
    }
    Matrix<std::uint16_t> hits(bounds.size());
    for (Shape shape : shapes) {
        shape.x = (shape.x * scale.x - bounds.x) * samples + quarters.x;
        shape.y = (shape.y * scale.y - bounds.y) * samples + quarters.y;
        shape.width *= scale.x * samples;
        shape.height *= scale.y * samples;
        sample(hits, shape);
    }
    Stamp stamp{bounds.origin(), Matrix<std::uint8_t>(bounds.size())};
    std::ranges::transform(hits.values(), stamp.cover.values().begin(), [](std::uint16_t bits) {
        return std::popcount(bits) * 255 / (samples * samples);
    });
    return stamp;
}

void PaperRasteriser::press(const Stamp& stamp, Point at, Rgb colour, int strength) {
    at = at + stamp.corner;
    const Rect box = Rect{at.x, at.y, stamp.cover.width(), stamp.cover.height()}.clipped_to(clip_);
    for (int y = box.y; y < box.bottom(); ++y) {
        for (int x = box.x; x < box.right(); ++x) {
            if (const int cover = stamp.cover[Point{x, y} - at]; cover != 0) {
                image_[{x, y}] = blended(image_[{x, y}], colour, (cover + 1) * strength / solid);
            }
        }
    }
}

const PaperRasteriser::Stamp& PaperRasteriser::character_stamp(const Strike& strike, int quarter) {
    const auto [entry, is_new] =
        characters_.try_emplace({strike.glyph, strike.width.count, strike.style, quarter});
    if (is_new) {
        const Dots dots = dots_of(strike, nullptr);
        const auto discs =
            vector_of(dots.centres, [&](Dot dot) { return disc(dot.x, dot.y + 0.5, dots.radius); });
        entry->second = stamp_of(discs, scale_, {quarter, 0});
        for (std::uint8_t& cover : entry->second.cover.values()) {
            cover += scale_.x < faint_scale ? cover * (255 - cover) / 255 : 0;
        }
    }
    return entry->second;
}

void PaperRasteriser::ink_dots(const Strike& strike, const Pattern& pattern, int strength) {
    const Dots dots = dots_of(strike, &pattern);
    std::vector<Stamp>& stamps = dots_[dots.radius];
    const Shape one = disc(0, 0, dots.radius);
    for (auto index = static_cast<int>(stamps.size()); index < samples * samples; ++index) {
        stamps.push_back(stamp_of({&one, 1}, scale_, {index % samples, index / samples}));
    }
    for (const Dot dot : dots.centres) {
        const Place place = place_of({strike.x.points() + dot.x, strike.y.points() + dot.y + 0.5});
        press(stamps[place.quarters.y * samples + place.quarters.x], place.pixel,
              has_used_ribbon ? ribbon_colour : 0, strength);
    }
}

void PaperRasteriser::ink(const Page& page) {
    const double first = (clip_.y - origin_.y) / scale_.y - strike_reach;
    const double last = (clip_.bottom() - origin_.y) / scale_.y + strike_reach;
    for (const Strike& strike : page.strikes) {
        if (strike.y.points() < first || strike.y.points() > last) {
            continue;
        }
        const int strength = has_used_ribbon ? strength_of(ribbon_strength(strike)) : solid;
        if (const Pattern* pattern = page.pattern_of(strike)) {
            ink_dots(strike, *pattern, strength);
        } else {
            const Place place = place_of({strike.x.points(), strike.y.points()});
            press(character_stamp(strike, place.quarters.x),
                  place.pixel + Point{0, place.quarters.y / 2}, has_used_ribbon ? ribbon_colour : 0,
                  strength);
        }
    }
}

void PaperRasteriser::burn(std::span<const Strike> strikes, display::Fonts& fonts, Rgb colour) {
    const Dot dot_scale{scale_.x * silver::cell_width.points() / dots_a_side,
                        scale_.y * silver::row_height.points() / dots_a_side};
    for (const Strike& strike : strikes) {
        const auto [entry, is_new] =
            characters_.try_emplace({strike.glyph, 0, strike.inverse ? 1 : 0, 0});
        if (is_new) {
            entry->second = stamp_of(
                burns_of(fonts.glyph(Font::Zx81, strike.glyph), strike.inverse), dot_scale, {});
        }
        press(entry->second, place_of({strike.x.points(), strike.y.points()}).pixel, colour, solid);
    }
}

void PaperRasteriser::lay_foil(double bottom, bool is_torn_off) {
    const std::vector<Rgb> sheen = foil_sheen();
    const int left = place_of({-silver_margin, 0}).pixel.x;
    const int width = nearest(silver_width * scale_.x);
    const int end = std::min(clip_.bottom(), place_of({0, bottom}).pixel.y);
    std::vector<Rgb> colours(width);
    std::vector<double> edges(width);
    for (int x = 0; x < width; ++x) {
        const double across = (x + 0.5) / width;
        const double streak = across * static_cast<double>(sheen.size() - 1);
        const auto before = static_cast<std::size_t>(streak);
        colours[x] = blended(sheen[before], sheen[before + 1], strength_of(std::fmod(streak, 1)));
        const double tooth = 1 - std::abs(std::fmod(across * half_teeth, 2) - 1);
        edges[x] = origin_.y + (tooth * tooth_depth - silver_lead) * scale_.y;
    }
    for (int y = clip_.y; y < end; ++y) {
        for (int x = std::max(left, clip_.x); x < std::min(left + width, clip_.right()); ++x) {
            // The teeth at the end fit those at the start.
            const double above_end =
                edges[x - left] + (bottom + silver_lead - tooth_depth) * scale_.y - y;
            const double below_edge =
                std::min(y + 1 - edges[x - left], is_torn_off ? above_end : 1);
            image_[{x, y}] = below_edge >= 1 ? colours[x - left]
                                             : blended(image_[{x, y}], colours[x - left],
                                                       strength_of(std::max(0.0, below_edge)));
        }
    }
}

} // namespace fanfold::paper
