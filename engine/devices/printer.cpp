#include "engine/devices/printer.hpp"

#include "engine/base/code_page.hpp"
#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/base/zx81_codes.hpp"
#include "engine/devices/fx/mechanism.hpp"

#include <algorithm>
#include <atomic>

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

/// Its start, as in `ESC : S P A`.
std::string spelled_out(ByteView code) {
    constexpr std::size_t max = 5;
    std::vector<std::string> words;
    for (const std::uint8_t byte : code.substr(0, max)) {
        words.push_back(byte == fx::escape                 ? "ESC"
                        : byte > ' ' && byte <= last_ascii ? to_utf8(byte)
                                                           : fmt::format("0x{:02X}", byte));
    }
    return join(words, " ") + (code.size() > max ? " ..." : "");
}

std::string advice_on(const PrinterCode& code, const fx::Model& own,
                      std::span<const fx::Model* const> likelier) {
    std::vector<std::string> titles;
    std::vector<std::string> options;
    for (const fx::Model* model : likelier) {
        titles.emplace_back(model->title);
        options.emplace_back(model->option);
    }
    return fmt::format("byte {}: \"{}\" looks wrong for {}. If this is for {}, add "
                       "--printer-model {}",
                       code.offset, spelled_out(code.bytes), own.title, join(titles, " or "),
                       join(options, " or "));
}

/// For a printer that lacks it. Rules and blocks must keep their one column.
std::string typed_for(char32_t c) {
    if (c < U'─' || c > U'■') {
        return ascii_stand_in(c);
    }
    return c == U'─' || c == U'═' ? "-" : c == U'│' || c == U'║' ? "|" : c < U'▀' ? "+" : "#";
}

std::uint64_t next_serial() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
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

    explicit Workings(const PrinterSetup& setup)
        : nine_pin(setup), model_(fx::model_of(setup.model)) {}

    /// Takes the last byte of `received`.
    void take(ByteView received, Paper& paper, const CodeListener& listener) {
        using enum fx::Mechanism::Outcome;
        const std::uint8_t byte = received.back();
        if (paper.stock == Stock::Silver) {
            spark(received, paper, listener);
            return;
        }
        const std::size_t offset = received.size() - 1 - nine_pin.reader().pending();
        const HeadPosition position = nine_pin.position();
        const fx::Mechanism::Outcome outcome = nine_pin.take(byte, paper);
        if (outcome == Text || outcome == Pending) {
            return;
        }
        const PrinterCode code{
            received.substr(offset), offset, position, outcome != Skipped, outcome == Cropped,
            outcome == Setting};
        if (!code.obeyed) {
            skip(name_of_code(code.bytes), offset);
        }
        if (code.bytes.size() > 1 || !code.obeyed) {
            judge(code, received);
        }
        if (listener) {
            listener(code);
        }
    }

    /// Empty unless it seems to be another printer's.
    std::string advice_for(const PrinterCode& code, ByteView received) const {
        const ByteView previous = received.substr(previous_.first, previous_.second);
        const auto likelier = fx::likelier_models(
            model_, code, previous, previous_.first + previous_.second == code.offset);
        return likelier.empty() ? "" : advice_on(code, model_, likelier);
    }

    fx::Mechanism nine_pin;
    ZxPrinter zx_printer;
    std::map<std::string, Skipped> skipped;
    /// About the first code that seemed to be another printer's.
    std::string advice;

private:
    void spark(ByteView received, Paper& paper, const CodeListener& listener) {
        const std::size_t offset = received.size() - 1;
        const std::uint8_t byte = received.back();
        if (is_for_zx_printer(byte)) {
            zx_printer.spark(byte, paper);
            return;
        }
        skip(std::to_string(byte), offset);
        if (listener) {
            listener({received.substr(offset), offset, zx_printer.position()});
        }
    }

    void judge(const PrinterCode& code, ByteView received) {
        if (advice.empty() && code.bytes == "\033") {
            advice = fmt::format("byte {}: {} has no ESC codes. If this is for another printer, "
                                 "name it with --printer-model",
                                 code.offset, model_.title);
        } else if (advice.empty()) {
            advice = advice_for(code, received);
        }
        previous_ = {code.offset, code.bytes.size()};
    }

    void skip(const std::string& name, std::size_t offset) {
        ++skipped.try_emplace(name, Skipped{offset}).first->second.times;
    }

    const fx::Model& model_;
    /// Where the last code was, and its size.
    std::pair<std::size_t, std::size_t> previous_;
};

Printer::Printer(PrinterSetup setup)
    : setup_(std::move(setup)),
      paper_{.stock = setup_.stock, .stationery = setup_.stationery, .serial = next_serial()},
      workings_(std::make_unique<Workings>(setup_)) {}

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
    paper_.buffered = workings_->nine_pin.buffered_strikes(paper_);
}

void Printer::flush() {
    workings_->nine_pin.print_line();
    paper_.buffered = 0;
}

Page Printer::take_page(std::size_t number) {
    Page& page = paper_.pages.at(number);
    return std::exchange(page, {page.length});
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
    std::string advice = workings_->advice;
    if (ends_inside_code()) {
        const PrinterCode code{unfinished_code(), received_.size() - reader.pending(), {}, true};
        messages.push_back(fmt::format("byte {}: the stream ends inside an ESC code", code.offset));
        advice = advice.empty() ? workings_->advice_for(code, received_) : advice;
    }
    if (!advice.empty()) {
        messages.push_back(advice);
    }
    if (setup_.stock != Stock::Silver && received_.find(zx81::newline) != Bytes::npos &&
        std::ranges::all_of(received_, is_for_zx_printer)) {
        messages.emplace_back("these look like the ZX Printer's codes: if so, add --paper silver");
    }
    return messages;
}

ByteView Printer::unfinished_code() const {
    return ByteView(received_).substr(received_.size() - workings_->nine_pin.reader().pending());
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

Bytes printer_text(std::string_view text, const PrinterSetup& setup) {
    const bool is_ascii = setup.is_seven_bit || fx::model_of(setup.model).is_ataris;
    Bytes bytes;
    if (is_ascii || !setup.upper_half.empty()) {
        for (const char32_t c : to_utf32(composed(text))) {
            const std::size_t index = is_ascii || c < 128 ? Bytes::npos : setup.upper_half.find(c);
            bytes += index == Bytes::npos ? typed_for(c) : Bytes(1, static_cast<char>(128 + index));
        }
    } else {
        bytes = encode(CodePage::Ibm437, text);
    }
    std::ranges::replace_if(
        bytes, [](unsigned char byte) { return byte < ' ' || byte == last_ascii + 1; }, ' ');
    return bytes;
}

ByteView condensed_code(const PrinterSetup& setup, bool on) {
    return fx::model_of(setup.model).condensed[on ? 0 : 1];
}

std::u32string upper_half_of(int code_page, const TextDecoder& decoder) {
    constexpr std::size_t fewest = 64;
    const std::string name = fmt::format("CP{}", code_page);
    std::u32string characters;
    std::size_t known = 0;
    for (int byte = 128; byte < 256; ++byte) {
        std::u32string text;
        failure_of(
            [&] { text = to_utf32(decoder.to_utf8(Bytes(1, static_cast<char>(byte)), name)); });
        const bool is_known = text.size() == 1 && text[0] >= U'\u00A0';
        characters += is_known ? text[0] : replacement_character;
        known += is_known ? 1 : 0;
    }
    if (known < fewest) {
        throw UsageError("--code-page {}: this system has no such page with a byte for each "
                         "character. Usual ones are 437, 850, 852, 866 and 1252",
                         code_page);
    }
    return characters;
}

} // namespace fanfold
