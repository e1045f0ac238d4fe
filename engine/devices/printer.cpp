#include "engine/devices/printer.hpp"

#include "engine/base/code_page.hpp"
#include "engine/base/error.hpp"
#include "engine/base/zx81_codes.hpp"

#include <algorithm>

namespace fanfold {
namespace {

constexpr std::uint8_t bell = 0x07;
constexpr std::uint8_t condensed_on = 0x0F;
constexpr std::uint8_t condensed_off = 0x12;
constexpr std::uint8_t end_of_text = 0x1A;
constexpr std::uint8_t escape = 0x1B;
constexpr std::uint8_t rubout = 0x7F;

constexpr int steps_per_inch = 216;
constexpr int steps_per_pin = 3;
constexpr FeedSteps head_height{9 * steps_per_pin};
constexpr FeedSteps longest_form{22 * steps_per_inch};
constexpr int tab_columns = 8;

/// Whether `code`, which starts with ESC, has all its parameters. This knows the lengths of
/// codes that we do not obey, so that their parameters are not printed as text.
bool is_complete(ByteView code) {
    const auto among = [&](std::string_view letters) { return letters.find(code[1]) != code.npos; };
    const auto has_data = [&](std::size_t count_at, std::size_t bytes_each) {
        return code.size() >= count_at + 2 &&
               code.size() == count_at + 2 + little16_at(code, count_at) * bytes_each;
    };
    if (code.size() < 2) {
        return false;
    }
    if (among("KLYZ")) {
        return has_data(2, 1);
    }
    if (among("*^(")) {
        return has_data(3, code[1] == '^' ? 2 : 1);
    }
    if (among("BD")) {
        return code.back() == 0 || code.size() > 34;
    }
    if (among("C")) {
        return code.size() == 4 || (code.size() == 3 && code[2] != 0);
    }
    return code.size() == (among("$\\?ef")                            ? 4U
                           : among("3AJjNQlRSUW-!/%iIkpqrstwxa \x19") ? 3U
                                                                      : 2U);
}

bool is_for_zx_printer(std::uint8_t code) {
    return code == zx81::newline || code % zx81::inverse < zx81::glyphs.size();
}

} // namespace

class Printer::Workings {
public:
    explicit Workings(PrinterSetup setup) : setup_(setup) { reset(); }

    void take(std::uint8_t byte);
    std::vector<std::string> warnings(ByteView received) const;
    int columns() const;
    int lines_per_form() const;
    bool at_top_of_form() const;

    Printer* owner = nullptr;

private:
    struct Skipped {
        std::size_t first_offset = 0;
        int times = 0;
    };

    void reset();
    void spark(std::uint8_t code);
    void obey_control(std::uint8_t code);
    void obey_escape(ByteView code);
    void set_form_length(FeedSteps length);
    void skip(const std::string& code_name, std::size_t length);
    HeadSteps character_width() const;
    void strike(char32_t glyph);
    void feed(FeedSteps distance);
    void next_form();

    PrinterSetup setup_;
    Bytes escape_; ///< The ESC sequence so far.
    std::map<std::string, Skipped> skipped_;

    bool elite_ = false;
    bool condensed_ = false;
    FeedSteps line_spacing_;
    FeedSteps form_length_;

    bool inked_ = false;
    std::size_t page_ = 0;
    int line_ = 0;
    HeadSteps x_;
    FeedSteps y_;
};

Printer::Printer(PrinterSetup setup)
    : setup_(setup), paper_{.stock = setup.stock, .stationery = setup.stationery},
      workings_(std::make_unique<Workings>(setup)) {}

Printer::Printer(Printer&& other) noexcept = default;
Printer& Printer::operator=(Printer&& other) noexcept = default;
Printer::~Printer() = default;

void Printer::send(ByteView bytes) {
    require_size_within(received_.size() + bytes.size(), byte_limit, "a printout");
    workings_->owner = this;
    for (const char byte : bytes) {
        received_ += byte;
        workings_->take(static_cast<std::uint8_t>(byte));
    }
}

std::vector<std::string> Printer::warnings() const {
    return workings_->warnings(received_);
}

int Printer::columns() const {
    return workings_->columns();
}

int Printer::lines_per_form() const {
    return workings_->lines_per_form();
}

bool Printer::at_top_of_form() const {
    return workings_->at_top_of_form();
}

std::vector<std::string> Printer::Workings::warnings(ByteView received) const {
    std::vector<std::string> messages;
    messages.reserve(skipped_.size() + 1);
    for (const auto& [name, skipped] : skipped_) {
        messages.push_back(
            fmt::format("byte {}: skipped the unknown printer code {}{}", skipped.first_offset,
                        name, skipped.times > 1 ? fmt::format(" ({} times)", skipped.times) : ""));
    }
    if (!escape_.empty()) {
        messages.push_back(fmt::format("byte {}: the stream ends inside an ESC code",
                                       received.size() - escape_.size()));
    }
    if (setup_.stock != Stock::Silver && received.find(zx81::newline) != Bytes::npos &&
        std::ranges::all_of(received, is_for_zx_printer)) {
        messages.emplace_back("these look like the ZX Printer's codes: if so, add --paper silver");
    }
    return messages;
}

int Printer::Workings::columns() const {
    if (setup_.stock == Stock::Silver) {
        return silver::columns;
    }
    const int on_fanfold = condensed_ ? (elite_ ? 160 : 132) : (elite_ ? 96 : 80);
    return setup_.stock == Stock::Roll ? on_fanfold / 2 : on_fanfold;
}

int Printer::Workings::lines_per_form() const {
    return form_length_.count / std::max(1, line_spacing_.count);
}

bool Printer::Workings::at_top_of_form() const {
    return x_.count == 0 && y_.count == 0 && !inked_;
}

void Printer::Workings::reset() {
    elite_ = setup_.pitch == Pitch::Elite;
    condensed_ = setup_.pitch == Pitch::Condensed;
    line_spacing_ = {steps_per_inch / setup_.lines_per_inch};
    set_form_length(form_length_of(setup_.stock));
}

void Printer::Workings::take(std::uint8_t byte) {
    if (setup_.stock == Stock::Silver) {
        spark(byte);
    } else if (byte == escape || !escape_.empty()) {
        escape_ += static_cast<char>(byte);
        if (is_complete(escape_)) {
            obey_escape(std::exchange(escape_, {}));
        }
    } else if (byte < ' ' || byte == rubout) {
        obey_control(byte);
    } else {
        strike(decode(CodePage::Ibm437, byte));
    }
}

void Printer::Workings::spark(std::uint8_t code) {
    if (!is_for_zx_printer(code)) {
        skip(std::to_string(code), 1);
        return;
    }
    if (code == zx81::newline || x_.count == silver::columns * silver::cell_width.count) {
        x_ = {};
        y_.count += silver::row_height.count;
        ++line_;
    }
    if (line_ + (code == zx81::newline ? 0 : 1) > silver::row_limit) {
        throw Error("byte {}: out of paper: the limit for a silver roll is {} rows",
                    owner->received_.size() - 1, silver::row_limit);
    }
    if (code == zx81::newline) {
        return;
    }
    if (code != 0) {
        owner->paper_.pages.resize(1, {.length = form_length_});
        owner->paper_.pages.back().strikes.push_back({zx81::glyphs[code % zx81::inverse], x_,
                                                      silver::cell_width, y_, line_,
                                                      code >= zx81::inverse});
    }
    x_.count += silver::cell_width.count;
}

void Printer::Workings::obey_control(std::uint8_t code) {
    const int width = character_width().count;
    switch (code) {
    case '\b': x_.count = std::max(0, x_.count - width); break;
    case '\t':
        if (const int stop = (x_.count / width / tab_columns + 1) * tab_columns; stop < columns()) {
            x_.count = stop * width;
        }
        break;
    case '\n':
        x_ = {};
        feed(line_spacing_);
        break;
    case '\f':
        x_ = {};
        next_form();
        break;
    case '\r': x_ = {}; break;
    case condensed_on: condensed_ = true; break;
    case condensed_off: condensed_ = false; break;
    case 0:
    case bell:
    case end_of_text: break;
    default: skip(fmt::format("0x{:02X}", code), 1);
    }
}

void Printer::Workings::obey_escape(ByteView code) {
    const int n = byte_at(code, code.size() - 1);
    switch (code[1]) {
    case '@': reset(); return;
    case 'P': elite_ = false; return;
    case 'M': elite_ = true; return;
    case condensed_on: condensed_ = true; return;
    case '0': line_spacing_ = {steps_per_inch / 8}; return;
    case '1': line_spacing_ = {7 * steps_per_pin}; return;
    case '2': line_spacing_ = {steps_per_inch / 6}; return;
    case '3': line_spacing_ = {n}; return;
    case 'A': line_spacing_ = {n * steps_per_pin}; return;
    case 'J': feed({n}); return;
    case 'C':
        if (const FeedSteps length{n * (code.size() == 4 ? steps_per_inch : line_spacing_.count)};
            length >= head_height && length <= longest_form) {
            set_form_length(length);
            return;
        }
        break;
    default: break;
    }
    const std::uint8_t letter = byte_at(code, 1);
    skip(letter > ' ' && letter < rubout ? fmt::format("ESC {}", code[1])
                                         : fmt::format("ESC 0x{:02X}", letter),
         code.size());
}

void Printer::Workings::set_form_length(FeedSteps length) {
    // On the FX, the line where the length is set becomes the top of the form.
    if (length != form_length_ && !at_top_of_form()) {
        next_form();
    }
    form_length_ = length;
}

void Printer::Workings::skip(const std::string& code_name, std::size_t length) {
    ++skipped_.try_emplace(code_name, Skipped{owner->received_.size() - length})
          .first->second.times;
}

HeadSteps Printer::Workings::character_width() const {
    return {condensed_ ? (elite_ ? 36 : 42) : (elite_ ? 60 : 72)};
}

void Printer::Workings::strike(char32_t glyph) {
    const HeadSteps width = character_width();
    if (x_.count + width.count > columns() * width.count) {
        obey_control('\n');
    }
    if (glyph != ' ' && glyph != U'\u00A0') {
        owner->paper_.pages.resize(page_ + 1, {.length = form_length_});
        std::vector<Strike>& strikes = owner->paper_.pages.back().strikes;
        if (strikes.size() == page_strike_limit) {
            throw Error("byte {}: the limit for one page is {} characters",
                        owner->received_.size() - 1, page_strike_limit);
        }
        inked_ = true;
        strikes.push_back({glyph, x_, width, y_, line_});
    }
    x_.count += width.count;
}

void Printer::Workings::feed(FeedSteps distance) {
    y_.count += distance.count;
    line_ += distance.count > 0 ? 1 : 0;
    // A line that the perforation would cut goes whole onto the next page.
    if (y_.count + head_height.count > form_length_.count) {
        next_form();
    }
}

void Printer::Workings::next_form() {
    if (page_ == page_limit) {
        throw Error("byte {}: out of paper: the limit for a printout is {} pages",
                    owner->received_.size() - 1, page_limit);
    }
    ++page_;
    inked_ = false;
    y_ = {};
    line_ = 0;
}

Bytes printer_text(std::string_view text) {
    Bytes bytes = encode(CodePage::Ibm437, text);
    std::ranges::replace_if(
        bytes, [](unsigned char byte) { return byte < ' ' || byte == rubout; }, ' ');
    return bytes;
}

} // namespace fanfold
