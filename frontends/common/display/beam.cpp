#include "frontends/common/display/beam.hpp"

#include <algorithm>
#include <array>

namespace fanfold::display {
namespace {

/// A window can show nothing brighter than white. Keeping white this far under that leaves room
/// for faint lines on it.
constexpr float headroom = 0.04F;
/// A curved tube's unlit face is not quite black, which shows its shape.
constexpr float unlit_glass = 0.003F;

/// About this many patches cover any picture, so that glow reaches as far on every machine.
constexpr Size glow_grid{160, 120};
constexpr std::array glow_spread = {0.12F, 0.23F, 0.3F, 0.23F, 0.12F};
constexpr int glow_reach = glow_spread.size() / 2;
/// More would turn black letters on white to grey.
constexpr float max_glow = 0.02F;

/// What a receiver makes of a sharp edge, by half pixels: a slope, and a faint ring after it.
constexpr std::array luma_response = {-0.04F, 0.02F, 0.21F, 0.62F, 0.19F};
constexpr int luma_delay = 3;
/// Colour has about a third of the bandwidth of brightness. In pixels, to each side.
constexpr int chroma_reach = 2;
constexpr int aerial_reach = 3;

Light codes_of(Rgb colour) {
    return Light{static_cast<float>(colour & 0xFF), static_cast<float>(colour >> 8 & 0xFF),
                 static_cast<float>(colour >> 16 & 0xFF), 0};
}

/// ITU-R BT.601.
Light luma_of(Light codes) {
    return grey(0.114F * codes[0] + 0.587F * codes[1] + 0.299F * codes[2]);
}

constexpr int patches_in(int pixels, int patch) {
    return (pixels + patch - 1) / patch;
}

} // namespace

Beam::Beam(Size picture, const Optics& optics)
    : optics_(optics), patch_{std::max(1, picture.width / glow_grid.width),
                              std::max(1, picture.height / glow_grid.height)},
      line_(static_cast<std::size_t>(picture.width) * (optics.by_aerial ? 2 : 1)) {
    if (optics.glow > 0) {
        gathered_ = glow_ = Matrix<Light>(
            {patches_in(picture.width, patch_.width), patches_in(picture.height, patch_.height)},
            grey(0));
    }
}

Rect Beam::update(const Image& picture, Rect part) {
    Size reach{optics_.by_aerial ? aerial_reach : 0, 0};
    if (optics_.glow > 0) {
        const int first = part.y / patch_.height;
        const int end = patches_in(part.bottom(), patch_.height);
        for (int row = first; row < end; ++row) {
            gather_glow(picture, row);
        }
        for (int row = std::max(0, first - glow_reach);
             row < std::min(glow_.height(), end + glow_reach); ++row) {
            spread_glow(row);
        }
        // One more patch for the pixel's own, and one for blending between patches.
        reach = {(glow_reach + 2) * patch_.width, (glow_reach + 2) * patch_.height};
    }
    return Rect{part.x - reach.width, part.y - reach.height, part.width + 2 * reach.width,
                part.height + 2 * reach.height}
        .clipped_to({0, 0, picture.width(), picture.height()});
}

std::span<const Light> Beam::line(const Image& picture, int y) {
    if (optics_.by_aerial) {
        receive(picture.row(y));
    } else {
        const Gamma& gamma = Gamma::tables();
        std::ranges::transform(picture.row(y), line_.begin(),
                               [&](Rgb colour) { return gamma.light_of(tinted(colour)); });
    }
    if (optics_.glow > 0) {
        add_glow(y);
    }
    const float black = optics_.bulge > 0 ? unlit_glass : 0;
    const Light white = grey(optics_.scan_lines > 0 ? 1 - headroom : 1);
    for (Light& light : line_) {
        light = dimmer_of(light + black, white);
    }
    return line_;
}

/// It is the signal that is blurred and not the light, so thin black strokes stay black.
void Beam::receive(std::span<const Rgb> pixels) {
    const int count = static_cast<int>(pixels.size());
    const int padded = count + 2 * aerial_reach;
    scratch_.resize(2 * static_cast<std::size_t>(padded));
    Light* sharp = &scratch_[aerial_reach];
    Light* smeared = sharp + padded;
    for (int x = -aerial_reach; x < count + aerial_reach; ++x) {
        const Light codes = codes_of(tinted(pixels[std::clamp(x, 0, count - 1)]));
        sharp[x] = optics_.phosphor == Phosphor::Colour ? luma_of(codes) : codes;
        smeared[x] = codes - sharp[x];
    }
    const Gamma& gamma = Gamma::tables();
    for (int x = 0; x < count; ++x) {
        Light chroma = (smeared[x - chroma_reach] + smeared[x + chroma_reach]) * 0.5F;
        for (int near = 1 - chroma_reach; near < chroma_reach; ++near) {
            chroma += smeared[x + near];
        }
        for (int half = 0; half < 2; ++half) {
            Light codes = chroma / float{2 * chroma_reach};
            for (int tap = 0; tap < std::ssize(luma_response); ++tap) {
                codes += sharp[x + ((half + tap - luma_delay) >> 1)] * luma_response[tap];
            }
            line_[2 * x + half] = gamma.light_of(dimmer_of(brighter_of(codes, grey(0)), grey(255)));
        }
    }
}

void Beam::gather_glow(const Image& picture, int row) {
    const Gamma& gamma = Gamma::tables();
    const std::span<Light> patches = gathered_.row(row);
    std::ranges::fill(patches, grey(0));
    const float share = 1 / static_cast<float>(patch_.area());
    for (int y = row * patch_.height; y < (row + 1) * patch_.height; ++y) {
        const std::span<const Rgb> pixels = picture.row(std::min(y, picture.height() - 1));
        int x = 0;
        for (Light& patch : patches) {
            Light sum = grey(0);
            for (const int end = x + patch_.width; x < end; ++x) {
                sum += gamma.light_of(tinted(pixels[std::min(x, picture.width() - 1)]));
            }
            patch += sum * share;
        }
    }
}

void Beam::spread_glow(int row) {
    const int width = glow_.width();
    scratch_.assign(width, grey(0));
    for (int tap = 0; tap < std::ssize(glow_spread); ++tap) {
        const auto near = gathered_.row(std::clamp(row + tap - glow_reach, 0, glow_.height() - 1));
        for (int x = 0; x < width; ++x) {
            scratch_[x] += near[x] * glow_spread[tap];
        }
    }
    for (int x = 0; x < width; ++x) {
        Light sum = grey(0);
        for (int tap = 0; tap < std::ssize(glow_spread); ++tap) {
            sum += scratch_[std::clamp(x + tap - glow_reach, 0, width - 1)] * glow_spread[tap];
        }
        glow_[{x, row}] = sum;
    }
}

/// Light moves from bright places to dark ones nearby, and an even field keeps its own.
void Beam::add_glow(int y) {
    const float down =
        std::max(0.F, (static_cast<float>(y) + 0.5F) / static_cast<float>(patch_.height) - 0.5F);
    const int row = static_cast<int>(down);
    const auto above = glow_.row(row);
    const auto below = glow_.row(std::min(row + 1, glow_.height() - 1));
    const auto glow_at = [&](int patch) {
        patch = std::clamp(patch, 0, glow_.width() - 1);
        return above[patch] + (below[patch] - above[patch]) * (down - static_cast<float>(row));
    };
    const int count = static_cast<int>(line_.size());
    const int span = patch_.width * (optics_.by_aerial ? 2 : 1);
    const float strength = optics_.glow;
    // From the middle of each patch to the middle of the next.
    for (int patch = -1, start = -span / 2; start < count; ++patch, start += span) {
        const Light left = glow_at(patch);
        const Light slope = (glow_at(patch + 1) - left) / static_cast<float>(span);
        for (int x = std::max(0, start); x < std::min(count, start + span); ++x) {
            const Light gain = (left + slope * static_cast<float>(x - start) - line_[x]) * strength;
            line_[x] += gain * max_glow / (max_glow + brighter_of(gain, -gain));
        }
    }
}

} // namespace fanfold::display
