#include "engine/basic/zx81/run/held_keys.hpp"

namespace fanfold::zx81 {
namespace {

/// As in the recordings of the real ROM: a key is down for this long, and then none is.
constexpr Milliseconds tap_time{300};
constexpr Milliseconds gap_time{200};
/// Listings read INKEY$ again to learn which key it was, up to 125 ms after it went down.
constexpr Milliseconds shortest_press{150};
/// How long a brief press waits for a slow loop to come round to INKEY$.
constexpr Milliseconds longest_unseen{1000};
/// Taps closer than this are a terminal's auto-repeat, and so one long press.
constexpr Milliseconds repeat_time{120};
/// More keys than anyone types ahead.
constexpr std::size_t max_typed_ahead = 4096;

} // namespace

void HeldKeys::press(Key key, bool held) {
    if (key.is_break()) {
        waiting_.clear();
        unseen_.clear();
        start_with(key, true); // However soon it is released, it stops the program.
        ++presses_;
        return;
    }
    const Stroke* last = !waiting_.empty() ? &waiting_.back() : down_ ? &*down_ : nullptr;
    const bool repeats = !held && watched_ && last != nullptr && last->key == key &&
                         (now_ - tapped_at_ < repeat_time || !waiting_.empty());
    tapped_at_ = held ? tapped_at_ : now_;
    if (!repeats && waiting_.size() + unseen_.size() < max_typed_ahead) {
        waiting_.push_back({.key = key, .is_tap = !held, .held = held});
        move_keys();
    }
}

void HeldKeys::release(Key key) {
    // SHIFT may have come up first.
    if (down_ && down_->key.place == key.place && !key.is_break()) {
        down_->held = false;
    }
    for (Stroke& stroke : waiting_) {
        stroke.held &= stroke.key.place != key.place;
    }
    move_keys();
}

void HeldKeys::start_with(Key key, bool held) {
    down_ = {.key = key, .is_tap = !held, .held = held, .seen = true};
    moved_at_ = now_;
}

std::optional<Key> HeldKeys::look() {
    looked_ = watched_ = true;
    unseen_.clear();
    if (!down_) {
        gap_seen_ = true;
        return std::nullopt;
    }
    down_->seen = true;
    return down_->key;
}

bool HeldKeys::is_steady() const {
    return waiting_.empty() && (!down_ || down_->held) && now_ - moved_at_ >= gap_time;
}

std::vector<Key> HeldKeys::finish() {
    std::vector<Key> keys = std::exchange(unseen_, {});
    if (down_ && !down_->seen) {
        keys.push_back(down_->key);
    }
    for (const Stroke& stroke : waiting_) {
        keys.push_back(stroke.key);
    }
    waiting_.clear();
    down_.reset();
    watched_ = false;
    return keys;
}

void HeldKeys::move_keys() {
    if (down_ && may_lift()) {
        if (!down_->seen) {
            unseen_.push_back(down_->key);
        }
        down_.reset();
        moved_at_ = now_;
        gap_seen_ = false;
    }
    if (!down_ && !waiting_.empty() && (gap_seen_ || now_ - moved_at_ >= gap_time)) {
        down_ = waiting_.front();
        waiting_.pop_front();
        moved_at_ = now_;
        ++presses_;
    }
}

bool HeldKeys::may_lift() const {
    const Time time_down = now_ - moved_at_;
    if (is_breaking() || time_down < shortest_press) {
        return false;
    }
    if (!waiting_.empty() && down_->seen) {
        return true;
    }
    if (down_->is_tap) {
        return time_down >= tap_time && now_ - tapped_at_ >= repeat_time;
    }
    return !down_->held && (down_->seen || time_down >= longest_unseen);
}

} // namespace fanfold::zx81
