#include "engine/programs/launcher/demonstration.hpp"

#include "engine/base/assets.hpp"
#include "engine/base/text.hpp"
#include "engine/devices/memory_disk.hpp"
#include "engine/formats/recording/recording.hpp"

#include <map>

namespace fanfold::launcher {
namespace {

constexpr Milliseconds time_per_key{90};
constexpr Milliseconds time_per_step{800};

ByteView script_of(const Program& program) {
    for (const Asset& demo : assets_in("demos")) {
        if (demo.name == program.command + ".rec") {
            return demo.bytes;
        }
    }
    return "keys:";
}

/// Runs the program on a copy of the samples. Its options are the recording's, unless chosen.
void run_on_samples(const Program& program, const Recording& recording, Host& host,
                    Printer& printer, const Arguments& chosen) {
    const Environment samples{std::make_shared<MemoryDisk>()};
    add_samples(*samples.disk);
    Arguments arguments = recording.header.arguments_under(chosen);
    const auto seed =
        static_cast<std::uint32_t>(parse_integer(arguments.options["seed"].text).value_or(1));
    const std::unique_ptr<Launch> launch = program.launch(arguments);
    printer = Printer({.stock = launch->paper()});
    Session session{host, samples, printer, [seed] { return seed; }};
    launch->load(session);
    try {
        launch->run(session);
    } catch (const EndOfInput&) {
        // A recording need not run to the end of its program.
    }
}

class Performer : public ScriptedHost, Speaker {
public:
    Performer(const Recording& recording, Host& audience)
        : ScriptedHost(recording.script(),
                       [this](std::size_t, const Screen&) { return rest(time_per_step); }),
          audience_(audience) {}

    void show(const Screen& screen) override {
        ScriptedHost::show(screen);
        audience_.show(screen);
    }
    Event wait() override {
        const Event event = ScriptedHost::wait();
        if (!rest(event.key == key::mouse_move || event.held ? time_per_key / 2 : time_per_key)) {
            throw EndOfInput(false);
        }
        return event;
    }
    void pause(Milliseconds time) override { audience_.pause(time); }
    Speaker& speaker() override { return *this; }
    /// Tapes and disks would only hold it up.
    void play(Sound sound) override { audience_.speaker().play(sound); }
    void play_tones(std::span<const Tone> voices, std::chrono::microseconds time) override {
        audience_.speaker().play_tones(voices, time);
    }

    bool was_stopped() const { return stopped_; }

private:
    /// False once the audience has had enough.
    bool rest(Milliseconds time) {
        try {
            while (!stopped_) {
                const std::optional<Event> event = audience_.wait_for(time);
                if (!event) {
                    return true;
                }
                stopped_ = !event->is_mouse() || event->key == key::left_press;
            }
        } catch (const EndOfInput&) {
            stopped_ = true;
        }
        return false;
    }

    Host& audience_;
    bool stopped_ = false;
};

} // namespace

bool demonstrate(const Program& program, Host& host, Printer& printer) {
    const Recording recording = read_recording(script_of(program));
    return perform(recording, host, [&](Host& performer) {
        run_on_samples(program, recording, performer, printer, {});
    });
}

bool perform(const Recording& recording, Host& audience, const std::function<void(Host&)>& run) {
    Performer performer(recording, audience);
    run(performer);
    performer.finish();
    return !performer.was_stopped();
}

Frames preview_frames(const Program& program, const Arguments& chosen) {
    const ByteView script = script_of(program);
    const Recording recording = read_recording(script);
    Frames frames;
    ScriptedHost host(recording.script(), [&frames](std::size_t, const Screen& screen) {
        frames.push_back(std::make_shared<Screen>(screen));
        return true;
    });
    Printer printer;
    run_on_samples(program, recording, host, printer, chosen);
    host.finish();

    if (const std::size_t mark = script.find("\n# preview"); mark != script.npos) {
        const std::size_t best = read_recording(script.substr(0, mark)).steps.size() - 1;
        const auto first = static_cast<std::ptrdiff_t>(std::min(best, frames.size() - 1));
        std::rotate(frames.begin(), frames.begin() + first, frames.end());
    }
    return frames;
}

const Frames& Previews::frames_of(const Program& program, const Arguments& picked) {
    // A file on the user's disk is not among the samples.
    Arguments chosen;
    std::string key = program.command;
    for (const Option& option : program.options()) {
        const auto value = picked.options.find(option.name);
        if (option.variants == nullptr && value != picked.options.end()) {
            chosen.options.insert(*value);
            key += fmt::format(" {}={}", option.name, value->second.text);
        }
    }
    Frames& frames = made_[key];
    if (frames.empty()) {
        frames = preview_frames(program, chosen);
    }
    return frames;
}

} // namespace fanfold::launcher
