#include "engine/formats/printout/printed_pdf.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

// The comments stand just before the last `startxref`, where they move no object:
//   %Fanfold printer: STOCK PITCH LINES-AN-INCH LINE-END STATIONERY BYTES [MODEL SEVEN-BIT
//   UPPER-HALF] %1B4048454C4C4F0D0A
// UPPER-HALF is the size of those characters in UTF-8, which follow the printer's bytes.
namespace fanfold {
namespace {

constexpr std::string_view printer_comment = "\n%Fanfold printer: ";
constexpr std::size_t bytes_a_comment = 100;

[[noreturn]] void refuse_comments() {
    throw Error("the copy of the printer's bytes in it is damaged; a PDF viewer may still show it");
}

std::int64_t number_up_to(const std::string& text, std::int64_t most) {
    const std::optional<std::int64_t> number = parse_integer(text);
    if (!number || *number < 0 || *number > most) {
        refuse_comments();
    }
    return *number;
}

template <typename Enum>
Enum member_up_to(const std::string& text, Enum last) {
    return static_cast<Enum>(number_up_to(text, static_cast<int>(last)));
}

Bytes bytes_in_comments(ByteView text, std::size_t count) {
    Bytes bytes;
    while (bytes.size() < count) {
        const std::string_view opening = bytes.size() % bytes_a_comment == 0 ? "\n%" : "";
        if (!text.starts_with(opening) || text.size() < opening.size() + 2) {
            refuse_comments();
        }
        const char* digits = text.data() + opening.size();
        std::uint8_t byte = 0;
        if (std::from_chars(digits, digits + 2, byte, 16).ptr != digits + 2) {
            refuse_comments();
        }
        bytes += static_cast<char>(byte);
        text.remove_prefix(opening.size() + 2);
    }
    return bytes;
}

} // namespace

Bytes with_printer_bytes(Bytes pdf, const Printer& printer) {
    const PrinterSetup& setup = printer.setup();
    const Bytes upper_half = to_utf8(setup.upper_half);
    const Bytes bytes = printer.received() + upper_half;
    std::string comments = fmt::format(
        "{}{} {} {} {} {} {}", printer_comment, static_cast<int>(setup.stock),
        static_cast<int>(setup.pitch), setup.lines_per_inch, static_cast<int>(setup.line_end),
        static_cast<int>(setup.stationery), printer.received().size());
    if (setup.model != PrinterModel::Epson || setup.is_seven_bit || !upper_half.empty()) {
        comments += fmt::format(" {} {:d} {}", static_cast<int>(setup.model), setup.is_seven_bit,
                                upper_half.size());
    }
    // This runs over megabytes while someone waits, in a layer that is barely optimised.
    constexpr const char* digits = "0123456789ABCDEF";
    comments.reserve(comments.size() + 2 * (bytes.size() + bytes.size() / bytes_a_comment + 1));
    std::array<char, 2 + 2 * bytes_a_comment> line{'\n', '%'};
    for (std::size_t first = 0; first < bytes.size(); first += bytes_a_comment) {
        char* end = line.data() + 2;
        for (const unsigned char byte : ByteView(bytes).substr(first, bytes_a_comment)) {
            *end++ = digits[byte / 16];
            *end++ = digits[byte % 16];
        }
        comments.append(line.data(), end);
    }
    return pdf.insert(std::min(pdf.rfind("\nstartxref"), pdf.size()), comments);
}

std::optional<PrintedBytes> bytes_in_pdf(ByteView pdf) {
    const std::size_t start = pdf.rfind(printer_comment);
    if (start == pdf.npos) {
        return std::nullopt;
    }
    pdf.remove_prefix(start + printer_comment.size());
    const std::size_t end = std::min({pdf.find('\n'), pdf.size(), bytes_a_comment});
    std::vector<std::string> fields = split(pdf.substr(0, end), ' ');
    if (fields.size() == 6) {
        fields.resize(9, "0");
    }
    if (fields.size() != 9 || (fields[2] != "6" && fields[2] != "8")) {
        refuse_comments();
    }
    PrinterSetup setup{.stock = member_up_to(fields[0], Stock::Silver),
                       .pitch = member_up_to(fields[1], Pitch::Condensed),
                       .lines_per_inch = fields[2] == "6" ? 6 : 8,
                       .stationery = member_up_to(fields[4], Stationery::GreenBar),
                       .line_end = member_up_to(fields[3], LineEnd::Atari),
                       .model = member_up_to(fields[6], PrinterModel::Atari1025),
                       .is_seven_bit = number_up_to(fields[7], 1) == 1};
    const std::size_t size = number_up_to(fields[5], Printer::byte_limit);
    Bytes bytes = bytes_in_comments(pdf.substr(end), size + number_up_to(fields[8], kibibyte));
    setup.upper_half = to_utf32(ByteView(bytes).substr(size));
    if (!setup.upper_half.empty() && setup.upper_half.size() != 128) {
        refuse_comments();
    }
    bytes.resize(size);
    return PrintedBytes{std::move(bytes), std::move(setup)};
}

std::optional<Printer> printer_in_pdf(ByteView pdf) {
    const std::optional<PrintedBytes> inside = bytes_in_pdf(pdf);
    if (!inside) {
        return std::nullopt;
    }
    Printer printer(inside->setup);
    printer.send(inside->bytes);
    printer.flush();
    return printer;
}

} // namespace fanfold
