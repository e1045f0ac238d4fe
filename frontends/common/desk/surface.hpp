#pragma once

#include "engine/machines/models.hpp"
#include "frontends/common/desk/listing_pane.hpp"
#include "frontends/common/desk/paper_view.hpp"
#include "frontends/common/display/look.hpp"
#include "frontends/common/display/stripes.hpp"

#include <bitset>
#include <variant>

namespace fanfold::desk {

using Clock = std::chrono::steady_clock;

struct Paste {
    std::string text;
};
struct Drop {
    std::string path;
};
/// The wheel over the paper, or a click on one of its tools.
struct ForPaper {
    Event event;
};
/// The wheel over the listing.
struct ScrollListing {
    int rows;
};
/// Which buttons of the game controllers are down. A stick counts as the first four.
struct PadState {
    enum Button { Up, Down, Left, Right, A, B, X, Y, Back, Start, Count };
    std::bitset<Count> buttons;
};
struct Redraw {};
struct Close {
    bool lost = false;           ///< The surface has gone, and not by the user's wish.
    bool can_be_refused = false; ///< The user asked, and is still there to be answered.
};

/// A mouse Event is by the cells of the screen being shown.
using Input = std::variant<Event, Paste, Drop, ForPaper, ScrollListing, PadState, Redraw, Close>;

/// The words that go with two papers that are being compared.
struct PaperPair {
    std::array<std::string, 2> titles;
    std::string verdict;
    bool is_same = false;
    std::string detail;
    std::vector<Tool> tools;
};

/// All that the user should see now.
struct Scene {
    const Screen& screen;
    const PaperView* paper; ///< Null if it is put away.
    std::string message;
    std::vector<Tool> keys; ///< For the right of the status line.
    display::Look look;
    std::string title;
    /// The machine that has the keys. It has no name while Fanfold itself does.
    Model machine;
    bool paper_has_keys = false;
    /// The paper then comes before the panels.
    bool paper_is_in_front = false;
    /// Each is null if it is not to be shown.
    const ListingPane* listing = nullptr;
    const Bar* keyboard = nullptr;
    /// Shown whenever `paper` is.
    const PaperView* originals_paper = nullptr;
    /// The two papers then take the place of the screen.
    const PaperPair* pair = nullptr;
    /// Drawn in place of the screen and its border.
    std::optional<display::Stripes> stripes;
};

/// What a mouse action at a cell of a panel asks for: a press of its button, or a scroll.
inline std::optional<Input> use_panel(const Bar& panel, Point cell, char32_t action) {
    if (action == key::wheel_up || action == key::wheel_down) {
        return ScrollListing{action == key::wheel_up ? -rows_a_notch : rows_a_notch};
    }
    return action == key::left_press ? panel.press_at(cell) : std::nullopt;
}

/// A window or a terminal: it draws and listens, and decides nothing.
class Surface {
public:
    virtual ~Surface() = default;

    /// The clock that `next_input` waits by.
    virtual Clock::time_point now() const = 0;
    virtual void present(const Scene& scene) = 0;
    /// Nothing if `time` passes first.
    virtual std::optional<Input> next_input(Milliseconds time) = 0;
    virtual void play(Sound sound) = 0;
    virtual void play_tones(std::span<const Tone> /*voices*/, std::chrono::microseconds /*time*/) {}
    virtual void set_volume(int /*volume*/) {}
    /// If not, a tape or a disk would be only a delay, and takes no time.
    virtual bool plays_signals() const { return false; }
    /// Starts `from` that far in, and returns at once.
    virtual void play_signal(const Signal& /*signal*/, std::chrono::nanoseconds /*from*/) {}
    virtual void stop_signal() {}
    /// If so, a tape's stripes are slow and the paper does not move as it is printed.
    virtual bool prefers_reduced_motion() const { return false; }
    /// Keeps a message where it can be read after the program ends.
    virtual void log(std::string_view message) = 0;
    virtual void set_clipboard(std::string_view text) = 0;

    /// These throw Error where they cannot be done.
    virtual std::string clipboard() = 0;
    virtual void toggle_full_screen() = 0;
};

} // namespace fanfold::desk
