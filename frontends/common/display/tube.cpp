#include "frontends/common/display/tube.hpp"

#include "frontends/common/display/spot.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <utility>

namespace fanfold::display {
namespace {

/// A row is drawn in runs, over each of which the curve is taken as level. A run is a whole number
/// of strides, and ends before the curve has dropped by this share of a pixel.
constexpr int stride = 8;
constexpr int max_strides = 16;
constexpr float max_drop = 0.35F;
/// Scan lines need more than two pixels each, or they beat against the window's rows.
constexpr float pixels_for_no_lines = 2.0F;
constexpr float pixels_for_full_lines = 2.8F;
/// As shares of the picture's height.
constexpr float corner_radius = 0.03F;
constexpr float rim_width = 0.005F;
/// The share of its light that the picture loses towards the rim, over a corner's radius.
constexpr float rim_shade = 0.4F;
/// The mask's dots double in size on a window this wide, where pixels are too small to see.
constexpr int width_for_coarse_mask = 2200;

constexpr float real(int number) {
    return static_cast<float>(number);
}

/// Close to a cosine: 1 in the middle of a line, -1 between two, and 0 on average.
float scan_wave(float line) {
    const float from_gap = 1 - std::abs(2 * (line - real(static_cast<int>(line))) - 1);
    return 2 * from_gap * from_gap * (3 - 2 * from_gap) - 1;
}

/// A step of light is held in the top bits of 16, and the rest take up the rounding of sums.
constexpr int spare_bits = 4;
constexpr int lanes = 4;
constexpr int whole_share = 65535;

constexpr std::uint16_t share_of(std::uint16_t light, std::uint16_t weight) {
    return static_cast<std::uint16_t>(std::uint32_t{light} * weight >> 16);
}

/// Inlined, these two would lose sight of the weight's 16 bits, and with them the vector
/// instruction.
[[gnu::noinline]] void add_share(std::span<std::uint16_t> sums, const std::uint16_t* from,
                                 std::uint16_t weight) {
    for (std::size_t index = 0; index < sums.size(); ++index) {
        sums[index] += share_of(from[index], weight);
    }
}

[[gnu::noinline]] void blend_pair(std::span<std::uint16_t> sums, const std::uint16_t* upper,
                                  std::uint16_t upper_weight, const std::uint16_t* lower,
                                  std::uint16_t lower_weight) {
    for (std::size_t index = 0; index < sums.size(); ++index) {
        sums[index] = share_of(upper[index], upper_weight) + share_of(lower[index], lower_weight);
    }
}

/// Mixes the `lines` that a spot covers, from their pixel `x` on.
void blend_lines(std::span<std::uint16_t> sums, const Matrix<std::uint16_t>& lines, int x,
                 const Spot& spot, float middle) {
    const auto line_of = [&](Spot::Share share) { return &lines[{x * lanes, share.index}]; };
    const auto weight_of = [](Spot::Share share) {
        return static_cast<std::uint16_t>(share.amount);
    };
    if (spot.is_narrow()) {
        const auto [upper, lower] = spot.pair_at(fixed_point(middle));
        blend_pair(sums, line_of(upper), weight_of(upper), line_of(lower), weight_of(lower));
        return;
    }
    std::ranges::fill(sums, 0);
    spot.cover(fixed_point(middle),
               [&](Spot::Share share) { add_share(sums, line_of(share), weight_of(share)); });
}

/// Green dots alternate with red and blue ones, and the first is green.
template <int DotWidth>
void show_through_mask(std::span<std::uint16_t> lights, const Shades::Codes& lit,
                       const Shades::Codes& shaded, std::span<Rgb> pixels) {
    for (std::uint16_t& level : lights) {
        level >>= spare_bits;
    }
    const std::uint16_t* light = lights.data();
    for (std::size_t start = 0; start < pixels.size(); start += stride) {
        for (int at = 0; at < stride; ++at, light += lanes) {
            const bool is_green = at / DotWidth % 2 == 0;
            const Shades::Codes& others = is_green ? shaded : lit;
            pixels[start + at] = others[light[0]] | (is_green ? lit : shaded)[light[1]] << 8 |
                                 others[light[2]] << 16;
        }
    }
}

} // namespace

std::vector<Rect> Tube::draw(const Image& picture, const Optics& optics, Image& frame, Rect area) {
    if (area.empty()) {
        return {};
    }
    const Glass glass{area, picture.size(), optics.bulge};
    const bool is_new = picture.size() != picture_.size() || optics != optics_ || glass != glass_;
    std::vector<Rect> parts{{0, 0, picture.width(), picture.height()}};
    if (is_new) {
        picture_ = picture;
        if (std::exchange(optics_, optics) != optics || widened_.size().area() == 0) {
            shades_ = Shades(optics);
        }
        if (std::exchange(glass_, glass) != glass) {
            plan_runs();
        }
        beam_ = Beam(picture.size(), optics);
        if (const Size size{(area.width + stride) * lanes, picture.height()};
            size != widened_.size()) {
            widened_ = {}; // So that two are never held at once.
            widened_ = Matrix<std::uint16_t>(size);
        }
    } else {
        parts = take_changes(picture);
    }

    for (Rect& part : parts) {
        part = beam_.update(picture_, part);
    }
    for (const Rect part : parts) {
        for (int y = part.y; y < part.bottom(); ++y) {
            widen_line(y);
        }
    }
    for (Rect& part : parts) {
        part = is_new ? area : on_glass(part);
        for (int y = part.y; y < part.bottom(); ++y) {
            draw_row(y - area.y, part.x - area.x, part.right() - area.x, &frame[{area.x, y}]);
        }
    }
    return parts;
}

/// Changes that are far apart stay so, and what is between them is not drawn.
std::vector<Rect> Tube::take_changes(const Image& picture) {
    constexpr int max_gap = 24;
    std::vector<Rect> parts;
    for (int y = 0; y < picture.height(); ++y) {
        const std::span<const Rgb> fresh = picture.row(y);
        const std::span<Rgb> kept = picture_.row(y);
        if (std::memcmp(fresh.data(), kept.data(), fresh.size_bytes()) != 0) {
            const auto left = std::ranges::mismatch(fresh, kept).in1 - fresh.begin();
            const auto right =
                fresh.rend() - std::mismatch(fresh.rbegin(), fresh.rend(), kept.rbegin()).first;
            if (parts.empty() || y > parts.back().bottom() + max_gap) {
                parts.emplace_back();
            }
            parts.back() = parts.back().joined_with(
                {static_cast<int>(left), y, static_cast<int>(right - left), 1});
            std::ranges::copy(fresh, kept.begin());
        }
    }
    return parts;
}

/// All of the frame that `part` of the picture can light.
Rect Tube::on_glass(Rect part) const {
    const Rect area = glass_.area;
    // A side bows out furthest at the middle of the picture.
    const int middle_x = std::clamp(picture_.width() / 2, part.x, part.right());
    const int middle_y = std::clamp(picture_.height() / 2, part.y, part.bottom());
    Rect lit;
    for (const int y : {part.y - 2, middle_y, part.bottom() + 1}) {
        for (const int x : {part.x - 2, middle_x, part.right() + 1}) {
            const Point at = glass_.in_frame({x, y});
            lit = lit.joined_with({at.x - 2, at.y - 2, 5, 5});
        }
    }
    return lit.clipped_to(area);
}

void Tube::widen_line(int y) {
    const std::span<const Light> line = beam_.line(picture_, y);
    const int count = static_cast<int>(line.size());
    const int width = glass_.area.width;
    const float reach = glass_.reach_across(Glass::place_of(y, picture_.height()));
    const float step = reach * real(count) / real(width);
    const float start = Glass::pixels_to(Glass::place_of(0, width) * reach, count);
    const Spot spot(std::max(step, optics_.spot * real(count) / real(picture_.width())), count,
                    1 << spare_bits);

    // A pixel's four lanes are worked on as one number, and its shares fill their spare bits.
    using Lanes = std::uint16_t __attribute__((vector_size(sizeof(std::uint64_t))));
    constexpr std::uint64_t half_a_step = 0x0001'0001'0001'0001 << (spare_bits - 1);
    steps_.resize(line.size());
    std::ranges::transform(line, steps_.begin(), [](Light light) {
        const auto whole = __builtin_convertvector(light * real(Gamma::steps) + 0.5F, WholeLight);
        return std::bit_cast<std::uint64_t>(__builtin_convertvector(whole, Lanes));
    });
    const std::uint64_t* steps = steps_.data();
    std::uint16_t* widened = widened_.row(y).data();
    const auto light_of = [steps](Spot::Share share) {
        return steps[share.index] * static_cast<std::uint64_t>(share.amount);
    };
    std::int64_t middle = fixed_point(start);
    for (int x = 0; x < width; ++x, widened += lanes, middle += fixed_point(step)) {
        std::uint64_t sum = half_a_step;
        if (spot.is_narrow()) {
            const auto [first, second] = spot.pair_at(middle);
            sum += light_of(first) + light_of(second);
        } else {
            spot.cover(middle, [&](Spot::Share share) { sum += light_of(share); });
        }
        std::memcpy(widened, &sum, sizeof sum);
    }
}

void Tube::plan_runs() {
    // Keeps the runs short about the middle, where the curve is level only for a moment.
    constexpr float min_slope = 0.05F;
    const Size size = glass_.area.size();
    runs_.assign(size.height, {});
    for (int y = 0; y < size.height; ++y) {
        const float down = Glass::place_of(y, size.height);
        const float drop_at_edge =
            2 * glass_.bulge * std::abs(down) * real(stride * size.height) / real(size.width);
        for (int x = 0; x < size.width; x += runs_[y].back().length) {
            const float drop =
                drop_at_edge * (std::abs(Glass::place_of(x, size.width)) + min_slope);
            const float strides = max_drop / std::max(drop, max_drop / max_strides);
            const int length = stride * std::clamp(static_cast<int>(strides), 1,
                                                   (size.width - x + stride - 1) / stride);
            const float across = Glass::place_of(x + length / 2, size.width);
            runs_[y].push_back({length, Glass::pixels_to(down * glass_.reach_down(across),
                                                         glass_.picture.height)});
        }
    }
}

void Tube::draw_row(int y, int left, int right, Rgb* pixels) const {
    const Size size = glass_.area.size();
    const float pixels_a_line = real(size.height) / real(picture_.height());
    const Spot spot(std::max(1 / pixels_a_line, optics_.spot), picture_.height(), whole_share);
    const float lines_shown = std::clamp((pixels_a_line - pixels_for_no_lines) /
                                             (pixels_for_full_lines - pixels_for_no_lines),
                                         0.F, 1.F);
    const bool is_coarse = size.width >= width_for_coarse_mask;
    const auto show = is_coarse ? show_through_mask<2> : show_through_mask<1>;
    const bool is_staggered = (y & (is_coarse ? 4 : 2)) != 0;
    std::array<std::uint16_t, std::size_t{max_strides} * stride * lanes> sums{};
    std::array<Rgb, std::size_t{max_strides} * stride> colours{};

    int end = 0;
    for (const auto [length, line] : runs_[y]) {
        const int x = std::exchange(end, end + length);
        if (end <= left || x >= right) {
            continue;
        }
        const auto lights = std::span(sums).first(static_cast<std::size_t>(length) * lanes);
        blend_lines(lights, widened_, x, spot, line);
        if (optics_.bulge > 0) {
            shade_rim(lights, {x, y});
        }
        const Shades::Dots& dots = shades_.at(scan_wave(std::max(0.F, line)) * lines_shown);
        // No more is drawn than was asked for, since an inset may lie over the rest of the run.
        const bool is_whole = x >= left && end <= right;
        show(lights, is_staggered ? dots.shaded : dots.lit, is_staggered ? dots.lit : dots.shaded,
             std::span(is_whole ? pixels + x : colours.data(), length));
        if (!is_whole) {
            const int first = std::max(x, left);
            std::copy_n(&colours[first - x], std::min(end, right) - first, pixels + first);
        }
    }
}

/// Fades a run of pixels out towards the edge of the glass, whose corners are round.
void Tube::shade_rim(std::span<std::uint16_t> lights, Point first) const {
    const Size size = glass_.area.size();
    const float radius = corner_radius * real(size.height);
    const int length = static_cast<int>(lights.size()) / lanes;
    // The shade and the bulge reach no further in than this.
    const auto margin = static_cast<int>(radius + optics_.bulge * real(size.height));
    if (Rect{margin, margin, size.width - 2 * margin - length, size.height - 2 * margin}.contains(
            first)) {
        return;
    }
    // From 0, a radius inside the edge, to 1 at the edge.
    const auto nearness_at = [&](int x) {
        const float across = Glass::place_of(x, size.width);
        const float down = Glass::place_of(first.y, size.height) * glass_.reach_down(across);
        const auto past_corner = [radius](float place, int count) {
            return std::max(0.F, (std::abs(place) - 1) * real(count) / (2 * radius) + 1);
        };
        const float side = past_corner(across * glass_.reach_across(down), size.width);
        const float end = past_corner(down, size.height);
        return std::sqrt(side * side + end * end);
    };
    const float rims_a_radius = radius / std::max(1.5F, rim_width * real(size.height));
    float before = nearness_at(first.x);
    for (int start = 0; start < length; start += stride) {
        const float after = nearness_at(first.x + start + stride);
        for (int at = 0; at < stride && before + after > 0; ++at) {
            const float nearness = std::min(1.F, before + (after - before) * real(at) / stride);
            const float inside = std::min(1.F, (1 - nearness) * rims_a_radius);
            const auto weight = static_cast<std::uint16_t>(
                inside * inside * (1 - rim_shade * nearness * nearness) * whole_share);
            for (std::uint16_t& light :
                 lights.subspan(static_cast<std::size_t>(start + at) * lanes, lanes)) {
                light = share_of(light, weight);
            }
        }
        before = after;
    }
}

} // namespace fanfold::display
