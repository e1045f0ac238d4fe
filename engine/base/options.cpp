#include "engine/base/options.hpp"

#include "engine/base/text.hpp"

#include <algorithm>

namespace fanfold {
namespace {

UsageError keyed_error(const std::string& key, std::string_view message, std::string cause) {
    UsageError error("--{}{}", key, message);
    error.key = key;
    error.cause = std::move(cause);
    return error;
}

} // namespace

Option&& Option::labelled(std::string text) && {
    label = std::move(text);
    return std::move(*this);
}

Option&& Option::on_dial(std::string text, VariantLister files) && {
    has_dial = true;
    variants = files;
    return std::move(*this).labelled(std::move(text));
}

Option&& Option::excluding(std::vector<std::string> others) && {
    excludes = std::move(others);
    return std::move(*this);
}

Options operator+(Options first, const Options& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Options in_group(const std::string& heading, Options options) {
    for (Option& option : options) {
        option.group = heading;
    }
    return options;
}

const Option* find_option(const Options& options, std::string_view name) {
    const auto found = std::ranges::find(options, name, &Option::name);
    return found == options.end() ? nullptr : &*found;
}

void refuse_option(const std::string& key, const std::string& predicate) {
    throw keyed_error(key, ' ' + predicate, "it " + predicate);
}

void refuse_value(const std::string& key, std::string_view wanted, std::string_view value) {
    refuse_option(key, fmt::format("takes {}, not \"{}\"", wanted, value));
}

void refuse_because(const std::string& key, const std::string& cause) {
    throw keyed_error(key, ": " + cause, cause);
}

std::int64_t checked_number(const std::string& key, NumberRange range, const std::string& text) {
    const std::optional<std::int64_t> number = parse_integer(text);
    if (!number || *number < range.min || *number > range.max) {
        refuse_value(key, fmt::format("a whole number from {} to {}", range.min, range.max), text);
    }
    return *number;
}

std::size_t checked_choice(const std::string& key, const std::vector<std::string>& choices,
                           const std::string& text) {
    const auto found = std::ranges::find(choices, ascii_lower(text));
    if (found == choices.end()) {
        refuse_value(key, (choices.size() > 1 ? "one of " : "") + join(choices, ", "), text);
    }
    return found - choices.begin();
}

Option flag_option(const std::string& name, std::string help, bool& field) {
    return {name, "", std::move(help), [name, &field](const Argument& given) {
                checked_choice(name, {"yes"}, given.text);
                field = true;
            }};
}

Options Request::described_options() {
    Options all = options();
    for (Option& option : all) {
        option.set = nullptr;
    }
    return all;
}

void Request::take(const Arguments& arguments) {
    operands = arguments.operands;
    for (const Option& option : options()) {
        if (const auto given = arguments.options.find(option.name);
            given != arguments.options.end()) {
            take(option, given->second);
        }
    }
}

void Request::take(const Option& option, const Argument& value) {
    if (const std::optional<std::string> rival = rival_of(option)) {
        throw keyed_error(option.name, " cannot be given with --" + *rival,
                          "it cannot be given with " + *rival);
    }
    option.set(value);
    given_[option.name] = option.excludes;
}

std::optional<std::string> Request::rival_of(const Option& option) const {
    for (const auto& [name, excluded] : given_) {
        if (std::ranges::count(excluded, option.name) + std::ranges::count(option.excludes, name) >
            0) {
            return name;
        }
    }
    return std::nullopt;
}

} // namespace fanfold
