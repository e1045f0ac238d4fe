#include "frontends/system/command/command_line.hpp"

#include "engine/base/error.hpp"
#include "engine/base/ranges.hpp"
#include "engine/base/text.hpp"
#include "frontends/system/command/command_help.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>
#include <filesystem>
#include <set>

namespace fanfold {
namespace {

/// CLI11 reads `--title=` as `--title`, `[a,b]` as a list, and `++` as the end of a command. It
/// leaves alone a value that has this before it.
constexpr char literal_mark = '\1';

std::string unmarked(const std::string& value) {
    return value.substr(value.starts_with(literal_mark) ? 1 : 0);
}

/// The last first, as CLI11 wants them. `takers` are the options that take a value.
std::vector<std::string> marked(std::span<const std::string> typed,
                                const std::set<std::string>& takers) {
    std::vector<std::string> words;
    bool has_options = true;
    for (std::string word : typed) {
        const std::size_t equals = word.find('=');
        if (word.starts_with('[') || word.starts_with(literal_mark) || word == "++") {
            word.insert(0, 1, literal_mark);
        } else if (has_options && equals != word.npos && takers.contains(word.substr(0, equals))) {
            word.insert(equals + 1, 1, literal_mark);
        }
        has_options &= word != "--";
        words.push_back(std::move(word));
    }
    return {words.rbegin(), words.rend()};
}

void add_option(CLI::App& app, const Option& option) {
    const std::string names =
        (option.letter != 0 ? fmt::format("-{},--", option.letter) : "--") + option.name;
    if (option.value_name.empty()) {
        app.add_flag(names)->disable_flag_override();
    } else {
        app.add_option(names)->type_name("value")->multi_option_policy(
            CLI::MultiOptionPolicy::TakeLast);
    }
}

void describe(CLI::App& app, const Command& command) {
    for (const Operand& operand : command.operands) {
        CLI::Option* added = app.add_option(operand.name)->required(operand.required);
        if (operand.max > 1) {
            added->expected(1, static_cast<int>(operand.max))->allow_extra_args();
        }
    }
    for (const Option& option : command.options) {
        add_option(app, option);
    }
    app.require_subcommand(command.run ? 0 : 1, 1);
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

std::string value_of(const Option& option, const CLI::App& app) {
    const std::string given = app.get_option("--" + option.name)->results().back();
    // As when a script's `--title $TITLE --no-key` has no title.
    if (given.starts_with('-') &&
        app.get_option_no_throw(given.substr(0, given.find('='))) != nullptr) {
        throw UsageError("--{0} needs a value before {1}. If that is the value, write --{0}={1}",
                         option.name, given.substr(0, given.find('=')));
    }
    return option.value_name.empty() ? "yes" : unmarked(given);
}

Arguments arguments_of(const CLI::App& app, const Command& command) {
    Arguments arguments;
    for (const Operand& operand : command.operands) {
        std::ranges::transform(app.get_option(operand.name)->results(),
                               std::back_inserter(arguments.operands), unmarked);
    }
    for (const Option& option : command.options) {
        if (app.count("--" + option.name) > 0) {
            arguments.options[option.name] = value_of(option, app);
        }
    }
    return arguments;
}

class CommandParser {
public:
    CommandParser(const Command& root, std::span<const Command> commands)
        : root_(root), commands_(commands) {
        // On Windows, CLI11 would take a path that starts with a slash for an option.
        app_.allow_windows_style_options(false);
        app_.set_version_flag("--version", root.name + " " FANFOLD_VERSION);
        for (const Command& command : commands) {
            add_command(command);
        }
        describe(app_, root);
        note_takers(root);
    }

    int run(std::span<const std::string> words) {
        try {
            app_.parse(marked(words, takers_));
        } catch (const CLI::CallForVersion& version) {
            print_text(fmt::format("{}\n", version.what()));
            return 0;
        } catch (const CLI::CallForHelp&) {
            print_text(help());
            return 0;
        } catch (const CLI::ParseError& error) {
            refuse(error);
        }
        const Arguments arguments = arguments_of(*chosen_app_, *chosen_);
        // In place of a command there may be a file, but a word that is neither is a slip.
        if (std::error_code unknown;
            chosen_ == &root_ && !commands_.empty() && !arguments.operands.empty() &&
            !std::filesystem::exists(arguments.operands.front().text, unknown)) {
            refuse_command(arguments.operands.front().text);
        }
        return chosen_->run(arguments);
    }

    /// As far as the command has been named, as in "fanfold make".
    std::string typed() const {
        return chosen_ == &root_ ? root_.name : root_.name + ' ' + chosen_->name;
    }

private:
    void note_takers(const Command& command) {
        for (const Option& option : command.options) {
            if (!option.value_name.empty()) {
                takers_.insert("--" + option.name);
            }
        }
    }

    void add_command(const Command& command) {
        const std::vector<std::string> words = split(command.name, ' ');
        CLI::App* parent = words.size() == 1 ? &app_ : app_.get_subcommand(words.front());
        CLI::App* app = parent->add_subcommand(words.back());
        describe(*app, command);
        note_takers(command);
        app->preparse_callback([this, app, &command](std::size_t) {
            if (app_.count("FILE") > 0) {
                refuse_command(app_.get_option("FILE")->results().front());
            }
            chosen_ = &command;
            chosen_app_ = app;
            if (command.run) {
                hand_down_options(app_, *app, command);
            }
        });
    }

    std::string help() const {
        std::vector<Command> below;
        std::ranges::copy_if(commands_, std::back_inserter(below), [this](const Command& command) {
            return chosen_ == &root_ || command.name.starts_with(chosen_->name + ' ');
        });
        Command shown = *chosen_;
        if (chosen_ == &root_) {
            shown.options = Options{{"version", "", "Print the version and exit"}} + shown.options;
        }
        return help_of(shown, typed(), below);
    }

    std::string command_names() const {
        const auto names = vector_of(chosen_app_->get_subcommands({}),
                                     [&](const CLI::App* command) { return command->get_name(); });
        return join(names, ", ");
    }

    [[noreturn]] void refuse_command(const std::string& word) const {
        throw UsageError("the command is one of {}, not \"{}\"", command_names(), unmarked(word));
    }

    /// Where a command's name was wanted, it lists those that would do.
    [[noreturn]] void refuse(const CLI::ParseError& error) const {
        std::vector<std::string> rest = chosen_app_->remaining();
        if (chosen_ == &root_ && !commands_.empty() && app_.count("FILE") > 0) {
            rest = app_.get_option("FILE")->results();
        }
        if (std::error_code unknown;
            !command_names().empty() && !rest.empty() && !rest.front().starts_with('-') &&
            (chosen_ != &root_ || !std::filesystem::exists(rest.front(), unknown))) {
            refuse_command(rest.front());
        }
        if (!chosen_->run) {
            throw UsageError("{} takes one of {}", chosen_->name, command_names());
        }
        std::string message = error.what();
        std::erase(message, literal_mark);
        throw UsageError("{}", message);
    }

    const Command& root_;
    std::span<const Command> commands_;
    CLI::App app_;
    std::set<std::string> takers_;
    const Command* chosen_ = &root_;
    CLI::App* chosen_app_ = &app_;
};

} // namespace

int run_command_line(const Command& root, std::span<const Command> commands,
                     std::span<const std::string> words) {
    CommandParser parser(root, commands);
    try {
        return parser.run(words);
    } catch (const UsageError& error) {
        tell(fmt::format("{}: {}\nTry `{} --help`.", root.name, error.what(), parser.typed()));
        return 2;
    } catch (const std::bad_alloc&) {
        tell(root.name + ": out of memory");
    } catch (const std::exception& error) {
        tell(fmt::format("{}: {}", root.name, error.what()));
    }
    return 1;
}

} // namespace fanfold
