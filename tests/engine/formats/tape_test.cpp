#include "engine/base/assets.hpp"
#include "engine/base/text.hpp"
#include "engine/basic/zx81/core/five_bytes.hpp"
#include "engine/basic/zx81/text/tokeniser.hpp"
#include "engine/formats/wav/wav.hpp"
#include "engine/formats/zx81/cassette.hpp"
#include "engine/formats/zx81/tape_file.hpp"
#include "engine/programs/crossword/files/crossword_file.hpp"
#include "tests/support/crosswords.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>

#include <cmath>

using namespace fanfold;
using namespace fanfold::crossword;
using namespace fanfold::test;
using namespace std::string_literals;

namespace {

Bytes seven_p() {
    return slurp(data_path("zx81/seven.p"));
}

Tape read(std::string_view name, ByteView bytes) {
    Changes changes;
    return read_crossword(name, bytes, changes);
}

Bytes written(std::string_view name, const Tape& tape) {
    Changes changes;
    return write_crossword(name, tape, changes);
}

std::string refusal_of(std::string_view name, ByteView bytes) {
    return error_from([&] { read(name, bytes); });
}

struct Recorder {
    int rate = 22'050;
    double speed = 1;
    double level = 0.5;
    double noise = 0;
    double hum = 0;
    /// What each channel has of the signal.
    std::vector<double> channels = {1};
};

/// A 16-bit WAV of the signal that was measured from the ROM's SAVE, made without our writer.
Bytes record(ByteView bytes, const Recorder& recorder) {
    Random random(1);
    Bytes data;
    double microseconds = 0;
    int frame = 0;
    const auto hold = [&](double level, double time) {
        for (microseconds += time / recorder.speed; 1e6 * frame / recorder.rate < microseconds;
             ++frame) {
            const double stray = recorder.noise * (random.below(2001) / 1000.0 - 1) +
                                 recorder.hum * (1 + std::sin(314.0 * frame / recorder.rate));
            for (const double share : recorder.channels) {
                const auto sample = std::lround(32767 * (share * level * recorder.level + stray));
                data += static_cast<char>(sample);
                data += static_cast<char>(sample >> 8);
            }
        }
    };
    hold(1, 150);
    hold(0, 300'000);
    for (const std::uint8_t byte : "\x3D\x3C\x34\x37\xA9"s + Bytes(bytes)) {
        for (int bit = 7; bit >= 0; --bit) {
            for (int pulse = (byte >> bit & 1) != 0 ? 9 : 4; pulse > 0; --pulse) {
                hold(1, 151);
                hold(0, 149);
            }
            hold(0, bit == 0 ? 1391 : 1351);
        }
    }
    const auto little32 = [](std::size_t value) { return little16(value) + little16(value >> 16); };
    const std::size_t channels = recorder.channels.size();
    return "RIFF" + little32(36 + data.size()) + "WAVEfmt " + little32(16) + little16(1) +
           little16(channels) + little32(recorder.rate) + little32(recorder.rate * channels * 2) +
           little16(channels * 2) + little16(16) + "data" + little32(data.size()) + data;
}

Bytes random_bytes(Random& random, std::size_t count) {
    Bytes bytes(count, '\0');
    std::ranges::generate(bytes, [&] { return static_cast<char>(random.next()); });
    return bytes;
}

} // namespace

TEST_CASE("numbers and lines are stored as the ROM stores them") {
    CHECK(zx81::Number::whole(0).bytes() == "\0\0\0\0\0"s);
    CHECK(zx81::Number::whole(7).bytes() == "\x83\x60\0\0\0"s);
    CHECK(zx81::Number::from_bytes("\x83\xB0\0\0\0"s).to_double() == -5.5);
    CHECK(zx81::tokenise("10 IF A<>1 THEN PRINT \"TO\"").lines ==
          "\0\x0A\x11\0\xFA\x26\xDD\x1D\x7E\x81\0\0\0\0\xDE\xF5\x0B\x39\x34\x0B\x76"s);
}

TEST_CASE("X7: a tape saved by the original reads as what was typed, spare bytes or not") {
    CHECK(read("seven.p", seven_p()).puzzle == seven());
    CHECK(read("SEVEN.81", seven_p() + "spare").puzzle == seven());
}

TEST_CASE("X8: our variables are byte for byte the original's") {
    const zx81::Variables original = zx81::read_memory_image(seven_p()).variables;
    const zx81::Variables ours = zx81::read_memory_image(written("a.p", {seven()})).variables;
    CHECK(ours.size() == 11);
    for (const auto& [name, variable] : ours) {
        CAPTURE(name);
        CHECK(variable.dimensions == original.at(name).dimensions);
        CHECK(variable.values == original.at(name).values);
    }
}

TEST_CASE("X8: a tape keeps its program, and one with none gets a solver that starts itself") {
    const zx81::BasicProgram own{zx81::tokenise("10 STOP\n20 PRINT R$").lines, 6};
    CHECK(read("a.p", written("a.p", {seven(), own})).program == own);

    const Tape bare = read("seven.p", seven_p());
    CHECK_FALSE(bare.program);
    const Tape saved = read("a.p", written("a.p", bare));
    REQUIRE(saved.program);
    CHECK(saved.program->start == 0);
    CHECK(has(saved.program->lines, zx81::tokenise("380 INPUT U$").lines));
}

TEST_CASE("X8: the grid with the most answers still fits in 16K, if need be without its program") {
    std::vector<std::string> rows(15);
    for (int row = 0; row < 15; ++row) {
        rows[row] = "AB#AB#AB#AB#AB#AB#"s.substr(row % 3, 15);
    }
    Changes changes;
    const zx81::BasicProgram large{
        zx81::tokenise("1 PRINT \"" + std::string(6400, 'A') + '"').lines};
    const Bytes tape = write_crossword("a.p", {crossword_of(join(rows, " ")), large}, changes);
    CHECK(tape.size() <= zx81::largest_runnable_image);
    CHECK(has(changes.back(), "solver took the program's place"));
}

TEST_CASE("X10: a clue too long for a tape is named") {
    Crossword puzzle = seven();
    puzzle.entries[2].clue = std::string(65, 'A');
    Changes changes;
    const Bytes tape = write_crossword("a.p", {puzzle}, changes);
    CHECK(changes == Changes{"1 clue cut to 64 characters: 2 Down"});
    CHECK(read("a.p", tape).puzzle.entries[2].clue == std::string(64, 'A'));
}

TEST_CASE("any puzzle that fits the ZX81 survives a tape") {
    Random random(3);
    for (int round = 0; round < 30; ++round) {
        const int side = 5 + random.below(11);
        const Crossword puzzle = random_crossword(random, {side, side}, U"AZ09\"£$:?(.▚▒");
        REQUIRE(read("a.p", written("a.p", {puzzle})).puzzle == puzzle);
    }
}

TEST_CASE("a bad tape says what is wrong with it") {
    CHECK(refusal_of("a.p", seven_p().substr(0, 2000)) ==
          "a.p: the tape is cut short: it has 2000 of its 2403 bytes");
    CHECK(has(refusal_of("a.p", ""), "cut short"));
    CHECK(has(refusal_of("a.p", "program pascal; begin end."), "not a ZX81 tape"));
    CHECK(has(refusal_of("a.p", Bytes(70'000, '\0')), "too large"));
    CHECK(has(refusal_of("a.p", zx81::write_memory_image({{zx81::tokenise("10 CLS").lines}})),
              "some other program"));
    CHECK(has(refusal_of("a.p", seven_p().replace(961, 1, "\x7F")), "damaged in its variables"));
}

TEST_CASE("damage anywhere in a tape gives a puzzle or an Error") {
    Random random(4);
    const Bytes good = seven_p();
    int refused = 0;
    for (int round = 0; round < 600; ++round) {
        const Bytes bad = Bytes(good).replace(random.below(2400), 2, random_bytes(random, 2));
        refused += refusal_of("a.p", bad).empty() ? 0 : 1;
    }
    CHECK(refused > 10);
}

TEST_CASE("X9: the signal is read through the faults of real recorders") {
    Random random(5);
    const Bytes bytes = random_bytes(random, 48);
    int number = 0;
    for (const Recorder& recorder : std::initializer_list<Recorder>{
             {.rate = 8000},
             {.rate = 11'025, .speed = 1.03},
             {.rate = 96'000},
             {.speed = 0.92},
             {.speed = 1.08},
             {.level = 0.004},
             {.level = 0.3, .noise = 0.1},
             {.level = 0.1, .hum = 0.3},
             {.channels = {-1}},
             {.channels = {1, -1}},
             {.noise = 0.02, .channels = {0, 1}},
             {.rate = 48'000, .speed = 0.96, .level = -0.05, .noise = 0.02, .hum = 0.05}}) {
        CAPTURE(++number);
        CHECK(std::ranges::count(zx81::read_tape_file("a.wav", record(bytes, recorder)), bytes,
                                 &zx81::TapeProgram::image) > 0);
    }
}

TEST_CASE("X9: a written signal has the ROM's pulses, and reads back") {
    int pulses = 0;
    float last = 0;
    read_wav(zx81::write_cassette("\xA6\xFF\x00"s), 0, [&](std::span<const float> samples) {
        for (const float sample : samples) {
            pulses += std::exchange(last, sample) < 0.5 && sample > 0.5 ? 1 : 0;
        }
    });
    CHECK(pulses == (4 + 8) * 9 + (4 + 8) * 4); // The name is 10100110.

    Random random(6);
    for (int round = 0; round < 5; ++round) {
        const Bytes bytes = "\xA6" + random_bytes(random, 40 + random.below(100));
        CHECK(zx81::read_cassette(zx81::write_cassette(bytes)) == std::vector{bytes});
    }
    CHECK(read("a.wav", written("a.wav", {seven()})).puzzle == seven());
}

TEST_CASE("X9: a bad recording says what is wrong with it") {
    const Bytes start = seven_p().substr(0, 40);
    CHECK(has(refusal_of("a.wav", record(start, {.level = 0})), "a.wav: the recording is silent"));
    CHECK(has(refusal_of("a.wav", record(start, {.level = 0, .noise = 0.5})), "no ZX81 signal"));
    CHECK(has(refusal_of("a.wav", record(start, {})), "cut short: it has 40 of its 2403 bytes"));
    CHECK(has(refusal_of("a.wav", record("", {.rate = 4000})), "4000 Hz"));
    CHECK(has(refusal_of("a.wav", "RIFF and no more"), "not a usable WAV"));
    CHECK(has(refusal_of("a.wav", ""), "not a WAV"));
}

TEST_CASE("the sample tapes are complete, and carry today's solver") {
    for (const auto& [name, side] : {std::pair{"COFFEE.P", 5}, {"LUNCH.P", 9}, {"SUNDAY.P", 13}}) {
        const ByteView bytes = asset("disk/"s + name);
        const Crossword puzzle = read(name, bytes).puzzle;
        CHECK(puzzle.grid.size() == Size{side, side});
        CHECK(std::ranges::count(puzzle.entries, "", &Entry::clue) == 0);
        CHECK(written(name, {puzzle}) == bytes);
    }
}
