#include "frontends/cli/makers/word_source.hpp"

#include "engine/base/ranges.hpp"
#include "engine/base/text.hpp"
#include "engine/programs/word_files.hpp"
#include "frontends/cli/disk_inputs.hpp"
#include "frontends/system/desktop/text_decoder.hpp"
#include "frontends/system/files/read_file.hpp"

#include <fmt/format.h>

namespace fanfold::cli {

Options word_list_group(ListOptions& list) {
    return in_group("Options for a word list that is not read as you meant", list_options(list));
}

Option strip_accents_option(bool& field) {
    return flag_option("strip-accents", "Put É in the grid as E", field);
}

std::vector<maker::Entry> read_entries(const std::string& path, ListOptions options,
                                       const maker::Lettering& lettering) {
    complete_list_options(options, host_decoder(), Commas::Separate);
    const std::string name = input_name(path);
    const WordList list = read_word_list(name, read_input(path, word_list_size_limit), options);
    const auto spell = [&](const std::string& entry) {
        return join(maker::letters_of(entry, lettering), "");
    };
    tell_about(name, first_notices(all_notices(list, spell)));
    return vector_of(list.entries, [&](const WordEntry& entry) {
        return maker::Entry{.text = entry.text,
                            .clue = entry.clue,
                            .place = fmt::format("{}: line {}", name, entry.line)};
    });
}

} // namespace fanfold::cli
