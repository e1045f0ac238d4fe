#include "frontends/common/run/option_values.hpp"

#include "engine/base/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fanfold {

std::optional<std::string> accepted_value(const ProgramOption& option, const std::string& text) {
    if (option.range) {
        const std::optional<std::int64_t> number = parse_integer(text);
        const bool fits = number && *number >= option.range->least && *number <= option.range->most;
        return fits ? std::optional(std::to_string(*number)) : std::nullopt;
    }
    const std::vector<std::string> choices =
        option.value_name.empty() ? std::vector<std::string>{"yes"} : option.choices;
    if (choices.empty()) {
        return text;
    }
    const auto choice = std::ranges::find(choices, ascii_lower(text));
    return choice != choices.end() ? std::optional(*choice) : std::nullopt;
}

std::string accepted_values(const ProgramOption& option) {
    if (option.range) {
        return fmt::format("a whole number from {} to {}", option.range->least, option.range->most);
    }
    return option.value_name.empty() ? "yes" : "one of " + join(option.choices, ", ");
}

} // namespace fanfold
