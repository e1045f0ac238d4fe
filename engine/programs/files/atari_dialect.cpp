#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/basic/atari/text/notations.hpp"
#include "engine/basic/atari/text/program_media.hpp"
#include "engine/formats/atari/cassette.hpp"
#include "engine/formats/atari/dos2_disk.hpp"
#include "engine/machines/atari/unsupported.hpp"
#include "engine/programs/files/descriptions.hpp"
#include "engine/programs/files/dialect.hpp"

namespace fanfold {
namespace {

Dialect::Claim atari_claim(const File& file) {
    const std::string extension = extension_of(file.name);
    if (atari::is_atari_program(file.bytes) || extension == ".lst") {
        return Dialect::Claim::Yes;
    }
    return extension == ".bas" || atari::is_text_listing(file.bytes, file.decoder())
               ? Dialect::Claim::Perhaps
               : Dialect::Claim::No;
}

atari::ProgramFile read_atari(const File& file) {
    return with_error_context(file.name, [&] {
        return atari::read_program_in(file.bytes, file.decoder(), file.notation);
    });
}

/// In the Atari's own files, a line with an error is stored as any other is.
void require_no_mistakes(const File& file, const atari::ProgramFile& program) {
    if (program.bad_lines > 0 && !atari::is_atari_program(file.bytes)) {
        throw Error("{}: {}", file.name, join(program.notices, "\n  "));
    }
}

Bytes atari_program(const File& file, Notes& notes) {
    const atari::ProgramFile program = read_atari(file);
    require_no_mistakes(file, program);
    notes.insert(notes.end(), program.notices.begin(), program.notices.end());
    return program.saved;
}

std::string describe_atari_program(const std::string& name, const atari::ProgramFile& program) {
    std::string text = fmt::format("{}: an Atari BASIC program of {} in {}\n", name,
                                   counted(atari::line_count_of(program.saved), "line"),
                                   counted(program.saved.size(), "byte"));
    const std::vector<std::string> lacks = atari::unsupported_features(program.saved);
    for (const auto& remarks : {program.notices, lacks}) {
        for (const std::string& remark : remarks) {
            text += fmt::format("  {}\n", remark);
        }
    }
    return lacks.empty() ? text + "  nothing in it asks for what Fanfold's Atari lacks\n"
                         : fmt::format("{}  {}\n", text, atari::emulator_advice(name));
}

std::string describe_atari(const File& file) {
    if (atari::is_disk_image(file.bytes)) {
        return describe_atari_disk(file);
    }
    const atari::ProgramFile program = read_atari(file);
    if (program.has_slips) {
        throw Error("{}: {}", file.name, join(program.notices, "\n  "));
    }
    return describe_atari_program(file.name, program);
}

/// The image's own name if DOS 2 can hold it.
std::string name_on_disk(const std::string& target) {
    const std::string name = ascii_upper(without_extension(file_name_of(target))) + ".BAS";
    return atari::is_dos2_name(name) ? name : "PROGRAM.BAS";
}

Bytes atari_conversion(const File& file, const std::string& target, Notes& notes) {
    const Bytes saved = atari_program(file, notes);
    const std::string extension = extension_of(target);
    if (extension == ".atr") {
        atari::Dos2Disk disk = atari::Dos2Disk::formatted();
        disk.write(name_on_disk(target), saved);
        notes.push_back(fmt::format("it is D:{} on the disk, which has no DOS to start from",
                                    name_on_disk(target)));
        return disk.atr();
    }
    if (extension == ".lst") {
        return atari::atascii_listing(saved, notes);
    }
    return extension == ".cas"   ? atari::write_cassette(saved, atari::Gaps::Short)
           : extension == ".txt" ? atari::text_listing(saved)
                                 : saved;
}

} // namespace

std::string describe_programs_on(const Bytes& image) {
    std::string text;
    const atari::Dos2Disk disk(image);
    for (const std::string& name : atari::programs_on_disk(image)) {
        try {
            text += describe_atari_program(name, atari::read_program(disk.read(name)));
        } catch (const Error& error) {
            text += fmt::format("{}: {}\n", name, error.what());
        }
    }
    return text;
}

std::string list_with_letters(const File& file, const atari::Proofreader& reader, Notes& notes) {
    return atari::proof_listing(atari_program(file, notes), reader);
}

Dialect atari_dialect() {
    return {
        .name = "atari",
        .title = "Atari BASIC",
        .targets = ".bas .lst .cas .atr .txt",
        .notations = names_in_table(atari::notations()),
        .claim = atari_claim,
        .count_mistakes = [](const File& file) { return read_atari(file).bad_lines; },
        .describe = describe_atari,
        .list = [](const File& file,
                   Notes& notes) { return atari::text_listing(atari_program(file, notes)); },
        .print = [](const File& file,
                    Notes& notes) { return atari::printer_listing(atari_program(file, notes)); },
        .stock = Stock::Letter,
        .convert = atari_conversion};
}

} // namespace fanfold
