#include "engine/programs/mazed/shelf.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/devices/disk_files.hpp"
#include "engine/formats/maze/maze_file.hpp"

namespace fanfold::mazed {
namespace {

bool is_numbered(const std::string& name) {
    return title_of(name).starts_with("MAZE#");
}

} // namespace

std::string title_of(std::string_view name) {
    return ascii_upper(without_extension(file_name_of(name)));
}

maze::Maze MazeFile::load(const TextDecoder& decoder) const {
    const Bytes bytes = disk->require(name, maze::maze_file_limit);
    return with_error_context(name, [&] { return maze::read_maze(bytes, decoder); });
}

MazeFile find_maze(const Session& session, const Argument& path) {
    const std::string& name = path.text;
    for (const std::string& spelling :
         {name, fmt::format("{}.DAT", name), fmt::format("MAZE#{}.DAT", name)}) {
        for (Disk* home : {&session.files_for(path), &session.disk()}) {
            if (home->exists(spelling)) {
                return {home, spelling};
            }
        }
    }
    throw Error("{}: there is no such maze, here or on the disk", name);
}

std::vector<std::string> mazes_on(const Disk& disk, Rescued rescued) {
    std::vector<std::string> names = files_on(disk, [&](const std::string& name) {
        return extension_of(name) == ".dat" &&
               (rescued == Rescued::Included || !is_rescue_name(name)) &&
               (is_numbered(name) ||
                maze::looks_like_maze(name, disk.peek(name, maze::maze_file_limit)));
    });
    std::ranges::stable_sort(names, {}, [](const std::string& name) {
        return is_numbered(name) ? std::pair(name.size(), ascii_upper(name))
                                 : std::pair(std::string::npos, std::string());
    });
    names.resize(std::min(names.size(), max_mazes));
    return names;
}

} // namespace fanfold::mazed
