#include "frontends/browser/decoders.hpp"

#include "engine/base/error.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/html/html.hpp"
#include "engine/formats/wav/wav.hpp"
#include "frontends/browser/page.hpp"
#include "frontends/system/environment/iconv_text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cmath>

// The browser does here what Gumbo, libsndfile and libmagic do elsewhere.
namespace fanfold {
namespace {

HtmlNode node_of(const nlohmann::json& node) {
    HtmlNode copy{node[0], node[1]};
    for (const nlohmann::json& child : node[2]) {
        copy.children.push_back(node_of(child));
    }
    return copy;
}

/// The longer marks come first, since UTF-32's begins with UTF-16's.
constexpr auto byte_order_marks = std::to_array<std::pair<ByteView, std::string_view>>({
    {{"\xFF\xFE\0\0", 4}, "UTF-32LE"},
    {{"\0\0\xFE\xFF", 4}, "UTF-32BE"},
    {"\xFF\xFE", "UTF-16LE"},
    {"\xFE\xFF", "UTF-16BE"},
});

std::string encoding_by_mark(ByteView bytes) {
    for (const auto& [mark, name] : byte_order_marks) {
        if (bytes.starts_with(mark)) {
            return std::string(name);
        }
    }
    // Read as UTF-8, a file that is no text is refused at its place.
    return is_valid_utf8(bytes) || bytes.find('\0') != bytes.npos ? "UTF-8" : "";
}

} // namespace

TextDecoder browser::text_decoder() {
    TextDecoder decoder;
    decoder.unicode_encoding_of = encoding_by_mark;
    decoder.to_utf8 = convert_by_iconv;
    return decoder;
}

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
