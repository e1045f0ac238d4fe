#include "frontends/common/desk/desk_speaker.hpp"

#include "frontends/common/sound/call.hpp"

namespace fanfold::desk {

void play_sound(Desk& desk, Sound sound) {
    if (desk.preferences().sound) {
        desk.surface.set_volume(desk.preferences().volume);
        desk.surface.play(sound);
    }
}

void DeskSpeaker::play_tones(std::span<const Tone> voices, std::chrono::microseconds time) {
    if (desk_.preferences().sound) {
        desk_.surface.set_volume(desk_.preferences().volume);
        desk_.surface.play_tones(voices, time);
    }
}

void DeskSpeaker::play_signal(const Signal& signal) {
    await_signal();
    if (desk_.surface.plays_signals() && desk_.preferences().period_pace) {
        transfer_.emplace(signal);
        await_signal();
    }
}

void DeskSpeaker::dial() {
    if (desk_.preferences().baud == 0) {
        return;
    }
    const Signal call{.kind = Signal::Kind::Call, .baud = desk_.preferences().baud};
    // With nothing to hear, only the last step is worth waiting for: it says CONNECT.
    const sound::Time before_connect =
        sound::length_of(call) - sound::steps_of_call(call.baud).back().stretch.length;
    transfer_.emplace(call, desk_.surface.plays_signals() ? sound::Time{} : before_connect);
}

void DeskSpeaker::await_signal() {
    if (!transfer_) {
        return;
    }
    const Signal& signal = transfer_->signal();
    const auto is_wanted = [&] {
        return signal.kind == Signal::Kind::Call ? desk_.preferences().baud > 0
                                                 : desk_.preferences().period_pace;
    };
    bool is_heard = false;
    while (desk_.ending() == Desk::Ending::None && is_wanted()) {
        Preferences shown = desk_.preferences();
        shown.slow_stripes |= desk_.surface.prefers_reduced_motion();
        if (transfer_->advance(desk_.surface.now(), shown)) {
            desk_.redraw();
        }
        if (transfer_->has_ended()) {
            break;
        }
        desk_.surface.set_volume(desk_.preferences().volume);
        if (is_heard != (desk_.preferences().sound && !signal.is_muted)) {
            is_heard = !is_heard;
            is_heard ? desk_.surface.play_signal(signal, transfer_->elapsed())
                     : desk_.surface.stop_signal();
        }
        desk_.pump_events(transfer_->next_change());
    }
    // A sound device runs a little behind, and must be left to play the last bytes.
    if (!transfer_->has_played_through()) {
        desk_.surface.stop_signal();
    }
    transfer_.reset();
    desk_.redraw();
}

bool DeskSpeaker::spend_on_skipping(const Event& event) {
    if (event.is_mouse() && event.key != key::left_press) {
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

} // namespace fanfold::desk
