#include "tests/support/play.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/recording/key_names.hpp"
#include "engine/programs/work_keeper.hpp"
#include "frontends/system/text_decoder.hpp"

namespace fanfold::test {
namespace {

class ClosingHost : public ScriptedHost {
public:
    using ScriptedHost::ScriptedHost;

    Event wait() override {
        try {
            return ScriptedHost::wait();
        } catch (const EndOfInput&) {
            throw EndOfInput(closes);
        }
    }

    bool closes = false;
};

} // namespace

Play& Play::press(std::string_view keys) {
    std::vector<Cues> steps(1);
    for (const std::string& line : split_lines(keys)) {
        steps.push_back(parse_keys(line));
    }
    screens.clear();
    ClosingHost host(std::move(steps), [this](std::size_t, const Screen& screen) {
        screens.push_back(screen);
        return true;
    });
    host.closes = close_window;
    host.on_signal = on_signal;
    printer = Printer(printer_setup);
    Session session{host, disk, files, printer, settings, [this] { return seed; }};
    session.decoder = host_decoder();
    WorkKeeper keeper(disk, nullptr, [&host](std::string_view message) { host.notify(message); });
    keeper.leaves_notes = false;
    session.keeper = &keeper;
    disk.begin_run();
    files.begin_run();
    try {
        program.run(session);
        ended = true;
    } catch (const EndOfInput&) {
        ended = false;
    }
    host.finish();
    notices = join(host.notices, "\n");
    sounds = host.sounds;
    clipboard = host.clipboard;
    time_paused = host.time_paused;
    return *this;
}

std::string Play::all_text() const {
    std::string all;
    for (const Screen& screen : screens) {
        all += screen.text();
    }
    return all;
}

} // namespace fanfold::test
