#pragma once

#include "engine/base/geometry.hpp"
#include "tests/support/process.hpp"

#include <cstdint>
#include <memory>

struct VTerm;

namespace fanfold::test {

/// libvterm: an independent reader of escape codes, in UTF-8.
class VirtualTerminal {
public:
    explicit VirtualTerminal(Size size = {80, 25});

    void feed(std::string_view bytes);
    void resize(Size size);

    /// Without trailing spaces.
    std::string row(int y) const;
    std::string text() const;
    Point cursor() const;
    /// 0xRRGGBB.
    std::uint32_t ink_at(Point at) const { return colour_at(at, false); }
    std::uint32_t paper_at(Point at) const { return colour_at(at, true); }

private:
    std::uint32_t colour_at(Point at, bool paper) const;

    Size size_;
    std::unique_ptr<VTerm, void (*)(VTerm*)> terminal_;
};

/// A command on a pseudo-terminal. Its standard error goes there too.
class TerminalRun {
public:
    explicit TerminalRun(const Command& command, Size size = {80, 26});
    TerminalRun(const TerminalRun&) = delete;
    TerminalRun& operator=(const TerminalRun&) = delete;
    ~TerminalRun();

    void type(std::string_view bytes);
    /// Reads until `text` is on the screen. If it never is, fails the test and shows the screen.
    void expect(std::string_view text);
    /// Takes in whatever has been sent.
    void read();
    void resize(Size size);
    void hang_up();
    int wait();
    /// Whether the terminal echoes and edits lines, as it did at the start.
    bool is_cooked() const;

    VirtualTerminal screen;
    std::string received;
    std::unique_ptr<Process> process;

private:
    int master_ = -1;
    int slave_ = -1;
};

} // namespace fanfold::test
