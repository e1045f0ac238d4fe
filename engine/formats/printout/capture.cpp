#include "engine/formats/printout/capture.hpp"

#include "engine/base/code_page.hpp"
#include "engine/base/digest.hpp"
#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/devices/page_text.hpp"
#include "engine/formats/printout/printed_pdf.hpp"

#include <algorithm>
#include <bit>

namespace fanfold::printout {
namespace {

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
            text.find('\n') != text.npos);
}

Capture print_unicode(std::string_view text, PrinterSetup setup) {
    setup.upper_half.clear();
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

Place place_of(const Page& page, int number, int line, FeedSteps y) {
    return {number, line, y, {page.fed_before.lines + line, page.fed_before.forms}};
}

void add_text_lines(const Page& page, int number, std::vector<Line>& lines) {
    PageText text = text_of(page.strikes);
    std::vector<Line> all(text.lines.size());
    for (std::size_t index = 0; index < page.strikes.size(); ++index) {
        if (const Strike& strike = page.strikes[index]; !strike.is_graphics()) {
            all[strike.line].strikes.push_back(
                {strike, text.columns[index], digest_of(page.pattern_of(strike))});
        }
    }
    for (int index = 0; index < std::ssize(all); ++index) {
        Line& line = all[index];
        if (line.strikes.empty()) {
            continue;
        }
        line.place = place_of(page, number, index, std::ranges::min(line.strikes, {}, &Mark::y).y);
        line.text = std::move(text.lines[index]);
        for (Mark& strike : line.strikes) {
            strike.y.count -= line.place.y.count;
        }
        lines.push_back(std::move(line));
    }
}

/// A picture is taken apart into rows, so that it does not matter how it was cut up to be sent.
void add_rows_of_dots(const Page& page, int number, std::vector<Line>& lines) {
    std::map<int, Line> rows;
    for (const Strike& strike : page.strikes) {
        if (!strike.is_graphics()) {
            continue;
        }
        const Pattern& pattern = *page.pattern_of(strike);
        std::array<Line*, 32> row_of_pin{};
        for (int column = 0; column < std::ssize(pattern.columns); ++column) {
            for (std::uint32_t pins = pattern.columns[column]; pins != 0; pins &= pins - 1) {
                const int pin = std::countr_zero(pins);
                if (row_of_pin[pin] == nullptr) {
                    const FeedSteps y{strike.y.count + pin * pattern.down.count};
                    const Line blank{place_of(page, number, strike.line, y)};
                    row_of_pin[pin] = &rows.try_emplace(y.count, blank).first->second;
                }
                row_of_pin[pin]->dots.push_back({strike.x.count + column * pattern.across.count});
            }
        }
    }
    for (auto& [y, row] : rows) {
        if (!std::ranges::is_sorted(row.dots)) {
            std::ranges::sort(row.dots);
        }
        row.dots.erase(std::unique(row.dots.begin(), row.dots.end()), row.dots.end());
        lines.push_back(std::move(row));
    }
}

Reading print_by_pages(const Capture& capture, const std::function<void(Line&)>& take,
                       const CodeListener& listener) {
    constexpr std::size_t piece = 16 * kibibyte;
    Printer printer(capture.setup);
    int max_lines = 0;
    std::size_t taken = 0;
    const auto take_pages = [&](std::size_t end) {
        for (; taken < std::min(end, printer.paper().pages.size()); ++taken) {
            const Page page = printer.take_page(taken);
            std::vector<Line> lines;
            add_text_lines(page, static_cast<int>(taken), lines);
            max_lines = std::max(max_lines, lines.empty() ? 0 : lines.back().place.line + 1);
            add_rows_of_dots(page, static_cast<int>(taken), lines);
            std::ranges::stable_sort(lines, {}, [](const Line& line) { return line.place.y; });
            std::ranges::for_each(lines, take);
        }
    };
    for (std::size_t first = 0; first < capture.bytes.size(); first += piece) {
        printer.send(ByteView(capture.bytes).substr(first, piece), listener);
        take_pages(printer.paper().page_at_head);
    }
    take_pages(Printer::page_limit);
    return {std::max(max_lines, printer.lines_per_form()), printer.ends_inside_code(),
            printer.warnings()};
}

/// Whether a line has more characters than fit in pica.
bool is_wide(std::string_view text) {
    constexpr int pica_columns = 80;
    int column = 0;
    return std::ranges::any_of(text, [&column](std::uint8_t byte) {
        const bool is_continuation = byte / 64 == 2;
        column = byte < ' ' ? 0 : column + (is_continuation ? 0 : 1);
        return column > pica_columns && byte != ' ';
    });
}

void read_by_lines(std::string_view text, int form_lines, const std::function<void(Line&)>& take) {
    const int spacing = FeedSteps::inch / 6;
    const HeadSteps pitch = is_wide(text) ? condensed_width : pica_width;
    Place place;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of("\r\n\f", start), text.size());
        if (Line line{place, to_utf32(trim_right(text.substr(start, end - start))), {}, {}, pitch};
            !line.text.empty()) {
            take(line);
        }
        const std::string_view line_end = text.substr(end, 2);
        start = end + (line_end == "\r\n" ? 2 : 1);
        // A page that is full has already been left.
        const bool is_full = place.line + 1 == form_lines &&
                             !text.substr(std::min(start, text.size())).starts_with('\f');
        if (line_end.starts_with('\f')) {
            place = {place.page + 1, 0, {}, {place.fed.lines, place.fed.forms + 1}};
        } else if (is_full) {
            place = {place.page + 1, 0, {}, {place.fed.lines + 1, place.fed.forms}};
        } else {
            place = {place.page,
                     place.line + 1,
                     {place.y.count + spacing},
                     {place.fed.lines + 1, place.fed.forms}};
        }
    }
}

} // namespace

Capture read_stream(Bytes bytes, PrinterSetup setup, OtherLineEnd other) {
    require_size_within(bytes.size(), Printer::byte_limit, "a printout");
    StreamSurvey survey(setup);
    survey.catch_up(bytes);
    std::vector<std::string> notices = survey.settle(setup, other);
    return {std::move(bytes), true, std::move(setup), {}, std::move(notices)};
}

Capture read_text(Bytes bytes, const PrinterSetup& setup, const TextDecoder& decoder) {
    require_size_within(bytes.size(), Printer::byte_limit, "a printout");
    const bool is_utf8 = is_valid_utf8(bytes);
    const std::string encoding = is_utf8 ? "UTF-8" : decoder.unicode_encoding_of(bytes);
    if (!is_utf8 && (encoding.empty() || encoding == "UTF-8")) {
        return read_stream(std::move(bytes), setup);
    }
    // decode_text would turn the form feeds into line ends.
    const std::string whole = decoder.to_utf8(bytes, encoding);
    if (!is_utf8) {
        require_decoded_whole(bytes, whole, encoding);
    }
    const std::string_view text = without_byte_order_mark(whole);
    return commands_printer(text) ? print_unicode(text, setup) : Capture{Bytes(text)};
}

Capture capture_of(const Printer& printer) {
    return {printer.received(), true, printer.setup()};
}

std::string comparable_extensions() {
    return fmt::format("{} .txt .pdf", capture_extensions);
}

std::size_t capture_limit_for(const std::string& name) {
    return extension_of(name) == ".pdf" ? printed_pdf_limit : Printer::byte_limit;
}

Capture read_capture(const std::string& name, Bytes bytes, const PrinterSetup& setup,
                     const TextDecoder& decoder) {
    const std::string extension = extension_of(name);
    if (extension == ".txt") {
        return read_text(std::move(bytes), setup, decoder);
    }
    if (extension != ".pdf") {
        return read_stream(std::move(bytes), setup);
    }
    std::optional<PrintedBytes> inside = bytes_in_pdf(bytes);
    if (!inside) {
        throw Error("this PDF did not come from Fanfold's printer, so it has no bytes to compare");
    }
    return {std::move(inside->bytes), true, std::move(inside->setup)};
}

Reading for_each_line(const Capture& capture, int form_lines,
                      const std::function<void(Line&)>& take, const CodeListener& listener) {
    std::size_t count = 0;
    const auto counted_take = [&](Line& line) {
        if (++count > Capture::line_limit) {
            throw Error("the limit for a printout to be compared is {} lines", Capture::line_limit);
        }
        take(line);
    };
    if (capture.has_strikes) {
        return print_by_pages(capture, counted_take, listener);
    }
    read_by_lines(capture.bytes, form_lines, counted_take);
    return {};
}

Printer printed(const Capture& capture) {
    if (capture.has_strikes) {
        return reprint(capture.bytes, capture.setup, OtherLineEnd::Ignore).printer;
    }
    Printer printer({.pitch = is_wide(capture.bytes) ? Pitch::Condensed : Pitch::Pica});
    Place head;
    for_each_line(capture, text_form_lines, [&](const Line& line) {
        const int pages = line.place.page - head.page;
        printer.send(Bytes(pages, '\f') +
                     Bytes(line.place.line - (pages > 0 ? 0 : head.line), '\n') +
                     printer_text(to_utf8(line.text), {}).substr(0, printer.columns()) + '\r');
        head = line.place;
    });
    return printer;
}

} // namespace fanfold::printout
