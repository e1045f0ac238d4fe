#include "engine/formats/atari/cassette.hpp"
#include "engine/formats/wav/wav.hpp"
#include "engine/formats/zx81/cassette.hpp"
#include "engine/machines/atari/serial_signals.hpp"
#include "engine/machines/zx81/tape_signal.hpp"
#include "frontends/common/sound/call.hpp"
#include "frontends/common/sound/mixer.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>

#include <complex>
#include <numbers>
#include <numeric>

// Expected pitches are those of the machines' manuals and the modems' standards.
namespace fanfold::test {
namespace {

using namespace std::chrono_literals;
using doctest::Approx;
using sound::Mixer;
using sound::sample_rate;
using Heard = std::vector<std::int16_t>;
using Complex = std::complex<double>;

constexpr double turn = 2 * std::numbers::pi;

Heard listen(Mixer& mixer, sound::Time time) {
    Heard samples(time * sample_rate / 1s);
    mixer.fill(samples);
    return samples;
}

Heard listen(const Signal& signal, sound::Time from, sound::Time time) {
    Mixer mixer;
    mixer.play_signal(sound::SignalPlayer(signal, from));
    return listen(mixer, time);
}

/// Played as often as the printer does, or once.
Heard listen(Sound effect, int times, int volume = sound::default_volume) {
    Mixer mixer;
    mixer.set_volume(volume);
    Heard all;
    for (int frame = 0; frame < 11; ++frame) {
        if (frame < times) {
            mixer.play(effect);
        }
        std::ranges::copy(listen(mixer, 16ms), std::back_inserter(all));
    }
    return all;
}

double decibels(const Heard& samples) {
    const double sum = std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
    return 10 * std::log10(sum / static_cast<double>(samples.size()) / 32768 / 32768);
}

void transform(std::vector<Complex>& values) {
    if (values.size() == 1) {
        return;
    }
    std::array<std::vector<Complex>, 2> halves;
    for (std::size_t index = 0; index < values.size(); ++index) {
        halves[index % 2].push_back(values[index]);
    }
    transform(halves[0]);
    transform(halves[1]);
    for (std::size_t index = 0; index < values.size(); ++index) {
        const std::size_t bin = index % halves[0].size();
        const double part = static_cast<double>(index) / static_cast<double>(values.size());
        values[index] = halves[0][bin] + std::polar(1.0, -turn * part) * halves[1][bin];
    }
}

/// Of up to 185 ms.
class Spectrum {
public:
    explicit Spectrum(const Heard& samples) {
        REQUIRE(samples.size() <= size);
        std::vector<Complex> values(samples.begin(), samples.end());
        values.resize(size);
        transform(values);
        for (const Complex value : std::span(values).first(size / 2)) {
            power_.push_back(std::norm(value));
        }
    }

    double peak() const {
        return static_cast<double>(std::ranges::max_element(power_) - power_.begin()) * bin_width;
    }
    /// The part of all the power that is between two pitches.
    double share(double low, double high) const {
        return std::reduce(power_.begin() + std::lround(low / bin_width),
                           power_.begin() + std::lround(high / bin_width) + 1) /
               std::reduce(power_.begin(), power_.end());
    }
    double share(double hertz) const { return share(hertz - 18, hertz + 18); }

private:
    static constexpr std::size_t size = 8192;
    static constexpr double bin_width = double{sample_rate} / size;

    std::vector<double> power_;
};

Heard tones(const std::vector<Tone>& voices, int pieces = 1) {
    Mixer mixer;
    for (int piece = 0; piece < pieces; ++piece) {
        mixer.play_tones(voices, 180'000us / pieces);
    }
    return listen(mixer, 179ms);
}

/// As a 410 recorder and the serial port would: two filters, and a start bit for each byte.
Bytes demodulate_atari(const Heard& samples) {
    constexpr double bit = sample_rate / 600.0;
    const auto is_mark = [&](double centre) {
        std::array<Complex, 2> sums;
        for (int at = static_cast<int>(centre) - 16; at < centre + 16; ++at) {
            sums[0] += std::polar(1.0, turn * 3995 * at / sample_rate) * (1.0 * samples.at(at));
            sums[1] += std::polar(1.0, turn * 5327 * at / sample_rate) * (1.0 * samples.at(at));
        }
        return std::abs(sums[1]) >= std::abs(sums[0]);
    };
    Bytes bytes;
    for (int at = 20; at + 10 * bit < static_cast<double>(samples.size()); at += 16) {
        if (!is_mark(at)) {
            int byte = 0;
            for (int place = 0; place < 8; ++place) {
                byte |= is_mark(at + (place + 1.4) * bit) ? 1 << place : 0;
            }
            REQUIRE(is_mark(at + 9.4 * bit));
            bytes += static_cast<char>(byte);
            at += static_cast<int>(9.4 * bit);
        }
    }
    return bytes;
}

/// The spectrum at the start of each step of a call that is not silent.
std::vector<Spectrum> spectra_of_call(int baud) {
    std::vector<Spectrum> spectra;
    sound::Time start{};
    for (const sound::CallStep& step : sound::steps_of_call(baud)) {
        const Heard heard = listen({.kind = Signal::Kind::Call, .baud = baud}, start,
                                   std::min<sound::Time>(step.stretch.length, 185ms));
        if (std::ranges::max(heard) > 0) {
            spectra.emplace_back(heard);
        }
        start += step.stretch.length;
    }
    return spectra;
}

void check_tones(const Spectrum& spectrum, const std::vector<double>& pitches) {
    for (const double hertz : pitches) {
        CHECK_MESSAGE(spectrum.share(hertz) * static_cast<double>(pitches.size()) > 0.8, hertz);
    }
}

} // namespace

TEST_CASE("each effect has its pitch") {
    CHECK(Spectrum(listen(Sound::Beep, 1)).peak() == Approx(896).epsilon(0.01));
    CHECK(Spectrum(listen(Sound::KeyClick, 1)).peak() == Approx(1000).epsilon(0.02));
    CHECK(Spectrum(listen(Sound::PaperFeed, 1)).peak() == Approx(180).epsilon(0.05));

    const Spectrum head(listen(Sound::PrintHead, 1));
    CHECK(head.peak() == Approx(2880).epsilon(0.01));
    // The beat of the columns.
    CHECK(head.share(1880, 1960) > 10 * head.share(2300, 2380));

    const Spectrum sparks(listen(Sound::Sparks, 1));
    CHECK(sparks.peak() == Approx(125).epsilon(0.05));
    CHECK(sparks.share(2000, 12'000) > 0.08);
}

TEST_CASE("each effect fades to nothing, and none clips at the highest volume") {
    for (const Sound effect :
         {Sound::KeyClick, Sound::Beep, Sound::PrintHead, Sound::PaperFeed, Sound::Sparks}) {
        Heard heard = listen(effect, 1, sound::max_volume);
        CHECK(std::ranges::max(heard) < 32767);
        CHECK(std::ranges::min(heard) > -32767);
        std::erase(heard, 0);
        CHECK(std::abs(heard.back()) < 1000);
    }
}

TEST_CASE("a printer is at least as loud as a beep, and stops when the printing does") {
    for (const Sound effect : {Sound::PrintHead, Sound::PaperFeed, Sound::Sparks}) {
        CHECK(decibels(listen(effect, 11)) > decibels(listen(Sound::Beep, 1)));
    }
    Mixer mixer;
    for (int strike = 0; strike < 100; ++strike) {
        mixer.play(Sound::PrintHead);
    }
    listen(mixer, 70ms);
    CHECK(mixer.is_silent());
}

TEST_CASE("each step of the volume is 3 dB") {
    for (int volume = sound::min_volume; volume < sound::max_volume; ++volume) {
        CHECK(decibels(listen(Sound::Beep, 1, volume + 1)) -
                  decibels(listen(Sound::Beep, 1, volume)) ==
              Approx(3).epsilon(0.02));
    }
}

TEST_CASE("the Atari's voices are square waves, which add up") {
    const Spectrum one(tones({{440, 1}}));
    CHECK(one.share(1320) / one.share(440) == Approx(1.0 / 9).scale(0).epsilon(0.25));
    CHECK(one.share(880) < 0.001);

    const Spectrum chord(tones({{262, 1}, {330, 1}, {392, 0.5}, {523, 0}}));
    CHECK(chord.share(330) / chord.share(262) == Approx(1).epsilon(0.05));
    CHECK(chord.share(262) / chord.share(392) == Approx(4).epsilon(0.1));
    CHECK(chord.share(523) < 0.005);

    CHECK(tones({{440, 1}}, 9) == tones({{440, 1}}));
}

TEST_CASE("the Atari's high notes bring no false low ones, and its noise has no pitch") {
    CHECK(Spectrum(tones({{6392, 1}})).share(20, 5000) < 0.01);
    CHECK(std::ranges::max(tones({{31'960, 1}})) == 0);

    const Spectrum noise(tones({{2000, 1, true}}));
    CHECK(noise.share(std::max(noise.peak(), 20.0)) < 0.1);
    CHECK(noise.share(0, 4000) > 0.85);
}

TEST_CASE("a ZX81's signal is 3.3 kHz after five seconds of silence, and reads back") {
    const zx81::TapeProgram program{zx81::tape_name("XWORD"),
                                    slurp(data_path("zx81/seven.p")).substr(0, 300)};
    const Signal signal = zx81::saving(program);
    CHECK(std::ranges::max(listen(signal, 0s, 5s)) == 0);
    CHECK(Spectrum(listen(signal, 6s, 185ms)).share(2600, 4000) > 0.7);
    const Heard whole = listen(signal, 4s, sound::length_of(signal) - 4s);
    CHECK(zx81::read_cassette(write_wav(whole, sample_rate)) == std::vector{program.signal()});

    // On the ROM, a 0 takes 2.55 ms and a 1 takes 4.05.
    CHECK(sound::length_of(zx81::saving({"", Bytes(1000, '\x01')})) == 5s + 7 * 2550ms + 4050ms);
}

TEST_CASE("an Atari's tape is two tones, with a leader of the higher, and reads back") {
    const Bytes file = slurp(data_path("atari/WORDS.DAT"));
    const Signal signal = atari::tape_signal(atari::write_cassette(file, atari::Gaps::Short));
    check_tones(Spectrum(listen(signal, 19s, 185ms)), {5327});
    const Spectrum record(listen(signal, 19'300ms, 185ms));
    CHECK(record.share(3700, 4300) > 0.3);
    CHECK(record.share(5030, 5630) > 0.3);

    const Bytes heard = demodulate_atari(listen(signal, 19s, sound::length_of(signal) - 18'990ms));
    // The first record is as an Atari wrote it.
    CHECK(heard.substr(0, 132) == slurp(data_path("atari/WORDS.CAS")).substr(24, 132));
    REQUIRE(heard.size() == 3 * 132);
    CHECK(heard.substr(3, 128) + heard.substr(132 + 3, 56) == file);
}

TEST_CASE("an Atari's disk beeps at 960 Hz for each sector that it reads, and ticks as it writes") {
    const auto beeps_in = [](const Signal& signal) {
        int beeps = 0;
        int run = 0;
        for (const std::int16_t sample : listen(signal, 0s, sound::length_of(signal))) {
            run = sample == 0 ? 0 : run + 1;
            beeps += run == sample_rate / 25 ? 1 : 0;
        }
        return beeps;
    };
    const Bytes five_sectors(501, 'x');
    CHECK(Spectrum(listen(atari::disk_reading(five_sectors), 0s, 104ms)).peak() ==
          Approx(960).epsilon(0.01));
    CHECK(beeps_in(atari::disk_reading(five_sectors)) == 1 + 5);
    CHECK(beeps_in(atari::disk_writing(five_sectors)) == 2);
    CHECK(std::ranges::max(listen(atari::disk_writing(five_sectors), 1s, 400ms)) > 1000);
}

TEST_CASE("a call has the dial tone, the tones of 555-0191, and the ringing tone") {
    const std::vector<std::vector<double>> expected = {{350, 440},  {770, 1336}, {770, 1336},
                                                       {770, 1336}, {941, 1336}, {697, 1209},
                                                       {852, 1477}, {697, 1209}, {440, 480}};
    const std::vector<Spectrum> spectra = spectra_of_call(300);
    REQUIRE(spectra.size() == expected.size() + 2);
    for (std::size_t step = 0; step < expected.size(); ++step) {
        check_tones(spectra[step], expected[step]);
    }
    check_tones(spectra.back(), {2225, 1270});
}

TEST_CASE("each rate has its standard's answer tone and bands") {
    constexpr std::size_t answer = 9;
    for (const auto& [baud, answer_tone] : {std::pair{1200, 2225.0}, {2400, 2100.0}}) {
        const std::vector<Spectrum> spectra = spectra_of_call(baud);
        check_tones(spectra.at(answer), {answer_tone});
        CHECK(spectra.back().share(750, 1650) > 0.4);
        CHECK(spectra.back().share(1950, 2850) > 0.4);
        CHECK(spectra.back().share(1750, 1850) < 0.005);
        CHECK(spectra.back().share(1200) < 0.1);
    }
    const std::vector<Spectrum> spectra = spectra_of_call(9600);
    check_tones(spectra.at(answer), {2100});
    check_tones(spectra.at(answer + 5), {600, 3000});
    CHECK(spectra.back().share(600, 3000) > 0.85);
    CHECK(spectra.back().share(1750, 1850) > 0.02);
}

TEST_CASE("a signal is the same in pieces, can be joined hours in, and ends") {
    const Signal signal = atari::tape_signal(atari::write_cassette(Bytes(500'000, 'x')));
    const sound::Time length = sound::length_of(signal);
    CHECK(length > 5h);
    Mixer mixer;
    mixer.play_signal(sound::SignalPlayer(signal, length - 100ms));
    Heard pieces;
    while (!mixer.is_silent()) {
        std::ranges::copy(listen(mixer, 20ms), std::back_inserter(pieces));
    }
    CHECK(pieces == listen(signal, length - 100ms, 100ms));
    CHECK(decibels(pieces) > -30);
}

} // namespace fanfold::test
