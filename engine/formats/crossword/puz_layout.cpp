#include "engine/formats/crossword/puz_layout.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace fanfold::crossword {
namespace {

constexpr ByteView magic{"ACROSS&DOWN\0", 12};
constexpr std::size_t magic_offset = 0x02;
constexpr std::size_t version_offset = 0x18;
constexpr std::size_t shape_offset = 0x2C;
constexpr std::size_t grids_offset = 0x34;
constexpr std::size_t section_header_size = 8;

std::uint16_t checksum(ByteView bytes, std::uint16_t sum = 0) {
    for (const std::uint8_t byte : bytes) {
        sum = std::rotr(sum, 1) + byte;
    }
    return sum;
}

Bytes shape_of(const PuzParts& parts) {
    return little16(parts.height << 8 | parts.width) + little16(parts.clues.size()) +
           little16(parts.type) + little16(parts.solution_state);
}

Bytes summed_text_of(const PuzParts& parts) {
    const auto ended = [](const Bytes& text) { return text.empty() ? text : text + '\0'; };
    return ended(parts.title) + ended(parts.author) + ended(parts.copyright) +
           join(parts.clues, "") + (parts.version >= "1.3" ? ended(parts.notes) : "");
}

/// Everything before the version: the magic text, and the checksums around it.
Bytes opening_of(const PuzParts& parts) {
    const std::array regions = {shape_of(parts), parts.solution, parts.progress,
                                summed_text_of(parts)};
    Bytes masked = "ICHEATED";
    for (std::size_t index = 0; index < regions.size(); ++index) {
        const std::uint16_t sum = checksum(regions[index]);
        masked[index] = static_cast<char>(masked[index] ^ sum);
        masked[index + 4] = static_cast<char>(masked[index + 4] ^ sum >> 8);
    }
    return little16(checksum(join(regions, ""))) + Bytes(magic) + little16(checksum(regions[0])) +
           masked;
}

Bytes take_text(ByteView& rest, std::string_view what) {
    const std::size_t end = rest.find('\0');
    if (end == rest.npos) {
        throw Error("cut short: it ends in {}", what);
    }
    Bytes text(rest.substr(0, end));
    rest.remove_prefix(end + 1);
    return text;
}

/// Real files may end with other bytes, such as a line end, which are no section.
void take_sections(ByteView rest, PuzParts& parts) {
    while (rest.size() >= section_header_size &&
           std::ranges::all_of(rest.substr(0, 4), is_capital)) {
        const ByteView name = rest.substr(0, 4);
        const ByteView data = with_error_context(fmt::format("the {} section", name), [&] {
            return slice(rest, section_header_size, little16_at(rest, 4));
        });
        if (checksum(data) != little16_at(rest, 6)) {
            throw Error("the checksum of the {} section is wrong: the file is damaged", name);
        }
        parts.sections.emplace_back(name, data);
        rest.remove_prefix(std::min(rest.size(), section_header_size + data.size() + 1));
    }
}

} // namespace

ByteView PuzParts::section(std::string_view name) const {
    const auto found = std::ranges::find(sections, name, &std::pair<Bytes, Bytes>::first);
    return found == sections.end() ? ByteView() : found->second;
}

PuzParts unpack_puz(ByteView bytes) {
    const std::size_t found = bytes.find(magic, magic_offset);
    if (found == bytes.npos) {
        throw Error("this is not a .puz file: it lacks the words ACROSS&DOWN");
    }
    bytes.remove_prefix(found - magic_offset);
    PuzParts parts{.version = Bytes(slice(bytes, version_offset, 3)),
                   .width = byte_at(bytes, shape_offset),
                   .height = byte_at(bytes, shape_offset + 1),
                   .type = little16_at(bytes, shape_offset + 4),
                   .solution_state = little16_at(bytes, shape_offset + 6)};
    const std::size_t area = parts.width * parts.height;
    parts.solution = slice(bytes, grids_offset, area);
    parts.progress = slice(bytes, grids_offset + area, area);

    ByteView rest = bytes.substr(grids_offset + 2 * area);
    parts.title = take_text(rest, "the title");
    parts.author = take_text(rest, "the author's name");
    parts.copyright = take_text(rest, "the copyright notice");
    parts.clues.resize(little16_at(bytes, shape_offset + 2));
    for (Bytes& clue : parts.clues) {
        clue = take_text(rest, "the clues");
    }
    parts.notes = rest.empty() ? "" : take_text(rest, "the notes");
    if (!bytes.starts_with(opening_of(parts))) {
        throw Error("the checksums in the header do not match the puzzle: the file is damaged");
    }
    take_sections(rest, parts);
    return parts;
}

Bytes pack_puz(const PuzParts& parts) {
    Bytes bytes = opening_of(parts) + parts.version;
    bytes.resize(shape_offset, '\0');
    bytes += shape_of(parts) + parts.solution + parts.progress;
    bytes += parts.title + '\0' + parts.author + '\0' + parts.copyright + '\0';
    for (const Bytes& clue : parts.clues) {
        bytes += clue + '\0';
    }
    bytes += parts.notes + '\0';
    for (const auto& [name, data] : parts.sections) {
        bytes.append(name).append(little16(data.size())).append(little16(checksum(data)));
        bytes += data + '\0';
    }
    return bytes;
}

} // namespace fanfold::crossword
