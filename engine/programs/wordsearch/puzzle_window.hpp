#pragma once

#include "engine/machines/amiga/scroll_bar.hpp"
#include "engine/machines/amiga/window.hpp"
#include "engine/programs/wordsearch/project.hpp"

namespace fanfold::wordsearch {

/// PUZZLE: the key or the puzzle, a letter to a cell. It reads only the cells that are in view.
class PuzzleWindow : public amiga::Window {
public:
    /// `on_use` is called for each click, key or turn of the wheel inside it.
    PuzzleWindow(amiga::Intuition& intuition, const Project& project, std::function<void()> on_use);

private:
    void draw_contents(bool active) override;
    void handle(const Event& event) override;

    const Project& project_;
    std::function<void()> on_use_;
    amiga::ScrollBar across_;
    amiga::ScrollBar down_;
};

} // namespace fanfold::wordsearch
