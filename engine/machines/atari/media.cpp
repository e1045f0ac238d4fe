#include "engine/machines/atari/media.hpp"

#include "engine/formats/atari/cassette.hpp"
#include "engine/formats/atari/fault.hpp"
#include "engine/machines/atari/serial_signals.hpp"

namespace fanfold::atari {
namespace {

/// The host's refusals have no numbers. All but a full disk are as a write-protected one.
[[noreturn]] void refuse_write(std::string_view cause) {
    const bool full = cause.ends_with("the disk is full");
    throw Fault(full ? Status::DiskFull : Status::DeviceFailed, "{}", cause);
}

} // namespace

std::optional<Bytes> Medium::load(std::size_t limit) const {
    return numbered(Status::DeviceFailed, "", [&] { return disk.read(name, limit); });
}

std::string Medium::save(ByteView bytes) const {
    try {
        return disk.save(name, bytes);
    } catch (const Error& error) {
        refuse_write(error.what());
    }
}

void Medium::extend(ByteView bytes) const {
    try {
        disk.write(name, bytes);
    } catch (const Error& error) {
        refuse_write(error.what());
    }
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
