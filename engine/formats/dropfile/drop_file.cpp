#include "engine/formats/dropfile/drop_file.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/text_file.hpp"

#include <algorithm>

namespace fanfold {
namespace {

using std::chrono::minutes;
using std::chrono::seconds;

constexpr std::int64_t largest_number = 1'000'000'000;

/// Callers choose their own names, so a control in one must neither end its line nor the file.
Bytes without_controls(ByteView bytes) {
    Bytes kept(bytes);
    if (!has_utf16_mark(bytes)) {
        const char line_end = bytes.find('\n') == ByteView::npos ? '\r' : '\n';
        std::erase_if(kept, [&](char c) { return (c & 0xE0) == 0 && c != line_end; });
    }
    return replace_all(kept, {{"\u2028", ""}, {"\u2029", ""}});
}

/// Numbered from 1, as the formats' descriptions do.
class DropLines {
public:
    DropLines(ByteView bytes, std::size_t needed) {
        lines_ = split_lines(decode_text(without_controls(bytes), {}, CodePage::Ibm437));
        // No format begins with an empty line.
        lines_.erase(lines_.begin(), std::ranges::find_if(lines_, [](const std::string& line) {
                         return !trim(line).empty();
                     }));
        if (lines_.size() < needed) {
            throw Error("line {}: the file ends here, but needs {} lines", lines_.size() + 1,
                        needed);
        }
    }

    std::string text(std::size_t line) const {
        return line <= lines_.size() ? std::string(trim(lines_[line - 1])) : "";
    }

    /// Without any fraction: WWIV writes seconds as 1860.00.
    std::optional<int> find_number(std::size_t line) const {
        const std::string digits = text(line);
        if (const auto value = parse_integer(digits.substr(0, digits.find('.')))) {
            return static_cast<int>(std::clamp(*value, -largest_number, largest_number));
        }
        return std::nullopt;
    }

    int number(std::size_t line, std::string_view what) const {
        if (const std::optional<int> value = find_number(line)) {
            return *value;
        }
        throw Error("line {}: {} must be a number", line, what);
    }

private:
    std::vector<std::string> lines_;
};

Caller read_door32_sys(const DropLines& lines) {
    const int time = lines.number(9, "the time left");
    const bool in_seconds = ascii_upper(lines.text(4)).starts_with("WWIV");
    return {.alias = lines.text(7),
            .real_name = lines.text(6),
            .time_left = in_seconds ? seconds(time) : minutes(time),
            .ansi = lines.number(10, "the emulation") != 0,
            .node = lines.find_number(11),
            .telnet = lines.number(1, "the kind of link") == 2,
            .handle = lines.find_number(2)};
}

Caller read_chain_txt(const DropLines& lines) {
    return {.alias = lines.text(2),
            .real_name = lines.text(3),
            .time_left = seconds(lines.number(16, "the time left")),
            .ansi = lines.number(14, "the ANSI flag") != 0};
}

Caller read_door_sys(const DropLines& lines) {
    // WWIV puts no colon after the port, and the caller's name in place of a second phone number.
    const bool wwiv = !lines.text(1).ends_with(':') && lines.text(13) == lines.text(10);
    // Synchronet, known by its node folder on line 33, has the alias on line 10 and only a short
    // chat handle on line 36.
    const bool synchronet = !wwiv && ascii_upper(lines.text(33)).find("NODE") != std::string::npos;
    // Some boards let the seconds overflow 16 bits.
    const seconds exact(lines.find_number(18).value_or(0));
    const std::string graphics = ascii_upper(lines.text(20));
    if (graphics.empty() || parse_integer(graphics)) {
        throw Error("line 20: the graphics mode must be GR, NG or 7E");
    }
    // Line 39 means ANSI without colour, but WWIV sets it for a caller who has no ANSI at all.
    const bool mono = !wwiv && graphics == "NG" && lines.text(39) == "Y";
    return {.alias = lines.text(synchronet ? 10 : 36),
            .real_name = lines.text(10),
            .time_left = exact > seconds(0) ? exact : minutes(lines.number(19, "the time left")),
            .ansi = mono || (graphics != "NG" && graphics != "7E"),
            .mono = mono,
            .node = lines.find_number(4)};
}

Caller read_dorinfo_def(const DropLines& lines) {
    const std::string first = lines.text(7);
    const std::string last = lines.text(8);
    // ENiGMA repeats the first name, and NLN stands for no last name.
    const bool one_word = last == first || last == "NLN";
    return {.alias = std::string(trim(one_word ? first : first + ' ' + last)),
            .time_left = minutes(lines.number(12, "the time left")),
            .ansi = lines.number(10, "the ANSI flag") != 0};
}

Caller read_caller(DropFormat format, ByteView bytes) {
    switch (format) {
    case DropFormat::Door32Sys: return read_door32_sys({bytes, 10});
    case DropFormat::ChainTxt: return read_chain_txt({bytes, 16});
    case DropFormat::DoorSys: return read_door_sys({bytes, 20});
    case DropFormat::DorinfoDef: break;
    }
    return read_dorinfo_def({bytes, 12});
}

} // namespace

std::optional<DropFormat> drop_format_of(std::string_view name) {
    const std::string upper = ascii_upper(name);
    if (upper == "DOOR32.SYS") {
        return DropFormat::Door32Sys;
    }
    if (upper == "CHAIN.TXT") {
        return DropFormat::ChainTxt;
    }
    if (upper == "DOOR.SYS") {
        return DropFormat::DoorSys;
    }
    if (upper.starts_with("DORINF") && upper.ends_with(".DEF")) {
        return DropFormat::DorinfoDef;
    }
    return std::nullopt;
}

Caller read_drop_file(DropFormat format, ByteView bytes) {
    require_size_within(bytes.size(), drop_file_limit, "a drop file");
    Caller caller = read_caller(format, bytes);
    if (caller.alias.empty()) {
        caller.alias = caller.real_name;
    }
    return caller;
}

} // namespace fanfold
