#include "engine/formats/printout/reprint.hpp"

#include "engine/base/unicode.hpp"
#include "engine/devices/fx/code_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fanfold::printout {

LineEnd likely_line_end(ByteView bytes) {
    std::size_t feeds = 0;
    std::size_t returns = 0;
    std::size_t atascii_ends = 0;
    fx::CodeReader reader;
    for (const std::uint8_t byte : bytes) {
        if (reader.claims(byte)) {
            const std::optional<Bytes> code = reader.take(byte);
            feeds += code && (*code)[1] == 'J' ? 1 : 0;
        } else {
            feeds += byte == '\n' ? 1 : 0;
            returns += byte == '\r' ? 1 : 0;
            atascii_ends += byte == atascii_line_end ? 1 : 0;
        }
    }
    // Where there are line feeds, CR only returns the head, and 155 is a cent sign.
    if (atascii_ends > feeds && !is_valid_utf8(bytes)) {
        return LineEnd::Atari;
    }
    return feeds == 0 && returns > 0 ? LineEnd::Cr : LineEnd::CrLf;
}

Reprint reprint(ByteView bytes, PrinterSetup setup, OtherLineEnd other,
                const CodeListener& listener) {
    require_size_within(bytes.size(), Printer::byte_limit, "a printout");
    const bool is_settled = other == OtherLineEnd::Ignore || setup.stock == Stock::Silver;
    std::vector<std::string> notices;
    if (const LineEnd likely = is_settled ? LineEnd::CrLf : likely_line_end(bytes);
        likely != LineEnd::CrLf) {
        const std::string_view name = likely == LineEnd::Cr ? "CR" : "ATASCII's 155";
        if (other == OtherLineEnd::Adopt) {
            setup.line_end = likely;
            notices.push_back(fmt::format("{} is taken to end each line", name));
        } else {
            notices.push_back(fmt::format("its lines seem to end in {}: if so, add --line-end {}",
                                          name, likely == LineEnd::Cr ? "cr" : "atari"));
        }
    }
    Printer printer(setup);
    printer.send(bytes, listener);
    std::ranges::copy(printer.warnings(), std::back_inserter(notices));
    return {std::move(printer), std::move(notices)};
}

} // namespace fanfold::printout
