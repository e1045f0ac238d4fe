#include "engine/base/error.hpp"
#include "engine/formats/html/html.hpp"
#include "engine/formats/wav/wav.hpp"
#include "frontends/browser/page.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cmath>

// The browser does here what Gumbo and libsndfile do elsewhere.
namespace fanfold {
namespace {

HtmlNode node_of(const nlohmann::json& node) {
    HtmlNode copy{node[0], node[1]};
    for (const nlohmann::json& child : node[2]) {
        copy.children.push_back(node_of(child));
    }
    return copy;
}

} // namespace

HtmlNode parse_html(std::string_view html) {
    return node_of(nlohmann::json::parse(
        browser::reply_of(browser::page_parse_html(html.data(), html.size()))));
}

WavLayout decoded_wav_layout(ByteView bytes) {
    browser::SoundLayout layout{};
    if (!page_decode_sound(bytes.data(), bytes.size(), &layout)) {
        throw Error("this is not a usable WAV file: the browser cannot decode it");
    }
    return {layout.rate, layout.channels, layout.frames};
}

void read_wav(ByteView bytes, int channel,
              const std::function<void(std::span<const float>)>& take) {
    constexpr int block = 8192;
    const auto frames = static_cast<int>(decoded_wav_layout(bytes).frames);
    for (int first = 0; first < frames; first += block) {
        std::vector<float> samples(std::min(block, frames - first));
        browser::page_copy_sound(channel, first, samples.data(), static_cast<int>(samples.size()));
        for (float& sample : samples) {
            sample = std::isnan(sample) ? 0 : std::clamp(sample, -1.0F, 1.0F);
        }
        take(samples);
    }
}

Bytes write_wav(std::span<const std::int16_t> /*samples*/, int /*rate*/) {
    throw Error("a .wav is written by `fanfold convert`, on the command line");
}

} // namespace fanfold
