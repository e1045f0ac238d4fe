#include "engine/base/text.hpp"
#include "frontends/common/desk/menu/file_chooser.hpp"
#include "frontends/common/desk/menu/pages.hpp"

#include <algorithm>
#include <array>

// Whatever the command line can say about a run, to be changed and started.
namespace fanfold::desk {
namespace {

const std::string not_given = "(not given)";

/// Other tabs and keys stand for these.
constexpr auto options_elsewhere = std::to_array<std::string_view>(
    {"terminal", "disk", "cassette", "rom", "replay", "compare", "screenshot"});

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

MenuPage typing_page(const ProgramOption& option, const std::string& current, const SetValue& set) {
    const auto rows = [set](const std::string& typed) {
        return typed.empty() ? std::vector{answer_row(not_given, "", set)}
                             : std::vector{answer_row("Use this", typed, set),
                                           answer_row(not_given, "", set)};
    };
    return {"--" + option.name, rows, option.help, option.value_name, current};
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

void set_option(Arguments& arguments, const ProgramOption& option, const std::string& value) {
    const std::optional<std::int64_t> number = parse_integer(value);
    if (value.empty() || value == not_given) {
        arguments.options.erase(option.name);
    } else if (const auto range = option.range;
               range && !(number && *number >= range->least && *number <= range->most)) {
        throw Error("--{} takes a whole number from {} to {}", option.name, range->least,
                    range->most);
    } else {
        arguments.options[option.name] = value;
    }
}

MenuRow option_row(ProgramSwitcher& switcher, const std::shared_ptr<Draft>& draft,
                   const ProgramOption& option) {
    const std::string current = draft->arguments.text(option.name);
    const SetValue set = [draft, &option](const std::string& value) {
        set_option(draft->arguments, option, value);
    };
    const auto change = [&switcher, &option, current, set](Menu& menu) {
        if (option.value_name.empty()) {
            set(current.empty() ? "yes" : "");
        } else if (!option.choices.empty()) {
            std::vector<std::string> values = option.choices;
            values.insert(values.begin(), not_given);
            menu.open(choice_page(option.help, values, current.empty() ? not_given : current, set));
        } else if (option.value_name == "FILE") {
            const bool is_output = option.name == "printer" || option.name == "record";
            menu.open(file_page(
                switcher, is_output ? FileQuestion::Kind::NewFile : FileQuestion::Kind::File,
                option.help,
                option.variants != nullptr ? option.variants(switcher.equipment().disk)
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
        std::vector<std::string>& operands = draft->arguments.operands;
        operands.resize(value.empty() ? 0 : std::max<std::size_t>(operands.size(), 1));
        if (!value.empty()) {
            operands.front() = value;
        }
    };
    const std::string current = join(draft->arguments.operands, " ");
    return value_row(
        capitalised(operand.name), current.empty() ? "-" : current,
        [&switcher, draft, &operand, set](Menu& menu) {
            menu.open(file_page(switcher, FileQuestion::Kind::File, operand.help,
                                draft->program->variants(switcher.equipment().disk), set));
        },
        operand.help);
}

MenuRow program_row(ProgramSwitcher& switcher, const std::shared_ptr<Draft>& draft) {
    return value_row("Program", draft->program->title, [&switcher, draft](Menu& menu) {
        std::vector<std::string> titles;
        for (const Program& program : catalogue()) {
            titles.push_back(program.title);
        }
        menu.open(choice_page(
            "Program", titles, draft->program->title, [&switcher, draft](const std::string& title) {
                const Program& program = *std::ranges::find(catalogue(), title, &Program::title);
                if (&program != draft->program) {
                    *draft = {&program, switcher.request_for(program, {}).arguments};
                }
            }));
    });
}

void start_draft(ProgramSwitcher& switcher, const Draft& draft) {
    for (const ProgramOption& option : draft.program->options) {
        for (const std::string& other : option.excludes) {
            if (draft.arguments.has(option.name) && draft.arguments.has(other)) {
                throw Error("--{} cannot be given with --{}", option.name, other);
            }
        }
    }
    switcher.start({*draft.program, draft.arguments});
}

} // namespace

MenuPage options_page(ProgramSwitcher& switcher) {
    const RunRequest request = switcher.request_again();
    const auto draft = std::make_shared<Draft>(Draft{request.program, request.arguments});
    const auto rows = [&switcher, draft](const std::string&) {
        const bool is_running = switcher.running_program() != nullptr;
        std::vector<MenuRow> all = {
            command_row(
                "Start with these options",
                [&switcher, draft](Menu&) { start_draft(switcher, *draft); },
                is_running ? "The running program ends. Its unsaved work is kept on the disk."
                           : ""),
            program_row(switcher, draft)};
        if (const std::optional<Operand>& operand = draft->program->argument) {
            all.push_back(operand_row(switcher, draft, *operand));
        }
        for (const auto* options : {&draft->program->options, &common_options()}) {
            for (const ProgramOption& option : *options) {
                if (std::ranges::find(options_elsewhere, option.name) == options_elsewhere.end()) {
                    all.push_back(option_row(switcher, draft, option));
                }
            }
        }
        return all;
    };
    return {.heading = "The command line's options, for the next start. Those in grey are not set",
            .rows = rows,
            .picked = 1};
}

} // namespace fanfold::desk
