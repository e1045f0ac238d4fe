#include "engine/machines/amiga/requester.hpp"

#include "engine/base/unicode.hpp"
#include "engine/machines/amiga/drawing.hpp"

#include <fmt/core.h>

namespace fanfold::amiga {
namespace {

constexpr Point margin{3, 2};
constexpr int rows_for_buttons = 3;
constexpr int button_width = 10;
constexpr int button_gap = 3;

Rect centred_frame(Rect desktop, Size body, int buttons) {
    const int inside = std::max(body.width, buttons * (button_width + button_gap) - button_gap);
    const Size size{inside + 2 * margin.x, margin.y + body.height + rows_for_buttons};
    return {desktop.x + (desktop.width - size.width) / 2,
            desktop.y + (desktop.height - size.height) / 2, size.width, size.height};
}

} // namespace

Requester::Requester(Intuition& intuition, std::string title, Size body,
                     std::vector<std::string> buttons)
    : Window(intuition, {.title = std::move(title),
                         .frame = centred_frame(intuition.desktop(), {body.width, body.height + 1},
                                                static_cast<int>(buttons.size())),
                         .is_requester = true}),
      buttons_(std::move(buttons)) {}

int Requester::wait_for_answer() {
    while (!answer_) {
        intuition().serve();
    }
    return *answer_;
}

bool Requester::poll_for_answer() {
    intuition().serve_waiting([this] { return answer_.has_value(); });
    return answer_.has_value();
}

void Requester::add_field(std::string name, Rect place, std::size_t limit, std::string_view text) {
    fields_.push_back({std::move(name), place, limit, StringGadget(limit)});
    offer(fields_.size() - 1, text);
}

std::string Requester::field_text(std::size_t field) const {
    return to_utf8(fields_[field].gadget.text());
}

void Requester::offer(std::size_t field, std::string_view text) {
    fields_[field].gadget = StringGadget(fields_[field].limit, to_utf32(text));
    fields_[field].offered = true;
}

Rect Requester::in_body(Rect place) const {
    const Point corner = frame().origin() + margin + place.origin();
    return {corner.x, corner.y, place.width, place.height};
}

void Requester::draw_box(Rect cells, Decor::Box kind) {
    draw_box_round(screen(), cells, look().accent);
    intuition().decor().box(painter(), pixels_of(cells), kind);
    painter().add_target({box_round(pixels_of(cells)), cells});
    painter().add_target({pixels_of(cells), cells});
}

void Requester::draw_contents(bool active) {
    for (std::size_t index = 0; index < fields_.size(); ++index) {
        Field& field = fields_[index];
        const Rect area = in_body(field.place);
        const bool focused = active && index == focus_;
        screen().write({area.x - width_of(field.name) - 1, area.y}, field.name, look().accent);
        draw_box(area, Decor::Box::Field);
        field.gadget.draw(intuition(), area, focused);
        const std::u32string& text = field.gadget.text();
        if (focused && field.offered && std::ssize(text) < area.width) {
            screen().write(area.origin(), to_utf8(text), look().mode.plain.inverted());
        }
    }
    for (int button = 0; button < std::ssize(buttons_); ++button) {
        const Rect area = button_area(button);
        const bool chosen = active && button == focused_button();
        draw_box(area, chosen ? Decor::Box::ChosenButton : Decor::Box::Button);
        draw_text(screen(), area, fmt::format("{:^{}}", buttons_[button], area.width),
                  chosen ? look().selected : look().mode.plain);
    }
}

void Requester::handle(const Event& event) {
    const std::size_t stops = fields_.size() + buttons_.size();
    const int button = focused_button();
    if (event.key == key::left_press) {
        press(event.cell);
    } else if (event.is_mouse()) {
        return;
    } else if (event.key == key::escape || event.key == key::enter) {
        // A key still held from the last requester must not answer this one.
        if (!event.held) {
            on_button(event.key == key::enter ? std::max(0, button)
                                              : static_cast<int>(buttons_.size()) - 1);
        }
    } else if (event.key == key::tab) {
        focus_ = (focus_ + (event.shift ? stops - 1 : 1)) % stops;
    } else if (button < 0) {
        edit(fields_[focus_], event);
    } else if (event.key == key::left && button > 0) {
        --focus_;
    } else if (event.key == key::right && focus_ + 1 < stops) {
        ++focus_;
    }
}

/// Spread from the left margin to the right one; a lone button is at the right.
Rect Requester::button_area(int button) const {
    const int travel = frame().width - 2 * margin.x - button_width;
    const int last = static_cast<int>(buttons_.size()) - 1;
    return {frame().x + margin.x + (last == 0 ? travel : travel * button / last),
            frame().bottom() - rows_for_buttons, button_width, 1};
}

int Requester::focused_button() const {
    return static_cast<int>(focus_) - static_cast<int>(fields_.size());
}

void Requester::press(Point cell) {
    for (std::size_t index = 0; index < fields_.size(); ++index) {
        if (const Rect area = in_body(fields_[index].place); area.contains(cell)) {
            focus_ = index;
            fields_[index].offered = false;
            fields_[index].gadget.click(cell.x - area.x);
        }
    }
    for (int button = 0; button < std::ssize(buttons_); ++button) {
        if (const Rect area = button_area(button); area.contains(cell)) {
            const std::size_t before = std::exchange(focus_, fields_.size() + button);
            const bool released = intuition().follow_drag([&](Point at) { cell = at; });
            focus_ = before;
            if (released && area.contains(cell)) {
                on_button(button);
            }
            return;
        }
    }
}

void Requester::edit(Field& field, const Event& event) {
    if (std::exchange(field.offered, false) && event.is_text()) {
        field.gadget.clear();
    }
    if (!field.gadget.take(event) && event.is_text()) {
        intuition().play(Sound::Beep);
    }
}

} // namespace fanfold::amiga
