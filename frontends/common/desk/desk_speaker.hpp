#pragma once

#include "frontends/common/desk/desk.hpp"
#include "frontends/common/desk/transfer.hpp"

namespace fanfold::desk {

void play_sound(Desk& desk, Sound sound);

/// A program's sounds, and its waiting for a tape, a disk or a call.
class DeskSpeaker : public Speaker {
public:
    explicit DeskSpeaker(Desk& desk) : desk_(desk) {}

    void play(Sound sound) override { play_sound(desk_, sound); }
    void play_tones(std::span<const Tone> voices, std::chrono::microseconds time) override;
    void play_signal(const Signal& signal) override;

    /// At a baud rate, a call is made before the program first waits.
    void dial();
    void await_signal();
    /// Returns whether the program is not to have the event.
    bool spend_on_skipping(const Event& event);
    const std::optional<Transfer>& transfer() const { return transfer_; }

private:
    Desk& desk_;
    std::optional<Transfer> transfer_;
    char32_t skipping_key_ = 0;
};

} // namespace fanfold::desk
