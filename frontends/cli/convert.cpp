#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/devices/page_text.hpp"
#include "engine/formats/printout/reprint.hpp"
#include "engine/formats/zx81/tape_file.hpp"
#include "engine/programs/crossword/files/crossword_file.hpp"
#include "frontends/cli/basic_source.hpp"
#include "frontends/cli/commands.hpp"
#include "frontends/cli/disk_inputs.hpp"
#include "frontends/cli/pages/crossword_pages.hpp"
#include "frontends/cli/pages/maze_pages.hpp"
#include "frontends/cli/pages/page_output.hpp"
#include "frontends/common/run/printer_options.hpp"
#include "frontends/system/desktop/text_decoder.hpp"
#include "frontends/system/files/output_file.hpp"

#include <algorithm>

namespace fanfold::cli {
namespace {

const std::string for_basic = "Options for a BASIC program";
const std::string for_printer = "Options for printer bytes";
const std::string for_pages = "Options for the pages of a crossword or a maze";

struct ConvertRequest : CrosswordPages {
    Options options() override {
        Options printers =
            printer.switches() + Options{printer.line_end_option(), printer.stationery_option()};
        Options pages = Options{unused_option()} + page_options();
        // One --paper serves both the printer and the typeset pages.
        const std::array papers = {*find_option(printers, "paper"), *find_option(pages, "paper")};
        const auto set_paper = [this, papers](const Argument& given) {
            paper = ascii_lower(given.text);
            papers[failure_of([&] { papers[0].set(given); }) || paper == "letter" || paper == "a4"
                       ? 1
                       : 0]
                .set(given);
        };
        for (Options* group : {&printers, &pages}) {
            std::erase_if(*group, [](const Option& option) { return option.name == "paper"; });
        }
        return Options{{"paper", "SIZE",
                        "The size of the pages: letter or a4; for printer bytes also roll or "
                        "silver, and for puzzles a5, half-letter or such as 6x9in",
                        set_paper},
                       text_option("encoding", "NAME",
                                   "The encoding of the text in a .puz or .ipuz, such as macintosh",
                                   encoding),
                       basic.file_option()} +
               in_group(for_basic, basic.options()) + in_group(for_printer, printers) +
               in_group(for_pages, pages);
    }

    /// Throws UsageError for any option of another group, unless it is `exception`.
    void allow_only(const std::string& group, std::string_view exception = "") {
        const auto refuse = [](const std::string& option, const std::string& heading) {
            refuse_option(option, "is" + heading.substr(heading.find(' ')));
        };
        for (const Option& option : options()) {
            if (was_given(option.name) && !option.group.empty() && option.group != group &&
                option.name != exception) {
                refuse(option.name, option.group);
            }
        }
        const bool suits_printer = printer.stock.has_value();
        const bool suits_pages = printer.stock != Stock::Roll && printer.stock != Stock::Silver;
        if (!paper.empty() &&
            !(group == for_printer ? suits_printer : group == for_pages && suits_pages)) {
            refuse("paper " + paper, suits_printer ? for_printer : for_pages);
        }
    }

    BasicSource basic;
    PrinterOptions printer;
    std::string paper;
};

void print_stream(ConvertRequest& request) {
    request.allow_only(for_printer);
    const PrinterSetup setup = request.printer.setup(Stock::Letter, host_decoder());
    const Bytes bytes = read_input(request.from, Printer::byte_limit);
    const auto [printer, notices] = with_error_context(request.from, [&] {
        using enum printout::OtherLineEnd;
        return printout::reprint(bytes, setup, request.printer.line_end ? Ignore : Mention);
    });
    tell_about(request.from, notices);
    if (printer.paper().pages.empty()) {
        throw Error("{}: nothing is printed in it", request.from);
    }
    if (extension_of(request.output) == ".txt" && has_graphics(printer.paper())) {
        tell(fmt::format("{}: plain text leaves out the graphics; a .pdf or .png has them",
                         request.output));
    }
    write_printout(request.output, printer);
}

std::vector<Dialect> dialects_writing(const std::string& target) {
    std::vector<Dialect> writers = dialects();
    std::erase_if(writers,
                  [&](const Dialect& dialect) { return !has_extension(dialect.targets, target); });
    return writers;
}

// Each of these returns where it wrote.

std::string convert_program(const ConvertRequest& request, const File& file) {
    Notes notes;
    const Bytes result =
        agreed_result(file, request.basic.allowed(dialects_writing(request.output)), notes,
                      [&](const Dialect& dialect, Notes& own) {
                          return dialect.convert(file, request.output, own);
                      });
    tell_about(file.name, notes);
    write_file(request.output, result);
    return request.output;
}

std::string convert_crossword(ConvertRequest& request) {
    request.allow_only(for_basic, "no-key");
    request.refuse_keyless_tape(request.output);
    const File file = request.basic.read(request.from);
    if (zx81::is_tape_file(request.output) && !file_kind(Kind::Crossword).recognises(file)) {
        return convert_program(request, file);
    }
    crossword::Changes changes;
    const crossword::Tape contents =
        crossword::read_crossword(file.name, file.bytes, changes, file.decoder(), request.encoding);
    tell_about(file.name, changes);
    write_file(request.output, request.file_of(request.output, contents));
    return request.output;
}

std::string publish_crossword(ConvertRequest& request) {
    request.allow_only(for_pages);
    if (page_format_of(extension_of(request.output))) {
        request.settle(extension_of(request.output));
        request.read_inputs();
        const typeset::PuzzlePages sheets = request.make_sheets(0);
        PageOutput pages(request, sheets.puzzle.title);
        pages.add(sheets);
        return pages.finish();
    }
    request.settle(".html");
    crossword::Crossword puzzle = request.read();
    puzzle.title = request.title.value_or(puzzle.title);
    request.unused = request.unused.value_or(typeset::default_unused(puzzle));
    write_file(request.output, request.playable_page({&puzzle, 1}));
    return request.output;
}

std::string print_maze(ConvertRequest& request) {
    request.allow_only(for_pages);
    MazeRequest mazes;
    static_cast<PageRequest&>(mazes) = request;
    mazes.from = request.from;
    mazes.prepare(extension_of(request.output));
    return mazes.write_pages(mazes.make_all());
}

[[noreturn]] void refuse_extensions(const ConvertRequest& request) {
    std::string known;
    for (const FileKind& kind : file_kinds()) {
        known += kind.targets.empty() ? "" : fmt::format("\n  {} to {}", kind.title, kind.targets);
    }
    for (const Dialect& dialect : dialects()) {
        known += fmt::format("\n  {} to {}", dialect.title, dialect.targets);
    }
    throw UsageError("cannot convert {} to {}. The names' endings choose one of these:{}",
                     request.from, request.output, known);
}

int convert(ConvertRequest& request) {
    const std::string& source = request.from = request.basic.path_in(request.operands[0].text);
    const std::string& target = request.output = request.operands[1].text;
    if (!request.encoding.empty() && !has_extension(".puz .ipuz", source)) {
        refuse_option("encoding", "is for a .puz or an .ipuz");
    }
    const auto found = std::ranges::find_if(file_kinds(), [&](const FileKind& kind) {
        return kind.is_named(source) && has_extension(kind.targets, target);
    });
    std::string files;
    if (found == file_kinds().end()) {
        // A listing may have any other name.
        if (has_extension(".puz .ipuz .prn .html .htm .pdf .svg .png", source) ||
            dialects_writing(target).empty()) {
            refuse_extensions(request);
        }
        request.allow_only(for_basic);
        files = convert_program(request, request.basic.read(source));
    } else if (found->kind == Kind::PrinterBytes) {
        print_stream(request);
        return 0;
    } else {
        files = found->kind == Kind::Maze ? print_maze(request)
                : found->is_named(target) ? convert_crossword(request)
                                          : publish_crossword(request);
    }
    tell("Wrote " + files);
    return 0;
}

} // namespace

Command convert_command() {
    return running(
        convert,
        {
            .name = "convert",
            .summary = "Convert a crossword, maze, BASIC program or printout",
            .examples = {"fanfold convert puzzle.puz tape.wav",
                         "fanfold convert listing.bas tape.p",
                         "fanfold convert --pitch elite solution.prn solution.pdf"},
            .operands = {{"IN",
                          "A crossword (.p .wav .puz .ipuz), a maze (.DAT), a tape or listing, or "
                          "printer bytes (.prn)",
                          true},
                         {"OUT",
                          "A crossword; a tape or listing; pages as .pdf .png or .svg; for a "
                          "crossword also .html, and for printer bytes .txt",
                          true}},
        });
}

} // namespace fanfold::cli
