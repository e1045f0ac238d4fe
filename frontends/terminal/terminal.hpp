#pragma once

#include "frontends/common/ansi/key_repeat_filter.hpp"
#include "frontends/common/ansi/painter.hpp"
#include "frontends/system/desktop/raw_terminal.hpp"
#include "frontends/terminal/cell_layout.hpp"

#include <deque>

namespace fanfold::terminal {

/// Whether standard input and output are a terminal.
bool is_present();

/// The desk in an ANSI terminal.
class Terminal : public desk::Surface {
public:
    explicit Terminal(const StopSignals& signals);
    /// Prints the log, once the terminal is the user's again.
    ~Terminal() override;

    desk::Clock::time_point now() const override { return desk::Clock::now(); }
    void present(const desk::Scene& scene) override;
    std::optional<desk::Input> next_input(Milliseconds time) override;
    void play(Sound sound) override;
    void log(std::string_view message) override;
    void set_clipboard(std::string_view text) override;
    std::string clipboard() override;
    void toggle_full_screen() override;

private:
    void read(Milliseconds time);
    void take(const std::vector<ansi::KeyDecoder::Input>& decoded);

    std::optional<RawTerminal> device_;
    ansi::Painter painter_;
    ansi::KeyDecoder decoder_{ansi::KeyDecoder::Dialect::Xterm};
    ansi::KeyRepeatFilter repeats_;
    /// Any other program would lose the second 4 of a quick 44.
    bool marks_repeats_ = false;
    desk::Clock::time_point read_at_;
    std::deque<desk::Input> inputs_;
    std::vector<std::string> log_;

    CellLayout layout_;
    bool too_small_ = false;
    bool clipping_accepted_ = false;
};

} // namespace fanfold::terminal
