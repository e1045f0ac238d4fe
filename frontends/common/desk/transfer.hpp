#pragma once

#include "frontends/common/desk/preferences.hpp"
#include "frontends/common/desk/surface.hpp"
#include "frontends/common/desk/tape_stripes.hpp"

namespace fanfold::desk {

/// A signal that the user is waiting for: how far it has got, and what is to be seen meanwhile.
class Transfer {
public:
    /// It starts `from` that far in, when it is first advanced.
    explicit Transfer(Signal signal, sound::Time from = {});

    /// Returns whether there is something new to show.
    bool advance(Clock::time_point now, const Preferences& preferences);
    void skip() { is_skipped_ = true; }
    bool has_played_through() const { return elapsed_ >= length_; }
    bool has_ended() const { return is_skipped_ || has_played_through(); }
    /// When to advance it next.
    Clock::time_point next_change() const { return next_change_; }

    const Signal& signal() const { return signal_; }
    sound::Time elapsed() const { return elapsed_; }

    const std::optional<display::Stripes>& stripes() const { return stripes_; }
    /// The caller's terminal, if this is a call.
    std::optional<Screen> screen(const VideoMode& mode) const;
    /// Nothing if it will be over before anyone could read that.
    std::optional<Tool> key_to_skip() const;

private:
    Signal signal_;
    sound::Time length_;
    sound::Time elapsed_;
    bool is_skipped_ = false;
    std::optional<Clock::time_point> started_at_;
    Clock::time_point next_change_;
    std::optional<TapeStripes> television_;
    std::optional<display::Stripes> stripes_;
};

} // namespace fanfold::desk
