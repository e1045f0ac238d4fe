#include "frontends/terminal/terminal.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/machines/host_page.hpp"
#include "frontends/system/files/console.hpp"

#include <glib.h>

#include <algorithm>
#include <utility>

namespace fanfold::terminal {
namespace {

/// An Esc that nothing follows within this is a key, and not the start of a sequence.
constexpr Milliseconds time_within_a_key{60};

std::string variable(const char* name) {
    return ascii_lower(environment(name));
}

ansi::Painter::Terminal this_terminal() {
    std::string locale;
    for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        locale = locale.empty() ? variable(name) : locale;
    }
    const auto has = [](const std::string& text, std::string_view part) {
        return text.find(part) != text.npos;
    };
    ansi::Colours colours =
        has(variable("TERM"), "256") ? ansi::Colours::Xterm256 : ansi::Colours::Pc16;
    if (has(variable("COLORTERM"), "truecolor") || has(variable("COLORTERM"), "24bit")) {
        colours = ansi::Colours::True;
    }
    // Where no locale is set, as in a container, the terminal itself nearly always has UTF-8.
    return {locale.empty() || has(locale, "utf") ? ansi::Charset::Utf8 : ansi::Charset::Ascii,
            variable("NO_COLOR").empty() ? colours : ansi::Colours::None, false};
}

void draw_too_small(ansi::Picture& picture, Size needed) {
    const Size size = picture.cells.size();
    Screen page(host_page::mode);
    int y = 0;
    for (const std::string& line :
         wrap(fmt::format("This terminal is too small: it is {}x{}, and the program needs {}x{}. "
                          "Enlarge it, or press Enter to go on with part of the screen. F12 goes "
                          "to the launcher, and Ctrl-C quits.",
                          size.width, size.height, needed.width, needed.height),
              std::min(size.width, page.size().width))) {
        page.write({0, y++}, line, host_page::bright);
    }
    picture.draw(page);
}

} // namespace

bool is_present() {
    return is_terminal(StandardInput) && is_terminal(StandardOutput) && variable("TERM") != "dumb";
}

Terminal::Terminal(const StopSignals& signals) : device_(signals), painter_(this_terminal()) {}

Terminal::~Terminal() {
    device_.reset();
    for (const std::string& message : log_) {
        tell(message);
    }
}

void Terminal::present(const desk::Scene& scene) {
    marks_repeats_ = scene.machine.steers_by_digits;
    const Size size = device_->size();
    const Size needed = size_needed(scene.screen, size.width);
    ansi::Picture picture{Matrix<ansi::ColouredCell>(size)};
    too_small_ = !clipping_accepted_ && (size.width < needed.width || size.height < needed.height);
    if (too_small_) {
        draw_too_small(picture, needed);
    } else {
        layout_.draw(picture, scene);
    }
    for (ansi::ColouredCell& cell : picture.cells.values()) {
        cell.ink = on_phosphor(cell.ink, scene.look.phosphor);
        cell.paper = on_phosphor(cell.paper, scene.look.phosphor);
    }
    if (!write_all(StandardOutput, painter_.paint(picture))) {
        inputs_.emplace_back(desk::Close{});
    }
}

std::optional<desk::Input> Terminal::next_input(Milliseconds time) {
    if (inputs_.empty()) {
        read(time);
    }
    if (inputs_.empty()) {
        return std::nullopt;
    }
    desk::Input input = std::move(inputs_.front());
    inputs_.pop_front();
    const Event* event = std::get_if<Event>(&input);
    if (event != nullptr && too_small_ && event->key != key::function(12)) {
        clipping_accepted_ = event->key == key::enter;
        too_small_ = !clipping_accepted_;
        return desk::Redraw{};
    }
    return event != nullptr && event->is_mouse() ? layout_.aimed(*event) : input;
}

void Terminal::read(Milliseconds time) {
    const auto asked = now();
    const RawTerminal::Heard heard =
        device_->listen(decoder_.is_waiting() ? std::min(time, time_within_a_key) : time);
    repeats_.waited(now() - asked);
    if (!heard.bytes.empty()) {
        std::vector<ansi::KeyDecoder::Input> decoded = decoder_.feed(heard.bytes);
        if (marks_repeats_) {
            repeats_.mark(decoded);
        }
        take(decoded);
        read_at_ = now();
    } else if (now() - read_at_ >= time_within_a_key) {
        take(decoder_.time_out());
    }
    if (heard.disturbed) {
        painter_.forget();
        inputs_.emplace_back(desk::Redraw{});
    }
    if (heard.closed) {
        inputs_.emplace_back(desk::Close{});
    }
}

void Terminal::take(const std::vector<ansi::KeyDecoder::Input>& decoded) {
    for (const ansi::KeyDecoder::Input& input : decoded) {
        if (const Event* event = std::get_if<Event>(&input)) {
            inputs_.emplace_back(*event);
        } else {
            inputs_.emplace_back(desk::Paste{std::get<std::string>(input)});
        }
    }
}

void Terminal::play(Sound sound) {
    if (sound == Sound::Beep) {
        write_all(StandardOutput, "\a");
    }
}

void Terminal::log(std::string_view message) {
    log_.emplace_back(message);
}

void Terminal::set_clipboard(std::string_view text) {
    const std::unique_ptr<gchar, void (*)(gpointer)> encoded(
        g_base64_encode(reinterpret_cast<const guchar*>(text.data()), text.size()), g_free);
    write_all(StandardOutput, fmt::format("\x1b]52;c;{}\a", encoded.get()));
}

std::string Terminal::clipboard() {
    throw Error("Paste with the terminal's own key, usually Ctrl-Shift-V");
}

void Terminal::toggle_full_screen() {
    throw Error("Full screen is up to the terminal");
}

} // namespace fanfold::terminal
