#include "frontends/system/command_line.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <csignal>

namespace fanfold {
namespace {

constexpr int help_column = 28;

/// CLI11's own help neither wraps its lines nor shows an option as it is typed.
class HelpFormatter : public CLI::Formatter {
public:
    std::string make_option(const CLI::Option* option, bool positional) const override {
        const std::string value = positional ? "" : option->get_option_text();
        return row(make_option_name(option, positional) + (value.empty() ? "" : " " + value),
                   option->get_description());
    }
    std::string make_subcommand(const CLI::App* command) const override {
        return row(command->get_name(), command->get_description());
    }

private:
    static std::string row(const std::string& name, const std::string& help) {
        const std::string indent = '\n' + std::string(help_column, ' ');
        const bool fits = name.size() + 4 <= help_column;
        return fmt::format("  {:{}}{}{}\n", name, help_column - 2, fits ? "" : indent,
                           join(wrap(help, 80 - help_column), indent));
    }
};

/// CLI11 would read 010 as octal.
std::string to_plain_decimal(std::string& value) {
    const std::optional<std::int64_t> number = parse_integer(value);
    if (!number) {
        return fmt::format("\"{}\" is not a whole number", value);
    }
    value = std::to_string(*number);
    return "";
}

void add_option(CLI::App& app, const ProgramOption& option) {
    const std::string names =
        (option.letter != 0 ? fmt::format("-{},--", option.letter) : "--") + option.name;
    if (option.value_name.empty()) {
        app.add_flag(names, option.help)->disable_flag_override();
        return;
    }
    CLI::Option* added =
        app.add_option(names, option.help)
            ->option_text(option.choices.empty() ? option.value_name : join(option.choices, "|"))
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    if (!option.choices.empty()) {
        added->transform(CLI::IsMember(option.choices, CLI::ignore_case));
    }
    if (option.range) {
        added->transform(CLI::Validator(to_plain_decimal, ""))
            ->check(CLI::Range(option.range->least, option.range->most));
    }
}

void describe(CLI::App& app, const Command& command) {
    app.description(command.summary);
    if (!command.examples.empty()) {
        app.footer("Examples:\n  " + join(command.examples, "\n  "));
    }
    for (const Operand& operand : command.operands) {
        CLI::Option* added = app.add_option(operand.name, operand.help)->required(operand.required);
        if (operand.most > 1) {
            added->expected(1, static_cast<int>(operand.most))->allow_extra_args();
        }
    }
    for (const ProgramOption& option : command.options) {
        add_option(app, option);
    }
    for (const ProgramOption& option : command.options) {
        for (const std::string& other : option.excludes) {
            app.get_option("--" + option.name)->excludes("--" + other);
        }
    }
}

CLI::App* add_command(CLI::App& root, const Command& command) {
    CLI::App* app = &root;
    for (const std::string& word : split(command.name, ' ')) {
        const auto known =
            app->get_subcommands([&](CLI::App* sub) { return sub->get_name() == word; });
        app = known.empty() ? app->add_subcommand(word) : known.front();
    }
    describe(*app, command);
    if (CLI::App* group = app->get_parent(); group != &root) {
        const std::string before = group->get_description();
        group->require_subcommand(1)->footer("")->description(
            (before.empty() ? "" : before + "; ") + command.name);
    }
    return app;
}

/// An option that comes before the command's name is the command's, and is checked as such.
void hand_down_options(const CLI::App& root, CLI::App& app, const Command& command) {
    for (const CLI::Option* given : root.get_options()) {
        if (given->count() == 0) {
            continue;
        }
        CLI::Option* own = app.get_option_no_throw(given->get_name());
        if (own == nullptr) {
            throw UsageError("{} has no option {}", command.name, given->get_name());
        }
        if (own->count() == 0) {
            own->add_result(given->results());
        }
    }
}

Arguments arguments_of(const CLI::App& app, const Command& command) {
    Arguments arguments;
    for (const Operand& operand : command.operands) {
        const CLI::results_t& given = app.get_option(operand.name)->results();
        arguments.operands.insert(arguments.operands.end(), given.begin(), given.end());
    }
    for (const ProgramOption& option : command.options) {
        if (const CLI::Option* given = app.get_option("--" + option.name); given->count() > 0) {
            arguments.options[option.name] =
                option.value_name.empty() ? "yes" : given->reduced_results().back();
        }
    }
    return arguments;
}

/// For a group such as `make` that was followed by none of its commands.
[[noreturn]] void name_the_kinds(CLI::App& group) {
    std::vector<std::string> kinds;
    for (const CLI::App* kind : group.get_subcommands({})) {
        kinds.push_back(kind->get_name());
    }
    const std::vector<std::string> rest = group.remaining();
    throw UsageError("{} takes one of {}{}", group.get_name(), join(kinds, ", "),
                     rest.empty() ? "" : fmt::format(", not \"{}\"", rest.front()));
}

int parse_and_run(const Command& root, const std::vector<Command>& commands, int argc,
                  const char* const* argv) {
    CLI::App app("", root.name);
    app.formatter(std::make_shared<HelpFormatter>());
    app.require_subcommand(0, 1);
    app.set_version_flag("--version", root.name + " " FANFOLD_VERSION,
                         "Print the version and exit");
    const Command* chosen = &root;
    CLI::App* chosen_app = &app;
    for (const Command& command : commands) {
        CLI::App* added = add_command(app, command);
        added->preparse_callback([&, added](std::size_t) {
            chosen = &command;
            chosen_app = added;
            hand_down_options(app, *added, command);
        });
    }
    describe(app, root);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& answer) {
        std::ostringstream text;
        app.exit(answer, text);
        print_text(text.str());
        return 0;
    } catch (const CLI::ParseError& error) {
        if (chosen == &root && !app.get_subcommands().empty()) {
            name_the_kinds(*app.get_subcommands().front());
        }
        throw UsageError("{}", error.what());
    }
    return chosen->run(arguments_of(*chosen_app, *chosen));
}

} // namespace

int run_command_line(const Command& root, const std::vector<Command>& commands, int argc,
                     const char* const* argv) {
    // A closed pipe or a file past its size limit is an error to report, not a sudden death.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        return parse_and_run(root, commands, argc, argv);
    } catch (const UsageError& error) {
        tell(fmt::format("{0}: {1}\nTry `{0} --help`.", root.name, error.what()));
        return 2;
    } catch (const std::bad_alloc&) {
        tell(root.name + ": out of memory");
    } catch (const std::exception& error) {
        tell(fmt::format("{}: {}", root.name, error.what()));
    }
    return 1;
}

} // namespace fanfold
