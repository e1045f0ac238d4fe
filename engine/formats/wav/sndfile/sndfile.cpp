#include "engine/base/error.hpp"
#include "engine/formats/wav/wav.hpp"

#include <sndfile.hh>

#include <algorithm>
#include <cmath>
#include <vector>

namespace fanfold {
namespace {

/// What libsndfile takes for a file: it reads `contents`, or writes to `written`.
struct MemoryFile {
    ByteView contents;
    Bytes written;
    sf_count_t position = 0;

    static MemoryFile& of(void* file) { return *static_cast<MemoryFile*>(file); }

    static sf_count_t length(void* file) { return std::ssize(of(file).contents); }
    static sf_count_t tell(void* file) { return of(file).position; }

    static sf_count_t seek(sf_count_t offset, int whence, void* file) {
        const sf_count_t from = whence == SEEK_SET   ? 0
                                : whence == SEEK_CUR ? tell(file)
                                                     : length(file);
        return of(file).position = from + std::clamp<sf_count_t>(offset, -from, wav_size_limit);
    }

    static sf_count_t read(void* to, sf_count_t count, void* file) {
        const auto copied = static_cast<sf_count_t>(of(file).contents.copy(
            static_cast<char*>(to), count, std::min(tell(file), length(file))));
        of(file).position += copied;
        return copied;
    }

    static sf_count_t write(const void* from, sf_count_t count, void* file) {
        MemoryFile& self = of(file);
        self.written.resize(std::max(length(file), self.position + count));
        std::copy_n(static_cast<const char*>(from), count, self.written.begin() + self.position);
        self.contents = self.written;
        self.position += count;
        return count;
    }

    SndfileHandle open(int mode, int format = 0, int channels = 0, int rate = 0) {
        SF_VIRTUAL_IO calls{length, seek, read, write, tell};
        SndfileHandle sound(calls, this, mode, format, channels, rate);
        if (sound.error() != SF_ERR_NO_ERROR) {
            throw Error("this is not a usable WAV file: {}", sound.strError());
        }
        return sound;
    }
};

} // namespace

WavLayout decoded_wav_layout(ByteView bytes) {
    MemoryFile file{bytes};
    const SndfileHandle sound = file.open(SFM_READ);
    return {sound.samplerate(), sound.channels(), sound.frames()};
}

void read_wav(ByteView bytes, int channel,
              const std::function<void(std::span<const float>)>& take) {
    constexpr sf_count_t block = 8192;
    MemoryFile file{bytes};
    SndfileHandle sound = file.open(SFM_READ);
    const int channels = sound.channels();
    std::vector<float> samples(block * channels);
    for (sf_count_t frames = 0; (frames = sound.readf(samples.data(), block)) > 0;) {
        for (sf_count_t frame = 0; frame < frames; ++frame) {
            const float sample = samples[frame * channels + channel];
            samples[frame] = std::isnan(sample) ? 0 : std::clamp(sample, -1.0F, 1.0F);
        }
        take(std::span(samples).first(frames));
    }
}

Bytes write_wav(std::span<const std::int16_t> samples, int rate) {
    MemoryFile file;
    file.open(SFM_WRITE, SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 1, rate)
        .write(samples.data(), std::ssize(samples));
    return std::move(file.written);
}

} // namespace fanfold
