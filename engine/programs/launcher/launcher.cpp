#include "engine/programs/launcher/launcher.hpp"

#include "engine/base/text.hpp"
#include "engine/devices/fx/models.hpp"
#include "engine/programs/launcher/layout.hpp"

namespace fanfold::launcher {
namespace {

constexpr Milliseconds time_on_best_frame{3000};
constexpr Milliseconds time_before_reading{30};
constexpr Milliseconds time_per_frame{1000};

std::size_t stepped(std::size_t index, int by, std::size_t count) {
    return (index + count + by) % count;
}

} // namespace

Launcher::Launcher(std::span<const Program> programs, const Disk& disk, bool strict)
    : programs_(programs), disk_(disk), strict_(strict), dials_(programs.size()) {}

std::optional<Choice> Launcher::choose(Host& host) {
    // A program may have saved a new tape or puzzle.
    is_read_.assign(programs_.size(), false);
    select(selected_);
    Verdict verdict = Verdict::Stay;
    while (verdict == Verdict::Stay) {
        host.show(draw());
        const std::size_t unread = std::ranges::find(is_read_, false) - is_read_.begin();
        const Milliseconds on_frame = frame_ == 0 ? time_on_best_frame : time_per_frame;
        if (const auto event =
                host.wait_for(unread < programs_.size() ? time_before_reading : on_frame)) {
            verdict = press(*event);
        } else if (unread < programs_.size()) {
            // These are too slow to do between a key and its picture.
            read_dials(unread);
            previews_.frames_of(programs_[unread], arguments_for(unread));
        } else {
            frame_ = stepped(frame_, 1, frames_.size());
        }
    }
    if (verdict == Verdict::Quit) {
        return std::nullopt;
    }
    return Choice{&program(), arguments(), verdict == Verdict::Demonstrate};
}

void Launcher::read_dials(std::size_t index) {
    is_read_[index] = true;
    const Program& listed = programs_[index];
    std::vector<Dial> dials;
    if (listed.operand) {
        dials.push_back(
            {"", capitalised(split(listed.operand->name, ' ').front()), listed.variants(disk_)});
    }
    for (const Option& option : listed.options()) {
        if (!option.has_dial) {
            continue;
        }
        Dial dial{option.name, option.label};
        if (option.value_name.empty()) {
            dial.values = {{"off", ""}, {"on", "yes"}};
        }
        for (const std::string& choice : option.choices) {
            dial.values.push_back({choice, choice});
        }
        if (option.variants != nullptr) {
            dial.values = option.variants(disk_);
        }
        dials.push_back(std::move(dial));
    }
    std::erase_if(dials, [](const Dial& dial) { return dial.values.size() < 2; });
    dials.resize(std::min<std::size_t>(dials.size(), dials_area.height - 1));
    if (listed.year != 0) {
        dials.push_back(
            {"strict",
             "Strict",
             {{"off: old crashes are mended", ""}, {"on: old crashes and limits stay", "yes"}},
             strict_ ? 1U : 0U});
    } else {
        Dial& models = dials.emplace_back(Dial{"printer-model", "Obeys"});
        for (const fx::Model& model : fx::models()) {
            models.values.push_back({std::string(model.title), std::string(model.option)});
        }
    }
    for (Dial& dial : dials) {
        const auto old = std::ranges::find(dials_[index], dial.option, &Dial::option);
        if (old != dials_[index].end()) {
            const auto same = std::ranges::find(dial.values, old->values[old->picked].argument,
                                                &Variant::argument);
            dial.picked = same == dial.values.end() ? 0 : same - dial.values.begin();
        }
    }
    dials_[index] = std::move(dials);
}

Arguments Launcher::arguments_for(std::size_t index) const {
    Arguments picked;
    for (const Dial& dial : dials_[index]) {
        const std::string& value = dial.values[dial.picked].argument;
        if (value.empty()) {
            continue;
        }
        if (dial.option.empty()) {
            picked.operands = {value};
        } else {
            picked.options[dial.option] = value;
        }
    }
    return picked;
}

void Launcher::select(std::size_t index) {
    selected_ = index;
    first_listed_ = std::clamp(first_listed_, index - std::min(index, max_listed - 1), index);
    if (!is_read_[index]) {
        read_dials(index);
    }
    turn(0, 0);
}

void Launcher::turn(std::size_t dial, int by) {
    Dial& turned = dials_[selected_][dial];
    turned.picked = stepped(turned.picked, by, turned.values.size());
    dial_in_hand_ = dial;
    frames_ = previews_.frames_of(program(), arguments());
    frame_ = 0;
}

Launcher::Verdict Launcher::press(const Event& event) {
    switch (ascii_upper(event.key)) {
    case key::wheel_up:
    case key::up: select(stepped(selected_, -1, programs_.size())); break;
    case key::wheel_down:
    case key::down: select(stepped(selected_, 1, programs_.size())); break;
    case key::left: turn(dial_in_hand_, -1); break;
    case ' ':
    case key::right: turn(dial_in_hand_, 1); break;
    case key::tab:
        dial_in_hand_ = stepped(dial_in_hand_, event.shift ? -1 : 1, dials_[selected_].size());
        break;
    case key::enter: return event.held ? Verdict::Stay : Verdict::Start;
    case 'D': return Verdict::Demonstrate;
    case 'Q': return Verdict::Quit;
    case key::left_press: return click(event.cell);
    default:
        if (event.key >= '1' && event.key - '1' < programs_.size()) {
            select(event.key - '1');
        }
    }
    return Verdict::Stay;
}

Launcher::Verdict Launcher::click(Point at) {
    const std::size_t listed = first_listed_ + (at.y - list_area.y) / rows_per_program;
    const auto dial = static_cast<std::size_t>(at.y - dials_area.y);
    if (start_button.contains(at) || preview_area.contains(at) ||
        (list_area.contains(at) && listed == selected_)) {
        return Verdict::Start;
    }
    if (demo_button.contains(at) || quit_button.contains(at)) {
        return demo_button.contains(at) ? Verdict::Demonstrate : Verdict::Quit;
    }
    if (more_above.contains(at) && first_listed_ > 0) {
        select(first_listed_ - 1);
    } else if ((list_area.contains(at) || more_below.contains(at)) && listed < programs_.size()) {
        select(listed);
    } else if (dials_area.contains(at) && dial < dials_[selected_].size()) {
        turn(dial, at.x <= dials_area.x + dial_label_width + 1 ? -1 : 1);
    }
    return Verdict::Stay;
}

const Program& as_program() {
    struct MenuAlone : Launch {
        void run(Session& session) override {
            Launcher(catalogue(), session.disk(), session.strict).choose(session.host);
        }
    };
    static const Program program{.command = "launcher", .make = make_launch<MenuAlone>};
    return program;
}

} // namespace fanfold::launcher
