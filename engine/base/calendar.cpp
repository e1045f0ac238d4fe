#include "engine/base/calendar.hpp"

#include "engine/base/text.hpp"

#include <fmt/format.h>

#include <array>

namespace fanfold {

Month month_of(Day day) {
    const std::chrono::year_month_day date(day);
    return date.year() / date.month();
}

std::optional<Day> parse_day(std::string_view text) {
    constexpr std::string_view pattern = "0000-00-00";
    if (text.size() != pattern.size()) {
        return std::nullopt;
    }
    int digits = 0;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        if (pattern[at] == '-' ? text[at] != '-' : !is_digit(text[at])) {
            return std::nullopt;
        }
        digits = pattern[at] == '-' ? digits : digits * 10 + (text[at] - '0');
    }
    const auto date = std::chrono::year(digits / 10000) / (digits / 100 % 100) / (digits % 100);
    return date.ok() ? std::optional(Day(date)) : std::nullopt;
}

std::string iso_text(Day day) {
    return fmt::format("{}-{:02}", iso_text(month_of(day)),
                       unsigned{std::chrono::year_month_day(day).day()});
}

std::string iso_text(Month month) {
    return fmt::format("{:04}-{:02}", int{month.year()}, unsigned{month.month()});
}

std::string long_text(Day day) {
    constexpr auto weekdays = std::to_array<std::string_view>(
        {"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"});
    const std::chrono::year_month_day date(day);
    return fmt::format("{} {} {} {}", weekdays[std::chrono::weekday(day).c_encoding()],
                       unsigned{date.day()}, name_of(month_of(day)), int{date.year()});
}

std::string_view name_of(Month month) {
    constexpr auto names = std::to_array<std::string_view>(
        {"January", "February", "March", "April", "May", "June", "July", "August", "September",
         "October", "November", "December"});
    return names[unsigned{month.month()} - 1];
}

} // namespace fanfold
