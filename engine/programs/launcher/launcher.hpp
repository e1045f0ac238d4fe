#pragma once

#include "engine/programs/launcher/demonstration.hpp"
#include "engine/programs/program.hpp"

namespace fanfold::launcher {

struct Choice {
    const Program* program;
    Arguments arguments;
    bool demonstration = false;
};

/// The menu of programs. It remembers what was picked from one visit to the next.
class Launcher {
public:
    Launcher(std::span<const Program> programs, const Disk& disk, bool strict);

    /// Nothing if the user quits.
    std::optional<Choice> choose(Host& host);
    /// What is picked now.
    const Program& program() const { return programs_[selected_]; }
    Arguments arguments() const { return arguments_for(selected_); }

private:
    /// One of a program's variants or options, and the value picked.
    struct Dial {
        std::string option; ///< Empty for the argument.
        std::string label;
        std::vector<Variant> values;
        std::size_t picked = 0;
    };

    enum class Verdict { Stay, Start, Demonstrate, Quit };

    Arguments arguments_for(std::size_t index) const;
    void read_dials(std::size_t index);
    void select(std::size_t index);
    void turn(std::size_t dial, int by);
    Verdict press(const Event& event);
    Verdict click(Point at);

    // In launcher_screen.cpp.
    Screen draw() const;
    void draw_programs(Screen& screen) const;
    void draw_dials(Screen& screen) const;

    std::span<const Program> programs_;
    const Disk& disk_;
    bool strict_;
    std::size_t selected_ = 0;
    std::size_t first_listed_ = 0;
    std::vector<std::vector<Dial>> dials_;
    std::vector<bool> is_read_;
    std::size_t dial_in_hand_ = 0;
    Previews previews_;
    Frames frames_;
    std::size_t frame_ = 0;
};

/// The menu alone, as a program that ends at the choice: for replays and screenshots.
const Program& as_program();

} // namespace fanfold::launcher
