#include "tests/support/play.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/recording/key_names.hpp"
#include "engine/programs/files/archives.hpp"
#include "engine/programs/work_keeper.hpp"
#include "frontends/system/desktop/text_decoder.hpp"

namespace fanfold::test {
namespace {

class PlayHost : public ScriptedHost, public Speaker {
public:
    using ScriptedHost::ScriptedHost;

    Event wait() override {
        try {
            return ScriptedHost::wait();
        } catch (const EndOfInput&) {
            throw EndOfInput(closes);
        }
    }

    Speaker& speaker() override { return *this; }
    void play(Sound sound) override { sounds.push_back(sound); }
    void play_signal(const Signal& signal) override {
        if (on_signal) {
            on_signal(signal);
        }
    }

    bool closes = false;
    std::vector<Sound> sounds;
    std::function<void(const Signal&)> on_signal;
};

struct FunctionLaunch : Launch {
    explicit FunctionLaunch(std::function<void(Session&)> to_call) : call(std::move(to_call)) {}
    void run(Session& session) override { call(session); }

    std::function<void(Session&)> call;
};

} // namespace

void start(const Program& program, const Settings& settings, Session session) {
    session.strict = settings.strict;
    session.slots->floppy = settings.disk_image;
    const std::unique_ptr<Launch> launch = program.launch(settings.given());
    launch->load(session);
    session.environment.disk->begin_run();
    session.environment.files->begin_run();
    launch->run(session);
}

Program program_of(std::function<void(Session&)> run) {
    return {.make = [run = std::move(run)] { return std::make_unique<FunctionLaunch>(run); }};
}

void Play::run_on(Host& host, Printer* originals_printer) {
    const Environment environment{.disk = borrowed(disk),
                                  .files = std::make_shared<ArchiveFiles>(borrowed(files)),
                                  .decoder = host_decoder()};
    WorkKeeper keeper(disk, nullptr, [&host](std::string_view message) { host.notify(message); });
    keeper.leaves_notes = false;
    start(program, settings,
          {.host = host,
           .environment = environment,
           .printer = printer,
           .seed = [this] { return seed; },
           .originals_printer = originals_printer,
           .keeper = &keeper});
}

Play& Play::press(std::string_view keys) {
    std::vector<Cues> steps(1);
    for (const std::string& line : split_lines(keys)) {
        steps.push_back(parse_keys(line));
    }
    screens.clear();
    PlayHost host(std::move(steps), [this](std::size_t, const Screen& screen) {
        screens.push_back(screen);
        return true;
    });
    host.closes = close_window;
    host.on_signal = on_signal;
    printer = Printer(printer_setup);
    try {
        run_on(host);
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
