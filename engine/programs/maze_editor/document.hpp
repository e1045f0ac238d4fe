#pragma once

#include "engine/formats/maze_draft/draft.hpp"
#include "engine/programs/mazed/shelf.hpp"

namespace fanfold::maze_editor {

/// The file that `--edit name` means. A new one goes on the disk, unless the name has a folder.
mazed::MazeFile file_to_edit(const Session& session, const Argument& path);

/// `6` is MAZE#6.DAT, and `MINE` is MINE.DAT. Throws Error for any other extension.
std::string new_maze_name(std::string_view typed);

/// The file under the editor, which need not exist yet.
class Document {
public:
    /// Throws Error, naming the file, if it is there but is not meant as a maze.
    Document(mazed::MazeFile file, TextDecoder decoder);

    const mazed::MazeFile& file() const { return file_; }
    /// As opened or last saved. A new maze is an empty room.
    const maze::Draft& saved() const { return saved_; }

    /// Any file there that this run did not write is kept as a .BAK, and so are the scores of
    /// a different maze. Says so through the host. Throws Error.
    void save(const maze::Draft& draft, const mazed::MazeFile& target, Host& host);

private:
    TextDecoder decoder_;
    mazed::MazeFile file_;
    maze::Draft saved_;
};

/// Four walls, with the entrance and the exit half way down.
maze::Draft empty_room();

} // namespace fanfold::maze_editor
