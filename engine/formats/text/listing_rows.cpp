#include "engine/formats/text/listing_rows.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <algorithm>

namespace fanfold {

std::string lines_named(const std::vector<int>& numbers) {
    constexpr std::size_t max_lines_named = 8;
    std::vector<std::string> named(numbers.size());
    std::ranges::transform(numbers, named.begin(),
                           [](int number) { return std::to_string(number); });
    return fmt::format("line{} {}", numbers.size() > 1 ? "s" : "",
                       join_first(named, max_lines_named));
}

void require_line_breaks(std::string_view text, bool (*is_command)(std::string_view word)) {
    constexpr std::size_t enough_lines = 3;
    int place = 0;
    for (const std::string& row : split_lines(text)) {
        ++place;
        std::vector<int> numbers;
        std::optional<std::int64_t> number;
        bool is_quoted = false;
        for (const std::string& word : split(row, ' ')) {
            if (number && !is_quoted && is_command(word) &&
                (numbers.empty() || *number > numbers.back())) {
                numbers.push_back(static_cast<int>(*number));
            }
            number = word.empty() ? number : word.size() <= 5 ? parse_integer(word) : std::nullopt;
            is_quoted ^= std::ranges::count(word, '"') % 2 != 0;
        }
        if (numbers.size() >= enough_lines) {
            throw Error("its line breaks are lost: {} all stand in line {} of the text. Start each "
                        "on a line of its own",
                        lines_named(numbers), place);
        }
    }
}

std::string notation_doubt(std::string_view quoted, std::string_view place,
                           std::string_view other) {
    return fmt::format("{} in {} would be read differently with --notation {}",
                       printable(trim(quoted)), place, other);
}

} // namespace fanfold
