#pragma once

#include "engine/devices/event.hpp"

#include <string>

namespace fanfold {

/// A line being typed: insertion, Backspace, Delete, Left, Right, Home and End.
class LineEdit {
public:
    explicit LineEdit(std::size_t limit, std::u32string text = {})
        : limit_(limit), text_(std::move(text)), position_(text_.size()) {}

    /// False if the key is not an editing key or the line is full.
    bool apply(const Event& event);

    const std::u32string& text() const { return text_; }
    std::size_t position() const { return position_; }
    void move_to(std::size_t position) { position_ = std::min(position, text_.size()); }

private:
    std::size_t limit_;
    std::u32string text_;
    std::size_t position_;
};

} // namespace fanfold
