#pragma once

#include "engine/base/error.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <vector>

// Options are declared beside the fields that they fill. The command line, the menu, the launcher,
// books, links and recordings all give them text, and nothing else reads that text.

namespace fanfold {

class Disk;

/// An operand or an option's value, as it was given.
struct Argument {
    Argument(std::string given = "", bool foreign = false)
        : text(std::move(given)), is_foreign(foreign) {}
    Argument(const char* given) : text(given) {}

    std::string text;
    /// A recording or a link gave it. As a path, it is written only inside the disk.
    bool is_foreign = false;
};

struct Arguments {
    std::vector<Argument> operands;
    /// By name without dashes. A flag's value is "yes".
    std::map<std::string, Argument> options;
};

/// What follows a command's name, other than options.
struct Operand {
    std::string name;
    std::string help;
    bool required = false;
    std::size_t max = 1;
};

/// A value for the launcher or the menu to offer.
struct Variant {
    std::string label;
    std::string argument; ///< Empty for none.
};
using VariantLister = std::vector<Variant> (*)(const Disk&);

struct NumberRange {
    std::int64_t min = 0;
    std::int64_t max = 0;
};

struct Option {
    std::string name;       ///< Without dashes.
    std::string value_name; ///< Empty for a flag.
    std::string help;
    /// Checks a value and stores it. Throws UsageError.
    std::function<void(const Argument&)> set;
    std::vector<std::string> choices; ///< If it has any, the first is the default.
    std::string label;                ///< For people. Only one that has it is in the menu.
    std::string group;                ///< Its heading in the help.
    char letter = 0;
    std::vector<std::string> excludes;
    /// Whether a value is a path. Null if none is.
    bool (*names_file)(std::string_view value) = nullptr;
    bool has_dial = false; ///< In the launcher.
    VariantLister variants = nullptr;

    Option&& labelled(std::string text) &&;
    Option&& on_dial(std::string text, VariantLister files = nullptr) &&;
    Option&& excluding(std::vector<std::string> others) &&;
};
using Options = std::vector<Option>;

Options operator+(Options first, const Options& second);
Options in_group(const std::string& heading, Options options);
/// Null if there is none.
const Option* find_option(const Options& options, std::string_view name);

/// These say "--KEY PREDICATE", "--KEY takes WANTED, not VALUE" and "--KEY: CAUSE".
[[noreturn]] void refuse_option(const std::string& key, const std::string& predicate);
[[noreturn]] void refuse_value(const std::string& key, std::string_view wanted,
                               std::string_view value);
[[noreturn]] void refuse_because(const std::string& key, const std::string& cause);

std::int64_t checked_number(const std::string& key, NumberRange range, const std::string& text);
std::size_t checked_choice(const std::string& key, const std::vector<std::string>& choices,
                           const std::string& text);

Option flag_option(const std::string& name, std::string help, bool& field);

/// `field` is a string or an Argument, and may be optional.
template <typename Field>
Option text_option(std::string name, std::string value_name, std::string help, Field& field) {
    return {std::move(name), std::move(value_name), std::move(help),
            [&field](const Argument& given) {
                if constexpr (std::is_assignable_v<Field&, Argument>) {
                    field = given;
                } else {
                    field = given.text;
                }
            }};
}

template <typename Field>
Option path_option(std::string name, std::string help, Field& field) {
    Option option = text_option(std::move(name), "FILE", std::move(help), field);
    option.names_file = [](std::string_view) { return true; };
    return option;
}

/// `Number` is the type within `field`, if that is optional.
template <typename Number = int, typename Field>
Option number_option(const std::string& name, std::string value_name, std::string help,
                     NumberRange range, Field& field) {
    return {name, std::move(value_name), std::move(help),
            [name, range, &field](const Argument& given) {
                field = static_cast<Number>(checked_number(name, range, given.text));
            }};
}

template <typename Field>
Option choice_option(const std::string& name, std::string value_name, std::string help,
                     const std::vector<std::pair<std::string, std::type_identity_t<Field>>>& values,
                     Field& field) {
    Option option{name, std::move(value_name), std::move(help)};
    for (const auto& value : values) {
        option.choices.push_back(value.first);
    }
    option.set = [name, values, choices = option.choices, &field](const Argument& given) {
        field = values[checked_choice(name, choices, given.text)].second;
    };
    return option;
}

/// --seed has one range everywhere.
inline Option seed_option(std::string help, std::optional<std::uint32_t>& field) {
    return number_option<std::uint32_t>("seed", "N", std::move(help), {0, UINT32_MAX}, field);
}

/// All that is asked of one command or program, in typed fields.
class Request {
public:
    Request() = default;
    Request(const Request&) = default;
    Request& operator=(const Request&) = default;
    virtual ~Request() = default;

    /// Each fills a field of this object.
    virtual Options options() { return {}; }
    /// The same without `set`, so that they may outlive it.
    Options described_options();

    /// Takes the operands, and the options that are its own. Throws UsageError.
    void take(const Arguments& arguments);
    void take(const Option& option, const Argument& value);

    /// For messages about options that were not needed.
    bool was_given(const std::string& name) const { return given_.contains(name); }
    /// The given option that cannot go with this one, if there is any.
    std::optional<std::string> rival_of(const Option& option) const;

    /// The first, or else an empty one.
    Argument operand() const { return operands.empty() ? Argument() : operands.front(); }

    std::vector<Argument> operands;

private:
    /// Each with those that it excludes.
    std::map<std::string, std::vector<std::string>> given_;
};

} // namespace fanfold
