#include "frontends/system/command/command_help.hpp"

#include "engine/base/text.hpp"

#include <fmt/format.h>

// CLI11's own help neither wraps its lines nor shows an option as it is typed.
namespace fanfold {
namespace {

constexpr int help_width = 80;
constexpr int meaning_column = 28;
constexpr std::string_view help_margin = "  ";

std::string help_row(const std::string& name, const std::string& meaning) {
    const std::string start = fmt::format("{0}{1}{0}", help_margin, name);
    const std::string indent = '\n' + std::string(meaning_column, ' ');
    const std::string lines = join(wrap(meaning, help_width - meaning_column), indent);
    return start.size() <= meaning_column
               ? fmt::format("{:{}}{}\n", start, meaning_column, lines)
               : fmt::format("{}{}{}\n", trim_right(start), indent, lines);
}

std::string option_row(const Option& option) {
    const std::string letter = option.letter != 0 ? fmt::format("-{}, ", option.letter) : "";
    const std::string choices = join(option.choices, "|");
    const bool has_room = choices.size() < help_width - meaning_column;
    const std::string value = choices.empty() || !has_room ? option.value_name : choices;
    return help_row(fmt::format("{}--{}{}{}", letter, option.name, value.empty() ? "" : " ", value),
                    has_room ? option.help : option.help + ": " + join(option.choices, ", "));
}

std::string help_section(std::string_view heading, const std::string& rows) {
    return rows.empty() ? "" : fmt::format("\n{}:\n{}", heading, rows);
}

std::string usage_of(const Command& command, const std::string& typed, bool has_commands) {
    std::string usage = typed;
    if (has_commands) {
        usage += command.run ? " [COMMAND]" : " COMMAND";
    }
    usage += " [OPTIONS]";
    for (const Operand& operand : command.operands) {
        const std::string name = operand.name + (operand.max > 1 ? "..." : "");
        usage += operand.required ? ' ' + name : " [" + name + ']';
    }
    return usage;
}

} // namespace

std::string help_of(const Command& command, const std::string& typed,
                    std::span<const Command> below) {
    std::string examples;
    for (const std::string& example : command.examples) {
        examples += fmt::format("{}{}\n", help_margin, example);
    }
    std::string commands;
    for (const Command& each : below) {
        commands += each.run ? help_row(each.name, each.summary) : "";
    }
    std::string operands;
    for (const Operand& operand : command.operands) {
        operands += help_row(operand.name, operand.help);
    }
    std::string help =
        fmt::format("{}\n\nUsage: {}\n", command.summary, usage_of(command, typed, !below.empty()));
    help += help_section("Examples", examples);
    help += help_section("Commands, each with a --help of its own", commands);
    help += help_section("Arguments", operands);
    const std::string* group = nullptr;
    for (const Option& option : command.options) {
        const bool is_new = group == nullptr || *group != option.group;
        group = &option.group;
        help += is_new ? help_section(group->empty() ? "Options" : *group, option_row(option))
                       : option_row(option);
    }
    return help;
}

} // namespace fanfold
