#include "engine/base/text.hpp"
#include "engine/formats/dropfile/drop_file.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace fanfold::test {
namespace {

Caller read_sample(const std::string& path) {
    return read_drop_file(drop_format_of(path.substr(path.find('/') + 1)).value(),
                          slurp(data_path("dropfiles/" + path)));
}

std::string alias_in(const nlohmann::json& facts) {
    if (!facts.contains("first_name")) {
        return facts.value("alias", facts.value("line10", ""));
    }
    // No sample has two different names.
    return facts.at("first_name");
}

} // namespace

TEST_CASE("every sample drop file reads as expected.json says") {
    const auto expected = nlohmann::json::parse(slurp(data_path("dropfiles/expected.json")));
    REQUIRE(expected.size() == 17);
    for (const auto& sample : expected.items()) {
        CAPTURE(sample.key());
        const nlohmann::json& facts = sample.value();
        const Caller caller = read_sample(sample.key());
        CHECK(caller.alias == alias_in(facts));
        CHECK(caller.real_name == facts.value("real_name", facts.value("line10", "")));
        CHECK(caller.time_left.count() == facts.at("seconds_left").get<int>());
        CHECK(caller.ansi == facts.at("ansi").get<bool>());
        CHECK(caller.node.value_or(-99) == facts.value("node", -99));
        CHECK(caller.telnet == (facts.value("comm_type", 0) == 2));
        CHECK(caller.handle.value_or(-99) == facts.value("handle", -99));
    }
}

TEST_CASE("a drop file reads the same with other line ends, a mark, spaces or Ctrl-Z") {
    const std::string file = slurp(data_path("dropfiles/synchronet-52/DOOR.SYS"));
    const std::vector<std::string> lines = split_lines(file);
    for (const std::string& variant :
         {join(lines, "\r"), join(lines, "  \r\n"), join(lines, "\r\r\n"), "\xEF\xBB\xBF" + file,
          "\n" + file + "\x1A"}) {
        CHECK(read_drop_file(DropFormat::DoorSys, variant) ==
              read_sample("synchronet-52/DOOR.SYS"));
    }
}

TEST_CASE("DOOR.SYS with no graphics, but ANSI on line 39, is a caller without colour") {
    std::vector<std::string> lines =
        split_lines(slurp(data_path("dropfiles/synchronet-52/DOOR.SYS")));
    lines[19] = "NG";
    lines[38] = "Y";
    const Caller caller = read_drop_file(DropFormat::DoorSys, join(lines, "\n"));
    CHECK(caller.ansi);
    CHECK(caller.mono);
}

TEST_CASE("controls in an alias do not shift the lines after it") {
    const Caller caller = read_drop_file(
        DropFormat::Door32Sys, "0\n0\n0\nBBS\n1\nReal\nE\x1b\r\f\x1av\u2028e\n5\n45\n1\n2\n");
    CHECK(caller.alias == "Eve");
    CHECK(caller.time_left == std::chrono::minutes(45));
}

TEST_CASE("DORINFO's two names are joined, and the real name stands in for no alias") {
    CHECK(read_drop_file(DropFormat::DorinfoDef, "B\nS\nS\nCOM1\n0\n0\nTIN\nHERON\nX\n1\n5\n9\n")
              .alias == "TIN HERON");
    CHECK(read_drop_file(DropFormat::Door32Sys, "0\n0\n0\nBBS\n1\nReal\n\n5\n45\n1\n2\n").alias ==
          "Real");
}

TEST_CASE("a broken drop file is refused by line, and is never quoted") {
    CHECK(error_from([] { read_drop_file(DropFormat::Door32Sys, "2\n-1\n"); }) ==
          "line 3: the file ends here, but needs 10 lines");
    const std::string secrets = join(std::vector<std::string>(52, "SECRET"), "\n");
    for (const DropFormat format : {DropFormat::Door32Sys, DropFormat::ChainTxt,
                                    DropFormat::DoorSys, DropFormat::DorinfoDef}) {
        const std::string message = error_from([&] { read_drop_file(format, secrets); });
        CHECK(has(message, "the time left must be a number"));
        CHECK_FALSE(has(message, "SECRET"));
    }
}

} // namespace fanfold::test
