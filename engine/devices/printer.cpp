#include "engine/devices/printer.hpp"

#include "engine/base/code_page.hpp"
#include "engine/base/error.hpp"
#include "engine/base/zx81_codes.hpp"
#include "engine/devices/fx/mechanism.hpp"

#include <algorithm>

namespace fanfold {
namespace {

constexpr std::uint8_t last_ascii = '~';

bool is_for_zx_printer(std::uint8_t code) {
    return code == zx81::newline || code % zx81::inverse < zx81::glyphs.size();
}

std::string name_of_code(ByteView code) {
    const auto name_at = [code](std::size_t index) {
        const std::uint8_t byte = byte_at(code, index);
        return index > 0 && byte > ' ' && byte <= last_ascii ? std::string(1, code[index])
                                                             : fmt::format("0x{:02X}", byte);
    };
    if (code.size() == 1) {
        return name_at(0);
    }
    return code[1] == '(' ? "ESC ( " + name_at(2) : "ESC " + name_at(1);
}

} // namespace

class ZxPrinter {
public:
    void spark(std::uint8_t code, Paper& paper) {
        if (code == zx81::newline || column_ == silver::columns) {
            column_ = 0;
            ++row_;
        }
        if (row_ + (code == zx81::newline ? 0 : 1) > silver::row_limit) {
            throw Error("out of paper: the limit for a silver roll is {} rows", silver::row_limit);
        }
        if (code == zx81::newline) {
            return;
        }
        if (code != 0) {
            paper.pages.resize(1, {.length = form_length_of(Stock::Silver)});
            paper.pages.back().strikes.push_back({zx81::glyphs[code % zx81::inverse],
                                                  {column_ * silver::cell_width.count},
                                                  silver::cell_width,
                                                  {row_ * silver::row_height.count},
                                                  row_,
                                                  code >= zx81::inverse});
        }
        ++column_;
    }

    bool is_unused() const { return row_ == 0 && column_ == 0; }
    HeadPosition position() const { return {0, row_, column_}; }

private:
    int column_ = 0;
    int row_ = 0;
};

class Printer::Workings {
public:
    struct Skipped {
        std::size_t first_offset = 0;
        int times = 0;
    };

    explicit Workings(PrinterSetup setup) : nine_pin(setup) {}

    /// Takes the last byte of `received`.
    void take(ByteView received, Paper& paper, const CodeListener& listener) {
        const std::uint8_t byte = received.back();
        const bool is_silver = paper.stock == Stock::Silver;
        const std::size_t offset = received.size() - 1 - nine_pin.reader().pending();
        PrinterCode code{received.substr(offset), offset,
                         is_silver ? zx_printer.position() : nine_pin.position()};
        code.obeyed = is_silver ? is_for_zx_printer(byte) : !nine_pin.take(byte, paper);
        if (!code.obeyed) {
            skip(is_silver ? std::to_string(byte) : name_of_code(code.bytes), offset);
        } else if (is_silver) {
            zx_printer.spark(byte, paper);
        }
        if (listener && nine_pin.reader().pending() == 0 &&
            (code.bytes.size() > 1 || !code.obeyed)) {
            listener(code);
        }
    }

    fx::Mechanism nine_pin;
    ZxPrinter zx_printer;
    std::map<std::string, Skipped> skipped;

private:
    void skip(const std::string& name, std::size_t offset) {
        ++skipped.try_emplace(name, Skipped{offset}).first->second.times;
    }
};

Printer::Printer(PrinterSetup setup)
    : setup_(setup), paper_{.stock = setup.stock, .stationery = setup.stationery},
      workings_(std::make_unique<Workings>(setup)) {}

Printer::Printer(Printer&& other) noexcept = default;
Printer& Printer::operator=(Printer&& other) noexcept = default;
Printer::~Printer() = default;

void Printer::send(ByteView bytes, const CodeListener& listener) {
    require_size_within(received_.size() + bytes.size(), byte_limit, "a printout");
    try {
        for (const char byte : bytes) {
            received_ += byte;
            workings_->take(received_, paper_, listener);
        }
    } catch (const Error& error) {
        throw Error("byte {}: {}", received_.size() - 1, error.what());
    }
}

std::vector<std::string> Printer::warnings() const {
    std::vector<std::string> messages;
    messages.reserve(workings_->skipped.size() + 1);
    for (const auto& [name, skipped] : workings_->skipped) {
        messages.push_back(
            fmt::format("byte {}: skipped the unknown printer code {}{}", skipped.first_offset,
                        name, skipped.times > 1 ? fmt::format(" ({} times)", skipped.times) : ""));
    }
    const fx::CodeReader& reader = workings_->nine_pin.reader();
    if (reader.has_seen_24_pins()) {
        messages.emplace_back("it has graphics for a 24-pin printer, so from there on the paper "
                              "is fed in that printer's steps");
    }
    if (ends_inside_code()) {
        messages.push_back(fmt::format("byte {}: the stream ends inside an ESC code",
                                       received_.size() - reader.pending()));
    }
    if (setup_.stock != Stock::Silver && received_.find(zx81::newline) != Bytes::npos &&
        std::ranges::all_of(received_, is_for_zx_printer)) {
        messages.emplace_back("these look like the ZX Printer's codes: if so, add --paper silver");
    }
    return messages;
}

bool Printer::ends_inside_code() const {
    return workings_->nine_pin.reader().pending() > 0;
}

int Printer::columns() const {
    return setup_.stock == Stock::Silver ? silver::columns : workings_->nine_pin.columns();
}

int Printer::lines_per_form() const {
    return workings_->nine_pin.lines_per_form();
}

bool Printer::at_top_of_form() const {
    return workings_->nine_pin.at_top_of_form() && workings_->zx_printer.is_unused();
}

Bytes printer_text(std::string_view text) {
    Bytes bytes = encode(CodePage::Ibm437, text);
    std::ranges::replace_if(
        bytes, [](unsigned char byte) { return byte < ' ' || byte == last_ascii + 1; }, ' ');
    return bytes;
}

} // namespace fanfold
