#include "engine/programs/word_files.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/programs/files/file_kinds.hpp"

namespace fanfold {
namespace {

std::string separator_given(const std::string& value) {
    const bool is_usable = value == "\t" || (!value.empty() && printable(value) == value &&
                                             value.find_first_of("\"\n") == value.npos);
    if (!is_usable) {
        refuse_option("separator", "takes a character other than a quote, or tab, space or none");
    }
    return separator_named(value);
}

/// From 0.
std::size_t column_given(const std::string& key, const std::string& value) {
    const std::int64_t number = parse_integer(value).value_or(0);
    if (number < 1) {
        refuse_value(key, "a number from 1 up", value);
    }
    return number - 1;
}

} // namespace

Options list_options(ListOptions& list) {
    return {
        text_option(
            "encoding", "NAME",
            "A word list's encoding, if it is not Unicode: windows-1250, macintosh, cp437...",
            list.encoding)
            .labelled("Encoding"),
        choice_option("header", "ANSWER", "Whether a word list's first row names its columns",
                      {{"yes", true}, {"no", false}}, list.header)
            .labelled("Header row"),
        Option{"separator", "C",
               "What separates a word list's cells: a character, tab, space or none",
               [&list](const Argument& given) { list.separator = separator_given(given.text); }}
            .labelled("Separator"),
        Option{"word-column", "N|all", "Which column holds the words, counting from 1",
               [&list](const Argument& given) {
                   list.word_column = equal_ignoring_case(given.text, "all")
                                          ? ListOptions::every_column
                                          : column_given("word-column", given.text);
               }}
            .labelled("Words' column"),
        Option{"clue-column", "N", "Which column holds the clues",
               [&list](const Argument& given) {
                   list.clue_column = column_given("clue-column", given.text);
               }}
            .labelled("Clues' column"),
    };
}

void complete_list_options(ListOptions& list, const TextDecoder& decoder, Commas commas) {
    list.decoder = decoder;
    list.commas = commas;
    if (!list.encoding.empty() && !equal_ignoring_case(list.encoding, atascii_encoding)) {
        // It throws if there is no such encoding.
        with_error_key("encoding", [&] { decoder.to_utf8("", list.encoding); });
    }
    if (list.clue_column &&
        (list.word_column == list.clue_column || list.word_column == ListOptions::every_column)) {
        refuse_option("clue-column", "cannot name a column that --word-column takes");
    }
}

void notify_of_list(Host& host, std::string_view name, const WordList& list,
                    const GridSpelling& spell) {
    std::vector<std::string> notices = all_notices(list, spell);
    if (!notices.empty()) {
        host.notify(fmt::format("{}: {}", name, join(first_notices(std::move(notices)), "\n")));
    }
}

std::vector<std::string> word_files_on(const Disk& disk, std::size_t max) {
    return files_of({Kind::WordList, Kind::AtariWords}, disk, max);
}

std::string with_extension(const std::string& name,
                           const std::function<bool(const std::string&)>& exists) {
    for (const char* extension : {"", ".TXT", ".DAT", ".CSV"}) {
        if (exists(name + extension)) {
            return name + extension;
        }
    }
    return name;
}

std::string with_extension(const std::string& name, const Disk& disk) {
    return with_extension(name, [&disk](const std::string& file) { return disk.exists(file); });
}

std::optional<Work> typed_words(std::string program, std::span<const std::string> words,
                                std::map<std::string, std::string> details) {
    if (words.empty()) {
        return std::nullopt;
    }
    return Work{std::move(program), "a list of " + counted(words.size(), "word"), ".TXT",
                join(words, "\r\n") + "\r\n", std::move(details)};
}

} // namespace fanfold
