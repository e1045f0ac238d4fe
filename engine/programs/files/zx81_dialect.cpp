#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/basic/zx81/text/listing_text.hpp"
#include "engine/basic/zx81/text/notations.hpp"
#include "engine/basic/zx81/text/program_file.hpp"
#include "engine/programs/files/dialect.hpp"

namespace fanfold {
namespace {

Dialect::Claim zx81_claim(const File& file) {
    if (zx81::is_program_file(file.name, "")) {
        return Dialect::Claim::Yes;
    }
    const bool is_listing = extension_of(file.name) == ".bas" ||
                            zx81::is_program_file(file.name, file.bytes, file.decoder());
    // No Atari's listing has zmakebas's codes.
    if (is_listing &&
        (file.bytes.find("\\{0x") != Bytes::npos || file.bytes.starts_with("#!basic-"))) {
        return Dialect::Claim::Yes;
    }
    return is_listing ? Dialect::Claim::Perhaps : Dialect::Claim::No;
}

zx81::TapeProgram saved_program(const File& file, Notes& notes) {
    const zx81::ProgramFile read =
        zx81::read_program_file(file.name, file.bytes, file.decoder(), file.notation);
    notes.insert(notes.end(), read.notes.begin(), read.notes.end());
    return read.program;
}

std::size_t zx81_mistakes(const File& file) {
    return zx81::open_program_file(file.name, file.bytes, file.decoder(), file.notation)
        .bad_lines.size();
}

std::string zx81_listing(const File& file, Notes& notes) {
    const Bytes image = saved_program(file, notes).image;
    if (zx81::has_variables(image)) {
        notes.emplace_back("the tape also holds variables, which a listing leaves out");
    }
    return zx81::write_listing(zx81::program_in(image));
}

Bytes zx81_printout(const File& file, Notes& notes) {
    return zx81::printer_listing(zx81::program_in(saved_program(file, notes).image).lines);
}

Bytes zx81_conversion(const File& file, const std::string& target, Notes& notes) {
    if (!zx81::is_tape_file(target)) {
        return zx81_listing(file, notes);
    }
    const zx81::TapeProgram program = saved_program(file, notes);
    // A tape has no checksum, so its variables are the only sign of damage.
    with_error_context(file.name, [&] { zx81::read_memory_image(program.image); });
    return zx81::write_tape_file(target, program);
}

} // namespace

Dialect zx81_dialect() {
    return {.name = "zx81",
            .title = "ZX81 BASIC",
            .targets = ".p .81 .p81 .tzx .wav .b81 .bas .txt",
            .notations = names_in_table(zx81::notations()),
            .claim = zx81_claim,
            .count_mistakes = zx81_mistakes,
            .describe =
                [](const File& file) {
                    return zx81::describe_program(file.name, file.bytes, file.decoder(),
                                                  file.notation);
                },
            .list = zx81_listing,
            .print = zx81_printout,
            .stock = Stock::Silver,
            .convert = zx81_conversion};
}

} // namespace fanfold
