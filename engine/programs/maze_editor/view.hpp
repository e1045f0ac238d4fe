#pragma once

#include "engine/formats/maze_draft/inspection.hpp"
#include "engine/machines/dos/bios.hpp"
#include "engine/programs/mazed/art.hpp"

// The editor's screen.
namespace fanfold::maze_editor {

constexpr Rect canvas = mazed::maze_area;

/// What can be typed, or clicked at the foot of the screen.
struct Button {
    char32_t key;
    /// With the key in braces.
    std::string_view label;
};

struct Scene {
    std::string title;
    const maze::Draft& draft;
    const maze::Inspection& inspection;
    Point cursor;
    /// The mark that the arrows leave behind them, if any.
    std::optional<char32_t> pen;
    bool shows_route = true;
    bool is_changed = false;
};

/// The whole screen, with the editor's own buttons.
void draw_scene(dos::Bios& bios, const Scene& scene);
/// The buttons that draw_scene shows.
std::span<const Button> editing_buttons();

/// In place of the buttons.
void draw_message(dos::Bios& bios, std::string_view message);

/// In place of the verdict and the buttons. Returns the place after the question.
Point draw_question(dos::Bios& bios, std::string_view question, std::span<const Button> answers);

/// The key of the button at `cell`, or 0.
char32_t button_at(Point cell, std::span<const Button> buttons);

void draw_help(dos::Bios& bios, std::string_view title);

} // namespace fanfold::maze_editor
