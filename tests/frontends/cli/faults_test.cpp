#include "engine/base/text.hpp"
#include "frontends/system/files/folder_disk.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/process.hpp"

#include <doctest/doctest.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>

namespace fanfold::test {
namespace {

/// Leaves room for a message, but for none of the files.
void fill_the_disk() {
    constexpr rlimit room{200, 200};
    setrlimit(RLIMIT_FSIZE, &room);
}

void close_the_pipe() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) == 0) {
        close(ends[0]);
        dup2(ends[1], STDOUT_FILENO);
    }
}

} // namespace

TEST_CASE("a save that runs out of room says so, and leaves the old file whole") {
    const std::string fanfold = executable("fanfold");
    const std::string words = data_path("wordlists/months12.txt");
    const std::vector<std::pair<Command, std::string>> saves = {
        {{fanfold, "convert", data_path("saved/crossword.ipuz")}, ".p .wav .puz .ipuz .pdf"},
        {{fanfold, "convert", data_path("saved/crypsrch.prn")}, ".txt .pdf .png .svg"},
        {{fanfold, "make", "maze", "--from", data_path("saved/medium-7.DAT"), "-o"}, ".DAT .txt"},
        {{fanfold, "make", "wordsearch", words, "--seed", "1", "-o"}, ".txt .html .json"}};
    for (const auto& [start, extensions] : saves) {
        for (const std::string& extension : split(extensions, ' ')) {
            const TempFolder folder;
            Command command = start;
            command.push_back(folder / ("kept" + extension));
            spill(command.back(), "old");
            Process process(command, "", fill_the_disk);
            INFO(join(command, " "));
            CHECK(process.wait() == 1);
            CHECK(has(process.err(), "cannot be written"));
            CHECK(slurp(command.back()) == "old");
        }
    }
}

TEST_CASE("a read-only folder is named as the cause") {
    const TempFolder folder;
    std::filesystem::permissions(folder.path(), std::filesystem::perms(0555));
    // Root may write anywhere, but not as another user.
    constexpr uid_t nobody = 65534;
    const bool is_root = geteuid() == 0;
    REQUIRE((!is_root || seteuid(nobody) == 0));
    HostFiles files;
    const std::string writing = error_from([&] { files.write(folder / "a", ""); });
    const std::string locking = error_from([&] { files.with_lock(folder / "a", [] {}); });
    REQUIRE((!is_root || seteuid(0) == 0));
    CHECK(writing == folder / "a: cannot be written: permission denied");
    CHECK(locking == writing);
}

TEST_CASE("a closed pipe is reported") {
    for (Command command :
         std::vector<Command>{{"check", data_path("saved/medium-7.DAT")},
                              {"make", "wordsearch", data_path("wordlists/months12.txt")},
                              {"--replay", data_path("saved/crypsrch.rec")}}) {
        command.insert(command.begin(), executable("fanfold"));
        Process process(command, "", close_the_pipe);
        CHECK(process.wait() == 1);
        CHECK(has(process.err(), "standard output: cannot be written: the pipe was closed"));
    }
}

} // namespace fanfold::test
