#include "frontends/door/door_host.hpp"

#include "engine/machines/dos/video.hpp"
#include "engine/programs/mazed/art.hpp"
#include "frontends/system/files/console.hpp"
#include "frontends/system/files/native.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fanfold::door {
namespace {

using namespace std::chrono_literals;

/// Long, as Esc alone matters little and a lagging line can split an arrow key.
constexpr auto rest_of_sequence = 1s;
/// A whole screen is dear without ANSI, so a run of keys is let finish first.
constexpr auto rest_of_burst = 100ms;
constexpr auto idle_warning = 30s;
constexpr auto time_warning = 60s;
constexpr auto time_for_farewell = 1s;
/// A BBS clears the screen, or hangs up, as soon as the door has gone.
constexpr auto time_to_read_farewell = 3s;
constexpr std::string_view time_is_up = "Your time is up. Goodbye!";

/// Even a held key leaves gaps as long as this.
constexpr auto shortest_pause = 10ms;
/// More than this with no pause was not typed. The longest route is shorter, even in arrow keys.
constexpr std::size_t longest_burst = 3 * kibibyte;
/// The processor time that a flood may take. A whole game needs a small part of it.
constexpr auto time_for_flood = 1s;

constexpr Style warning_style{dos::Grey, dos::Black, true};

/// A move changes the rows that it leaves and enters, and the count. A lantern or a ghost changes
/// more rows, but few cells.
bool is_new_scene(const Screen& before, const Screen& after) {
    constexpr int max_rows_of_a_move = 3;
    constexpr std::size_t max_cells_of_a_move = 100;
    int changed = 0;
    for (int row = 0; row < after.size().height; ++row) {
        changed += before.row_text(row) != after.row_text(row) ? 1 : 0;
    }
    return changed > max_rows_of_a_move &&
           before.differences_from(after).size() > max_cells_of_a_move;
}

} // namespace

DoorHost::DoorHost(CallerLine& line, Telnet* telnet, Abilities abilities, Limits limits,
                   ByteView typed_ahead)
    : line_(line), telnet_(telnet), viewer_(abilities), limits_(limits),
      decoder_(ansi::KeyDecoder::Dialect::Bbs, abilities.charset == ansi::Charset::Utf8) {
    queue(decoder_.feed(typed_ahead));
}

DoorHost::~DoorHost() {
    if (screen_) {
        line_.stop_pacing();
        line_.send(viewer_.update(*screen_) + viewer_.farewell(reason_for_leaving_),
                   time_for_farewell, Clock::now() + time_for_farewell);
    }
    if (reason_for_leaving_ == time_is_up) {
        // Keys do not cut it short, as the caller may be in mid-run.
        const Clock::time_point end = Clock::now() + time_to_read_farewell;
        while (Clock::now() < end && line_.receive(end)) {
        }
    }
}

/// Where screens are dear, moves are not shown while more keys wait, so that the picture never
/// falls behind a held key.
void DoorHost::show(const Screen& screen) {
    if (is_flooded() || line_.has_hung_up()) {
        screen_ = screen;
        idle_since_ = Clock::now();
        return;
    }
    const bool dear = line_.is_paced() || !viewer_.has_ansi();
    const bool may_wait = dear && screen_ && !is_new_scene(*screen_, screen);
    screen_ = screen;
    idle_since_ = Clock::now();
    if (may_wait && keys_.empty()) {
        listen(Clock::now() + (viewer_.has_ansi() ? 0ms : rest_of_burst));
    }
    if (!may_wait || keys_.empty()) {
        paint();
        idle_since_ = Clock::now(); // A slow screen is no fault of the caller's.
    }
}

Event DoorHost::wait() {
    while (true) {
        if (const std::optional<Event> event = next_key()) {
            return *event;
        }
        if (Clock::now() >= idle_since_ + limits_.idle) {
            leave("No key has been pressed for too long. Goodbye!");
        }
        const Clock::time_point alarm = next_alarm();
        paint();
        listen(alarm);
    }
}

std::optional<Event> DoorHost::poll() {
    if (keys_.empty()) {
        listen(Clock::now());
    }
    return next_key();
}

void DoorHost::play(Sound sound) {
    send(sound == Sound::Beep ? "\a" : "");
}

void DoorHost::notify(std::string_view message) {
    if (!notices_muted_) {
        tell(fmt::format("fanfold-door: {}", message));
    }
}

bool DoorHost::is_flooded() const {
    return unbroken_bytes_ > longest_burst;
}

void DoorHost::listen(Clock::time_point deadline) {
    const Clock::time_point asked = Clock::now();
    const std::optional<Bytes> bytes = input_ended_ ? std::nullopt : line_.receive(deadline);
    const Clock::time_point now = Clock::now();
    repeats_.waited(now - asked);
    input_ended_ = !bytes;
    if (bytes && !bytes->empty()) {
        last_byte_ = now;
        unbroken_bytes_ = now - asked < shortest_pause ? unbroken_bytes_ : 0;
        flood_began_ = is_flooded() ? flood_began_ : native::processor_time();
        unbroken_bytes_ += bytes->size();
        auto inputs = decoder_.feed(telnet_ != nullptr ? telnet_->filter(*bytes) : *bytes);
        repeats_.mark(inputs);
        queue(inputs);
        send(telnet_ != nullptr ? telnet_->take_replies() : "");
    } else if (input_ended_ || now >= last_byte_ + rest_of_sequence) {
        queue(decoder_.time_out());
    }
}

void DoorHost::queue(const std::vector<ansi::KeyDecoder::Input>& inputs) {
    for (const ansi::KeyDecoder::Input& input : inputs) {
        const Event* event = std::get_if<Event>(&input);
        // Past the function keys comes the mouse. A late report of the cursor looks like F3.
        if (event != nullptr && event->key < key::function(0)) {
            keys_.push_back(*event);
        }
    }
}

std::optional<Event> DoorHost::next_key() {
    if (Clock::now() >= limits_.end_of_call) {
        leave(time_is_up);
    }
    if (is_flooded() && native::processor_time() - flood_began_ > time_for_flood) {
        leave("That is more keys than anyone can type. Goodbye!");
    }
    while (!keys_.empty()) {
        const Event event = keys_.front();
        keys_.pop_front();
        if (!event.is_ctrl('l')) {
            return event;
        }
        viewer_.forget();
    }
    if (input_ended_) {
        leave("");
    }
    return std::nullopt;
}

void DoorHost::paint() {
    if (!screen_) {
        return;
    }
    Screen screen = *screen_;
    const auto warn = [&screen](std::string_view text) {
        screen.write({(screen.size().width - static_cast<int>(text.size())) / 2, mazed::time_row},
                     text, warning_style);
    };
    if (limits_.shows_time_left) {
        const std::string left = fmt::format(" {} min left", minutes_left().count());
        screen.write({screen.size().width - 1 - static_cast<int>(left.size()), mazed::time_row},
                     left, mazed::plain);
    }
    if (Clock::now() >= idle_warning_time()) {
        warn(" Are you there? Press a key to stay. ");
    } else if (Clock::now() >= limits_.end_of_call - time_warning) {
        warn(" You have less than a minute left. ");
    }
    send(viewer_.update(screen));
}

void DoorHost::send(ByteView bytes) {
    line_.send(bytes, limits_.idle, limits_.end_of_call);
}

std::chrono::minutes DoorHost::minutes_left() const {
    return std::max(0min,
                    std::chrono::ceil<std::chrono::minutes>(limits_.end_of_call - Clock::now()));
}

Clock::time_point DoorHost::idle_warning_time() const {
    return idle_since_ + limits_.idle - std::min<Clock::duration>(idle_warning, limits_.idle / 2);
}

/// The next moment at which something must happen without a key.
Clock::time_point DoorHost::next_alarm() const {
    Clock::time_point next = std::min(limits_.end_of_call, idle_since_ + limits_.idle);
    for (const Clock::time_point warning :
         {idle_warning_time(), limits_.end_of_call - time_warning}) {
        next = warning > Clock::now() ? std::min(next, warning) : next;
    }
    // Without ANSI a new minute would cost a whole screen, so it waits for the next key.
    if (limits_.shows_time_left && viewer_.has_ansi()) {
        next = std::min(next, limits_.end_of_call - (minutes_left() - 1min));
    }
    return decoder_.is_waiting() ? std::min(next, last_byte_ + rest_of_sequence) : next;
}

void DoorHost::leave(std::string_view reason) {
    reason_for_leaving_ = reason;
    throw EndOfInput(true);
}

} // namespace fanfold::door
