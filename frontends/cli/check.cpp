#include "engine/programs/word_files.hpp"
#include "frontends/cli/basic_source.hpp"
#include "frontends/cli/book/plan.hpp"
#include "frontends/cli/commands.hpp"
#include "frontends/cli/disk_inputs.hpp"
#include "frontends/cli/makers/word_source.hpp"
#include "frontends/common/desk/preferences.hpp"
#include "frontends/system/desktop/text_decoder.hpp"

namespace fanfold::cli {
namespace {

struct CheckRequest : Request {
    Options options() override {
        return basic.options() + Options{basic.file_option()} + word_list_group(lists);
    }

    BasicSource basic;
    ListOptions lists;
};

/// The engine reads neither of the first two.
std::string description_of(const File& file) {
    const FileKind& kind = kind_of(file, [](const FileKind& each) {
        return each.kind == Kind::Book || each.kind == Kind::Preferences ||
               each.describe != nullptr;
    });
    if (kind.kind == Kind::Preferences) {
        const desk::Preferences preferences = with_error_context(
            file.name, [&] { return desk::parse_preferences(file.bytes, file.decoder()); });
        return fmt::format("{}: Fanfold's preferences, which come to these:\n{}", file.name,
                           format_preferences(preferences));
    }
    return kind.kind == Kind::Book ? describe_book(file.name, file.bytes) : kind.describe(file);
}

int check(CheckRequest& request) {
    complete_list_options(request.lists, host_decoder(), Commas::Separate);
    File file = request.basic.read(
        select_file(input_files(), request.operand().text, request.basic.file).path);
    file.reading = request.lists;
    print_text(request.basic.dialect || !file.notation.empty()
                   ? describe_basic_in(file, request.basic.allowed())
                   : description_of(file));
    return 0;
}

} // namespace

Command check_command() {
    return running(check, {
                              .name = "check",
                              .summary = "Say what a file holds, or what is wrong with it",
                              .examples = {"fanfold check words.txt", "fanfold check 'MAZE#1.DAT'"},
                              .operands = {{"FILE",
                                            "A word list, maze, crossword, tape, listing or any "
                                            "other file that Fanfold reads",
                                            true}},
                          });
}

} // namespace fanfold::cli
