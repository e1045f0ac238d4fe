#include "engine/machines/amiga/scroll_bar.hpp"

namespace fanfold::amiga {
namespace {

constexpr int wheel_step = 3;

/// One step along a bar: an upright one is two cells wide.
struct Slice {
    std::string_view upright;
    std::string_view level;
};
constexpr Slice edged{"│┃", "═"};
// Kinds of space, so that a terminal shows a solid knob.
constexpr Slice inset{"\u2002\u2003", "\u2004"};

/// `value` out of `whole`, as the nearest number out of `scale`.
constexpr int scaled(int value, int whole, int scale) {
    return whole == 0 ? 0 : (value * scale + whole / 2) / whole;
}

} // namespace

void ScrollBar::lay_out(Rect track, int total, int visible) {
    track_ = track;
    total_ = total;
    visible_ = visible;
    scroll_to(first_);
}

void ScrollBar::draw(bool in_active_border) const {
    const Look& look = intuition_.look();
    Screen& screen = intuition_.screen();
    for (int at = 0; at < length(); ++at) {
        const bool on_knob = at >= knob_start() && at < knob_start() + knob_length();
        const Style style = on_knob ? look.knob : look.mode.plain;
        const Slice slice = on_knob && look.inset_knobs ? inset : edged;
        if (axis_ == Axis::Across) {
            screen.write({track_.x + at, track_.y}, slice.level, style);
        } else {
            screen.write({track_.x, track_.y + at}, slice.upright, style);
        }
    }
    const Rect knob = axis_ == Axis::Across ? Rect{knob_start(), 0, knob_length(), track_.height}
                                            : Rect{0, knob_start(), track_.width, knob_length()};
    intuition_.decor().scroll_bar(intuition_.painter(), pixels_of(track_),
                                  pixels_of(within(track_, knob)), axis_ == Axis::Down,
                                  in_active_border);
}

void ScrollBar::scroll_to(int first) {
    first_ = std::clamp(first, 0, hidden());
}

void ScrollBar::reveal(int index) {
    scroll_to(std::min(index, std::max(first_, index - visible_ + 1)));
}

bool ScrollBar::take(const Event& event) {
    // Shift turns the wheel sideways, for a mouse that has only the one.
    const bool sideways = event.key >= key::wheel_left || event.shift;
    if (event.key >= key::wheel_up && sideways == (axis_ == Axis::Across)) {
        const bool back = event.key == key::wheel_up || event.key == key::wheel_left;
        scroll_to(first_ + (back ? -wheel_step : wheel_step));
    } else if (event.key == key::left_press && track_.contains(event.cell)) {
        press(along(event.cell));
    } else {
        return false;
    }
    return true;
}

int ScrollBar::along(Point cell) const {
    return axis_ == Axis::Across ? cell.x - track_.x : cell.y - track_.y;
}

int ScrollBar::length() const {
    return axis_ == Axis::Across ? track_.width : track_.height;
}

int ScrollBar::knob_length() const {
    return hidden() == 0 ? length() : std::max(1, length() * visible_ / total_);
}

int ScrollBar::knob_start() const {
    return scaled(first_, hidden(), length() - knob_length());
}

void ScrollBar::press(int at) {
    const int grip = at - knob_start();
    if (grip < 0 || grip >= knob_length()) {
        scroll_to(first_ + (grip < 0 ? -visible_ : visible_));
        return;
    }
    // One cell of the bar may stand for many rows, so a click that goes nowhere moves nothing.
    intuition_.follow_drag([&](Point cell) {
        if (std::exchange(at, along(cell)) != along(cell)) {
            scroll_to(scaled(at - grip, length() - knob_length(), hidden()));
        }
    });
}

} // namespace fanfold::amiga
