#pragma once

#include "frontends/common/desk/desk.hpp"
#include "frontends/common/run/spooler.hpp"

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

    bool is_visible = false;

private:
    Desk& desk_;
    const Printer& printer_;
    const Printer* originals_;
    Spooler* spooler_;
    /// The program's, and then the original's.
    std::deque<PaperView> views_;
    bool was_printing_ = false;
};

} // namespace fanfold::desk
