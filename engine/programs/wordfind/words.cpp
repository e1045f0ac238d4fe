#include "engine/programs/wordfind/words.hpp"

#include "engine/base/text.hpp"
#include "engine/base/text_file.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/atari/fault.hpp"
#include "engine/formats/atari/records.hpp"
#include "engine/programs/word_files.hpp"

#include <algorithm>

namespace fanfold::wordfind {
namespace {

/// Nothing if the word holds an asterisk or a character that ASCII has nothing near.
std::optional<std::string> spelling_of(std::string_view word) {
    const std::string ascii(trim(to_ascii(word)));
    const bool usable = !ascii.empty() && std::ranges::all_of(ascii, can_be_hidden) &&
                        std::ranges::count(ascii, '?') == std::ranges::count(word, '?');
    return usable ? std::optional(ascii) : std::nullopt;
}

Words records_in(ByteView bytes) {
    const std::string text = decode_text(atari::records_text(before_end_of_text(bytes)));
    const std::size_t entries = std::ranges::count(text, '\n') + std::ranges::count(text, ',');
    if (entries > word_list_entry_limit) {
        throw Error("more entries than the limit of {}", word_list_entry_limit);
    }
    return split_lines(text);
}

} // namespace

WordFile read_word_file(Host& host, std::string_view name, ByteView bytes,
                        const ListOptions& options) {
    return atari::numbered(atari::Status::EndOfFile, "", [&] {
        if (atari::holds_records(bytes)) {
            return WordFile{with_error_context(name, [&] { return records_in(bytes); })};
        }
        const WordList list = read_word_list(name, bytes, options);
        WordFile file{.notices = list.remarks};
        std::ranges::transform(list.entries, std::back_inserter(file.entries), &WordEntry::text);
        // Commas part entries here, and whatever else is lost is named on the screen.
        notify_of_list(host, name, list, [](const std::string& entry) {
            return entry.find(',') == entry.npos ? spelling_of(entry).value_or("") : "";
        });
        return file;
    });
}

Selection select_words(std::span<const std::string> entries, std::size_t longest, std::size_t max) {
    Selection selection;
    const auto consider = [&](std::string_view written) {
        if (selection.words.size() == max) {
            selection.past_limit.emplace_back(written);
        } else if (const std::optional<std::string> word = spelling_of(written); !word) {
            selection.unusable.emplace_back(written);
        } else {
            selection.words.emplace_back(trim_right(word->substr(0, longest)));
            if (word->size() > longest) {
                selection.cut.push_back(*word);
            }
        }
    };
    for (const std::string& entry : entries) {
        // QUIRK W9: the article has a comma split an entry, though Atari BASIC's INPUT does not.
        for (const std::string& part : split(entry, ',')) {
            if (!trim(part).empty()) {
                consider(trim(part));
            }
        }
    }
    return selection;
}

std::u32string with_special_characters(std::u32string letters, const Words& words) {
    for (const char32_t c : to_utf32(join(words, ""))) {
        if (!is_capital(c) && letters.find(c) == std::u32string::npos) {
            letters += c;
        }
    }
    return letters;
}

} // namespace fanfold::wordfind
