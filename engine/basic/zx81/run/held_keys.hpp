#pragma once

#include "engine/basic/interpreter.hpp"
#include "engine/machines/zx81/keyboard.hpp"

#include <deque>
#include <utility>

namespace fanfold::zx81 {

/// The keyboard as a running program finds it. Keys go down one at a time, in the order they came,
/// and each stays down for long enough, by the machine's own time, to be seen.
class HeldKeys {
public:
    using Time = basic::MachineTime;

    /// One that is `held` stays down until it is released. BREAK waits for no other.
    void press(Key key, bool held);
    void release(Key key);
    /// The key that set the program going, and is still down.
    void start_with(Key key, bool held);
    void advance_to(Time now) {
        now_ = now;
        if (down_ || !waiting_.empty()) {
            move_keys();
        }
    }

    /// The program reads the keyboard.
    std::optional<Key> look();
    bool take_looked() { return std::exchange(looked_, false); }
    bool is_breaking() const { return down_ && down_->key.is_break(); }
    /// Whether nothing will change without another event, and has not just changed.
    bool is_steady() const;
    /// Counts the keys that have gone down.
    int presses() const { return presses_; }

    /// The program now waits. Returns the keys typed ahead, which it never looked at.
    std::vector<Key> finish();
    /// Whether it has looked since it last waited.
    bool is_watched() const { return watched_; }

private:
    struct Stroke {
        Key key;
        bool is_tap = true;
        bool held = false;
        bool seen = false;
    };

    void move_keys();
    bool may_lift() const;

    std::optional<Stroke> down_;
    std::deque<Stroke> waiting_;
    std::vector<Key> unseen_;
    Time now_{};
    /// When the last key went down or came up.
    Time moved_at_ = -std::chrono::hours{1};
    Time tapped_at_ = moved_at_;
    bool gap_seen_ = true;
    bool looked_ = false;
    bool watched_ = false;
    int presses_ = 0;
};

} // namespace fanfold::zx81
