#include "engine/basic/zx81/text/program_file.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/base/zx81_codes.hpp"
#include "engine/basic/zx81/core/program_area.hpp"
#include "engine/basic/zx81/text/listing_text.hpp"
#include "engine/basic/zx81/text/tokeniser.hpp"

#include <algorithm>

namespace fanfold::zx81 {
namespace {

constexpr std::size_t names_described = 12;

std::string stem_of(std::string_view path) {
    return without_extension(file_name_of(path));
}

ProgramFile first_whole_program(const std::vector<TapeProgram>& found) {
    std::vector<TapeProgram> whole;
    std::vector<std::string> notes;
    for (const TapeProgram& program : found) {
        const std::optional<std::size_t> size = stated_size(program.image);
        if (size && *size <= program.image.size()) {
            whole.push_back({program.name, program.image.substr(0, *size)});
        } else if (size && whole.empty() && notes.empty()) {
            notes.emplace_back("an earlier program on the tape is cut short, and was passed over");
        }
    }
    if (whole.empty()) {
        program_in(found.front().image); // It throws the reason.
    }
    // A recording in stereo, or saved twice for safety, has the same program again.
    if (std::ranges::count(whole, whole.front().image, &TapeProgram::image) < std::ssize(whole)) {
        notes.emplace_back("the tape holds more than one program: this is the first");
    }
    return {whole.front(), notes};
}

ProgramFile listed_program(ByteView bytes, const TextDecoder& decoder) {
    require_size_within(bytes.size(), listing_size_limit, "a listing");
    const std::string text = decode_text(bytes, decoder);
    const BasicProgram program = tokenise(text);
    if (program.lines.empty()) {
        throw Error("the listing has no lines");
    }
    ProgramFile file{{.image = write_memory_image({program})}};
    if (('\n' + text).find("\n#!basic-vars") != std::string::npos) {
        file.notes.emplace_back("its saved variables, after #!basic-vars, are left out");
    }
    return file;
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

ProgramFile read_program_file(std::string_view name, ByteView bytes, const TextDecoder& decoder) {
    ProgramFile file = with_error_context(name, [&] {
        return is_tape_file(name) ? first_whole_program(read_tape_file(name, bytes))
                                  : listed_program(bytes, decoder);
    });
    if (file.program.name.empty()) {
        file.program.name = tape_name(stem_of(name));
    }
    if (file.program.image.size() > largest_runnable_image) {
        file.notes.emplace_back("the program leaves a ZX81 with 16K little or no room to run it");
    }
    return file;
}

std::string describe_program(std::string_view name, ByteView bytes, const TextDecoder& decoder) {
    const ProgramFile file = read_program_file(name, bytes, decoder);
    const MemoryImage image =
        with_error_context(name, [&] { return read_memory_image(file.program.image); });
    const Bytes& lines = image.program.lines;
    const std::optional<std::size_t> hidden = hidden_start(file.program.image);
    std::vector<std::string> variables;
    for (const auto& variable : image.variables) {
        variables.push_back(variable.first);
    }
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
