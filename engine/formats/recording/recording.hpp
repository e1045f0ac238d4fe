#pragma once

#include "engine/base/bytes.hpp"
#include "engine/base/options.hpp"
#include "engine/base/text_file.hpp"
#include "engine/devices/scripted_host.hpp"

// The .rec format: keys, and the screen after them. docs/recordings.md describes it.
namespace fanfold {

constexpr std::size_t recording_size_limit = 64 * mebibyte;
constexpr std::size_t recording_key_limit = 1'000'000;
constexpr std::size_t recording_setting_limit = 1000;
constexpr std::size_t recording_row_limit = 100; ///< In one screen.

/// A screen as a recording holds it: a row is `|cells|marks|`.
using ScreenRows = std::vector<std::string>;

struct RecordedStep {
    Cues cues;
    ScreenRows rows; ///< Empty in a script of keys alone.
    int line = 0;
};

/// The opening comment: what was run. `program` is empty if there is none.
struct RecordingHeader {
    std::string program;
    std::vector<std::pair<std::string, std::string>> settings;
    /// Of the Fanfold that made it. Before 2.0.0 none was named.
    std::string version;

    /// Adds what it says to `given`, where that is silent. All that it adds is foreign.
    Arguments arguments_under(const Arguments& given) const;
};

struct Recording {
    RecordingHeader header;
    /// The first is the opening screen. Its only keys are those that came while the program worked.
    std::vector<RecordedStep> steps;

    std::vector<Cues> script() const;
};

Recording read_recording(ByteView bytes, const TextDecoder& decoder = {});

ScreenRows rows_of(const Screen& screen);
std::string format_header(const RecordingHeader& header);
std::string format_step(const Cues& cues, const ScreenRows& rows);

} // namespace fanfold
