#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/printout/comparison.hpp"
#include "engine/programs/files/file_kinds.hpp"
#include "frontends/cli/commands.hpp"
#include "frontends/cli/disk_inputs.hpp"
#include "frontends/cli/surfaces.hpp"
#include "frontends/common/desk/comparison_mode.hpp"
#include "frontends/common/run/printer_options.hpp"
#include "frontends/system/desktop/text_decoder.hpp"
#include "frontends/system/environment/host_environment.hpp"
#include "frontends/system/files/console.hpp"
#include "frontends/system/files/progress_line.hpp"

namespace fanfold::cli {
namespace {

constexpr std::size_t max_differences_shown = 20;
/// The printer's longest line. Text may have longer ones, of which this much is shown.
constexpr std::size_t max_columns_shown = 160;

struct CompareRequest : Request {
    Options options() override {
        return Options{flag_option("show",
                                   "Put the two papers side by side, with the differences marked",
                                   shows),
                       flag_option("layout",
                                   "Compare only where things are printed: any letter, digit or "
                                   "asterisk counts as any other",
                                   is_layout),
                       flag_option("ignore-blank-lines",
                                   "Extra blank lines and page breaks are no difference",
                                   ignores_blank_lines)} +
               in_group("The printer's switches, for its bytes", printer.switches());
    }

    bool shows = false;
    bool is_layout = false;
    bool ignores_blank_lines = false;
    PrinterOptions printer;
};

printout::Capture open_capture(const std::string& name, const PrinterSetup& setup) {
    Bytes bytes = read_input(name, printout::capture_limit_for(name));
    return with_error_context(name, [&] {
        return printout::read_capture(name, std::move(bytes), setup, host_decoder());
    });
}

std::string shown_difference(const printout::Difference& difference) {
    const std::vector<std::size_t>& columns = difference.columns;
    const std::size_t start =
        columns.empty() ? 0 : columns.front() / max_columns_shown * max_columns_shown;
    const auto part = [start](std::u32string_view line) {
        return to_utf8(line.substr(std::min(start, line.size()), max_columns_shown));
    };
    std::string text = difference.words + '\n';
    for (const int side : {0, 1}) {
        if (const std::optional<std::u32string>& line = difference.sides[side].text) {
            text += fmt::format("{} |{}\n", "AB"[side], part(*line));
        }
    }
    std::u32string marks(columns.empty() ? 0 : columns.back() + 1, ' ');
    for (const std::size_t marked : columns) {
        marks[marked] = '^';
    }
    return marks.empty() ? text : fmt::format("{}   {}\n", text, part(marks));
}

std::string report_of(const printout::Comparison& result, const printout::Names& names) {
    if (result.count == 0) {
        std::string report = verdict_of(result, names) + '\n';
        for (const std::size_t side : {0, 1}) {
            report += result.doubts[side].empty()
                          ? ""
                          : fmt::format("{}: {}\n", names[side], result.doubts[side]);
        }
        return report;
    }
    std::string report =
        fmt::format("A is {}, of {}\nB is {}, of {}\n\n", names[0],
                    counted(result.pages[0], "page"), names[1], counted(result.pages[1], "page"));
    for (const printout::Difference& difference : result.first) {
        report += shown_difference(difference);
    }
    if (result.count > result.first.size()) {
        report += fmt::format("Those are the first {} of {} differences, and --show marks more\n",
                              result.first.size(), result.count);
    }
    return fmt::format("{}\n{}\n", report, verdict_of(result));
}

void show_side_by_side(desk::Compared compared, const printout::CompareOptions& options) {
    display::Fonts fonts = user_fonts();
    const StopSignals signals;
    const std::unique_ptr<desk::Surface> surface = open_surface(false, fonts, signals);
    if (!surface) {
        throw Error("--show: {}", lack_of_surface(false));
    }
    desk::Desk desk(*surface, fonts, host_environment(".", host_decoder()),
                    user_preferences(host_decoder()));
    desk::compare_alone(desk, std::move(compared), options);
}

int compare_printouts(CompareRequest& request) {
    const printout::Names names = {request.operands[0].text, request.operands[1].text};
    for (const std::string& name : names) {
        if (!has_extension(printout::comparable_extensions(), name)) {
            throw UsageError("cannot compare {}: a printout's name ends in one of {}", name,
                             printout::comparable_extensions());
        }
    }
    const PrinterSetup setup = request.printer.setup(Stock::Letter, host_decoder());
    std::optional<ProgressLine> progress("Comparing");
    printout::Capture a = open_capture(names[0], setup);
    printout::Capture b = open_capture(names[1], setup);
    const printout::CompareOptions options{request.is_layout ? printout::Likeness::Layout
                                                             : printout::Likeness::Exact,
                                           request.ignores_blank_lines, max_differences_shown};
    const printout::Comparison result = compare(a, b, options, {"A", "B"}, names);
    progress.reset();
    tell_about(names[0], result.notices[0]);
    tell_about(names[1], result.notices[1]);
    print_text(printable(report_of(result, names)));
    if (request.shows) {
        show_side_by_side({{std::move(a), std::move(b)}, {"A", "B"}, names}, options);
    }
    return result.is_same() ? 0 : 1;
}

} // namespace

Command compare_command() {
    return running(
        compare_printouts,
        {
            .name = "compare",
            .summary = "Show where two printouts differ",
            .examples = {"fanfold compare old.prn new.prn --show",
                         "fanfold compare ours.txt capture.prn --layout"},
            .operands = {{"A", "A printer's bytes (such as .prn), text (.txt) or a printout's PDF",
                          true},
                         {"B", "Another, of any kind", true}},
        });
}

} // namespace fanfold::cli
