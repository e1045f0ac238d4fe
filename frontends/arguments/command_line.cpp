#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "frontends/arguments/command.hpp"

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

void describe(CLI::App& app, const Command& command) {
    app.description(command.summary);
    if (!command.examples.empty()) {
        app.footer("Examples:\n  " + join(command.examples, "\n  "));
    }
    for (const Operand& operand : command.operands) {
        CLI::Option* added = app.add_option(operand.name, operand.help)->required(operand.required);
        if (operand.most > 1) {
            added->expected(1, -1)->allow_extra_args();
        }
    }
    for (const ProgramOption& option : command.options) {
        const std::string names =
            (option.letter != 0 ? fmt::format("-{},--", option.letter) : "--") + option.name;
        if (option.value_name.empty()) {
            app.add_flag(names, option.help)->disable_flag_override();
        } else {
            app.add_option(names, option.help)
                ->option_text(option.choices.empty() ? option.value_name
                                                     : join(option.choices, "|"))
                ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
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

std::string chosen_value(const ProgramOption& option, const std::string& typed) {
    for (const std::string& choice : option.choices) {
        if (equal_ignoring_case(choice, typed)) {
            return choice;
        }
    }
    if (!option.choices.empty()) {
        throw UsageError("--{} takes {}, not \"{}\"", option.name, join(option.choices, ", "),
                         typed);
    }
    return typed;
}

Arguments arguments_of(const CLI::App& root, const CLI::App& app, const Command& command) {
    Arguments arguments;
    for (const Operand& operand : command.operands) {
        const CLI::results_t& given = app.get_option(operand.name)->results();
        if (given.size() > operand.most) {
            throw UsageError("too many arguments for {}", operand.name);
        }
        arguments.operands.insert(arguments.operands.end(), given.begin(), given.end());
    }
    // Options may come before the command's name too.
    for (const CLI::App* level : {&root, &app}) {
        for (const CLI::Option* given : level->get_options()) {
            if (given->count() == 0 || given->get_lnames().empty()) {
                continue;
            }
            const std::string& name = given->get_lnames().front();
            const auto option = std::ranges::find(command.options, name, &ProgramOption::name);
            if (option == command.options.end()) {
                throw UsageError("{} has no option --{}", command.name, name);
            }
            arguments.options[name] =
                option->value_name.empty() ? "yes" : chosen_value(*option, given->results().back());
        }
    }
    return arguments;
}

int parse_and_run(const Command& root, const std::vector<Command>& commands, int argc,
                  const char* const* argv) {
    CLI::App app("", root.name);
    app.formatter(std::make_shared<HelpFormatter>());
    app.require_subcommand(0, 1);
    app.set_version_flag("--version", root.name + " " FANFOLD_VERSION,
                         "Print the version and exit");
    std::vector<CLI::App*> apps;
    apps.reserve(commands.size());
    for (const Command& command : commands) {
        apps.push_back(add_command(app, command));
    }
    describe(app, root);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& answer) {
        std::ostringstream text;
        app.exit(answer, text);
        print(text.str());
        return 0;
    } catch (const CLI::ParseError& error) {
        throw UsageError("{}", error.what());
    }
    for (std::size_t index = 0; index < commands.size(); ++index) {
        if (apps[index]->parsed()) {
            return commands[index].run(arguments_of(app, *apps[index], commands[index]));
        }
    }
    return root.run(arguments_of(app, app, root));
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
