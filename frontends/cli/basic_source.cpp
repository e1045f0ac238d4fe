#include "frontends/cli/basic_source.hpp"

#include "engine/formats/atari/dos2_disk.hpp"
#include "frontends/system/desktop/text_decoder.hpp"
#include "frontends/system/files/read_file.hpp"

namespace fanfold::cli {

Option BasicSource::dialect_option() {
    std::vector<std::pair<std::string, std::optional<std::string>>> names;
    for (const Dialect& each : dialects()) {
        names.emplace_back(each.name, each.name);
    }
    return choice_option("dialect", "NAME",
                         "Which BASIC a listing is in, where the files do not say", names, dialect);
}

Option BasicSource::file_option() {
    return text_option("file", "NAME", "Which program to take from an .atr image that has several",
                       file);
}

File BasicSource::read(const std::string& path) const {
    File source{path, read_file(path, size_limit_for(path)), {host_decoder()}};
    if (file) {
        source.bytes =
            with_error_context(path, [&] { return atari::Dos2Disk(source.bytes).read(*file); });
        source.name += ": " + *file;
    }
    return source;
}

std::vector<Dialect> BasicSource::allowed(std::vector<Dialect> among) const {
    std::erase_if(among, [this](const Dialect& each) { return dialect && each.name != dialect; });
    if (among.empty()) {
        throw UsageError("the files' endings do not suit --dialect {}", dialect.value());
    }
    return among;
}

} // namespace fanfold::cli
