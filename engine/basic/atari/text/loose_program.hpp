#pragma once

#include "engine/basic/atari/core/workspace.hpp"

#include <memory>

namespace fanfold::atari {

/// A program outside any machine, with the room that it would have in one.
struct LooseProgram {
    std::unique_ptr<Memory> memory = [] {
        auto blank = std::make_unique<Memory>();
        blank->set_word(at::memory_bottom, at::first_free_byte);
        blank->set_word(at::memory_top, last_free_byte);
        return blank;
    }();
    Workspace workspace{*memory};

    LooseProgram() = default;
    explicit LooseProgram(ByteView saved) { workspace.load(saved); }

    /// A program was protected by spoiling its variables' names, which only LIST needs.
    bool has_spoilt_names() const;
    /// V0, V1 and so on, if they are spoilt.
    std::vector<Bytes> listable_names() const;

    /// Just under the display list of GRAPHICS 0.
    static constexpr int last_free_byte = 39967;
};

} // namespace fanfold::atari
