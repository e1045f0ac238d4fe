#include "engine/machines/atari/media.hpp"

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
    } catch (const Error& error) {
        const bool full = std::string_view(error.what()).ends_with("the disk is full");
        throw Fault(full ? Status::DiskFull : Status::DeviceFailed, "{}", error.what());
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

TapeFile read_tape(const Medium& tape) {
    const std::optional<Bytes> image = tape.load(cassette_size_limit);
    if (!image) {
        throw Fault(Status::NoAnswer, "{}: there is no such tape", tape.name);
    }
    return numbered(Status::BadFrame, tape.name + ": ", [&] {
        return TapeFile{read_cassette(*image), tape_signal(*image)};
    });
}

} // namespace fanfold::atari
