#include "engine/formats/glyphs/glyph_sheet.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"

namespace fanfold {
namespace {

std::uint16_t bits_of(std::string_view pattern) {
    unsigned bits = 0;
    for (std::size_t x = 0; x < std::min<std::size_t>(pattern.size(), 16); ++x) {
        bits |= pattern[x] == '#' ? 1U << x : 0;
    }
    return static_cast<std::uint16_t>(bits);
}

} // namespace

Glyphs read_glyph_sheet(std::string_view text) {
    Glyphs glyphs;
    std::vector<char32_t> block;
    std::size_t row = 0;
    for (const std::string& line : split_lines(text)) {
        std::vector<std::string> fields = split(line, ' ');
        std::erase(fields, "");
        if (fields.empty() || line.starts_with(';')) {
            continue;
        }
        if (line.starts_with("U+")) {
            block.clear();
            row = 0;
            for (const std::string& field : fields) {
                block.push_back(static_cast<char32_t>(std::stoul(field.substr(2), nullptr, 16)));
            }
            continue;
        }
        if (fields.size() != block.size() || row == Glyph().size()) {
            throw Error("the glyph row \"{}\" does not match its heading", line);
        }
        for (std::size_t index = 0; index < block.size(); ++index) {
            glyphs[block[index]][row] = bits_of(fields[index]);
        }
        ++row;
    }
    return glyphs;
}

Glyph rom_glyph(ByteView rom, std::size_t offset) {
    Glyph glyph{};
    for (std::size_t y = 0; y < 8; ++y) {
        for (unsigned x = 0; x < 8; ++x) {
            glyph[y] |= (byte_at(rom, offset + y) >> (7 - x) & 1U) << x;
        }
    }
    return glyph;
}

Bytes rom_bytes(const Glyph& glyph) {
    Bytes bytes(8, '\0');
    for (std::size_t y = 0; y < bytes.size(); ++y) {
        for (unsigned x = 0; x < 8; ++x) {
            bytes[y] = static_cast<char>(bytes[y] << 1 | (glyph[y] >> x & 1U));
        }
    }
    return bytes;
}

} // namespace fanfold
