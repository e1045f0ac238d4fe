#include "frontends/common/desk/desk.hpp"
#include "frontends/common/desk/preference_words.hpp"
#include "frontends/common/sound/call.hpp"

#include <algorithm>

// The desk's sounds, and its waiting for a tape, a disk or a call.
namespace fanfold::desk {

void Desk::play(Sound sound) {
    if (preferences_.sound) {
        surface_.set_volume(preferences_.volume);
        surface_.play(sound);
    }
}

void Desk::play_tones(std::span<const Tone> voices, std::chrono::microseconds time) {
    if (preferences_.sound) {
        surface_.set_volume(preferences_.volume);
        surface_.play_tones(voices, time);
    }
}

void Desk::play_signal(const Signal& signal) {
    await_signal();
    if (surface_.plays_signals() && preferences_.period_pace) {
        transfer_.emplace(signal);
        await_signal();
    }
}

void Desk::dial() {
    if (!job_.machine.over_modem || preferences_.baud == 0) {
        return;
    }
    const Signal call{.kind = Signal::Kind::Call, .baud = preferences_.baud};
    // With nothing to hear, only the last step is worth waiting for: it says CONNECT.
    const sound::Time before_connect =
        sound::length_of(call) - sound::steps_of_call(call.baud).back().stretch.length;
    transfer_.emplace(call, surface_.plays_signals() ? sound::Time{} : before_connect);
}

void Desk::await_signal() {
    if (!transfer_) {
        return;
    }
    const Signal& signal = transfer_->signal();
    const auto is_wanted = [&] {
        return signal.kind == Signal::Kind::Call ? preferences_.baud > 0 : preferences_.period_pace;
    };
    bool is_heard = false;
    while (ending_ == Ending::None && is_wanted()) {
        Preferences shown = preferences_;
        shown.slow_stripes |= surface_.prefers_reduced_motion();
        needs_drawing_ |= transfer_->advance(surface_.now(), shown);
        if (transfer_->has_ended()) {
            break;
        }
        surface_.set_volume(preferences_.volume);
        if (is_heard != (preferences_.sound && !signal.is_muted)) {
            is_heard = !is_heard;
            is_heard ? surface_.play_signal(signal, transfer_->elapsed()) : surface_.stop_signal();
        }
        attend(transfer_->next_change());
    }
    // A sound device runs a little behind, and must be left to play the last bytes.
    if (!transfer_->has_played_through()) {
        surface_.stop_signal();
    }
    transfer_.reset();
    needs_drawing_ = true;
}

/// Returns whether the program is not to have the event.
bool Desk::spend_on_skipping(const Event& event) {
    if (event.is_mouse()) {
        return false;
    }
    if (event.held || event.released) {
        // The Enter that started the tape may still be down, and so may the key that skipped it.
        return event.key == skipping_key_ || (event.held && transfer_);
    }
    skipping_key_ = 0;
    if (!transfer_) {
        return false;
    }
    transfer_->skip();
    // A disk is so quick that a letter pressed meanwhile is the start of the next command.
    if (event.key == key::escape || transfer_->signal().kind != Signal::Kind::AtariDisk) {
        skipping_key_ = event.key;
    }
    return skipping_key_ != 0;
}

/// False if the key is not one of these.
bool Desk::press_volume_key(const Event& event) {
    const int step = event.key == host_key::louder ? 1 : event.key == host_key::quieter ? -1 : 0;
    if (step == 0 || !event.shift) {
        return false;
    }
    Preferences next = preferences_;
    next.sound = true;
    next.volume = std::clamp(next.volume + step, sound::least_volume, sound::most_volume);
    change(next, "Sound: " + describe_sound(next));
    play(Sound::Beep);
    return true;
}

} // namespace fanfold::desk
