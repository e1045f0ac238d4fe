#pragma once

#include "engine/programs/mazed/shelf.hpp"
#include "engine/programs/mazed/visit.hpp"
#include "engine/puzzles/maze/generator.hpp"

#include <variant>

namespace fanfold::mazed {

/// The daily maze, and the list of the mazes on the disk.
class Menu {
public:
    struct Daily {};
    /// A maze that loads, the difficulty of a new one, or today's.
    using Choice = std::variant<MazeFile, maze::Difficulty, Daily>;

    explicit Menu(Visit& visit);

    /// Nothing if the player quits.
    std::optional<Choice> choose();

private:
    void offer_editor(const Event& event);
    void move_bar(const Event& event);
    void draw();
    void draw_choices_of_1991();
    void draw_choices();
    void draw_complaint(int row, int width);
    void draw_list();
    void draw_daily();
    void draw_entry(int index, int row);
    bool try_selected();

    Visit& visit_;
    dos::Bios& bios_;
    Disk& disk_;
    std::vector<std::string> mazes_;
    Rect list_area_;
    int page_size_;
    /// Read once for each visit to the menu, and again at midnight.
    std::optional<DailyStandings> daily_;
    int selected_ = 0;
    int typed_number_ = 0;
    std::string complaint_;
};

} // namespace fanfold::mazed
