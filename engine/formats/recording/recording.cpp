#include "engine/formats/recording/recording.hpp"

#include "engine/base/error.hpp"
#include "engine/base/ranges.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/recording/key_names.hpp"

namespace fanfold {
namespace {

constexpr std::string_view header_prefix = "fanfold ";
constexpr std::string_view keys_prefix = "keys:";

class Reader {
public:
    void read_line(std::string_view line, int number) {
        if (line.starts_with('#')) {
            read_comment(trim(line.substr(1)));
        } else if (ascii_lower(line.substr(0, keys_prefix.size())) == keys_prefix) {
            read_keys(trim(line.substr(keys_prefix.size())), number);
        } else if (line.starts_with('|') && !recording.steps.empty()) {
            read_row(line);
        } else if (!line.empty()) {
            throw Error("expected `keys:`, a `#` comment or, after keys, a `|` screen row");
        }
    }

    Recording recording;

private:
    void read_comment(std::string_view comment) {
        RecordingHeader& header = recording.header;
        if (!recording.steps.empty()) {
            return;
        }
        if (header.program.empty()) {
            if (const std::string words = ascii_lower(comment); words.starts_with(header_prefix)) {
                const std::string_view name =
                    trim(std::string_view(words).substr(header_prefix.size()));
                header.program = name.find(' ') == name.npos ? name : "";
            }
        } else if (const std::size_t colon = comment.find(':'); colon != comment.npos) {
            if (header.settings.size() == recording_setting_limit) {
                throw Error("more settings than the limit of {}", recording_setting_limit);
            }
            const std::string name = ascii_lower(trim(comment.substr(0, colon)));
            const std::string_view value = trim(comment.substr(colon + 1));
            if (name == "version") {
                header.version = value;
            } else {
                header.settings.emplace_back(name, value);
            }
        }
    }

    void read_keys(std::string_view keys, int number) {
        // An upper bound before parsing keeps one huge line from filling memory.
        if (keys.size() <= recording_key_limit) {
            Cues cues = parse_keys(keys);
            keys_ += std::max<std::size_t>(1, cues.size());
            if (recording.steps.empty() && !cues.empty() && !cues.front().empty_polls) {
                recording.steps.push_back({.line = number});
            }
            recording.steps.push_back({.cues = std::move(cues), .line = number});
        }
        if (std::max(keys_, keys.size()) > recording_key_limit) {
            throw Error("more keys than the limit of {}", recording_key_limit);
        }
    }

    void read_row(std::string_view line) {
        const std::u32string row = to_utf32(line);
        if (row.size() < 5 || row.size() % 2 == 0 || row[row.size() / 2] != '|' ||
            row.back() != '|') {
            throw Error("a screen row is |cells|marks|, with as many marks as cells");
        }
        ScreenRows& rows = recording.steps.back().rows;
        if (rows.size() == recording_row_limit) {
            throw Error("a screen has more rows than the limit of {}", recording_row_limit);
        }
        rows.emplace_back(line);
    }

    std::size_t keys_ = 0;
};

/// Only release 1.0.0 recorded MAZED! with no date. Some letters did nothing in its menu, and now
/// open other pages, so they are dropped.
void migrate_undated_mazed(Recording& recording) {
    const auto is_one_of = [](std::u32string_view keys) {
        return [keys](const Cue& cue) {
            return cue.event && keys.find(cue.event->key) != std::u32string_view::npos;
        };
    };
    const std::u32string leaving = U"eEmMhH" + std::u32string{key::enter};
    bool is_at_menu = false;
    for (RecordedStep& step : recording.steps) {
        if (is_at_menu) {
            const auto left = std::ranges::find_if(step.cues, is_one_of(leaving));
            step.cues.erase(std::remove_if(step.cues.begin(), left, is_one_of(U"cCdDlLnNsS")),
                            left);
        }
        is_at_menu = join(step.rows, "").find("CHOOSE A MAZE") != std::string::npos;
    }
}

} // namespace

Arguments RecordingHeader::arguments_under(const Arguments& given) const {
    Arguments merged = given;
    for (const auto& [name, value] : settings) {
        if (!equal_ignoring_case(name, "argument")) {
            merged.options.try_emplace(ascii_lower(name), value, true);
        } else if (given.operands.empty()) {
            merged.operands.emplace_back(value, true);
        }
    }
    return merged;
}

std::vector<Cues> Recording::script() const {
    return vector_of(steps, &RecordedStep::cues);
}

Recording read_recording(ByteView bytes, const TextDecoder& decoder) {
    require_size_within(bytes.size(), recording_size_limit, "a recording");
    const std::string text = decode_text(bytes, decoder);
    Reader reader;
    int number = 1;
    for (std::size_t start = 0; start < text.size(); ++number) {
        const std::size_t end = std::min(text.size(), text.find('\n', start));
        const std::string_view line = trim(std::string_view(text).substr(start, end - start));
        if (!line.empty()) {
            with_error_context(fmt::format("line {}", number),
                               [&] { reader.read_line(line, number); });
        }
        start = end + 1;
    }
    if (reader.recording.steps.empty()) {
        throw Error("this is not a recording: it has no `keys:` line");
    }
    if (const RecordingHeader& header = reader.recording.header;
        header.program == "mazed" && header.version.empty() &&
        !header.arguments_under({}).options.contains("date")) {
        migrate_undated_mazed(reader.recording);
    }
    return std::move(reader.recording);
}

ScreenRows rows_of(const Screen& screen) {
    ScreenRows rows;
    for (int y = 0; y < screen.size().height; ++y) {
        std::string marks;
        for (int x = 0; x < screen.size().width; ++x) {
            marks += screen[{x, y}].style.inverse ? '#' : '.';
        }
        rows.push_back(fmt::format("|{}|{}|", screen.row_text(y), marks));
    }
    return rows;
}

std::string format_header(const RecordingHeader& header) {
    std::string text =
        fmt::format("# {}{}\n# version: " FANFOLD_VERSION "\n", header_prefix, header.program);
    for (const auto& [name, value] : header.settings) {
        text += fmt::format("# {}: {}\n", name, printable(join(split_lines(value), " ")));
    }
    return text;
}

std::string format_step(const Cues& cues, const ScreenRows& rows) {
    return fmt::format("{}{}{}\n{}\n", keys_prefix, cues.empty() ? "" : " ", format_keys(cues),
                       join(rows, "\n"));
}

} // namespace fanfold
