#pragma once

#include "engine/devices/program_listing.hpp"
#include "frontends/common/desk/bar.hpp"

namespace fanfold::desk {

/// A running program's listing and variables, outside its machine's screen.
class ListingPane {
public:
    explicit ListingPane(const ProgramListing& listing) : listing_(listing) {}

    /// Takes a fresh look at the program, which `draw` then shows.
    void refresh();
    /// Whether the program has moved on since that look.
    bool is_stale() const;
    /// The view follows the program again as soon as that reaches another line.
    void scroll(int rows);

    /// Shows the next proofreader's letters, or none. Returns what to tell the user, which is empty
    /// if this BASIC had none.
    std::string next_proofreader();
    const ProgramListing& listing() const { return listing_; }
    bool has_mistakes() const;
    /// Scrolls to it. After the last comes the first.
    std::optional<ProgramListing::Line> go_to_next_mistake();
    /// Those that did not fit, or the first ones again.
    void show_more_variables() {
        first_variable_ = variables_end_ < variables_.size() ? variables_end_ : 0;
    }

    Bar draw(Size size) const;

    bool paused = false;

private:
    struct Row {
        std::optional<int> number; ///< On the first row of a line.
        int line;
        std::string text;
        std::string proof;
        bool is_wrong = false;
    };

    bool shows_proofs() const { return proofreader_ < proofreaders_.size(); }
    std::vector<Row> rows_for(int width) const;
    void follow(std::span<const Row> rows, int height) const;
    Bar draw_heading(int width) const;
    void draw_row(Bar& bar, int y, const Row& row) const;
    Bar draw_lines(Size size) const;
    Bar draw_variables(Size max) const;

    const ProgramListing& listing_;
    std::vector<ProgramListing::Line> lines_;
    std::vector<ProgramListing::Variable> variables_;
    std::optional<int> running_;
    std::optional<ProgramListing::Range> ported_;
    std::vector<std::string> proofreaders_ = listing_.proofreaders();
    /// One past the last while none is shown.
    std::size_t proofreader_ = proofreaders_.size();
    bool following_ = true;
    /// The line that was last offered for mending.
    int mending_ = -1;
    std::size_t first_variable_ = 0;
    /// Only drawing knows how many rows fit, so it settles these.
    mutable int top_ = 0;
    mutable std::size_t variables_end_ = 0;
};

} // namespace fanfold::desk
