#include "tests/support/virtual_terminal.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <doctest/doctest.h>
#include <fcntl.h>
#include <pty.h>
#include <unistd.h>
#include <utmp.h>
#include <vterm.h>

#include <array>
#include <utility>

namespace fanfold::test {
namespace {

VTermScreenCell cell_at(VTerm* terminal, Point at) {
    VTermScreenCell cell{};
    vterm_screen_get_cell(vterm_obtain_screen(terminal), {at.y, at.x}, &cell);
    return cell;
}

winsize window_size(Size size) {
    return {static_cast<unsigned short>(size.height), static_cast<unsigned short>(size.width), 0,
            0};
}

} // namespace

VirtualTerminal::VirtualTerminal(Size size)
    : size_(size), terminal_(vterm_new(size.height, size.width), vterm_free) {
    vterm_set_utf8(terminal_.get(), 1);
    vterm_screen_enable_altscreen(vterm_obtain_screen(terminal_.get()), 1);
    vterm_screen_reset(vterm_obtain_screen(terminal_.get()), 1);
}

void VirtualTerminal::feed(std::string_view bytes) {
    vterm_input_write(terminal_.get(), bytes.data(), bytes.size());
}

void VirtualTerminal::resize(Size size) {
    size_ = size;
    vterm_set_size(terminal_.get(), size.height, size.width);
}

std::string VirtualTerminal::row(int y) const {
    std::string text;
    for (int x = 0; x < size_.width; ++x) {
        const char32_t glyph = cell_at(terminal_.get(), {x, y}).chars[0];
        text += to_utf8(glyph == 0 ? ' ' : glyph);
    }
    return std::string(trim_right(text));
}

std::string VirtualTerminal::text() const {
    std::string all;
    for (int y = 0; y < size_.height; ++y) {
        all += row(y) + '\n';
    }
    return all;
}

Point VirtualTerminal::cursor() const {
    VTermPos position{};
    vterm_state_get_cursorpos(vterm_obtain_state(terminal_.get()), &position);
    return {position.col, position.row};
}

std::uint32_t VirtualTerminal::colour_at(Point at, bool paper) const {
    const VTermScreenCell cell = cell_at(terminal_.get(), at);
    VTermColor colour = paper != (cell.attrs.reverse != 0) ? cell.bg : cell.fg;
    vterm_screen_convert_color_to_rgb(vterm_obtain_screen(terminal_.get()), &colour);
    return colour.rgb.red << 16 | colour.rgb.green << 8 | colour.rgb.blue;
}

TerminalRun::TerminalRun(const Command& command, Size size) : screen(size) {
    const winsize window = window_size(size);
    REQUIRE(openpty(&master_, &slave_, nullptr, nullptr, &window) == 0);
    fcntl(master_, F_SETFL, O_NONBLOCK);
    fcntl(master_, F_SETFD, FD_CLOEXEC);
    fcntl(slave_, F_SETFD, FD_CLOEXEC);
    process = std::make_unique<Process>(command, "", [this] { login_tty(slave_); });
}

TerminalRun::~TerminalRun() {
    hang_up();
}

void TerminalRun::type(std::string_view bytes) {
    REQUIRE(eventually([&] {
        read();
        bytes.remove_prefix(std::max<ssize_t>(0, write(master_, bytes.data(), bytes.size())));
        return bytes.empty();
    }));
}

void TerminalRun::expect(std::string_view text) {
    eventually([&] {
        const bool ended = process->has_ended();
        read();
        return ended || has(screen.text(), text);
    });
    REQUIRE_MESSAGE(has(screen.text(), text), "no \"", std::string(text), "\" in:\n",
                    screen.text());
}

void TerminalRun::read() {
    const std::size_t known = received.size();
    std::array<char, 4096> block{};
    for (ssize_t count = 0; (count = ::read(master_, block.data(), block.size())) > 0;) {
        received.append(block.data(), count);
    }
    screen.feed(std::string_view(received).substr(known));
}

void TerminalRun::resize(Size size) {
    screen.resize(size);
    const winsize window = window_size(size);
    ioctl(master_, TIOCSWINSZ, &window);
}

void TerminalRun::hang_up() {
    for (int* descriptor : {&master_, &slave_}) {
        if (*descriptor >= 0) {
            close(std::exchange(*descriptor, -1));
        }
    }
}

int TerminalRun::wait() {
    eventually([this] {
        const bool ended = process->has_ended();
        read();
        return ended;
    });
    return process->wait();
}

bool TerminalRun::is_cooked() const {
    termios modes{};
    REQUIRE(tcgetattr(master_, &modes) == 0);
    return (modes.c_lflag & ICANON) != 0 && (modes.c_lflag & ECHO) != 0;
}

} // namespace fanfold::test
