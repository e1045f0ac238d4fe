#include "frontends/cli/basic_source.hpp"

#include "frontends/cli/disk_inputs.hpp"
#include "frontends/system/desktop/text_decoder.hpp"

namespace fanfold::cli {

Options BasicSource::options() {
    std::vector<std::pair<std::string, std::optional<std::string>>> names;
    for (const Dialect& each : dialects()) {
        names.emplace_back(each.name, each.name);
    }
    return {choice_option("dialect", "NAME",
                          "Which BASIC a listing is in, where the files do not say", names,
                          dialect),
            notation_option()};
}

std::string BasicSource::path_in(const std::string& operand) const {
    return select_one_file(input_files(), operand, file).path;
}

File BasicSource::read(const std::string& path) const {
    return {path, read_input(path, size_limit_for(path)), {host_decoder()}, notation};
}

std::vector<Dialect> BasicSource::allowed(std::vector<Dialect> among) const {
    std::erase_if(among, [this](const Dialect& each) { return dialect && each.name != dialect; });
    if (among.empty()) {
        throw UsageError("the files' endings do not suit --dialect {}", dialect.value());
    }
    return among;
}

} // namespace fanfold::cli
