#pragma once

#include "engine/base/bytes.hpp"

#include <functional>
#include <optional>
#include <utility>

namespace fanfold::basic {

/// A copy of the program as it was when a line was last typed, until it is saved. Nothing that a
/// POKE does to memory can reach it.
class UnsavedProgram {
public:
    struct Copy {
        /// As SAVE writes it.
        Bytes file;
        std::size_t lines = 0;
    };

    /// Given a copy that is about to be the only one left.
    std::function<void(const Copy&)> on_loss = [](const Copy&) {};

    const std::optional<Copy>& copy() const { return copy_; }

    /// After a line is typed. `outline` is anything that changes if the program is spoilt.
    void note(Copy copy, Bytes outline) {
        copy_ = copy.lines > 0 ? std::optional(std::move(copy)) : std::nullopt;
        outline_ = std::move(outline);
    }

    /// Before a line is typed or the program is saved, since either replaces the copy.
    void check(ByteView outline) {
        if (outline != outline_) {
            let_go();
        }
    }

    /// The program is leaving memory.
    void let_go() {
        if (const std::optional<Copy> copy = std::exchange(copy_, std::nullopt)) {
            on_loss(*copy);
        }
    }

    void mark_saved() { copy_.reset(); }

private:
    std::optional<Copy> copy_;
    Bytes outline_;
};

} // namespace fanfold::basic
