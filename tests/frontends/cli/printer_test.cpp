#include "engine/formats/printout/printed_pdf.hpp"
#include "tests/support/process.hpp"

#include <doctest/doctest.h>
#include <sys/stat.h>

#include <csignal>
#include <filesystem>
#include <fstream>

namespace fanfold::test {
namespace {

using namespace std::string_literals;
namespace fs = std::filesystem;

void append(const std::string& path, ByteView bytes) {
    std::ofstream(path, std::ios::binary | std::ios::app) << bytes;
}

struct Watching {
    void start(const std::string& source, const Command& options = {}) {
        Command command = {executable("fanfold"), "printer", source, "--disk", folder / "disk"};
        command.insert(command.end(), options.begin(), options.end());
        process.emplace(command);
    }

    std::optional<Printer> job(int number) const {
        const std::string path = folder / ("disk/printout" + std::to_string(number) + ".pdf");
        return fs::exists(path) ? printer_in_pdf(slurp(path)) : std::nullopt;
    }

    bool prints(int number, std::string_view text) const {
        return eventually([&] {
            const std::optional<Printer> printer = job(number);
            return printer && paper_text(printer->paper()) == text;
        });
    }

    TempFolder folder;
    std::optional<Process> process;
};

} // namespace

TEST_CASE_FIXTURE(Watching,
                  "the printer follows a file that appears, grows, and is emptied or replaced") {
    const std::string file = folder / "lpt1";
    start(file);
    append(file, "ONE\r\n\033");
    REQUIRE(prints(1, "ONE\n"));
    append(file, "ETWO\r\n");
    REQUIRE(prints(1, "ONE\nTWO\n"));
    spill(file, "A LONGER THIRD\r\n");
    REQUIRE(prints(1, "ONE\nTWO\nA LONGER THIRD\n"));
    spill(folder / "new", "4\r\n");
    fs::rename(folder / "new", file);
    REQUIRE(prints(1, "ONE\nTWO\nA LONGER THIRD\n4\n"));
    CHECK(job(1)->received() == "ONE\r\n\033ETWO\r\nA LONGER THIRD\r\n4\r\n");
    CHECK(slurp(file) == "4\r\n");
}

TEST_CASE_FIXTURE(Watching,
                  "a pause ends a job, and the next has its own line ends but the same type") {
    fs::create_directory(folder / "captures");
    spill(folder / "captures/old.prn", "OLD\r\n");
    start(folder / "captures");
    REQUIRE(eventually([&] { return has(process->err(), "Watching the folder"); }));
    spill(folder / "captures/shot.png", "PNG\r\n");
    spill(folder / "captures/a.prt", "\033EONE\rTWO\r");
    REQUIRE(prints(1, "ONE\nTWO\n"));
    REQUIRE(eventually([&] { return has(process->err(), "CR is taken to end each line"); }));
    spill(folder / "captures/b.prt", "A\233B\233");
    REQUIRE(prints(2, "A\nB\n"));
    CHECK(job(2)->paper().pages[0].strikes[0].style == type_style::emphasized);
    CHECK(prints(1, "ONE\nTWO\n"));
}

TEST_CASE_FIXTURE(Watching, "the printer takes a named pipe from one writer after another") {
    const std::string pipe = folder / "pipe";
    REQUIRE(mkfifo(pipe.c_str(), 0600) == 0);
    start(pipe, {"--printer", folder / "all.prn"});
    append(pipe, "ONE\r\n");
    append(pipe, "TWO\r\n");
    process->signal(SIGTERM);
    CHECK(process->wait() == 128 + SIGTERM);
    CHECK(slurp(folder / "all.prn") == "ONE\r\nTWO\r\n");
}

TEST_CASE_FIXTURE(Watching, "with no display, the printer writes what standard input brings") {
    const Outcome outcome =
        run_fanfold({"printer", "-", "--printer", folder / "a.txt"}, "\033:SPACE\r\n");
    CHECK(outcome.status == 0);
    CHECK(has(outcome.err, "--printer-model ibm"));
    CHECK(run_fanfold({"printer", "-", "--printer", folder / "a.txt", "--printer-model", "ibm"},
                      "\033:SPACE\r\n")
              .status == 0);
    CHECK(slurp(folder / "a.txt") == "SPACE\n");
    CHECK(has(
        run_fanfold({"printer", "-", "--disk", folder / "greek", "--code-page", "737"}, "\x83\r\n")
            .err,
        "the printer's type has no Δ"));
}

TEST_CASE_FIXTURE(Watching, "a job that passes the printer's limits goes on in another printout") {
    Bytes pages;
    for (std::size_t page = 0; page < Printer::page_limit + 10; ++page) {
        pages += "A\f";
    }
    REQUIRE(run_fanfold({"printer", "-", "--disk", folder / "disk"}, pages).status == 0);
    CHECK(job(1)->received() + job(2)->received() == pages);
}

TEST_CASE_FIXTURE(Watching,
                  "the printer never writes to its source, or reads a stranger's choice") {
    CHECK(run_fanfold({"printer", folder / "a.prn", "--printer", folder / "./a.prn"}).status == 2);
    CHECK(run_fanfold({"printer", folder.path() + '/', "--printer", folder / "a.txt"}).status == 2);
    const Outcome replay = run_fanfold({"printer", "--replay", "-"},
                                       "# fanfold printer\n# argument: secret.txt\nkeys:");
    CHECK(replay.status == 1);
    CHECK(has(replay.err, "cannot tell the printer to read"));
}

} // namespace fanfold::test
