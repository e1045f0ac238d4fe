#include "frontends/common/desk/transfer.hpp"

#include "engine/base/text.hpp"
#include "frontends/common/sound/call.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fanfold::desk {
namespace {

/// In the television's frames, which are 20 ms. Every other one is enough to look real.
constexpr int frames_between_stripes = 2;
/// Under three changes a second is held to be safe for those whom flicker can harm.
constexpr int frames_between_slow_pictures = 20;
constexpr std::chrono::seconds shortest_wait_to_name{2};

} // namespace

Transfer::Transfer(Signal signal, sound::Time from)
    : signal_(std::move(signal)), length_(sound::length_of(signal_)), elapsed_(from) {
    if (signal_.kind == Signal::Kind::Zx81Save || signal_.kind == Signal::Kind::Zx81Load) {
        television_.emplace(signal_);
    }
}

bool Transfer::advance(Clock::time_point now, const Preferences& preferences) {
    constexpr auto frame = display::Stripes::frame_time;
    started_at_ = started_at_.value_or(now - elapsed_);
    elapsed_ = now - *started_at_;
    if (now < next_change_) {
        return false;
    }
    const std::int64_t number = elapsed_ / frame;
    if (television_) {
        stripes_ = television_->frame(number);
    }
    const int frames = television_ && !preferences.slow_stripes ? frames_between_stripes
                                                                : frames_between_slow_pictures;
    next_change_ = *started_at_ + std::min<sound::Time>((number + frames) * frame, length_);
    return true;
}

std::optional<Screen> Transfer::screen(const VideoMode& mode) const {
    if (signal_.kind != Signal::Kind::Call) {
        return std::nullopt;
    }
    std::string text;
    sound::Time start{};
    for (const sound::CallStep& step : sound::steps_of_call(signal_.baud)) {
        text += start <= elapsed_ ? step.text : "";
        start += step.stretch.length;
    }
    Screen terminal(mode);
    int row = 0;
    for (const std::string& line : split_lines(text)) {
        terminal.write({0, row++}, line, mode.plain);
    }
    terminal.cursor = Point{0, row};
    return terminal;
}

std::optional<Tool> Transfer::key_to_skip() const {
    if (length_ < shortest_wait_to_name) {
        return std::nullopt;
    }
    const auto left = std::chrono::ceil<std::chrono::seconds>(length_ - elapsed_).count();
    const std::string_view what = signal_.kind == Signal::Kind::Call        ? "call"
                                  : signal_.kind == Signal::Kind::AtariDisk ? "disk"
                                                                            : "tape";
    return Tool{key::escape, "Esc",
                fmt::format("Skip the {} {}:{:02}", what, left / 60, left % 60)};
}

} // namespace fanfold::desk
