#include "engine/formats/zx81/tape_file.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/zx81_codes.hpp"
#include "engine/formats/wav/wav.hpp"
#include "engine/formats/zx81/cassette.hpp"
#include "engine/formats/zx81/tokens.hpp"
#include "engine/formats/zx81/tzx.hpp"

#include <algorithm>
#include <array>

namespace fanfold::zx81 {
namespace {

using TapePrograms = std::vector<TapeProgram>;

/// A .p81 or a .tzx may hold a whole cassette.
constexpr std::size_t compilation_size_limit = 4 * mebibyte;
constexpr std::size_t longest_name = 127;

TapePrograms read_p(ByteView bytes) {
    return {{.image = Bytes(bytes)}};
}

Bytes write_p(const TapeProgram& program) {
    return program.image;
}

/// Each program's own length says where the next name starts.
TapePrograms read_p81(ByteView bytes) {
    TapePrograms programs;
    do {
        TapeProgram program = TapeProgram::from_signal(bytes.substr(0, memory_image_size_limit));
        if (const std::optional<std::size_t> size = stated_size(program.image)) {
            program.image.resize(std::min(*size, program.image.size()));
            program.image.shrink_to_fit();
        } else if (!programs.empty()) {
            break; // Spare bytes.
        }
        bytes.remove_prefix(program.name.size() + program.image.size());
        programs.push_back(std::move(program));
    } while (!bytes.empty());
    return programs;
}

TapePrograms programs_in(const std::vector<Bytes>& signals) {
    TapePrograms programs;
    std::ranges::transform(signals, std::back_inserter(programs), TapeProgram::from_signal);
    return programs;
}

struct TapeFormat {
    std::string_view extension;
    std::string_view description;
    std::size_t size_limit;
    TapePrograms (*read)(ByteView);
    Bytes (*write)(const TapeProgram&);
};

constexpr auto tape_formats = std::to_array<TapeFormat>({
    {".p", "ZX81 tape", memory_image_size_limit, read_p, write_p},
    {".81", "ZX81 tape", memory_image_size_limit, read_p, write_p},
    {".p81", "ZX81 tape with names", compilation_size_limit, read_p81,
     [](const TapeProgram& program) { return program.signal(); }},
    {".tzx", "ZX81 tape as TZX", compilation_size_limit,
     [](ByteView bytes) { return programs_in(read_tzx(bytes)); },
     [](const TapeProgram& program) { return write_tzx(program.signal()); }},
    {".wav", "ZX81 cassette recording", wav_size_limit,
     [](ByteView bytes) { return programs_in(read_cassette(bytes)); },
     [](const TapeProgram& program) { return write_cassette(program.signal()); }},
});

auto find_tape_format(std::string_view name) {
    return std::ranges::find(tape_formats, extension_of(name), &TapeFormat::extension);
}

const TapeFormat& tape_format(std::string_view name) {
    if (!is_tape_file(name)) {
        throw Error("a tape's name must end in .p, .81, .p81, .tzx or .wav");
    }
    return *find_tape_format(name);
}

} // namespace

std::optional<std::size_t> stated_size(ByteView image) {
    // The offsets of D_FILE, VARS and E_LINE.
    constexpr std::array<std::size_t, 3> offsets = {3, 7, 11};
    if (image.size() < offsets.back() + 2) {
        return std::nullopt;
    }
    const std::size_t display = little16_at(image, offsets[0]);
    const std::size_t variables = little16_at(image, offsets[1]);
    const std::size_t end = little16_at(image, offsets[2]);
    // The ROM does not look at the first byte, and some tapes have a 1 there.
    if (byte_at(image, 0) > 1 || display < program_address || variables <= display ||
        end <= variables) {
        return std::nullopt;
    }
    return end - first_saved_address;
}

TapeProgram TapeProgram::from_signal(ByteView bytes) {
    const auto last =
        std::ranges::find_if(bytes, [](std::uint8_t code) { return code >= inverse; });
    const auto end = last == bytes.end() ? last : last + 1;
    return {{bytes.begin(), end}, {end, bytes.end()}};
}

Bytes tape_name(std::string_view text) {
    Bytes name = encode(text);
    std::erase_if(name, [](std::uint8_t code) { return !is_name_code(code); });
    name = name.empty() ? encode("PROGRAM") : name.substr(0, longest_name);
    name.back() = static_cast<char>(name.back() | inverse);
    return name;
}

bool is_tape_file(std::string_view file_name) {
    return find_tape_format(file_name) != tape_formats.end();
}

std::size_t tape_size_limit(std::string_view file_name) {
    return tape_format(file_name).size_limit;
}

std::string_view tape_description(std::string_view file_name) {
    return tape_format(file_name).description;
}

std::vector<TapeProgram> read_tape_file(std::string_view file_name, ByteView bytes) {
    const TapeFormat& format = tape_format(file_name);
    require_size_within(bytes.size(), format.size_limit, fmt::format("a {}", format.description));
    return format.read(bytes);
}

Bytes write_tape_file(std::string_view file_name, const TapeProgram& program) {
    return tape_format(file_name).write(program);
}

} // namespace fanfold::zx81
