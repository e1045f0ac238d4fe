#pragma once

#include "engine/programs/spooler.hpp"
#include "frontends/common/desk/desk.hpp"

#include <deque>

namespace fanfold::desk {

/// A program's paper. An original listing's comes out with it, once that has been printed on.
class Papers {
public:
    /// `originals` and `spooler` may be null. The switches are fixed during a recording.
    Papers(Desk& desk, Printer& printer, Printer* originals, Spooler* spooler, bool is_recorded);

    bool is_blank() const { return printer_.paper().pages.empty(); }
    /// Prints for that long. Returns whether there was anything to print.
    bool feed(Milliseconds time);
    void skip_printing();
    /// A key or the wheel. Throws Error.
    void obey(const Event& event);
    void dress(Scene& scene) const;
    /// Whether both have been printed on since they were last compared.
    bool awaits_comparison() const;
    /// Puts them side by side, once the heads have stopped.
    void compare_when_still();

    bool is_visible = false;

private:
    void compare();
    std::size_t bytes_on_both() const;

    Desk& desk_;
    const Printer& printer_;
    const Printer* originals_;
    Spooler* spooler_;
    /// The program's, and then the original's.
    std::deque<PaperView> views_;
    bool was_printing_ = false;
    std::size_t bytes_compared_ = 0;
};

} // namespace fanfold::desk
