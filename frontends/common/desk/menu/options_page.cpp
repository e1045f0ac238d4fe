#include "engine/base/text.hpp"
#include "frontends/common/desk/menu/file_chooser.hpp"
#include "frontends/common/desk/menu/pages.hpp"

#include <algorithm>
#include <array>

// Whatever the command line can say about a run, to be changed and started.
namespace fanfold::desk {
namespace {

const std::string not_given = "(not given)";

struct Draft {
    const Program* program;
    Arguments arguments;
};

/// Empty takes the value away.
using SetValue = std::function<void(const std::string&)>;

MenuRow answer_row(std::string label, std::string value, const SetValue& set) {
    return choice_row(std::move(label), [value = std::move(value), set](Menu& menu) {
        set(value);
        menu.back();
    });
}

MenuPage typing_page(const Option& option, const std::string& current, const SetValue& set) {
    const auto rows = [set](const std::string& typed) {
        return typed.empty() ? std::vector{answer_row(not_given, "", set)}
                             : std::vector{answer_row("Use this", typed, set),
                                           answer_row(not_given, "", set)};
    };
    return {option.label, rows, option.help, option.value_name, current};
}

/// `offered` are those on the disk that suit.
MenuPage file_page(ProgramSwitcher& switcher, FileQuestion::Kind kind, std::string note,
                   const std::vector<Variant>& offered, const SetValue& set) {
    FileQuestion question{.note = std::move(note),
                          .answer =
                              [set](Menu& menu, const std::string& path) {
                                  set(path);
                                  menu.back();
                              },
                          .kind = kind};
    std::vector<MenuRow> rows;
    rows.reserve(offered.size() + 1);
    for (const Variant& variant : offered) {
        rows.push_back(answer_row(variant.label, variant.argument, set));
    }
    if (offered.empty()) {
        question.others = {answer_row(not_given, "", set)};
        return file_chooser(switcher, question);
    }
    rows.push_back(command_row("Any file...", [&switcher, question](Menu& menu) {
        menu.replace(file_chooser(switcher, question));
    }));
    return fixed_page("", std::move(rows), question.note);
}

SetValue setter_of(const std::shared_ptr<Draft>& draft, const Option& option) {
    return [draft, option](const std::string& value) {
        if (value.empty() || value == not_given) {
            draft->arguments.options.erase(option.name);
        } else {
            // It throws if the value is wrong by itself.
            const Arguments alone{.options = {{option.name, value}}};
            RunOptions().take(alone);
            draft->program->make()->take(alone);
            draft->arguments.options[option.name] = value;
        }
    };
}

MenuRow option_row(ProgramSwitcher& switcher, const std::shared_ptr<Draft>& draft,
                   const Option& option) {
    const auto given = draft->arguments.options.find(option.name);
    const std::string current = given != draft->arguments.options.end() ? given->second.text : "";
    const SetValue set = setter_of(draft, option);
    const auto change = [&switcher, option, current, set](Menu& menu) {
        if (option.value_name.empty()) {
            set(current.empty() ? "yes" : "");
        } else if (!option.choices.empty()) {
            std::vector<std::string> values = option.choices;
            values.insert(values.begin(), not_given);
            menu.open(choice_page(option.help, values, current.empty() ? not_given : current, set));
        } else if (option.names_file != nullptr) {
            const bool is_output = option.name == "printer" || option.name == "record";
            menu.open(file_page(
                switcher, is_output ? FileQuestion::Kind::NewFile : FileQuestion::Kind::File,
                option.help,
                option.variants != nullptr ? option.variants(*switcher.environment().disk)
                                           : std::vector<Variant>(),
                set));
        } else {
            menu.open(typing_page(option, current, set));
        }
    };
    MenuRow row = value_row("--" + option.name, current, change, option.help);
    if (MenuRow::Span& shown = row.spans.back(); current.empty()) {
        const std::vector<std::string> lines =
            wrap(option.help, MenuPage::width - shown.column - 3);
        shown = {shown.column, lines.front() + (lines.size() > 1 ? "..." : ""), host_page::quiet};
    }
    return row;
}

MenuRow operand_row(ProgramSwitcher& switcher, const std::shared_ptr<Draft>& draft,
                    const Operand& operand) {
    const SetValue set = [draft](const std::string& value) {
        std::vector<Argument>& operands = draft->arguments.operands;
        operands.resize(value.empty() ? 0 : std::max<std::size_t>(operands.size(), 1));
        if (!value.empty()) {
            operands.front() = value;
        }
    };
    std::string current;
    for (const Argument& word : draft->arguments.operands) {
        current += (current.empty() ? "" : " ") + word.text;
    }
    return value_row(
        capitalised(operand.name), current.empty() ? "-" : current,
        [&switcher, draft, &operand, set](Menu& menu) {
            menu.open(file_page(switcher, FileQuestion::Kind::File, operand.help,
                                draft->program->variants(*switcher.environment().disk), set));
        },
        operand.help);
}

MenuRow program_row(ProgramSwitcher& switcher, const std::shared_ptr<Draft>& draft) {
    return value_row("Program", draft->program->title, [&switcher, draft](Menu& menu) {
        std::vector<std::string> titles;
        for (const Program& program : catalogue_for(switcher.environment())) {
            titles.push_back(program.title);
        }
        menu.open(choice_page(
            "Program", titles, draft->program->title, [&switcher, draft](const std::string& title) {
                const Program& program = *std::ranges::find(catalogue(), title, &Program::title);
                if (&program != draft->program) {
                    *draft = {&program, switcher.config_for(program).given};
                }
            }));
    });
}

} // namespace

MenuPage options_page(ProgramSwitcher& switcher) {
    const RunConfig config = switcher.config_again();
    const auto draft = std::make_shared<Draft>(Draft{config.program, config.given});
    const auto rows = [&switcher, draft](const std::string&) {
        const bool is_running = switcher.running_program() != nullptr;
        std::vector<MenuRow> all = {
            command_row(
                "Start with these options",
                [&switcher, draft](Menu&) {
                    switcher.start({*draft->program, draft->arguments});
                },
                is_running ? "The running program ends. Its unsaved work is kept on the disk."
                           : ""),
            program_row(switcher, draft)};
        if (const std::optional<Operand>& operand = draft->program->operand) {
            all.push_back(operand_row(switcher, draft, *operand));
        }
        for (const Option& option : draft->program->options() + RunOptions().described_options()) {
            if (!option.label.empty()) {
                all.push_back(option_row(switcher, draft, option));
            }
        }
        return all;
    };
    return {.heading = "The command line's options, for the next start. Those in grey are not set",
            .rows = rows,
            .picked = 1};
}

} // namespace fanfold::desk
