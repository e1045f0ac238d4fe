#include "engine/machines/atari/media.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/atari/cassette.hpp"
#include "engine/formats/atari/fault.hpp"
#include "engine/machines/atari/serial_signals.hpp"

namespace fanfold::atari {
namespace {

/// The host's refusals have no numbers. All but a full disk are as a write-protected one.
template <typename Work>
auto writing(const Work& work) {
    try {
        return work();
    } catch (const Fault&) {
        throw;
    } catch (const DiskFullError& error) {
        throw Fault(Status::DiskFull, "{}", error.what());
    } catch (const Error& error) {
        throw Fault(Status::DeviceFailed, "{}", error.what());
    }
}

std::size_t position_among(const Medium& tape, const std::vector<Bytes>& files) {
    return tape.position != nullptr && *tape.position < files.size() ? *tape.position : 0;
}

void wind_past(const Medium& tape, std::size_t index) {
    if (tape.position != nullptr) {
        *tape.position = index + 1;
    }
}

} // namespace

std::optional<Bytes> Medium::load(std::size_t limit) const {
    return numbered(Status::DeviceFailed, "", [&] { return disk.read_back(name, limit); });
}

std::string Medium::save(ByteView bytes, Change change) const {
    return writing([&] { return disk.save(name, bytes, change); });
}

void Medium::with_lock(const std::function<void()>& work) const {
    writing([&] { disk.with_lock(name, work); });
}

TapeFile read_tape(const Medium& tape, bool (*wanted)(ByteView)) {
    const std::optional<Bytes> image = tape.load(cassette_size_limit);
    if (!image) {
        throw Fault(Status::NoAnswer, "{}: there is no such tape", tape.name);
    }
    return numbered(Status::BadFrame, tape.name + ": ", [&] {
        const std::vector<Bytes> files = files_on_tape(*image);
        std::size_t index = position_among(tape, files);
        while (wanted != nullptr && index + 1 < files.size() &&
               !wanted(read_cassette(files[index]))) {
            ++index;
        }
        wind_past(tape, index);
        return TapeFile{read_cassette(files[index]), tape_signal(files[index])};
    });
}

std::string record_on(const Medium& tape, const Bytes& image) {
    std::vector<Bytes> files(1);
    failure_of([&] { files = files_on_tape(tape.load(cassette_size_limit).value_or("")); });
    const std::size_t index = position_among(tape, files);
    files[index] = image;
    wind_past(tape, index);
    return tape.save(join(files, ""));
}

} // namespace fanfold::atari
