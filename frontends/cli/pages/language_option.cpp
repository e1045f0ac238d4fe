#include "frontends/cli/pages/language_option.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "frontends/system/read_file.hpp"
#include "frontends/system/text_decoder.hpp"

#include <fmt/format.h>

namespace fanfold::cli {

ProgramOption language_option() {
    return {
        "language", "CODE|FILE",
        fmt::format(
            "The language of the page's headings and letters: {}, or a language file of your own",
            join(Language::built_in_codes(), ", "))};
}

bool names_language_file(std::string_view value) {
    return value.find_first_of("./") != std::string_view::npos;
}

Language language_of(const Arguments& arguments) {
    const std::string name = arguments.text("language", "en");
    if (names_language_file(name)) {
        const Bytes bytes = read_file(name, language_file_limit);
        return in_place(name, [&] { return Language::read(decode_text(bytes, host_decoder())); });
    }
    if (const std::optional<Language> language = Language::built_in(name)) {
        return *language;
    }
    throw UsageError("--language takes {}, or a language file such as swedish.txt, not \"{}\"",
                     join(Language::built_in_codes(), ", "), name);
}

} // namespace fanfold::cli
