#include "engine/formats/maze/score_file.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <optional>
#include <utility>

namespace fanfold::maze {
namespace {

std::optional<int> moves_in(std::string_view text) {
    const std::optional<std::int64_t> moves = parse_integer(clean_name(text));
    if (!moves || *moves < 1 || *moves > max_moves) {
        return std::nullopt;
    }
    return static_cast<int>(*moves);
}

std::string with_extension(std::string_view name, std::string_view extension) {
    const std::string old = extension_of(name);
    const bool lower_case = !old.empty() && name.ends_with(old);
    return without_extension(name) + (lower_case ? ascii_lower(extension) : std::string(extension));
}

} // namespace

std::vector<Score> read_scores(ByteView bytes, const TextDecoder& decoder) {
    require_size_within(bytes.size(), score_file_limit, "a score file");
    std::vector<Score> scores;
    std::optional<std::string> name;
    int number = 0;
    for (const std::string& line : split_lines(decode_text(bytes, decoder, CodePage::Ibm437))) {
        ++number;
        if (trim(line).empty()) {
            continue;
        }
        // BASIC's INPUT # takes a comma for a line end.
        const std::size_t comma = name ? std::string::npos : line.find("\",", 1);
        if (comma != std::string::npos) {
            name = line.substr(0, comma);
        } else if (!name) {
            name = line;
            continue;
        }
        const auto moves = moves_in(comma == std::string::npos ? line : line.substr(comma + 2));
        if (!moves) {
            throw Error("line {}: the moves must be a whole number from 1 to {}", number,
                        max_moves);
        }
        scores.push_back({clean_name(*std::exchange(name, std::nullopt)), *moves});
    }
    if (name || scores.empty()) {
        throw Error("line {}: {} missing", number + 1, name ? "the moves are" : "the name is");
    }
    return scores;
}

Bytes write_scores(std::span<const Score> scores) {
    std::string text;
    for (const Score& score : scores) {
        text += fmt::format("\"{}\"\r\n{}\r\n", clean_name(score.name), score.moves);
    }
    const Bytes period = encode(CodePage::Ibm437, text);
    const bool reads_back = !is_valid_utf8(period) && decode(CodePage::Ibm437, period) == text;
    return reads_back ? period : text;
}

Ghost read_ghost(ByteView bytes, const TextDecoder& decoder) {
    require_size_within(bytes.size(), score_file_limit, "a ghost's run");
    const std::vector<std::string> lines =
        split_lines(trim_right(decode_text(bytes, decoder, CodePage::Ibm437)));
    if (lines.size() != 2) {
        throw Error("there must be two lines, a name and the moves, but there are {}",
                    lines.size());
    }
    Ghost ghost{clean_name(lines[0]), std::string(trim(lines[1]))};
    if (ghost.letters.size() > longest_ghost ||
        ghost.letters.find_first_not_of(step_letters) != std::string::npos) {
        throw Error("line 2: the moves must be up to {} of the letters U, D, L and R",
                    longest_ghost);
    }
    return ghost;
}

Bytes write_ghost(const Ghost& ghost) {
    return fmt::format("\"{}\"\r\n{}\r\n", clean_name(ghost.name), ghost.letters);
}

std::string best_file_of(std::string_view maze_file) {
    return with_extension(maze_file, ".BST");
}

std::string ranking_file_of(std::string_view maze_file) {
    return with_extension(maze_file, ".TOP");
}

std::string ghost_file_of(std::string_view maze_file) {
    return with_extension(maze_file, ".RUN");
}

} // namespace fanfold::maze
