#pragma once

#include "engine/devices/event.hpp"
#include "engine/devices/program_listing.hpp"
#include "engine/devices/screen.hpp"

#include <chrono>
#include <exception>

namespace fanfold {

using Milliseconds = std::chrono::milliseconds;

enum class Sound { KeyClick, Beep, PrintHead, PaperFeed, Sparks };

/// One voice of a sound chip: a square wave, or noise that changes as often.
struct Tone {
    double hertz = 0;
    double loudness = 0; ///< From 0 to 1.
    bool is_noise = false;
};

struct Signal;

/// No more keys will come. It unwinds the program, which catches it only to save unsaved work.
struct EndOfInput : std::exception {
    /// A person closed the window or hung up, as opposed to a recording running out.
    bool interrupted;

    explicit EndOfInput(bool by_person) : interrupted(by_person) {}
    const char* what() const noexcept override { return "the input has ended"; }
};

/// A host's sound. This one has none.
class Speaker {
public:
    virtual ~Speaker() = default;

    virtual void play(Sound /*sound*/) {}

    /// Sounds the voices together for `time`, after those before. It does not wait for them.
    virtual void play_tones(std::span<const Tone> /*voices*/, std::chrono::microseconds /*time*/) {}

    /// Sounds a tape, a disk or a telephone line, and takes as long as that does. A host may skip
    /// it. It takes none of the program's keys, so a recording knows nothing of it.
    virtual void play_signal(const Signal& /*signal*/) {}
};

/// A host's view of a BASIC program, in which the user may pause and step it. This one shows none.
class Debugger {
public:
    virtual ~Debugger() = default;

    /// The program to show beside the screen, or null for none. Use ShownListing.
    virtual void show_listing(const ProgramListing* /*listing*/) {}

    /// Whether the user has paused the listing. It is cheap enough to ask before every line.
    virtual bool is_paused() const { return false; }

    /// Call before a line while paused, with the screen shown. It returns when the user steps, goes
    /// on or leaves. It takes none of the program's keys, so a recording knows nothing of it.
    virtual void wait_for_step() {}
};

/// A program's screen and keys. Only the waits, poll, idle and report_runaway throw, and only
/// EndOfInput.
class Host {
public:
    Host() = default;
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    virtual ~Host() = default;

    virtual void show(const Screen& screen) = 0;
    /// Whether anyone would see a picture now. A busy program may otherwise put off drawing it,
    /// until it waits or ends.
    virtual bool wants_screen() const { return true; }
    virtual Event wait() = 0;
    /// Like wait, but may give up after `time`. Only for animation that no result depends on.
    virtual std::optional<Event> wait_for(Milliseconds /*time*/) { return wait(); }
    /// For a busy program. Call it by work done, never by time, so that recordings replay.
    virtual std::optional<Event> poll() = 0;
    /// For a program that runs only to look for a key. A person is given `time` to press one, at
    /// any pace. To a script it is a wait, unless the next key is marked as busy.
    virtual std::optional<Event> idle(Milliseconds time) { return wait_for(time); }
    /// The program may never stop. A person can stop it; a script gives `message` and ends.
    virtual void report_runaway(std::string_view /*message*/) {}
    /// Time that the real machine would have taken. A host may skip it.
    virtual void pause(Milliseconds time) = 0;
    /// Tells the user something outside the emulated screen, such as where a file went.
    virtual void notify(std::string_view message) = 0;
    virtual void set_clipboard(std::string_view text) = 0;

    /// Drops what is left of a paste, so that it cannot answer the next questions, and tells the
    /// user what was dropped. `reason` is as in "the list has ended".
    virtual void stop_paste(std::string_view /*reason*/) {}

    /// From now on, events say whether a key was pressed, released or pasted, where that is known.
    virtual void report_key_details() {}
    virtual Speaker& speaker() {
        static Speaker silent;
        return silent;
    }

    virtual Debugger& debugger() {
        static Debugger none;
        return none;
    }
};

/// Shows a listing for as long as it lives.
class ShownListing {
public:
    ShownListing(Host& host, const ProgramListing& listing) : debugger_(host.debugger()) {
        debugger_.show_listing(&listing);
    }
    ShownListing(const ShownListing&) = delete;
    ShownListing& operator=(const ShownListing&) = delete;
    ~ShownListing() { debugger_.show_listing(nullptr); }

private:
    Debugger& debugger_;
};

} // namespace fanfold
