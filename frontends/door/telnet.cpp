#include "frontends/door/telnet.hpp"

#include "engine/base/text.hpp"

#include <libtelnet.h>

#include <array>
#include <utility>

namespace fanfold::door {
namespace {

constexpr auto wishes = std::to_array<telnet_telopt_t>({
    {TELNET_TELOPT_ECHO, TELNET_WILL, TELNET_DONT},
    {TELNET_TELOPT_SGA, TELNET_WILL, TELNET_DO},
    {TELNET_TELOPT_BINARY, TELNET_WILL, TELNET_DO},
    {TELNET_TELOPT_TTYPE, TELNET_WONT, TELNET_DO},
    {-1, 0, 0},
});

} // namespace

Telnet::Telnet(Role role)
    : role_(role), state_(telnet_init(
                       wishes.data(),
                       [](telnet_t*, telnet_event_t* event, void* self) {
                           static_cast<Telnet*>(self)->handle(*event);
                       },
                       role == Role::Listener ? TELNET_FLAG_PROXY : 0, this)) {
    if (state_ == nullptr) {
        throw std::bad_alloc();
    }
    if (role == Role::Listener) {
        return;
    }
    for (const telnet_telopt_t& wish : wishes) {
        if (wish.us == TELNET_WILL) {
            telnet_negotiate(state_, TELNET_WILL, wish.telopt);
        }
        if (wish.him == TELNET_DO) {
            telnet_negotiate(state_, TELNET_DO, wish.telopt);
        }
    }
}

Telnet::~Telnet() {
    telnet_free(state_);
}

Bytes Telnet::filter(ByteView bytes) {
    if (!compressed_) {
        telnet_recv(state_, bytes.data(), bytes.size());
    }
    return std::exchange(keys_, {});
}

Bytes Telnet::take_replies() {
    return std::exchange(replies_, {});
}

void Telnet::handle(const telnet_event_t& event) {
    const bool about_type = (event.type == TELNET_EV_WILL || event.type == TELNET_EV_WONT) &&
                            event.neg.telopt == TELNET_TELOPT_TTYPE && role_ == Role::Server;
    if (event.type == TELNET_EV_DATA && !compressed_) {
        keys_.append(event.data.buffer, event.data.size);
    } else if (event.type == TELNET_EV_SEND) {
        replies_.append(event.data.buffer, event.data.size);
    } else if (event.type == TELNET_EV_COMPRESS) {
        // libtelnet would inflate a stream that we never agreed to, however large it grew.
        compressed_ = true;
    } else if (event.type == TELNET_EV_TTYPE && event.ttype.cmd == TELNET_TTYPE_IS) {
        terminal_type_ = ascii_lower(event.ttype.name);
    } else if (about_type && event.type == TELNET_EV_WILL) {
        telnet_ttype_send(state_);
    } else if (about_type) {
        terminal_type_ = "";
    }
}

} // namespace fanfold::door
