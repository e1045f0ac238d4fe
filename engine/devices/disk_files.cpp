#include "engine/devices/disk_files.hpp"

#include "engine/base/assets.hpp"
#include "engine/base/error.hpp"
#include "engine/base/text.hpp"

#include <algorithm>

namespace fanfold {

std::vector<std::string>
files_on(const Disk& disk, const std::function<bool(const std::string&)>& wanted, std::size_t max) {
    const auto is_wanted = [&wanted](const DiskEntry& entry) {
        try {
            return !entry.is_folder && wanted(entry.name);
        } catch (const Error&) {
            return false;
        }
    };
    std::vector<std::string> names;
    std::vector<DiskEntry> entries = disk.list("");
    if (disk.offers_newest_first) {
        const auto samples = std::ranges::stable_partition(
            entries, [](const DiskEntry& entry) { return !is_sample_name(entry.name); });
        std::ranges::stable_sort(entries.begin(), samples.begin(), std::greater{},
                                 &DiskEntry::changed_at);
    }
    for (const DiskEntry& entry : entries) {
        if (names.size() < max && is_wanted(entry)) {
            names.push_back(entry.name);
        }
    }
    return names;
}

bool is_sample_name(std::string_view name) {
    static const auto samples = assets_in("disk");
    return std::ranges::count(samples, name, &Asset::name) > 0;
}

bool is_rescue_name(std::string_view name) {
    const std::string stem = ascii_upper(without_extension(name));
    return stem.starts_with(rescue_stem) && stem != rescue_stem &&
           std::ranges::all_of(stem.substr(rescue_stem.size()), is_digit);
}

} // namespace fanfold
