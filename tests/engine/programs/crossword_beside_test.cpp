#include "engine/base/random.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/recording/key_names.hpp"
#include "engine/programs/catalogue.hpp"
#include "engine/programs/files/file_kinds.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/play.hpp"

#include <doctest/doctest.h>

namespace fanfold::test {
namespace {

/// A listing of our own that draws the menu, and answers any key with a page that is wrong.
constexpr std::string_view stand_in = R"(5000 CLS
5010 PRINT AT 3,4;"% W% ";AT 4,3;"CROSS (C) C. JONES";AT 5,4;"% R% "
5020 PRINT AT 6,5;"DO YOU WANT TO....";AT 8,5;"1 - SOLVE A PUZZLE?"
5030 PRINT AT 10,5;"2 - SAVE A PUZZLE?";AT 12,5;"3 - WRITE A NEW PUZZLE?"
5040 PRINT AT 14,5;"4 - SEE THE ANSWERS?"
5050 IF INKEY$="" THEN GOTO 5050
5060 CLS
5070 PRINT "START TAPE AND THEN PRESS Z";AT 5,0;"M = MENU"
5080 GOTO 5080
)";

struct Beside : Play {
    explicit Beside(std::string_view listing = stand_in) : Play(crossword::program()) {
        files.write("x.bas", listing);
        settings.options["beside"] = "x.bas";
    }
};

/// Notes where the port is each time that a paused listing holds it.
class Stepper : public ScriptedHost, public Debugger {
public:
    using ScriptedHost::ScriptedHost;
    Debugger& debugger() override { return *this; }
    void show_listing(const ProgramListing* listing) override { listing_ = listing; }
    bool is_paused() const override { return true; }
    void wait_for_step() override { firsts.push_back(listing_->ported_lines()->first); }

    std::vector<int> firsts;

private:
    const ProgramListing* listing_ = nullptr;
};

/// Mostly keys that some prompt wants. No quote is rubbed out and no size is a sum, since the port
/// does not evaluate what is typed.
std::string random_keys(Random& random) {
    std::string keys = fmt::format("3YREF<enter>{}<enter>", 5 + random.below(3));
    const std::vector<std::string> choices =
        split("<enter>Y <enter>Y <enter>Y <enter>N <enter> A B C D E M X 1 2 4 5 1A1A 1D1A AB CAT "
              "A.B DOGS",
              ' ');
    for (int count = 0; count < 150; ++count) {
        keys += '\n' + random.pick(choices);
    }
    return keys;
}

} // namespace

TEST_CASE_FIXTURE(Beside, "the original runs beside the port, and only what differs is marked") {
    press("2");
    CHECK(screens.front().should_match_original);
    CHECK(screens.front().differences_from(*screens.front().original).empty());
    CHECK(screens.back().differences_from(*screens.back().original) == std::vector<Point>{{26, 0}});
}

TEST_CASE_FIXTURE(Beside, "beside its original, the port is strict") {
    CHECK(has(press("4").text(), "2/60"));
}

TEST_CASE("some other program beside the port is said not to be the original") {
    const std::string doubt = "x.bas: this does not seem to be the original listing";
    CHECK(has(Beside("10 PRINT 1\n").press("").notices, doubt));
    CHECK_FALSE(has(Beside().press("").notices, doubt));
}

TEST_CASE_FIXTURE(Beside, "a listing that is only shown follows each step of the port") {
    add_samples(disk);
    settings = {.arguments = {"COFFEE.P"}, .options = {{"listing", "x.bas"}}};
    Stepper host({parse_keys("1A1AC")}, [](std::size_t, const Screen&) { return true; });
    CHECK_THROWS_AS(run_on(host), EndOfInput);
    CHECK(host.firsts == std::vector{5000, 3200, 50, 220, 1300, 3250, 1300, 3300, 3320, 1300, 1160,
                                     3380, 1600, 1300, 3250});
}

TEST_CASE("only Crossword's own listing is taken for its original") {
    const auto kind = [](const std::string& name, ByteView bytes) {
        return kind_of({name, Bytes(bytes)}, [](const FileKind&) { return true; }).kind;
    };
    CHECK(kind("x.bas", stand_in) == Kind::Original);
    CHECK(kind("x.bas", "10 PRINT 1\n20 GOTO 10\n") == Kind::Listing);
    CHECK(kind("a.p", slurp(data_path("zx81/seven.p"))) == Kind::Crossword);
}

TEST_CASE("random keys give the same screens in the original and the port" *
          doctest::skip(!corpus_path(""))) {
    for (int seed = 0; seed < 12; ++seed) {
        Random random(seed);
        Beside both(slurp(*corpus_path("../originals/crossword-restored.bas")));
        both.press(random_keys(random));
        REQUIRE(both.screens.size() > 150);
        for (const Screen& screen : both.screens) {
            REQUIRE_MESSAGE(screen.differences_from(*screen.original).empty(), "seed ", seed, "\n",
                            screen.text(), screen.original->text());
        }
    }
}

} // namespace fanfold::test
