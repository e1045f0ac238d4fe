#include "frontends/common/ansi/key_repeat_filter.hpp"

#include <algorithm>

namespace fanfold::ansi {

void KeyRepeatFilter::mark(std::span<KeyDecoder::Input> inputs) {
    // A keyboard repeats faster than this, and a person who stops to read takes longer.
    constexpr std::chrono::milliseconds slowest_repeat{150};
    const auto is_four = [](const KeyDecoder::Input& input) {
        const Event* event = std::get_if<Event>(&input);
        return event != nullptr && event->key == '4';
    };
    if (was_last_key_ && pause_ < slowest_repeat && std::ranges::all_of(inputs, is_four)) {
        for (KeyDecoder::Input& input : inputs) {
            std::get<Event>(input).held = true;
        }
    }
    was_last_key_ = inputs.empty() ? was_last_key_ : is_four(inputs.back());
    pause_ = {};
}

} // namespace fanfold::ansi
