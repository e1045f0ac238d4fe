#include "engine/devices/fx/platen.hpp"

#include "engine/base/error.hpp"
#include "engine/devices/printer.hpp"

#include <algorithm>

namespace fanfold::fx {

void Platen::feed(int distance, int lines) {
    y_ = std::max(0, y_ + distance);
    // A line that the perforation would cut goes whole onto the next page.
    if (room_left() < head_height || room_left() <= skip_) {
        fed_before_.lines += line_ + lines;
        next_form();
    } else if (const auto [lowest, last_line] = *lines_.rbegin(); y_ > lowest) {
        line_ = lines_[y_] = last_line + lines;
    } else {
        line_ = std::prev(lines_.upper_bound(y_))->second;
    }
}

void Platen::require_paper() const {
    if (page_ == Printer::page_limit) {
        throw Error("out of paper: the limit for a printout is {} pages", Printer::page_limit);
    }
}

void Platen::eject() {
    ++fed_before_.forms;
    next_form();
}

void Platen::next_form() {
    require_paper();
    ++page_;
    y_ = line_ = 0;
    lines_ = {{0, 0}};
}

void Platen::tab(int line_spacing) {
    const std::vector<int>& chosen = stops[channel];
    const auto next = std::ranges::upper_bound(chosen, y_);
    if (chosen.empty()) {
        feed(line_spacing);
    } else if (next == chosen.end()) {
        eject();
    } else {
        feed(*next - y_, std::max(1, (*next - y_) / std::max(line_spacing, head_height / 2)));
    }
}

void Platen::set_form_length(int length) {
    length_ = length;
    skip_ = 0;
}

bool Platen::skip_perforation(int distance) {
    const bool leaves_room = distance < length_;
    skip_ = leaves_room ? distance : skip_;
    return leaves_room;
}

void Platen::clear_stops() {
    stops = {};
    channel = 0;
}

} // namespace fanfold::fx
