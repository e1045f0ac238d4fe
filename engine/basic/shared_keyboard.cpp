#include "engine/basic/shared_keyboard.hpp"

#include <array>
#include <utility>

namespace fanfold::basic {
namespace {

/// No machine here has a mouse.
constexpr Event no_key{key::mouse_move};

} // namespace

class SharedKeyboard::OriginalsHost : public ForwardingHost {
public:
    explicit OriginalsHost(SharedKeyboard& keyboard)
        : ForwardingHost(keyboard.next()), keyboard_(keyboard) {}

    void show(const Screen& screen) override {
        next().show(paired(keyboard_.port_screen_, screen, false));
    }
    Event wait() override { return keyboard_.route(next().wait()); }
    std::optional<Event> idle(Milliseconds time) override { return routed(next().idle(time)); }
    /// One key at a time for the port, which must answer each before the next.
    std::optional<Event> poll() override {
        return keyboard_.for_port_ ? std::nullopt : routed(next().poll());
    }

private:
    std::optional<Event> routed(const std::optional<Event>& event) {
        return event ? std::optional(keyboard_.route(*event)) : std::nullopt;
    }

    SharedKeyboard& keyboard_;
};

SharedKeyboard::SharedKeyboard(Host& host, Interpreter& original)
    : ForwardingHost(host), original_(original), port_screen_(original.screen().mode()) {
    tell_listener();
}

void SharedKeyboard::show(const Screen& screen) {
    port_screen_ = screen;
    next().show(paired(screen, original_.screen(), false));
}

Event SharedKeyboard::wait() {
    OriginalsHost host(*this);
    drive_until(original_, host, [this] { return for_port_.has_value(); });
    return *std::exchange(for_port_, std::nullopt);
}

void SharedKeyboard::run_original_alone() {
    port_has_ended_ = true;
    listener_ = Listener::Original;
    notify("The port has ended, so the keys go to the original");
    while (true) {
        wait();
    }
}

Event SharedKeyboard::route(const Event& event) {
    if (event.key == key::tab && event.shift && !port_has_ended_) {
        listener_ = static_cast<Listener>((static_cast<int>(listener_) + 1) % 3);
        tell_listener();
        return no_key;
    }
    if (listener_ != Listener::Original && !event.is_mouse()) {
        for_port_ = event;
    }
    return listener_ == Listener::Port ? no_key : event;
}

void SharedKeyboard::tell_listener() {
    constexpr std::array names = {"both", "the port alone", "the original alone"};
    notify(std::string("The keys go to ") + names[static_cast<std::size_t>(listener_)] +
           ". Shift-Tab changes that");
}

} // namespace fanfold::basic
