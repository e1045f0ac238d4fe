#include "engine/basic/zx81/text/program_file.hpp"

#include "engine/base/error.hpp"
#include "engine/base/ranges.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/base/zx81_codes.hpp"
#include "engine/basic/zx81/core/program_area.hpp"
#include "engine/basic/zx81/text/listing_text.hpp"
#include "engine/basic/zx81/text/tokeniser.hpp"

#include <algorithm>
#include <set>

namespace fanfold::zx81 {
namespace {

constexpr std::size_t names_described = 12;

std::string stem_of(std::string_view path) {
    return without_extension(file_name_of(path));
}

ProgramFile first_whole_program(const std::vector<TapeProgram>& found) {
    std::vector<TapeProgram> whole;
    std::set<Bytes> seen;
    std::vector<std::string> notes;
    for (const TapeProgram& program : found) {
        const std::optional<std::size_t> size = stated_size(program.image);
        if (size && *size <= program.image.size()) {
            // A recording in stereo, or saved twice for safety, has the same program again.
            Bytes image = program.image.substr(0, *size);
            if (seen.insert(image).second) {
                whole.push_back({program.name, std::move(image)});
            }
        } else if (size && notes.empty()) {
            notes.push_back(fmt::format("{} program on the tape is cut short, and was passed over",
                                        whole.empty() ? "an earlier" : "a later"));
        }
    }
    if (whole.empty()) {
        program_in(found.front().image); // It throws the reason.
    }
    if (whole.size() > 1) {
        std::vector<std::string> names(whole.size());
        std::ranges::transform(whole, names.begin(), name_of);
        notes.push_back(fmt::format("the tape holds more than one program ({}): this is the first, "
                                    "and --file chooses another",
                                    join_first(names, names_described)));
    }
    return {whole.front(), notes, whole};
}

ProgramFile listed_program(ByteView bytes, const TextDecoder& decoder, std::string_view notation) {
    require_size_within(bytes.size(), listing_size_limit, "a listing");
    Listing listing = read_listing(decode_text(bytes, decoder), notation);
    if (listing.program.lines.empty() &&
        std::ranges::none_of(listing.bad_lines, &ProgramListing::Line::number)) {
        throw Error("{}", listing.bad_lines.empty() ? "the listing has no lines"
                                                    : listing.bad_lines.front().mistake);
    }
    return {.program = {.image = write_memory_image({listing.program})},
            .notes = std::move(listing.notices),
            .bad_lines = std::move(listing.bad_lines)};
}

std::string fact(std::string_view label, std::string_view value) {
    return value.empty() ? "" : fmt::format("  {:11}{}\n", label, value);
}

std::string start_of(const BasicProgram& program) {
    for (const ProgramLine& line : lines_of(program.lines)) {
        if (program.start == line.bytes.data() - program.lines.data()) {
            return fmt::format("at line {}", line.number);
        }
    }
    return program.start ? "within a line" : "with RUN";
}

} // namespace

bool is_program_file(std::string_view name, ByteView bytes, const TextDecoder& decoder) {
    if (is_tape_file(name) || extension_of(name) == ".b81") {
        return true;
    }
    try {
        return bytes.size() <= listing_size_limit &&
               looks_like_listing(decode_text(bytes, decoder));
    } catch (const Error&) {
        return false;
    }
}

std::size_t program_size_limit(std::string_view name) {
    return is_tape_file(name) ? tape_size_limit(name) : listing_size_limit;
}

ProgramFile open_program_file(std::string_view name, ByteView bytes, const TextDecoder& decoder,
                              std::string_view notation) {
    ProgramFile file = with_error_context(name, [&] {
        return is_tape_file(name) ? first_whole_program(read_tape_file(name, bytes))
                                  : listed_program(bytes, decoder, notation);
    });
    if (file.program.name.empty()) {
        file.program.name = tape_name(stem_of(name));
    }
    if (file.program.image.size() > largest_runnable_image) {
        file.notes.emplace_back("the program leaves a ZX81 with 16K little or no room to run it");
    }
    return file;
}

ProgramFile read_program_file(std::string_view name, ByteView bytes, const TextDecoder& decoder,
                              std::string_view notation) {
    ProgramFile file = open_program_file(name, bytes, decoder, notation);
    if (!file.bad_lines.empty()) {
        file.notes.insert(file.notes.begin(), mistakes_in(file.bad_lines));
        throw Error("{}: {}", name, join(file.notes, "\n  "));
    }
    return file;
}

std::vector<TapeProgram> programs_on_tape(std::string_view name, ByteView bytes) {
    std::vector<TapeProgram> programs = first_whole_program(read_tape_file(name, bytes)).on_tape;
    for (TapeProgram& program : programs) {
        program.name = program.name.empty() ? tape_name(stem_of(name)) : program.name;
    }
    return programs;
}

std::string name_of(const TapeProgram& program) {
    return std::string(trim(decode(program.name)));
}

std::string describe_program(std::string_view name, ByteView bytes, const TextDecoder& decoder,
                             std::string_view notation) {
    const ProgramFile file = read_program_file(name, bytes, decoder, notation);
    const MemoryImage image =
        with_error_context(name, [&] { return read_memory_image(file.program.image); });
    const Bytes& lines = image.program.lines;
    const std::optional<std::size_t> hidden = hidden_start(file.program.image);
    const auto variables =
        vector_of(image.variables, [&](const auto& variable) { return variable.first; });
    std::string text =
        fmt::format("{}: a ZX81 BASIC program of {}\n", name,
                    counted(lines_of(lines).size(), "line")) +
        fact("Format", is_tape_file(name) ? tape_description(name) : "text listing") +
        fact("Name",
             file.program.name == tape_name(stem_of(name)) ? "" : decode(file.program.name)) +
        fact("Size", counted(lines.size(), "byte") + " of BASIC") +
        fact("Starts", hidden ? fmt::format("at address {}, outside its program", *hidden)
                              : start_of(image.program)) +
        fact("Variables", join_first(variables, names_described)) +
        fact("Needs", hidden && lines_using_usr(lines).empty()
                          ? "perhaps machine code, in a line that is hidden there"
                          : machine_code_needed(lines));
    for (const std::string& note : file.notes) {
        text += fact("On reading", note);
    }
    return printable(text);
}

} // namespace fanfold::zx81
