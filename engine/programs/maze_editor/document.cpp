#include "engine/programs/maze_editor/document.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/maze/maze_file.hpp"
#include "engine/formats/maze/score_file.hpp"

#include <algorithm>

namespace fanfold::maze_editor {
namespace {

using mazed::MazeFile;

Bytes starting_score() {
    return maze::write_scores(maze::Ranking{maze::dummy_score()});
}

maze::Draft opened(const MazeFile& file, const TextDecoder& decoder) {
    const Bytes bytes = file.disk->read_back(file.name, maze::maze_file_limit).value_or("");
    if (trim(bytes).empty()) {
        return empty_room();
    }
    if (!maze::looks_like_maze(file.name, bytes) && !bytes.starts_with("\"*")) {
        throw Error("{}: this is not a maze: it has no rows of * and spaces", file.name);
    }
    return with_error_context(file.name, [&] { return maze::read_draft(bytes, decoder); });
}

/// By its squares, whatever the line ends and quotes.
bool has_same_maze(const MazeFile& file, const Bytes& written, const TextDecoder& decoder) {
    try {
        const Bytes bytes = file.disk->require(file.name, maze::maze_file_limit);
        return maze::write_draft(maze::read_draft(bytes, decoder)) == written;
    } catch (const Error&) {
        return false;
    }
}

/// Another maze's scores could never be fairly beaten in this one.
void retire_scores(const MazeFile& target, Host& host) {
    Disk& disk = *target.disk;
    for (const std::string& name :
         {maze::best_file_of(target.name), maze::ranking_file_of(target.name)}) {
        if (disk.exists(name) && !disk.holds(name, starting_score())) {
            const std::string aside = disk.backup_name(name);
            disk.rename(name, aside);
            host.notify(fmt::format("The old maze's scores are now in {}", aside));
        }
    }
}

} // namespace

MazeFile file_to_edit(const Session& session, const Argument& path) {
    const std::string& name = path.text;
    if (name.empty()) {
        return {&session.disk(), session.disk().unused_name("MAZE#", ".DAT")};
    }
    try {
        return mazed::find_maze(session, path);
    } catch (const Error&) {
        const bool has_folder = name != file_name_of(name);
        return {has_folder ? &session.files_for(path) : &session.disk(), new_maze_name(name)};
    }
}

std::string new_maze_name(std::string_view typed) {
    const std::string extension = extension_of(typed);
    if (extension == ".dat") {
        return std::string(typed);
    }
    if (!extension.empty() || typed.ends_with('/')) {
        throw Error("{}: a new maze's name must end in .DAT", typed);
    }
    return fmt::format("{}{}.DAT", std::ranges::all_of(typed, is_digit) ? "MAZE#" : "", typed);
}

Document::Document(MazeFile file, TextDecoder decoder)
    : decoder_(decoder), file_(std::move(file)), saved_(opened(file_, decoder_)) {}

void Document::save(const maze::Draft& draft, const MazeFile& target, Host& host) {
    Disk& disk = *target.disk;
    const Bytes bytes = maze::write_draft(draft);
    const std::string best = maze::best_file_of(target.name);
    // This is the lock that a caller takes to record a score.
    disk.with_lock(best, [&] {
        const bool same_maze = has_same_maze(target, bytes, decoder_);
        host.notify(disk.save(target.name, bytes));
        file_ = target;
        saved_ = draft;
        if (!same_maze) {
            retire_scores(target, host);
        }
        if (!disk.exists(best)) {
            disk.write(best, starting_score());
        }
    });
}

maze::Draft empty_room() {
    const auto [width, height] = maze::maze_size;
    maze::Maze room;
    room.squares.fill({1, 1, width - 2, height - 2}, maze::Square::Floor);
    room.squares.fill({0, height / 2, width, 1}, maze::Square::Floor);
    return maze::draft_of(room);
}

} // namespace fanfold::maze_editor
