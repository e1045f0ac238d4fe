#pragma once

#include "engine/base/text.hpp"
#include "engine/programs/program.hpp"

namespace fanfold {

/// What was typed after a command's name, once each value has been checked against its option.
struct Arguments {
    std::vector<std::string> operands;
    /// Only those given, by name without dashes. A flag's value is "yes".
    std::map<std::string, std::string> options;
    /// Those operands and values that a recording or a link gave, and not the user.
    std::set<std::string> foreign;

    bool has(const std::string& name) const { return options.contains(name); }
    std::string text(const std::string& name, std::string_view fallback = "") const {
        return has(name) ? options.at(name) : std::string(fallback);
    }
    /// Nothing if the option was not given.
    std::optional<std::int64_t> number(const std::string& name) const {
        return parse_integer(text(name));
    }
    std::optional<std::uint32_t> seed() const { return number("seed"); }
};

inline ProgramOption number_option(std::string name, std::string value_name, std::string help,
                                   NumberRange range) {
    return {.name = std::move(name),
            .value_name = std::move(value_name),
            .help = std::move(help),
            .range = range};
}

/// --seed has one range everywhere.
inline ProgramOption seed_option(std::string help) {
    return number_option("seed", "N", std::move(help), {0, UINT32_MAX});
}

} // namespace fanfold
