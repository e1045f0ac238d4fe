#include "engine/programs/mazed/table_file.hpp"

#include "engine/base/error.hpp"

namespace fanfold::mazed {

Bytes TableFile::read() const {
    return disk.read_back(name, limit).value_or("");
}

void TableFile::write(ByteView bytes, std::string_view damage, const Notify& notify) const {
    const auto put = [this](std::string_view as, ByteView contents) {
        is_private ? disk.write_private(as, contents) : disk.write(as, contents);
    };
    if (bytes.size() > limit) {
        throw Error("{}: it is full, at its limit of {} KiB", disk.path_of(name), limit / kibibyte);
    }
    if (!damage.empty()) {
        const std::string aside = disk.backup_name(name);
        put(aside, read());
        notify(fmt::format("{}: {}. The rest is kept, and the old file is set aside as {}",
                           disk.path_of(name), damage, aside));
    }
    put(name, bytes);
}

} // namespace fanfold::mazed
