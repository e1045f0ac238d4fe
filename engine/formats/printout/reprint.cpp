#include "engine/formats/printout/reprint.hpp"

#include "engine/base/error.hpp"
#include "engine/base/unicode.hpp"
#include "engine/base/zx81_codes.hpp"

#include <algorithm>
#include <numeric>

namespace fanfold::printout {

void StreamSurvey::catch_up(ByteView stream) {
    const int modulus = setup_.is_seven_bit ? 128 : 256;
    for (const std::uint8_t byte : stream.substr(std::exchange(taken_, stream.size()))) {
        const bool is_in_code = reader_.pending() > 0;
        if (reader_.claims(byte % modulus)) {
            const std::optional<Bytes> code = reader_.take(byte % modulus);
            fine_feeds_ += code && (*code)[1] == 'J' ? 1 : 0;
            counts_[atascii_line_end] += byte == atascii_line_end && !is_in_code ? 1 : 0;
        } else {
            ++counts_[byte % modulus];
        }
    }
    is_utf8_ = counts_[atascii_line_end] == 0 || is_valid_utf8(stream);
}

LineEnd StreamSurvey::line_end() const {
    const std::size_t feeds = counts_['\n'] + fine_feeds_;
    // With its top bit set, ESC is 155 too.
    const bool may_be_escapes = setup_.is_seven_bit && feeds + counts_['\r'] > 0;
    // Where there are line feeds, CR only returns the head, and 155 is a cent sign.
    if (counts_[atascii_line_end] > feeds && !is_utf8_ && !may_be_escapes) {
        return LineEnd::Atari;
    }
    return feeds == 0 && counts_['\r'] > 0 ? LineEnd::Cr : LineEnd::CrLf;
}

/// Real text in the upper half would still have ordinary spaces and line ends.
bool StreamSurvey::has_top_bit_set() const {
    constexpr std::size_t rarity = 20;
    const auto printable = [this](int half) {
        return std::reduce(counts_.begin() + half + ' ', counts_.begin() + half + '~' + 1);
    };
    return printable(0) * rarity < printable(128) && counts_[128 + '\r'] + counts_[128 + ' '] > 0;
}

std::vector<std::string> StreamSurvey::settle(PrinterSetup& setup, OtherLineEnd other) const {
    const bool is_ataris = fx::model_of(setup.model).is_ataris;
    if (setup.stock == Stock::Silver) {
        return {};
    }
    // Whoever names a code page expects such bytes: Russian has hardly any others.
    if (!is_ataris && setup.upper_half.empty() && has_top_bit_set()) {
        return {"its text has the top bit of each byte set: if that is not meant, add --seven-bit"};
    }
    const LineEnd likely = is_ataris && counts_[atascii_line_end] > 0 ? LineEnd::Atari : line_end();
    if (is_ataris && other != OtherLineEnd::Ignore) {
        setup.line_end = likely;
    }
    if (is_ataris || other == OtherLineEnd::Ignore || likely == LineEnd::CrLf) {
        return {};
    }
    const std::string_view name = likely == LineEnd::Cr ? "CR" : "ATASCII's 155";
    if (other == OtherLineEnd::Adopt) {
        setup.line_end = likely;
        return {fmt::format("{} is taken to end each line", name)};
    }
    return {fmt::format("its lines seem to end in {}: if so, add --line-end {}", name,
                        likely == LineEnd::Cr ? "cr" : "atari")};
}

Reprint reprint(ByteView bytes, PrinterSetup setup, OtherLineEnd other) {
    require_size_within(bytes.size(), Printer::byte_limit, "a printout");
    StreamSurvey survey(setup);
    survey.catch_up(bytes);
    std::vector<std::string> notices = survey.settle(setup, other);
    Printer printer(setup);
    printer.send(bytes);
    printer.flush();
    std::ranges::copy(printer.warnings(), std::back_inserter(notices));
    return {std::move(printer), std::move(notices)};
}

Reprint reprint_unknown(ByteView bytes) {
    // No text can pass for the ZX Printer's: the only ASCII letter among its codes is NEWLINE.
    if (bytes.ends_with(static_cast<char>(zx81::newline))) {
        if (Reprint silver = reprint(bytes, {.stock = Stock::Silver}); silver.notices.empty()) {
            return silver;
        }
    }
    return reprint(bytes, {});
}

} // namespace fanfold::printout
