#include "engine/base/text.hpp"
#include "engine/machines/amiga/requester.hpp"
#include "engine/machines/amiga/requesters.hpp"

#include <fmt/core.h>

namespace fanfold::amiga {
namespace {

constexpr Size number_body{30, 2};
constexpr Rect number_place{0, 0, 10, 1};
constexpr int ok = 0;

class NumberRequester : public Requester {
public:
    NumberRequester(Intuition& intuition, std::string title, int offered, int min, int max)
        : Requester(intuition, std::move(title), number_body, {"Ok", "Cancel"}), min_(min),
          max_(max) {
        add_field("", number_place, number_place.width - 1, std::to_string(offered));
    }

    std::optional<int> number() const {
        const auto typed = parse_integer(field_text(0));
        if (!typed || *typed < min_ || *typed > max_) {
            return std::nullopt;
        }
        return static_cast<int>(*typed);
    }

private:
    void draw_contents(bool active) override {
        Requester::draw_contents(active);
        screen().write(in_body({number_place.right() + 2, 0}).origin(),
                       fmt::format("{}{} to {}", refused_ ? "Must be " : "", min_, max_),
                       refused_ ? look().accent : look().mode.plain);
    }

    void on_button(int button) override {
        if (button == ok && !number()) {
            refused_ = true;
            offer(0, field_text(0));
            set_focus(0);
            intuition().play(Sound::Beep);
        } else {
            Requester::on_button(button);
        }
    }

    int min_;
    int max_;
    bool refused_ = false;
};

} // namespace

std::optional<int> request_number(Intuition& intuition, std::string title, int offered, int min,
                                  int max) {
    NumberRequester requester(intuition, std::move(title), offered, min, max);
    return requester.wait_for_answer() == ok ? requester.number() : std::nullopt;
}

} // namespace fanfold::amiga
