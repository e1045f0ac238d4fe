#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/printout/comparison.hpp"
#include "frontends/cli/commands.hpp"
#include "frontends/cli/disk_inputs.hpp"
#include "frontends/common/run/printer_options.hpp"
#include "frontends/system/desktop/text_decoder.hpp"
#include "frontends/system/files/console.hpp"

namespace fanfold::cli {
namespace {

constexpr std::size_t max_differences_shown = 20;
/// The printer's longest line. Text may have longer ones, of which this much is shown.
constexpr std::size_t max_columns_shown = 160;

struct CompareRequest : Request {
    Options options() override {
        return Options{flag_option("layout",
                                   "Compare only where things are printed: any letter, digit or "
                                   "asterisk counts as any other",
                                   is_layout)} +
               in_group("The printer's switches, for a .prn", printer.switches());
    }

    bool is_layout = false;
    PrinterOptions printer;
};

printout::Capture read_capture(const std::string& name, const PrinterSetup& setup) {
    const Bytes bytes = read_input(name, Printer::byte_limit);
    printout::Capture capture = with_error_context(name, [&] {
        return extension_of(name) == ".txt" ? printout::read_text(bytes, setup, host_decoder())
                                            : printout::read_stream(bytes, setup);
    });
    if (printout::inked_pages(capture) == 0) {
        capture.notices.emplace_back("nothing is printed in it");
    }
    tell_about(name, capture.notices);
    return capture;
}

std::string shown_difference(const printout::Difference& difference) {
    const std::size_t column = difference.columns.front();
    std::string text = fmt::format("Page {}, line {}, column {}", difference.page + 1,
                                   difference.line + 1, column + 1);
    if (!difference.details[0].empty()) {
        text += fmt::format(": A has {}; B has {}", difference.details[0], difference.details[1]);
    }
    const std::size_t start = column / max_columns_shown * max_columns_shown;
    const auto part = [start](std::u32string_view line) {
        return to_utf8(line.substr(std::min(start, line.size()), max_columns_shown));
    };
    std::u32string marks(difference.columns.back() + 1, ' ');
    for (const std::size_t marked : difference.columns) {
        marks[marked] = '^';
    }
    return fmt::format("{}\nA |{}\nB |{}\n   {}\n", text, part(difference.texts[0]),
                       part(difference.texts[1]), part(marks));
}

int compare_printouts(CompareRequest& request) {
    const std::array names = {request.operands[0].text, request.operands[1].text};
    for (const std::string& name : names) {
        if (extension_of(name) != ".prn" && extension_of(name) != ".txt") {
            throw UsageError("cannot compare {}: a printout's name ends in .prn for a printer's "
                             "bytes, or in .txt",
                             name);
        }
    }
    const PrinterSetup setup = request.printer.setup(Stock::Letter);
    printout::Capture a = read_capture(names[0], setup);
    printout::Capture b = read_capture(names[1], setup);
    const std::string heading =
        fmt::format("A is {}, of {}\nB is {}, of {}\n\n", names[0], counted(inked_pages(a), "page"),
                    names[1], counted(inked_pages(b), "page"));
    const std::string& plain = names[a.has_strikes ? 1 : 0];
    const bool is_layout = request.is_layout;
    const printout::Comparison result = printout::compare(
        std::move(a), std::move(b),
        is_layout ? printout::Likeness::Layout : printout::Likeness::Exact, max_differences_shown);
    if (result.lost_overstrikes) {
        tell(
            fmt::format("{}: it is plain text, so overstrikes count only by how they look", plain));
    }
    if (result.lost_styles) {
        tell(fmt::format("{}: it is plain text, so styles of type do not count", plain));
    }
    std::string doubts;
    for (const std::size_t side : {0, 1}) {
        if (!result.doubts[side].empty()) {
            doubts += fmt::format("{}: {}\n", names[side], result.doubts[side]);
        }
    }
    if (result.lines_that_differ == 0 && !doubts.empty()) {
        print_text(printable(fmt::format("{} and {} may differ in what was not printed\n{}",
                                         names[0], names[1], doubts)));
        return 1;
    }
    if (result.lines_that_differ == 0) {
        print_text(printable(fmt::format("{} and {} {}\n", names[0], names[1],
                                         is_layout ? "have the same layout" : "are the same")));
        return 0;
    }
    std::string report = heading;
    for (const printout::Difference& difference : result.first) {
        report += shown_difference(difference);
    }
    report +=
        fmt::format("\nThey differ in {}{}\n", counted(result.lines_that_differ, "line"),
                    result.lines_that_differ > result.first.size()
                        ? fmt::format(", of which these are the first {}", result.first.size())
                        : "");
    print_text(printable(report));
    return 1;
}

} // namespace

Command compare_command() {
    return running(compare_printouts,
                   {
                       .name = "compare",
                       .summary = "Show where two printouts differ",
                       .examples = {"fanfold compare old.prn new.prn",
                                    "fanfold compare ours.txt capture.prn --layout"},
                       .operands = {{"A", "A printer's bytes (.prn), or text (.txt)", true},
                                    {"B", "Another, of either kind", true}},
                   });
}

} // namespace fanfold::cli
