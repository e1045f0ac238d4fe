#include "engine/puzzles/crossword/maker/maker.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/puzzles/crossword/maker/weaver.hpp"
#include "engine/puzzles/crossword/zx81_rules.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fanfold::crossword {
namespace {

// Amounts of Lattice::work. A million is under a millisecond.
constexpr std::int64_t million = 1'000'000;
constexpr std::int64_t compact_work = 300 * million;
constexpr std::int64_t thorough_work = 6000 * million;
constexpr std::int64_t last_chance_work = 1000 * million;
/// A list of fewer words than this has fewer layouts to try, and gets less.
constexpr std::int64_t words_for_full_work = 24;
/// Enough to show whether a size is easy, or far too small.
constexpr std::int64_t glance_per_word = 200'000;
constexpr std::int64_t tightening_per_word = 100'000;
/// Past this a fresh start finds a grid sooner.
constexpr std::int64_t work_per_word_before_restart = 40 * million;

Rect extent_of(const Answers& answers, const Layout& layout) {
    Rect extent;
    for (std::size_t word = 0; word < layout.slots.size(); ++word) {
        const Slot slot = layout.slots[word];
        const auto length = static_cast<int>(answers.codes[word].size());
        const Point first = slot.first_square();
        extent = extent.joined_with(
            {first.x, first.y, slot.way == 0 ? length : 1, slot.way == 0 ? 1 : length});
    }
    return extent;
}

/// The words go in the middle of the grid.
Crossword crossword_of(const Answers& answers, const Layout& layout, Size size) {
    const Rect extent = extent_of(answers, layout);
    const Point shift =
        Point{(size.width - extent.width) / 2, (size.height - extent.height) / 2} - extent.origin();
    Crossword puzzle{.grid = Squares(size, {.kind = Square::Kind::Black})};
    for (std::size_t word = 0; word < layout.slots.size(); ++word) {
        Point at = layout.slots[word].first_square() + shift;
        for (const std::string& letter : answers.words[word].letters) {
            puzzle.grid[at] = {.answer = letter};
            at = at + step_of(ways[layout.slots[word].way]);
        }
    }
    puzzle.entries = find_entries(puzzle.grid);
    for (std::size_t word = 0; word < layout.slots.size(); ++word) {
        const Slot slot = layout.slots[word];
        Entry& entry = *puzzle.entry_at(slot.first_square() + shift, ways[slot.way]);
        entry.clue = answers.words[word].entry.clue;
        entry.enumeration = answers.words[word].enumeration;
    }
    return puzzle;
}

/// Chooses the sizes to try. An attempt depends only on the seed and the size, so a size that
/// worked once works when it is asked for, and more effort never gives a larger grid.
class Setter {
public:
    Setter(const Answers& answers, const Plan& plan, std::uint64_t seed,
           const maker::Watcher& watcher)
        : answers_(answers), plan_(plan), seed_(seed), watcher_(watcher),
          word_count_(std::ssize(answers.codes)),
          greatest_side_(plan.for_zx81 ? largest_side : side_limit) {
        for (const Codes& word : answers.codes) {
            longest_ = std::max(longest_, static_cast<int>(word.size()));
            letter_count_ += static_cast<int>(word.size());
        }
    }

    std::optional<Crossword> make() {
        require_room();
        Layout layout = plan_.sizing == Sizing::Exact ? attempt(plan_.size, share(thorough_work))
                        : plan_.sizing == Sizing::Smallest ? fit_within(share(thorough_work))
                                                           : fit_within(share(compact_work));
        if (layout.missing_letters > 0) {
            const std::string fault = watcher_.wants_stop() ? "" : failure(layout);
            if (watcher_.wants_stop()) {
                return std::nullopt;
            }
            throw Error("{}", fault);
        }
        layout = tightened(layout);
        return crossword_of(answers_, layout, shown_size(layout));
    }

private:
    std::int64_t share(std::int64_t work) const {
        const std::int64_t words = std::min(word_count_, words_for_full_work);
        const std::int64_t full = words_for_full_work;
        return std::max(glance(), work * words * words * words / (full * full * full)) *
               plan_.effort;
    }
    std::int64_t glance() const { return glance_per_word * word_count_; }

    Loom loom() const {
        return {answers_.codes,
                static_cast<int>(plan_.for_zx81 ? entries_each_way : answer_count_limit)};
    }

    void require_room() const {
        const Size size = plan_.sizing == Sizing::Exact ? plan_.size : size_for(2 * greatest_side_);
        const int side = std::max(size.width, size.height);
        require_within_limits(size.width, size.height);
        if (side > greatest_side_) {
            throw Error("a {0}x{1} grid is larger than the ZX81's {2}x{2}", size.width, size.height,
                        largest_side);
        }
        if (plan_.for_zx81 && answers_.words.size() > 2 * entries_each_way) {
            throw Error(
                "there are {0} words, and the ZX81's Crossword holds {1} across and {1} down",
                word_count_, entries_each_way);
        }
        for (const Answer& answer : answers_.words) {
            if (std::ssize(answer.letters) > side) {
                throw Error("{}: \"{}\" has {} letters, too many for {}", answer.entry.place,
                            answer.entry.text, answer.letters.size(), grid_named(size));
            }
        }
    }

    std::string grid_named(Size size) const {
        const bool is_zx81s = plan_.for_zx81 && size == Size{largest_side, largest_side};
        return fmt::format("{} {}x{} grid", is_zx81s ? "the ZX81's" : "the", size.width,
                           size.height);
    }

    /// So many letters are left over that no amount of searching will find room for them.
    bool is_hopeless(const Layout& layout) const {
        return layout.missing_letters > 20 + letter_count_ / 10;
    }

    Layout attempt(Size size, std::int64_t work) {
        const std::int64_t end = spent_ + work;
        Layout best;
        for (int start = 0; start == 0 || (spent_ < end && !watcher_.wants_stop()); ++start) {
            const std::int64_t allowed =
                start == 0 ? glance() : work_per_word_before_restart * word_count_;
            Layout layout =
                weave(loom(), size, std::min(allowed, end - spent_), Random(seed_, start),
                      [&](std::int64_t done) {
                          const std::int64_t left = end - spent_ - done;
                          watcher_.trying(size, static_cast<int>(100 - 100 * left / work));
                          return watcher_.wants_stop();
                      });
            spent_ += layout.work;
            if (start == 0 || layout.missing_letters < best.missing_letters) {
                best = std::move(layout);
            }
            if (best.missing_letters == 0 || is_hopeless(best)) {
                break;
            }
        }
        return best;
    }

    /// The squarest grid that holds the longest word, and whose width and height come to `sides`.
    Size size_for(int sides) const {
        const int width = std::min(greatest_side_, std::max(longest_, (sides + 1) / 2));
        return {width, std::clamp(sides - width, 1, greatest_side_)};
    }

    /// As if the words had no corners in common, which a few crossings soon make up for.
    int easy_sides() const {
        const std::int64_t corners = 2 * (letter_count_ + word_count_);
        int sides = longest_ + 1;
        while (sides < 2 * greatest_side_ &&
               (size_for(sides).width + 1) * (size_for(sides).height + 1) < corners) {
            ++sides;
        }
        return sides;
    }

    /// Grows until the words fit at a glance, and then shrinks for as long as the work lasts.
    Layout fit_within(std::int64_t work) {
        const std::int64_t end = spent_ + work;
        int sides = easy_sides();
        Layout best = attempt(size_for(sides), glance());
        while (best.missing_letters > 0 && sides < 2 * greatest_side_) {
            sides = std::min(sides + 1 + sides / 6, 2 * greatest_side_);
            best = attempt(size_for(sides), glance());
        }
        if (best.missing_letters > 0) {
            // Failing leaves the user nothing, and on the ZX81 there is no larger grid to ask for.
            best = attempt(best.size, plan_.for_zx81 ? share(thorough_work)
                                                     : std::max(work, share(last_chance_work)));
        }
        while (best.missing_letters == 0 && spent_ < end && !watcher_.wants_stop()) {
            const Rect extent = extent_of(answers_, best);
            sides = std::min(sides, extent.width + extent.height) - 1;
            if (sides <= longest_) {
                break;
            }
            Layout smaller = attempt(size_for(sides), end - spent_);
            if (smaller.missing_letters > 0) {
                break;
            }
            best = std::move(smaller);
        }
        return best;
    }

    Layout tightened(const Layout& layout) const {
        return tighten(loom(), layout, tightening_per_word * word_count_, Random(seed_));
    }

    Size shown_size(const Layout& layout) const {
        const Size size =
            plan_.sizing == Sizing::Exact ? plan_.size : extent_of(answers_, layout).size();
        const int side = std::max({size.width, size.height, smallest_side});
        return plan_.for_zx81 && plan_.sizing != Sizing::Exact ? Size{side, side} : size;
    }

    std::string failure(const Layout& layout) {
        std::vector<int> left_out;
        for (int word = 0; word < word_count_; ++word) {
            if (!layout.slots[word]) {
                left_out.push_back(word);
            }
        }
        return fmt::format("found no way to join all {} in {}{}: at best, {} would not join. {}",
                           counted(word_count_, "word"), grid_named(layout.size),
                           plan_.for_zx81 && answers_.words.size() > entries_each_way
                               ? fmt::format(", with at most {} each way", entries_each_way)
                               : "",
                           answers_.names_of(left_out), remedy(layout.size));
    }

    /// A size that it names has been tried with this seed.
    std::string remedy(Size failed) {
        if (failed != size_for(2 * greatest_side_)) {
            if (const Layout layout = fit_within(share(compact_work));
                layout.missing_letters == 0) {
                return fmt::format("Try --size {}x{}", layout.size.width, layout.size.height);
            }
        }
        if (!plan_.for_zx81 && easy_sides() == 2 * greatest_side_) {
            return "Use fewer words, as there is no larger grid";
        }
        return plan_.for_zx81 ? "Use fewer words, or a format such as .ipuz that has larger grids"
                              : "Leave those out, or add words that share their letters";
    }

    const Answers& answers_;
    const Plan& plan_;
    std::uint64_t seed_;
    const maker::Watcher& watcher_;
    std::int64_t word_count_;
    int greatest_side_;
    int longest_ = 0;
    int letter_count_ = 0;
    std::int64_t spent_ = 0;
};

} // namespace

std::optional<Crossword> make_crossword(const Answers& answers, const Plan& plan,
                                        std::uint64_t seed, const maker::Watcher& watcher) {
    return Setter(answers, plan, seed, watcher).make();
}

} // namespace fanfold::crossword
