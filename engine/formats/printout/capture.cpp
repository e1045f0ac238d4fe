#include "engine/formats/printout/capture.hpp"

#include "engine/base/digest.hpp"
#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/devices/page_text.hpp"

#include <algorithm>

namespace fanfold::printout {
namespace {

/// A full run of the longest forms, at six lines an inch.
constexpr std::size_t line_limit = Printer::page_limit * 132;

std::uint64_t digest_of(const Pattern* pattern) {
    if (pattern == nullptr) {
        return 0;
    }
    Digest digest;
    digest.add(pattern->across.count).add(pattern->down.count);
    for (const std::uint32_t column : pattern->columns) {
        digest.add(column);
    }
    return digest.value();
}

/// Whether it has a control other than a line end or form feed, or a CR that overprints.
bool commands_printer(std::string_view text) {
    const auto is_code = [](std::uint8_t c) {
        return c == '\x7F' || (c < ' ' && c != '\n' && c != '\r' && c != '\f');
    };
    const auto overprints = [](char c, std::uint8_t next) { return c == '\r' && next >= ' '; };
    return std::ranges::any_of(text, is_code) ||
           (std::ranges::adjacent_find(text, overprints) != text.end() &&
            likely_line_end(text) == LineEnd::CrLf);
}

void require_few_lines(std::size_t lines) {
    if (lines > line_limit) {
        throw Error("the limit for a printout to be compared is {} lines", line_limit);
    }
}

Capture pages_of(std::string_view text) {
    require_few_lines(std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r')) +
                      std::ranges::count(text, '\f'));
    Capture capture;
    for (const std::string& page : split(text, '\f')) {
        Lines& lines = capture.pages.emplace_back();
        for (const std::string& line : split_lines(page)) {
            lines.push_back({to_utf32(trim_right(line))});
        }
    }
    return capture;
}

void note_swallowed(const PrinterCode& code, Capture& capture) {
    const auto add = [&](char letter, ByteView bytes) {
        if (!bytes.empty()) {
            capture.swallowed.try_emplace({code.position, letter}, Swallowed{code.offset})
                .first->second.bytes += bytes;
        }
    };
    const auto is_among = [&](ByteView letters) {
        return letters.find(code.bytes[1]) != ByteView::npos;
    };
    const char last = code.bytes.back();
    // The printer takes any byte for these, but text in their place is another printer's doing.
    const bool is_switch = code.obeyed && is_among("%-ISUWaikpqrstwx\x19");
    const bool is_odd_switch = is_switch && last != 0 && last != 1 && last != '0' && last != '1';
    const bool lacks_its_zero = code.obeyed && is_among(":BDb") && last != 0;
    if (!code.obeyed || is_odd_switch || lacks_its_zero || is_among("&")) {
        add(not_a_setting, code.bytes);
    } else if (is_among("KLYZ*^")) {
        // The ink leaves out columns past the margin, and dots that a pin had no time for.
        add(not_a_setting, code.bytes.substr(is_among("*^") ? 5 : 4));
    } else if (is_switch) {
        add(code.bytes[1], last % 2 == 0 ? "0" : "1");
    } else {
        add(code.bytes[1], code.bytes.substr(2));
    }
}

Capture print_unicode(std::string_view text, PrinterSetup setup) {
    Capture capture = read_stream(encode(CodePage::Ibm437, text), setup);
    std::size_t visible = 0;
    for (const char32_t c : to_utf32(composed(text))) {
        visible += c > ' ' ? 1 : 0;
        if (!encode(CodePage::Ibm437, c)) {
            capture.lost_characters[visible] = c;
        }
    }
    return capture;
}

/// After a Ctrl-Z, a decoder stops at a bad byte without a word.
void require_decoded_whole(ByteView bytes, std::string_view text, const std::string& encoding) {
    std::size_t size = 0;
    for (const char32_t c : to_utf32(text)) {
        size += c > 0xFFFF || encoding.starts_with("UTF-32") ? 4 : 2;
    }
    if (size < bytes.size()) {
        throw Error("byte {}: this is not {} text", size, encoding);
    }
}

} // namespace

Capture read_stream(ByteView bytes, PrinterSetup setup, OtherLineEnd other) {
    Capture capture{.has_strikes = true};
    auto [printer, notices] = reprint(
        bytes, setup, other, [&](const PrinterCode& code) { note_swallowed(code, capture); });
    capture.form_lines = printer.lines_per_form();
    capture.ends_inside_code = printer.ends_inside_code();
    capture.notices = std::move(notices);
    std::size_t line_count = 0;
    for (const Page& page : printer.paper().pages) {
        PageText text = text_of(page.strikes);
        require_few_lines(line_count += text.lines.size());
        Lines& lines = capture.pages.emplace_back();
        for (std::u32string& line : text.lines) {
            lines.push_back({std::move(line)});
            // A strike for each character is the rule, and growing to that would leave slack.
            Line& added = lines.back();
            added.strikes.reserve(added.text.size() - std::ranges::count(added.text, ' '));
        }
        for (std::size_t index = 0; index < page.strikes.size(); ++index) {
            const Strike& strike = page.strikes[index];
            lines[strike.line].strikes.push_back(
                {strike, text.columns[index], digest_of(page.pattern_of(strike))});
        }
        capture.form_lines = std::max(capture.form_lines, lines.size());
    }
    return capture;
}

Capture read_text(ByteView bytes, PrinterSetup setup, const TextDecoder& decoder) {
    require_size_within(bytes.size(), Printer::byte_limit, "a printout");
    const bool is_utf8 = is_valid_utf8(bytes);
    const std::string encoding = is_utf8 ? "UTF-8" : decoder.unicode_encoding_of(bytes);
    if (!is_utf8 && (encoding.empty() || encoding == "UTF-8")) {
        return read_stream(bytes, setup);
    }
    // decode_text would turn the form feeds into line ends.
    const std::string whole = decoder.to_utf8(bytes, encoding);
    if (!is_utf8) {
        require_decoded_whole(bytes, whole, encoding);
    }
    const std::string_view text = without_byte_order_mark(whole);
    return commands_printer(text) ? print_unicode(text, setup) : pages_of(text);
}

} // namespace fanfold::printout
