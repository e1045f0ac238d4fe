#pragma once

#include "engine/basic/interpreter.hpp"
#include "engine/devices/forwarding_host.hpp"

namespace fanfold::basic {

/// The host of a port whose original may ask other questions. The original runs whenever the port
/// waits, and Shift-Tab chooses which of them gets the keys.
class SharedKeyboard : public ForwardingHost {
public:
    SharedKeyboard(Host& host, Interpreter& original);

    void show(const Screen& screen) override;
    Event wait() override;

    /// The port has ended, so every key is the original's until the input ends.
    [[noreturn]] void run_original_alone();

private:
    enum class Listener { Both, Port, Original };
    class OriginalsHost;

    /// Returns what the original should be given.
    Event route(const Event& event);
    void tell_listener();

    Interpreter& original_;
    Screen port_screen_;
    Listener listener_ = Listener::Both;
    bool port_has_ended_ = false;
    std::optional<Event> for_port_;
};

} // namespace fanfold::basic
