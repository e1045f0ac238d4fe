#pragma once

#include "engine/base/bytes.hpp"

#include <chrono>
#include <memory>
#include <optional>

namespace fanfold {

// Each of these takes a standard stream, or a socket as a BBS numbers it.
bool is_socket(int descriptor);
bool is_pipe(int descriptor);
bool is_same_file(int descriptor, int other);

/// A pipe, a socket or a raw terminal, which never blocks. While there is one, a signal to stop
/// counts as hanging up. It is native.
class Channel {
public:
    enum class Wait { Time, Input, Room };
    struct State {
        bool is_ready = false;
        bool is_signalled = false;
        /// Nothing more can be sent.
        bool is_closed = false;
    };

    Channel(int input, int output);
    ~Channel();

    /// It ends early if there is any news.
    State await(Wait what, std::chrono::milliseconds time);
    /// After a wait that was ready. It may be empty, and is nothing at the end.
    std::optional<Bytes> read();
    /// How many it took, which may be none. Nothing if it has closed.
    std::optional<std::size_t> write(ByteView bytes);
    /// Whether a BBS may be reading the output slowly, with no way to tell how far it has got.
    bool is_pseudo_terminal() const;

private:
    struct Parts;
    int input_;
    int output_;
    std::unique_ptr<Parts> parts_;
};

} // namespace fanfold
