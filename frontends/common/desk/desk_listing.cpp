#include "frontends/common/desk/desk.hpp"
#include "frontends/common/desk/keyboard_panel.hpp"

// The desk's part in a BASIC: the listing pane, pausing and stepping, and the keyboard picture.
namespace fanfold::desk {

void Desk::show_listing(const ProgramListing* listing) {
    listing_.reset();
    if (listing != nullptr) {
        listing_.emplace(*listing).refresh();
    }
    needs_drawing_ = true;
}

void Desk::wait_for_step() {
    stepping_ = false;
    program_has_run_ = true;
    while (is_paused() && !stepping_ && ending_ == Ending::None) {
        attend(surface_.now() + a_long_time);
    }
    if (listing_ && ending_ != Ending::None) {
        listing_->paused = false;
    }
}

/// False if the key is not one of these.
bool Desk::press_listing_key(const Event& event) {
    constexpr int rows_a_page = 10;
    constexpr std::string_view paused = "Paused: Shift-F8 steps, and Shift-F7 goes on";
    Preferences next = preferences_;
    const auto is_shifted = [&event](char32_t wanted) {
        return event.shift && event.key == wanted;
    };
    if (event.key == shift_cap) {
        shift_is_down_ = !shift_is_down_;
    } else if (has_keyboard() && is_shifted(host_key::keyboard)) {
        next.keyboard ^= !event.held;
        change(next, next.keyboard ? "Keyboard: shown, where there is room" : "Keyboard: hidden");
    } else if (listing_ && is_shifted(host_key::listing)) {
        next.listing ^= !event.held;
        listing_->paused &= next.listing;
        change(next, next.listing ? "Listing: shown, where there is room" : "Listing: hidden");
    } else if (listing_ && is_shifted(host_key::pause)) {
        listing_->paused ^= !event.held;
        say(listing_->paused ? paused : "");
    } else if (listing_ && is_shifted(host_key::step)) {
        listing_->paused = stepping_ = true;
        say(paused);
    } else if (is_paused() && (event.key == key::page_up || event.key == key::page_down)) {
        listing_->scroll(event.key == key::page_up ? -rows_a_page : rows_a_page);
    } else {
        return false;
    }
    needs_drawing_ = true;
    return true;
}

} // namespace fanfold::desk
