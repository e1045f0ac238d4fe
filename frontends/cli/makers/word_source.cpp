#include "frontends/cli/makers/word_source.hpp"

#include "engine/base/text.hpp"
#include "engine/programs/word_files.hpp"
#include "frontends/system/inputs.hpp"
#include "frontends/system/read_file.hpp"
#include "frontends/system/text_decoder.hpp"

#include <fmt/format.h>

namespace fanfold::cli {

OptionGroup word_list_group() {
    return {"Options for a word list that is not read as you meant", with_list_options()};
}

ProgramOption strip_accents_option() {
    return {"strip-accents", "", "Put É in the grid as E"};
}

ListOptions word_list_options_of(const Arguments& arguments) {
    return list_options_of(arguments.options, host_decoder(), Commas::Separate);
}

std::vector<maker::Entry> read_entries(const std::string& path, const ListOptions& options,
                                       const maker::Lettering& lettering) {
    const std::string name = input_name(path);
    const WordList list = read_word_list(name, read_file(path, word_list_size_limit), options);
    const auto spell = [&](const std::string& entry) {
        return join(maker::letters_of(entry, lettering), "");
    };
    tell_about(name, first_notices(all_notices(list, spell)));
    std::vector<maker::Entry> entries;
    entries.reserve(list.entries.size());
    for (const WordEntry& entry : list.entries) {
        entries.push_back({.text = entry.text,
                           .clue = entry.clue,
                           .place = fmt::format("{}: line {}", name, entry.line)});
    }
    return entries;
}

} // namespace fanfold::cli
