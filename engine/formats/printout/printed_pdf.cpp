#include "engine/formats/printout/printed_pdf.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <charconv>

// The comments stand just before the last `startxref`, where they move no object:
//   %Fanfold printer: STOCK PITCH LINES-AN-INCH LINE-END STATIONERY BYTES [MODEL SEVEN-BIT
//   UPPER-HALF DEFLATED] %1B4048454C4C4F0D0A
// UPPER-HALF is the size of those characters in UTF-8, which follow the printer's bytes.
// Graphics are DEFLATED, as a run of zlib streams. Text is not, as that would double its time.
namespace fanfold {
namespace {

constexpr std::string_view printer_comment = "\n%Fanfold printer: ";
constexpr std::size_t bytes_a_comment = 100;

[[noreturn]] void refuse_comments() {
    throw Error("the copy of the printer's bytes in it is damaged; a PDF viewer may still show it");
}

std::int64_t number_up_to(const std::string& text, std::int64_t max) {
    const std::optional<std::int64_t> number = parse_integer(text);
    if (!number || *number < 0 || *number > max) {
        refuse_comments();
    }
    return *number;
}

template <typename Enum>
Enum member_up_to(const std::string& text, Enum last) {
    return static_cast<Enum>(number_up_to(text, static_cast<int>(last)));
}

Bytes bytes_in_comments(ByteView text) {
    Bytes bytes;
    while (text.starts_with("\n%")) {
        for (text.remove_prefix(2); text.size() >= 2 && text[0] != '\n'; text.remove_prefix(2)) {
            std::uint8_t byte = 0;
            if (std::from_chars(text.data(), text.data() + 2, byte, 16).ptr != text.data() + 2) {
                refuse_comments();
            }
            bytes += static_cast<char>(byte);
        }
    }
    return bytes;
}

Bytes deflated(ByteView bytes) {
    uLongf size = compressBound(bytes.size());
    Bytes packed(size, '\0');
    if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
                  reinterpret_cast<const Bytef*>(bytes.data()), bytes.size(),
                  Z_BEST_SPEED) != Z_OK) {
        throw std::bad_alloc();
    }
    packed.resize(size);
    return packed;
}

Bytes inflated(ByteView packed, std::size_t size) {
    Bytes bytes(size, '\0');
    std::size_t done = 0;
    while (!packed.empty()) {
        uLongf given = size - done;
        uLong taken = packed.size();
        if (uncompress2(reinterpret_cast<Bytef*>(bytes.data() + done), &given,
                        reinterpret_cast<const Bytef*>(packed.data()), &taken) != Z_OK) {
            refuse_comments();
        }
        packed.remove_prefix(taken);
        done += given;
    }
    bytes.resize(done);
    return bytes;
}

std::string comments_of(ByteView plain, bool deflates) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    const Bytes bytes = deflates ? deflated(plain) : Bytes(plain);
    std::string comments;
    std::array<char, 2 + 2 * bytes_a_comment> line{'\n', '%'};
    for (std::size_t first = 0; first < bytes.size(); first += bytes_a_comment) {
        char* end = line.data() + 2;
        for (const unsigned char byte : ByteView(bytes).substr(first, bytes_a_comment)) {
            *end++ = digits[byte / 16];
            *end++ = digits[byte % 16];
        }
        comments.append(line.data(), end);
    }
    return comments;
}

} // namespace

Bytes PrinterComments::added_to(Bytes pdf, const Printer& printer) {
    constexpr std::size_t block = 500 * bytes_a_comment;
    const PrinterSetup& setup = printer.setup();
    const ByteView bytes = printer.received();
    const bool deflates = std::ranges::any_of(
        printer.paper().pages, [](const Page& page) { return !page.patterns.empty(); });
    if (serial_ != printer.paper().serial || is_deflated_ != deflates) {
        *this = {};
        serial_ = printer.paper().serial;
        is_deflated_ = deflates;
    }
    for (; size_ + block <= bytes.size(); size_ += block) {
        text_ += comments_of(bytes.substr(size_, block), deflates);
    }

    const Bytes upper_half = to_utf8(setup.upper_half);
    const std::size_t end = std::min(pdf.rfind("\nstartxref"), pdf.size());
    const Bytes trailer = pdf.substr(end);
    pdf.resize(end);
    pdf += fmt::format("{}{} {} {} {} {} {}", printer_comment, static_cast<int>(setup.stock),
                       static_cast<int>(setup.pitch), setup.lines_per_inch,
                       static_cast<int>(setup.line_end), static_cast<int>(setup.stationery),
                       bytes.size());
    if (setup.model != PrinterModel::Epson || setup.is_seven_bit || !upper_half.empty() ||
        deflates) {
        pdf += fmt::format(" {} {:d} {} {:d}", static_cast<int>(setup.model), setup.is_seven_bit,
                           upper_half.size(), deflates);
    }
    const std::string last =
        comments_of(Bytes(bytes.substr(size_)) + upper_half, deflates) + trailer;
    pdf.reserve(pdf.size() + text_.size() + last.size());
    return std::move(pdf.append(text_).append(last));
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
        fields.resize(10, "0");
    }
    if (fields.size() != 10 || (fields[2] != "6" && fields[2] != "8")) {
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
    const std::size_t whole = size + number_up_to(fields[8], kibibyte);
    Bytes bytes = bytes_in_comments(pdf.substr(end));
    bytes = number_up_to(fields[9], 1) == 1 ? inflated(bytes, whole) : bytes;
    if (bytes.size() != whole) {
        refuse_comments();
    }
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
