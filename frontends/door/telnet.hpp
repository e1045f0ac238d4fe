#pragma once

#include "engine/base/bytes.hpp"

#include <memory>
#include <optional>

struct telnet_t;
union telnet_event_t;

namespace fanfold::door {

/// Takes telnet's commands out of what a caller sends. What we send needs no escaping, as it
/// never holds 0xFF.
class Telnet {
public:
    enum class Role {
        Server,   ///< Asks for one key at a time, with no echo, and for the terminal's type.
        Listener, ///< Says nothing, as the BBS has settled all that.
    };

    explicit Telnet(Role role);
    Telnet(const Telnet&) = delete;
    Telnet& operator=(const Telnet&) = delete;
    ~Telnet();

    /// The keys among `bytes`.
    Bytes filter(ByteView bytes);
    /// What must be sent to the caller now.
    Bytes take_replies();
    /// In lower case; empty if the caller will not say; nothing until it has answered.
    const std::optional<std::string>& terminal_type() const { return terminal_type_; }

private:
    void handle(const telnet_event_t& event);

    Role role_;
    telnet_t* state_;
    Bytes keys_;
    Bytes replies_;
    std::optional<std::string> terminal_type_;
    bool compressed_ = false;
};

} // namespace fanfold::door
