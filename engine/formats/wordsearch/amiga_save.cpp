#include "engine/formats/wordsearch/amiga_save.hpp"

#include "engine/base/code_page.hpp"
#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

namespace fanfold {
namespace {

using Text = std::u32string_view;

constexpr std::size_t longest_header = 80;
constexpr std::size_t header_numbers = 5;
constexpr int every_direction = 0xFF;

constexpr bool is_amiga_character(char32_t c) {
    return (c >= ' ' && c <= '~') || (c >= 0xA0 && c <= 0xFF);
}

Text take_line(Text& text, std::size_t number) {
    const std::size_t end = text.find('\n');
    if (end == Text::npos) {
        throw Error("line {}: the saved puzzle is cut short", number);
    }
    const Text line = text.substr(0, end);
    text.remove_prefix(end + 1);
    return line;
}

/// None if the line holds anything else.
std::vector<std::int64_t> numbers_in(std::string_view line) {
    std::vector<std::int64_t> numbers;
    for (const std::string& part : split(trim(line), ' ')) {
        if (const auto number = parse_integer(part)) {
            numbers.push_back(*number);
        } else if (!part.empty() && part != "-") {
            return {};
        }
    }
    return numbers;
}

int within(std::int64_t value, int min, int max, std::string_view what) {
    if (value < min || value > max) {
        throw Error("line 1: the number for {} is {}; it must be from {} to {}", what, value, min,
                    max);
    }
    return static_cast<int>(value);
}

AmigaSave read_header(Text line) {
    const std::vector<std::int64_t> numbers = numbers_in(to_utf8(line.substr(0, longest_header)));
    if (numbers.size() != header_numbers || line.size() > longest_header) {
        throw Error("line 1: a saved puzzle starts with five numbers, and this does not");
    }
    const auto side = [](std::int64_t last, std::string_view what) {
        return within(last, AmigaSave::smallest_side - 1, AmigaSave::largest_side - 1, what) + 1;
    };
    AmigaSave save;
    save.key = save.puzzle = Grid({side(numbers[0], "the width"), side(numbers[1], "the height")});
    save.words.resize(within(numbers[2], -1, AmigaSave::max_words - 1, "the words") + 1);
    save.view = std::max(1, within(numbers[3], 0, AmigaSave::views, "the view"));
    const int directions = within(numbers[4], 0, every_direction, "the directions");
    save.directions = directions == 0 ? every_direction : directions;
    return save;
}

std::u32string read_word(Text line, std::size_t number) {
    if (line.size() > AmigaSave::longest_word) {
        throw Error("line {}: a word is longer than the limit of {} characters", number,
                    AmigaSave::longest_word);
    }
    if (!std::ranges::all_of(line, is_amiga_character)) {
        throw Error("line {}: a word holds a character that the Amiga lacks", number);
    }
    return std::u32string(line);
}

void read_cells(Text cells, AmigaSave& save) {
    const std::size_t needed = 2 * save.key.values().size();
    if (cells.size() < needed) {
        throw Error("the saved puzzle is cut short: its grid has {} of {} characters", cells.size(),
                    needed);
    }
    if (cells.find_first_not_of(U"\n \x1A", needed) != Text::npos) {
        throw Error("there is more after the words than a grid of {} by {} holds", save.key.width(),
                    save.key.height());
    }
    const char32_t* next = cells.data();
    for (Point at; at.x < save.key.width(); ++at.x) {
        for (at.y = 0; at.y < save.key.height(); ++at.y) {
            for (Grid* grid : {&save.key, &save.puzzle}) {
                const char32_t c = *next++;
                if (!is_amiga_character(c)) {
                    throw Error("grid column {}, row {}: the Amiga has no character {}", at.x + 1,
                                at.y + 1, static_cast<unsigned>(c));
                }
                (*grid)[at] = c == ' ' ? empty_cell : c;
            }
        }
    }
}

AmigaSave read_text(Text text) {
    AmigaSave save = read_header(take_line(text, 1));
    for (std::size_t row = 0; row < save.words.size(); ++row) {
        save.words[row] = read_word(take_line(text, row + 2), row + 2);
    }
    read_cells(text, save);
    return save;
}

} // namespace

bool looks_like_amiga_save(const std::string& name, ByteView bytes) {
    // Dropping marks and zero bytes is enough to find digits in any encoding.
    std::string start(bytes.substr(0, 4 * longest_header));
    start.erase(0, start.find_first_not_of(ByteView("\0\xEF\xBB\xBF\xFE\xFF", 6)));
    std::erase(start, '\0');
    const std::size_t end = start.find_first_of("\r\n");
    const std::size_t numbers = numbers_in(start.substr(0, end)).size();
    return numbers > 1 || (numbers == 1 && end == std::string::npos) || extension_of(name) == ".ws";
}

AmigaSave read_amiga_save(ByteView bytes, const TextDecoder& decoder) {
    require_size_within(bytes.size(), AmigaSave::size_limit, "a saved puzzle");
    try {
        std::u32string latin1(bytes.size(), 0);
        std::ranges::transform(bytes, latin1.begin(), [](unsigned char byte) { return byte; });
        return read_text(latin1);
    } catch (const Error&) {
        // An editor may have changed its encoding or line ends.
        return read_text(to_utf32(decode_text(bytes, decoder, CodePage::Latin1)));
    }
}

Bytes write_amiga_save(const AmigaSave& save) {
    Bytes bytes = fmt::format(
        "{} {} {} {} {}\n", save.key.width() - 1, save.key.height() - 1, std::ssize(save.words) - 1,
        save.view, save.directions.none() ? every_direction : save.directions.to_ulong());
    const auto put = [&bytes](char32_t c) {
        bytes += static_cast<char>(c == empty_cell ? ' ' : c);
    };
    for (const std::u32string& word : save.words) {
        std::ranges::for_each(word, put);
        put('\n');
    }
    for (Point at; at.x < save.key.width(); ++at.x) {
        for (at.y = 0; at.y < save.key.height(); ++at.y) {
            put(save.key[at]);
            put(save.puzzle[at]);
        }
    }
    return bytes;
}

std::optional<std::u32string> amiga_spelling(std::string_view text) {
    const std::u32string spelling =
        to_utf32(decode(CodePage::Latin1, encode(CodePage::Latin1, text)));
    if (std::ranges::count(spelling, U'?') != std::ranges::count(text, '?') ||
        !std::ranges::all_of(spelling, is_amiga_character)) {
        return std::nullopt;
    }
    return spelling;
}

} // namespace fanfold
