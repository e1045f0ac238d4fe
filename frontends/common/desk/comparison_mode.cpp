#include "frontends/common/desk/comparison_mode.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "frontends/common/desk/host_keys.hpp"
#include "frontends/common/desk/modes.hpp"

namespace fanfold::desk {
namespace {

constexpr std::size_t max_marked = 5000;

/// Under a comparison that has no program under it.
class EmptyDesk : public Mode {
public:
    explicit EmptyDesk(Desk& desk) : desk_(desk) {}

    bool handle(const Input& input) override {
        const auto* event = std::get_if<Event>(&input);
        if (std::holds_alternative<Close>(input)) {
            desk_.end(Desk::Ending::Closed);
        } else if (event != nullptr && event->key == host_key::full_screen && !event->released) {
            desk_.surface.toggle_full_screen();
        }
        desk_.redraw();
        return true;
    }
    void dress(Scene& scene) override { scene.title = "Two printouts"; }

private:
    Desk& desk_;
};

Printer paper_for(const Compared& compared, std::size_t side) {
    return with_error_context(compared.titles[side],
                              [&] { return printed(compared.captures[side]); });
}

} // namespace

ComparisonMode::ComparisonMode(Desk& desk, Compared compared, printout::CompareOptions options)
    : CoveringMode(desk), compared_(std::move(compared)), options_(options),
      printers_{paper_for(compared_, 0), paper_for(compared_, 1)} {
    options_.max = max_marked;
    for (const std::size_t side : {0, 1}) {
        PaperView& view = views_.emplace_back(printers_[side], desk.environment, true);
        view.green_bars = desk.preferences().green_bars;
        view.feed.skip_to_end();
        const std::string& name = compared_.names[side];
        const std::string& title = compared_.titles[side];
        pair_.titles[side] = name == title ? as_sentence(name) : name + ": " + file_name_of(title);
    }
    compare_again();
    for (const std::size_t side : {0, 1}) {
        for (const std::string& notice : result_.notices[side]) {
            desk.say(fmt::format("{}: {}", as_sentence(compared_.names[side]), notice));
        }
    }
}

void ComparisonMode::compare_again() {
    result_ = compare(compared_.captures[0], compared_.captures[1], options_, compared_.names,
                      compared_.titles);
    const bool is_layout = options_.likeness == printout::Likeness::Layout;
    pair_.is_same = result_.is_same();
    pair_.verdict = as_sentence(verdict_of(result_, compared_.names)) + '.';
    pair_.tools = {
        {'N', "N", "Next"},
        {'P', "P", "Previous"},
        {'L', "L", is_layout ? "Compare letters" : "Layout only"},
        {'B', "B", options_.ignores_blank_lines ? "Count blank lines" : "Ignore blank lines"},
        {'+', "+", "Zoom in"},
        {'-', "-", "Zoom out"}};
    for (const std::size_t side : {0, 1}) {
        views_[side].marks.clear();
        for (const printout::Difference& difference : result_.first) {
            std::ranges::copy(difference.sides[side].patches,
                              std::back_inserter(views_[side].marks));
        }
    }
    go_to(0);
}

void ComparisonMode::go_to(std::size_t difference) {
    current_ = difference;
    middle_ = offset_ = 0;
    const std::size_t doubted = result_.doubts[0].empty() ? 1 : 0;
    pair_.detail =
        result_.has_doubts()
            ? fmt::format("{}: {}", as_sentence(compared_.names[doubted]), result_.doubts[doubted])
        : options_.likeness == printout::Likeness::Layout
            ? std::string(printout::why_letters_differ) + '.'
            : "";
    for (PaperView& view : views_) {
        view.mark_as_current({});
    }
    if (!result_.first.empty()) {
        const printout::Difference& shown = result_.first[difference];
        pair_.detail = fmt::format(
            "{} of {}{}. {}", difference + 1, result_.count,
            result_.count > max_marked ? fmt::format(", with {} marked", max_marked) : "",
            shown.words);
        const auto along = [&](std::size_t side) {
            views_[side].mark_as_current(shown.sides[side].patches);
            return views_[side].feed.along(shown.sides[side].on_paper.page,
                                           shown.sides[side].on_paper.y);
        };
        middle_ = along(0);
        offset_ = along(1) - middle_;
    }
    scroll(0);
}

void ComparisonMode::scroll(double distance) {
    const double highest =
        std::min(views_[0].highest_middle(), views_[1].highest_middle() - offset_);
    const double lowest = std::max(views_[0].feed.last_ink(), views_[1].feed.last_ink() - offset_);
    if (distance != 0) {
        middle_ =
            std::clamp(std::max(middle_, highest) + distance, highest, std::max(highest, lowest));
    }
    views_[0].put_in_middle(middle_);
    views_[1].put_in_middle(middle_ + offset_);
}

void ComparisonMode::obey(const Event& event) {
    using printout::Likeness;
    constexpr double all_the_way = 1e9;
    const std::size_t count = std::max<std::size_t>(1, result_.first.size());
    switch (const char32_t pressed = ascii_upper(event.key)) {
    case 'N': return go_to((current_ + 1) % count);
    case 'P': return go_to((current_ + count - 1) % count);
    case 'L':
        options_.likeness =
            options_.likeness == Likeness::Exact ? Likeness::Layout : Likeness::Exact;
        return compare_again();
    case 'B': options_.ignores_blank_lines = !options_.ignores_blank_lines; return compare_again();
    case key::home: return scroll(-all_the_way);
    case key::end: return scroll(all_the_way);
    default:
        if (const double lines = lines_scrolled_by(pressed); lines != 0) {
            scroll(lines * views_[0].line_spacing());
        } else if (!is_capital(pressed)) {
            views_[0].obey(event);
            views_[1].obey(event);
        }
    }
}

void ComparisonMode::dress(Scene& scene) {
    cover(scene, &views_[0]);
    scene.originals_paper = &views_[1];
    scene.pair = &pair_;
    scene.keys.back().label = way_out;
}

void compare_alone(Desk& desk, Compared compared, const printout::CompareOptions& options) {
    desk.push<EmptyDesk>();
    desk.push<ComparisonMode>(std::move(compared), options).way_out = "Quit";
    desk.pump_events({});
}

} // namespace fanfold::desk
