#include "engine/devices/line_edit.hpp"

namespace fanfold {

bool LineEdit::apply(const Event& event) {
    switch (event.key) {
    case key::left: position_ -= position_ > 0 ? 1 : 0; return true;
    case key::right: move_to(position_ + 1); return true;
    case key::home: position_ = 0; return true;
    case key::end: position_ = text_.size(); return true;
    case key::del: text_.erase(position_, 1); return true;
    case key::backspace:
        if (position_ > 0) {
            text_.erase(--position_, 1);
        }
        return true;
    default: break;
    }
    if (!event.is_text() || text_.size() >= limit_) {
        return false;
    }
    text_.insert(position_++, 1, event.key);
    return true;
}

} // namespace fanfold
