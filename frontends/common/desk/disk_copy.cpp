#include "frontends/common/desk/disk_copy.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/maze/maze_file.hpp"
#include "engine/formats/maze/score_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace fanfold::desk {
namespace {

constexpr std::array score_files = {maze::best_file_of, maze::ranking_file_of, maze::ghost_file_of};

/// A deleted maze's scores may still be there.
bool is_free(const Disk& disk, const std::string& name) {
    return !disk.exists(name) &&
           (extension_of(name) != ".dat" || std::ranges::none_of(score_files, [&](auto file_of) {
                return disk.exists(file_of(name));
            }));
}

std::string keep_as(Disk& disk, ByteView bytes, const std::function<std::string(int)>& name_for) {
    std::string name;
    disk.with_lock(name_for(1), [&] {
        for (int number = 1; name.empty() || !disk.holds(name, bytes); ++number) {
            name = name_for(number);
            if (is_free(disk, name)) {
                disk.write(name, bytes);
                return;
            }
        }
    });
    return name;
}

} // namespace

DiskCopy copy_to_disk(Disk& disk, const Disk& files, const std::string& path, ByteView bytes) {
    const std::string own = file_name_of(path);
    if (!maze::looks_like_maze(own, bytes)) {
        std::optional<std::string> backup;
        disk.with_lock(own, [&] {
            disk.forget(own);
            backup = disk.holds(own, bytes) ? std::nullopt : disk.write_with_backup(own, bytes);
        });
        return {own, backup ? fmt::format("The disk's earlier {} is now {}", own, *backup) : ""};
    }
    const std::string stem = without_extension(own);
    const std::string name = keep_as(disk, bytes, [&](int number) {
        return number == 1 ? own : fmt::format("{}-{}{}", stem, number, own.substr(stem.size()));
    });
    for (const auto file_of : score_files) {
        if (files.exists(file_of(path)) && !disk.exists(file_of(name))) {
            disk.write(file_of(name), files.peek(file_of(path), maze::score_file_limit));
        }
    }
    return {name,
            name == own ? "" : fmt::format("The disk has another {}, so this is {}", own, name)};
}

bool goes_with_maze(const Disk& files, const std::string& path) {
    const std::string maze = without_extension(path) + ".DAT";
    return files.exists(maze) && std::ranges::any_of(score_files, [&](auto file_of) {
               return equal_ignoring_case(file_of(maze), path);
           });
}

std::string keep_linked_file(Disk& disk, const std::string& extension, ByteView bytes) {
    return keep_as(disk, bytes,
                   [&](int number) { return fmt::format("LINKED{}{}", number, extension); });
}

} // namespace fanfold::desk
