#include "engine/base/ranges.hpp"
#include "engine/base/text.hpp"
#include "frontends/common/desk/menu/file_chooser.hpp"
#include "frontends/common/desk/menu/pages.hpp"

#include <algorithm>
#include <array>

// How a program is to run, to be changed and started.
namespace fanfold::desk {
namespace {

const std::string not_given = "as usual";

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
    auto rows = vector_of(offered, [&](const Variant& variant) {
        return answer_row(variant.label, variant.argument, set);
    });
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
    const bool is_switch = option.value_name.empty();
    MenuRow row = value_row(option.label,
                            current.empty() ? (is_switch ? "off" : not_given)
                            : is_switch     ? "on"
                                            : current,
                            change, option.help);
    row.spans.back().style = current.empty() ? host_page::quiet : host_page::value;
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
        capitalised(operand.name), current.empty() ? "none" : current,
        [&switcher, draft, &operand, set](Menu& menu) {
            menu.open(file_page(switcher, FileQuestion::Kind::File, operand.help,
                                draft->program->variants(*switcher.environment().disk), set));
        },
        operand.help);
}

MenuRow program_row(ProgramSwitcher& switcher, const std::shared_ptr<Draft>& draft) {
    return value_row("Program", draft->program->title, [&switcher, draft](Menu& menu) {
        const auto titles = vector_of(catalogue_for(switcher.environment()), &Program::title);
        menu.open(choice_page(
            "Program", titles, draft->program->title, [&switcher, draft](const std::string& title) {
                const Program& program = *std::ranges::find(catalogue(), title, &Program::title);
                if (&program != draft->program) {
                    *draft = {&program, switcher.config_for(program).given};
                }
            }));
    });
}

/// The program's first few, or else all the others.
std::vector<MenuRow> option_rows(ProgramSwitcher& switcher, const std::shared_ptr<Draft>& draft,
                                 bool are_first) {
    constexpr std::size_t few = 5;
    Options options = draft->program->options();
    std::erase_if(options, [](const Option& option) { return option.label.empty(); });
    std::ranges::stable_partition(options, &Option::has_dial);
    const std::size_t first = std::min(few, options.size());
    options = std::move(options) + RunOptions().described_options();
    std::vector<MenuRow> rows;
    for (std::size_t index = 0; index < options.size(); ++index) {
        if (!options[index].label.empty() && (index < first) == are_first) {
            rows.push_back(option_row(switcher, draft, options[index]));
        }
    }
    return rows;
}

} // namespace

MenuPage program_page(ProgramSwitcher& switcher) {
    const RunConfig config = switcher.config_again();
    const auto draft = std::make_shared<Draft>(Draft{config.program, config.given});
    const MenuRow start = command_row(
        "Start with these settings",
        [&switcher, draft](Menu&) {
            switcher.start({*draft->program, draft->arguments});
        },
        switcher.running_program() != nullptr
            ? "The running program ends. Its unsaved work is kept on the disk."
            : "");
    const auto other_rows = [&switcher, draft, start](const std::string&) {
        std::vector<MenuRow> all = option_rows(switcher, draft, false);
        all.insert(all.begin(), start);
        return all;
    };
    const auto rows = [&switcher, draft, start, other_rows](const std::string&) {
        std::vector<MenuRow> all = {start, program_row(switcher, draft)};
        if (const std::optional<Operand>& operand = draft->program->operand) {
            all.push_back(operand_row(switcher, draft, *operand));
        }
        std::ranges::move(option_rows(switcher, draft, true), std::back_inserter(all));
        all.push_back(command_row("The printer, and more...", [other_rows](Menu& menu) {
            menu.open(
                {.heading = "These too are for the next start", .rows = other_rows, .picked = 1});
        }));
        return all;
    };
    return {.heading = "These are for the next start", .rows = rows, .picked = 1};
}

} // namespace fanfold::desk
