#pragma once

#include "frontends/common/desk/menu/menu.hpp"
#include "frontends/common/desk/papers.hpp"

// The modes that lie over a program.

namespace fanfold::desk {

/// Null unless it is a press, and not of a function key that means the same in every mode.
const Event* key_for_mode(const Input& input);
/// Nothing of the program is left but its title.
void cover(Scene& scene, const PaperView* paper);

/// The paper has the keys, while the program runs on.
class PaperMode : public Mode {
public:
    PaperMode(Desk& desk, Papers& papers);
    bool handle(const Input& input) override;
    void dress(Scene& scene) override;

private:
    Papers& papers_;
};

/// A program has printed and ended, and its paper stays out until the user has done.
class FinishedMode : public Mode {
public:
    /// `way_out` says what Enter leads to.
    FinishedMode(Desk& desk, Papers& papers, std::string way_out);
    bool handle(const Input& input) override;
    void dress(Scene& scene) override;

private:
    Desk& desk_;
    Papers& papers_;
    std::string way_out_;
    bool paper_has_keys_ = false;
};

class MenuMode : public Mode {
public:
    MenuMode(Desk& desk, Menu shown) : menu(std::move(shown)), desk_(desk) {}
    bool handle(const Input& input) override;
    const Screen* screen() override { return &screen_.emplace(menu.draw()); }
    void dress(Scene& scene) override;
    bool holds_program() const override { return true; }
    void tell(const std::string& message) override { menu.tell(message); }

    Menu menu;

private:
    Desk& desk_;
    std::optional<Screen> screen_;
};

/// Paper that covers the program, and holds it, until Esc, Enter or a function key.
class CoveringMode : public Mode {
public:
    explicit CoveringMode(Desk& desk) : desk_(desk) {}
    bool handle(const Input& input) override;
    bool holds_program() const override { return true; }

private:
    virtual void obey(const Event& event) = 0;

    Desk& desk_;
};

/// An earlier printout is back in the printer.
class PrintoutMode : public CoveringMode {
public:
    PrintoutMode(Desk& desk, Printer printer);
    void dress(Scene& scene) override;
    const Printer& printer() const { return printer_; }

private:
    void obey(const Event& event) override;

    Desk& desk_;
    Printer printer_;
    PaperView view_;
};

/// Shows a page alone, in place of any menu.
void ask(Desk& desk, const std::string& title, const MenuPage& page);
/// Throws Error if it is blank.
void show_printout(Desk& desk, const std::string& path, Printer printer);

} // namespace fanfold::desk
