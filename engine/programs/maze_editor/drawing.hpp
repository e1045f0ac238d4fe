#pragma once

#include "engine/formats/maze_draft/draft.hpp"

#include <deque>

namespace fanfold::maze_editor {

/// A draft and a cursor, with the steps that led to them.
class Drawing {
public:
    static constexpr std::size_t max_undos = 1000;

    explicit Drawing(maze::Draft draft) : now_{std::move(draft)} {}

    const maze::Draft& draft() const { return now_.draft; }
    Point cursor() const { return now_.cursor; }

    /// It stops at the edges.
    void move_to(Point place);
    /// Marks the cursor's square, `place`, and an unbroken line between them, and ends at `place`.
    void draw_to(Point place, char32_t mark);
    void replace(maze::Draft draft);
    /// The changes since this was last called are undone together.
    void end_step() { in_step_ = false; }

    /// False if there is nothing to undo or redo.
    bool undo() { return travel(past_, future_); }
    bool redo() { return travel(future_, past_); }

private:
    struct State {
        maze::Draft draft;
        Point cursor{maze::maze_size.width - 2, maze::maze_size.height / 2};
    };

    bool travel(std::deque<State>& from, std::deque<State>& to);

    State now_;
    std::deque<State> past_;
    std::deque<State> future_;
    bool in_step_ = false;
};

} // namespace fanfold::maze_editor
