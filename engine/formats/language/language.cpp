#include "engine/formats/language/language.hpp"

#include "engine/base/assets.hpp"
#include "engine/base/error.hpp"
#include "engine/base/ranges.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <set>

namespace fanfold {
namespace language_file {

using Phrases = std::map<std::string, std::string, std::less<>>;

struct Line {
    std::string place;
    std::string key;
    std::string value;
};

namespace {

constexpr std::size_t compass_points = 8;

std::vector<Line> lines_of(std::string_view text) {
    std::vector<Line> lines;
    std::set<std::string> seen;
    int number = 0;
    for (const std::string& line : split_lines(text)) {
        const std::string place = fmt::format("line {}", ++number);
        if (trim(line).empty() || trim(line).starts_with('#')) {
            continue;
        }
        const std::size_t equals = line.find('=');
        if (equals == std::string::npos) {
            throw Error("{}: expected a key, = and its words, as in: across = Across", place);
        }
        const std::string key = ascii_lower(trim(line.substr(0, equals)));
        if (key != "rude" && !seen.insert(key).second) {
            throw Error("{}: \"{}\" is given twice", place, key);
        }
        std::u32string value = to_utf32(composed(line.substr(equals + 1)));
        std::ranges::replace(value, U'\t', U' ');
        std::erase_if(value, is_control);
        lines.push_back({place, key, std::string(trim(to_utf8(value)))});
    }
    return lines;
}

std::vector<std::string> words_of(std::string_view value) {
    std::vector<std::string> words;
    for (const std::string& part : split(value, ',')) {
        std::ranges::copy(split(part, ' '), std::back_inserter(words));
    }
    std::erase(words, "");
    return words;
}

std::u32string alphabet_of(std::string_view value) {
    std::u32string letters = to_utf32(join(words_of(value), ""));
    if (letters.size() > maker::Alphabet::letter_limit) {
        throw Error("the alphabet has more letters than the limit of {}",
                    maker::Alphabet::letter_limit);
    }
    for (const char32_t letter : letters) {
        if (!maker::is_letter(to_utf8(letter))) {
            throw Error("\"{}\" is not a letter", to_utf8(letter));
        }
    }
    return letters;
}

maker::Alphabet::Changes changes_of(std::string_view value) {
    constexpr std::size_t longest_pair = 5; // A letter, a colon and up to three letters.
    maker::Alphabet::Changes changes;
    for (const std::string& word : words_of(value)) {
        const std::u32string pair = to_utf32(word);
        if (pair.size() < 3 || pair.size() > longest_pair || pair[1] != ':') {
            throw Error("\"{}\" is not a letter, a colon and what it becomes, as in Ä:AE", word);
        }
        changes[pair.front()] = alphabet_of(to_utf8(pair.substr(2)));
    }
    return changes;
}

/// Each {name} gives way to what `fill` makes of it, which is not looked at again.
std::string filled(std::string_view phrase,
                   const std::function<std::string(std::string_view)>& fill) {
    std::string text;
    for (std::size_t open = 0; (open = phrase.find('{')) != std::string_view::npos;) {
        const std::size_t close = phrase.find('}', open);
        if (close == std::string_view::npos) {
            throw Error("a {{ has no }} to close it");
        }
        text.append(phrase.substr(0, open)) += fill(phrase.substr(open + 1, close - open - 1));
        phrase.remove_prefix(close + 1);
    }
    return text.append(phrase);
}

std::string plain_key(const std::string& key) {
    return key.substr(0, key.find('.'));
}

void check_phrase(const Line& line, const Phrases& english) {
    const std::string key = plain_key(line.key);
    const auto model = english.find(key);
    if (model == english.end()) {
        throw Error("there is no phrase or setting called \"{}\"", line.key);
    }
    if (key != line.key) {
        const auto count = parse_integer(line.key.substr(key.size() + 1));
        if (!count || line.key != fmt::format("{}.{}", key, *count) ||
            model->second.find("{count}") == std::string::npos) {
            throw Error("\"{}\": only a phrase with a {{count}} has forms, as in find-words.1",
                        line.key);
        }
    }
    if (line.value.empty()) {
        throw Error("\"{}\" has no words", line.key);
    }
    if (to_utf32(line.value).size() > phrase_limit) {
        throw Error("\"{}\" is longer than the limit of {} characters", line.key, phrase_limit);
    }
    if ((key == "directions" || key == "compass") &&
        split(line.value, ',').size() != compass_points) {
        throw Error("\"{}\" needs eight parts with commas between, as in: {}", key, model->second);
    }
    // A blank that came twice could double a list at each step of making it.
    std::set<std::string_view> used;
    filled(line.value, [&](std::string_view name) {
        if (model->second.find(fmt::format("{{{}}}", name)) == std::string::npos) {
            throw Error("\"{}\" has no blank {{{}}}. In English it is: {}", key, name,
                        model->second);
        }
        if (!used.insert(name).second) {
            throw Error("\"{}\" has the blank {{{}}} twice", key, name);
        }
        return "";
    });
}

std::string checked_code(const std::string& code) {
    constexpr std::size_t longest = 35;
    const auto allowed = [](char c) { return is_ascii_letter(c) || is_digit(c) || c == '-'; };
    const std::string_view first = std::string_view(code).substr(0, code.find('-'));
    if (first.size() < 2 || first.size() > 3 || std::ranges::any_of(first, is_digit) ||
        code.size() > longest || !std::ranges::all_of(code, allowed)) {
        throw Error("\"{}\" is not a language code such as sv or pt-BR", code);
    }
    return code;
}

} // namespace
} // namespace language_file

struct Language::Contents {
    std::string code;
    bool right_to_left = false;
    maker::Alphabet alphabet;
    std::vector<std::string> rude_words;
    language_file::Phrases phrases;

    /// English itself has no `english` to be checked against.
    Contents changed_by(std::string_view text, const language_file::Phrases* english) const {
        using namespace language_file;
        Contents changed = *this;
        const std::vector<Line> lines = lines_of(text);
        // New words for a phrase replace all of its forms.
        for (const Line& line : lines) {
            std::erase_if(changed.phrases,
                          [&](const auto& old) { return old.first.starts_with(line.key + '.'); });
        }
        for (const Line& line : lines) {
            with_error_context(line.place, [&] {
                if (!changed.take_setting(line)) {
                    if (english != nullptr) {
                        check_phrase(line, *english);
                    }
                    changed.phrases[line.key] = line.value;
                }
            });
        }
        return changed;
    }

    bool take_setting(const language_file::Line& line) {
        using namespace language_file;
        if (line.key == "code") {
            code = checked_code(line.value);
        } else if (line.key == "direction") {
            right_to_left = line.value == "right-to-left";
            if (!right_to_left && line.value != "left-to-right") {
                throw Error("the direction is left-to-right or right-to-left");
            }
        } else if (line.key == "alphabet") {
            alphabet.letters = alphabet_of(line.value);
        } else if (line.key == "capitals") {
            alphabet.capitals = changes_of(line.value);
        } else if (line.key == "small-letters") {
            alphabet.small_letters = changes_of(line.value);
        } else if (line.key == "plain-letters") {
            alphabet.plain_letters = changes_of(line.value);
        } else if (line.key == "rude") {
            // A word is as rude without its accents.
            for (const std::string& word : words_of(line.value)) {
                rude_words.push_back(word);
                if (strip_accents(word) != word) {
                    rude_words.push_back(strip_accents(word));
                }
            }
        } else {
            return false;
        }
        return true;
    }
};

Language::Language(Contents contents)
    : contents_(std::make_shared<const Contents>(std::move(contents))) {}

Language::Language() {
    static const Language english(Contents{}.changed_by(asset("languages/en.txt"), nullptr));
    contents_ = english.contents_;
}

std::optional<Language> Language::built_in(std::string_view code) {
    const std::string name = ascii_lower(code.substr(0, code.find_first_of("-_"))) + ".txt";
    const Language english;
    for (const Asset& file : assets_in("languages")) {
        if (file.name == name) {
            return Language(english.contents_->changed_by(file.bytes, &english.phrases()));
        }
    }
    return std::nullopt;
}

std::vector<std::string> Language::built_in_codes() {
    return vector_of(assets_in("languages"), [&](const Asset& file) {
        return std::string(file.name.substr(0, file.name.find('.')));
    });
}

Language Language::read(std::string_view text) {
    const std::vector<language_file::Line> lines = language_file::lines_of(text);
    if (lines.empty()) {
        throw Error("there is no phrase or setting in it");
    }
    const auto code = std::ranges::find(lines, "code", &language_file::Line::key);
    const Language english;
    const Language base = code == lines.end() ? english : built_in(code->value).value_or(english);
    return Language(base.contents_->changed_by(text, &english.phrases()));
}

const std::string& Language::code() const {
    return contents_->code;
}

bool Language::right_to_left() const {
    return contents_->right_to_left;
}

maker::Lettering Language::lettering(bool lower_case, bool strip_accents) const {
    return {lower_case, strip_accents, {contents_, &contents_->alphabet}};
}

const std::vector<std::string>& Language::rude_words() const {
    return contents_->rude_words;
}

const language_file::Phrases& Language::phrases() const {
    return contents_->phrases;
}

std::string Language::say(std::string_view key, Blanks blanks) const {
    return say(key, SIZE_MAX, blanks);
}

std::string Language::say(std::string_view key, std::size_t count, Blanks blanks) const {
    auto phrase = phrases().find(fmt::format("{}.{}", key, count));
    phrase = phrase == phrases().end() ? phrases().find(key) : phrase;
    if (phrase == phrases().end()) {
        throw Error("assets/languages/en.txt has no phrase \"{}\"", key);
    }
    return language_file::filled(phrase->second, [&](std::string_view name) {
        for (const auto& [blank, value] : blanks) {
            if (blank == name) {
                return std::string(value);
            }
        }
        if (name != "count" || count == SIZE_MAX) {
            throw Error("nothing was given for {{{}}} in the phrase \"{}\"", name, key);
        }
        return std::to_string(count);
    });
}

std::string Language::say_part(std::string_view key, int index) const {
    return std::string(trim(split(say(key), ',').at(index)));
}

} // namespace fanfold
