#include "frontends/system/desktop/raw_terminal.hpp"

#include "frontends/system/files/console.hpp"
#include "frontends/system/windows/command/standard_input.hpp"

#include <algorithm>
#include <utility>

namespace fanfold {
namespace {

std::optional<win32::RawKeys> raw_keys;
Size known_size;

} // namespace

RawTerminal::RawTerminal(const StopSignals& signals) : signals_(signals) {
    raw_keys.emplace(true);
    known_size = size();
    write_all(StandardOutput, enter_codes);
}

RawTerminal::~RawTerminal() {
    write_all(StandardOutput, leave_codes);
    raw_keys.reset();
}

Size RawTerminal::size() const {
    CONSOLE_SCREEN_BUFFER_INFO about{};
    if (GetConsoleScreenBufferInfo(win32::handle_of(StandardOutput), &about) == 0) {
        return assumed_size;
    }
    const SMALL_RECT shown = about.srWindow;
    return {std::min(shown.Right - shown.Left + 1, largest_size.width),
            std::min(shown.Bottom - shown.Top + 1, largest_size.height)};
}

RawTerminal::Heard RawTerminal::listen(std::chrono::milliseconds time) const {
    win32::await_input(std::min(time, win32::max_wait));
    const std::optional<Bytes> bytes = win32::take_input();
    const Size now = size();
    return {bytes.value_or(""), std::exchange(known_size, now) != now, !bytes || signals_.came()};
}

} // namespace fanfold
