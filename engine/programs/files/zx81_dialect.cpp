#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/basic/zx81/text/listing_text.hpp"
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
    return is_listing ? Dialect::Claim::Perhaps : Dialect::Claim::No;
}

zx81::TapeProgram saved_program(const File& file, Notes& notes) {
    const auto [program, remarks] = zx81::read_program_file(file.name, file.bytes, file.decoder());
    notes.insert(notes.end(), remarks.begin(), remarks.end());
    return program;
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
            .claim = zx81_claim,
            .describe =
                [](const File& file) {
                    return zx81::describe_program(file.name, file.bytes, file.decoder());
                },
            .list = zx81_listing,
            .print = zx81_printout,
            .stock = Stock::Silver,
            .convert = zx81_conversion};
}

} // namespace fanfold
