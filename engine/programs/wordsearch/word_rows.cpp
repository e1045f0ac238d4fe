#include "engine/programs/wordsearch/word_rows.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/programs/word_files.hpp"

namespace fanfold::wordsearch {
namespace {

bool has_word(const std::u32string& row) {
    return !row.empty();
}

std::u32string row_of(const WordEntry& entry) {
    const std::optional<std::u32string> spelling = amiga_spelling(entry.text);
    if (!spelling) {
        throw Error("line {}: the word has a character that the Amiga lacks", entry.line);
    }
    if (spelling->size() > AmigaSave::longest_word) {
        throw Error("line {}: a word is longer than the limit of {} characters", entry.line,
                    AmigaSave::longest_word);
    }
    return *spelling;
}

} // namespace

WordRows::WordRows(std::span<const std::u32string> words) {
    std::ranges::copy(words, rows_.begin());
}

std::vector<std::u32string> WordRows::used() const {
    return {rows_.begin(), std::find_if(rows_.rbegin(), rows_.rend(), has_word).base()};
}

void WordRows::insert(int row) {
    std::shift_right(rows_.begin() + row, rows_.end(), 1);
    rows_[row].clear();
}

void WordRows::remove(int row) {
    std::shift_left(rows_.begin() + row, rows_.end(), 1);
    rows_.back().clear();
}

void WordRows::close_gaps() {
    std::stable_partition(rows_.begin(), rows_.end(), has_word);
}

void WordRows::uppercase() {
    for (std::u32string& row : rows_) {
        for (char32_t& c : row) {
            c = ascii_upper(c);
        }
    }
}

void WordRows::sort() {
    close_gaps();
    std::sort(rows_.begin(), std::ranges::partition_point(rows_, has_word));
}

WordRows read_word_rows(Host& host, std::string_view name, ByteView bytes,
                        const ListOptions& options, std::vector<std::string>& notices) {
    WordList list = read_word_list(name, bytes, options);
    if (list.entries.size() > WordRows::count) {
        notices.push_back(fmt::format("only the first {} of its {} words are loaded",
                                      WordRows::count, list.entries.size()));
        list.entries.resize(WordRows::count);
    }
    std::ranges::move(list.remarks, std::back_inserter(notices));
    WordRows rows;
    for (int row = 0; row < std::ssize(list.entries); ++row) {
        rows[row] = with_error_context(name, [&] { return row_of(list.entries[row]); });
    }
    notify_of_list(host, name, list, std::identity());
    return rows;
}

} // namespace fanfold::wordsearch
