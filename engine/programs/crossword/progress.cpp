#include "engine/programs/crossword/progress.hpp"

#include "engine/base/digest.hpp"
#include "engine/base/text.hpp"

#include <algorithm>

// The file has a line for each half-solved puzzle, the latest last: a fingerprint of its grid, the
// number of cheats, and an x or a dot for each square. So it gives away no answer.
namespace fanfold::crossword {
namespace {

constexpr std::string_view progress_file = ".crosswords-in-progress";
constexpr std::size_t max_puzzles_kept = 1000;
/// Four times what that many of the largest grids take.
constexpr std::size_t progress_file_limit = mebibyte;

std::string fingerprint_of(const Crossword& puzzle) {
    Digest digest;
    for (const Square& square : puzzle.grid.values()) {
        digest.add_bytes(square.answer + '|');
    }
    return fmt::format("{:016x}", digest.value());
}

std::vector<std::string> progress_lines(const Disk& disk) {
    return split_lines(disk.read_back(progress_file, progress_file_limit).value_or(""));
}

} // namespace

Progress::Progress(const Crossword& puzzle) : filled(puzzle.grid) {
    for (Square& square : filled.values()) {
        square.answer.clear();
    }
}

int Progress::letters() const {
    return static_cast<int>(std::ranges::count_if(
        filled.values(), [](const Square& square) { return !square.answer.empty(); }));
}

bool Progress::completes(const Crossword& puzzle) const {
    const Crossword attempt{.grid = filled};
    return puzzle.has_solution() && !puzzle.entries.empty() &&
           std::ranges::all_of(puzzle.entries, [&](const Entry& entry) {
               return attempt.answer_of(entry) == puzzle.answer_of(entry);
           });
}

std::optional<Progress> kept_progress(const Disk& disk, const Crossword& puzzle) {
    const std::span<const Square> squares = puzzle.grid.values();
    const std::string fingerprint = fingerprint_of(puzzle);
    for (const std::string& line : progress_lines(disk)) {
        const std::vector<std::string> fields = split(line, ' ');
        if (fields.size() != 3 || fields[0] != fingerprint || fields[2].size() != squares.size()) {
            continue;
        }
        Progress progress(puzzle);
        progress.cheats = static_cast<int>(
            std::clamp<std::int64_t>(parse_integer(fields[1]).value_or(0), 0, std::ssize(squares)));
        for (std::size_t index = 0; index < squares.size(); ++index) {
            if (fields[2][index] == 'x') {
                progress.filled.values()[index] = squares[index];
            }
        }
        return progress;
    }
    return std::nullopt;
}

void keep_progress(Disk& disk, const Crossword& puzzle, const Progress& progress) {
    const std::string fingerprint = fingerprint_of(puzzle);
    std::string marks;
    for (const Square& square : progress.filled.values()) {
        marks += square.answer.empty() ? '.' : 'x';
    }
    disk.with_lock("progress", [&] {
        std::vector<std::string> lines = progress_lines(disk);
        std::erase_if(lines,
                      [&](const std::string& line) { return line.starts_with(fingerprint); });
        if (!progress.completes(puzzle)) {
            lines.push_back(fmt::format("{} {} {}", fingerprint, progress.cheats, marks));
        }
        const auto latest = std::span(lines).last(std::min(lines.size(), max_puzzles_kept));
        disk.write(progress_file, latest.empty() ? "" : join(latest, "\n") + '\n');
    });
}

} // namespace fanfold::crossword
