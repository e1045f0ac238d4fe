#include "engine/formats/printout/doubts.hpp"

#include "engine/base/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

namespace fanfold::printout {
namespace {

/// A setting such as a margin shows in the ink, so the other printout need not have it. Its
/// arguments are kept under its code's letter, and all else under this.
constexpr char not_a_setting = 0;

/// Bytes that did not come out as characters, and so could hide a difference.
struct Swallowed {
    std::pair<HeadPosition, char> key;
    std::uint32_t offset = 0;
    std::uint32_t size = 0;
};

bool is_among(ByteView letters, char letter) {
    return letters.find(letter) != ByteView::npos;
}

constexpr ByteView switches = "%-ISUWaikpqrstwx\x19";

/// Nothing if the code can hide nothing.
std::optional<char> kept_under(const PrinterCode& code, bool is_epson) {
    if (!code.obeyed || code.was_cropped) {
        return not_a_setting;
    }
    // Graphics are all in the ink, however they were sent.
    if (code.bytes.size() <= 2 || is_among("KLYZ*^", code.bytes[1])) {
        return std::nullopt;
    }
    // The printer takes any byte for a switch, but text in its place is another printer's doing.
    const char letter = code.bytes[1];
    const char last = code.bytes.back();
    const bool is_odd_switch = is_among(switches, letter) && !is_among({"\0\00101", 4}, last);
    const bool lacks_its_zero = is_epson && is_among(":BDb", letter) && last != 0;
    return is_odd_switch || lacks_its_zero || letter == '&' ? not_a_setting : letter;
}

class Leftovers {
public:
    Leftovers(const Capture& capture, bool is_level) : capture_(capture) {
        std::vector<std::pair<int, int>> lines;
        const auto note = [&](const PrinterCode& code) {
            if (const auto letter = kept_under(code, capture.setup.model == PrinterModel::Epson)) {
                all_.push_back({{code.position, *letter},
                                static_cast<std::uint32_t>(code.offset),
                                static_cast<std::uint32_t>(code.bytes.size())});
            }
        };
        bool has_dots = false;
        const auto take = [&](const Line& line) {
            lines.emplace_back(line.place.page, line.place.y.count);
            has_dots |= !line.dots.empty();
        };
        ends_inside_code_ = for_each_line(capture, 0, take, note).ends_inside_code;
        // The same picture may be sent in bands of any height, and from any place.
        std::erase_if(all_, [&](const Swallowed& each) {
            return has_dots && is_among("?3AJ+$\\", each.key.second);
        });
        for (Swallowed& each : all_) {
            if (auto& [page, y, x] = each.key.first; !is_level) {
                y = static_cast<int>(std::ranges::lower_bound(lines, std::pair{page, y}) -
                                     lines.begin());
                page = 0;
            }
        }
        std::ranges::sort(all_, {},
                          [](const Swallowed& each) { return std::tie(each.key, each.offset); });
    }

    std::string doubt_beside(const Leftovers& other) const {
        if (ends_inside_code_) {
            return "it ends inside a printer code, so its last bytes were never printed";
        }
        for (std::size_t index = 0; index < all_.size(); ++index) {
            const Swallowed& first = all_[index];
            if (index > 0 && all_[index - 1].key == first.key) {
                continue;
            }
            const Bytes mine = bytes_under(first.key);
            const Bytes theirs = other.bytes_under(first.key);
            if (mine != theirs && (!theirs.empty() || first.key.second == not_a_setting)) {
                const std::size_t at = std::ranges::mismatch(mine, theirs).in1 - mine.begin();
                return fmt::format("byte {}: the printer took {} for a code or for graphics, and "
                                   "the other printout does not have those bytes there",
                                   first.offset, excerpt_of(mine, at));
            }
        }
        const auto lost =
            std::ranges::mismatch(capture_.lost_characters, other.capture_.lost_characters).in1;
        return lost == capture_.lost_characters.end()
                   ? ""
                   : fmt::format(
                         "it has printer codes, so it went through the printer, which has no "
                         "\"{}\"",
                         to_utf8(lost->second));
    }

private:
    /// As in `"\x1B:ABC"`, from a little before byte `at`.
    static std::string excerpt_of(ByteView bytes, std::size_t at) {
        constexpr std::size_t context = 16;
        const std::size_t start = at - std::min(at, context);
        std::string text = start > 0 ? "..." : "";
        for (const std::uint8_t byte : bytes.substr(start, 2 * context)) {
            text += byte >= ' ' && byte <= '~' ? to_utf8(byte) : fmt::format("\\x{:02X}", byte);
        }
        return fmt::format("\"{}{}\"", text, bytes.size() > start + 2 * context ? "..." : "");
    }

    Bytes bytes_under(const std::pair<HeadPosition, char>& key) const {
        Bytes bytes;
        for (auto each = std::ranges::lower_bound(all_, key, {}, &Swallowed::key);
             each != all_.end() && each->key == key; ++each) {
            const ByteView code = ByteView(capture_.bytes).substr(each->offset, each->size);
            bytes += !is_among(switches, key.second) ? code : code.back() % 2 == 0 ? "0" : "1";
        }
        return bytes;
    }

    const Capture& capture_;
    std::deque<Swallowed> all_;
    bool ends_inside_code_ = false;
};

} // namespace

std::array<std::string, 2> doubts_about(const Capture& a, const Capture& b, bool is_level) {
    const Leftovers of_a(a, is_level);
    const Leftovers of_b(b, is_level);
    return {of_a.doubt_beside(of_b), of_b.doubt_beside(of_a)};
}

} // namespace fanfold::printout
