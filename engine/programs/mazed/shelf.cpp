#include "engine/programs/mazed/shelf.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/maze/maze_file.hpp"

namespace fanfold::mazed {
namespace {

bool is_numbered(const MazeFile& file) {
    return file.title().starts_with("MAZE#");
}

bool is_meant_as_maze(const MazeFile& file) {
    try {
        return maze::looks_like_maze(file.name,
                                     file.disk->require(file.name, maze::maze_file_limit));
    } catch (const Error&) {
        return is_numbered(file);
    }
}

} // namespace

std::string MazeFile::title() const {
    const std::string file = name.substr(name.rfind('/') + 1);
    return ascii_upper(file.substr(0, file.size() - extension_of(file).size()));
}

maze::Maze MazeFile::load() const {
    const Bytes bytes = disk->require(name, maze::maze_file_limit);
    return in_place(name, [&] { return maze::read_maze(bytes); });
}

MazeFile find_maze(const Session& session, std::string_view name) {
    for (const std::string& spelling :
         {std::string(name), fmt::format("{}.DAT", name), fmt::format("MAZE#{}.DAT", name)}) {
        for (Disk* disk : {&session.files, &session.disk}) {
            if (disk->exists(spelling)) {
                return {disk, spelling};
            }
        }
    }
    throw Error("{}: there is no such maze, here or on the disk", name);
}

std::vector<MazeFile> mazes_on(Disk& disk) {
    std::vector<MazeFile> mazes;
    for (const DiskEntry& entry : disk.list("")) {
        if (const MazeFile file{&disk, entry.name};
            !entry.is_folder && extension_of(entry.name) == ".dat" && is_meant_as_maze(file)) {
            mazes.push_back(file);
        }
    }
    std::ranges::stable_sort(mazes, {}, [](const MazeFile& file) {
        return is_numbered(file) ? file.name.size() : std::string::npos;
    });
    mazes.resize(std::min(mazes.size(), most_mazes));
    return mazes;
}

} // namespace fanfold::mazed
