#include "engine/basic/atari/text/proofreading.hpp"

#include "engine/base/text.hpp"
#include "engine/basic/atari/text/lister.hpp"
#include "engine/basic/atari/text/loose_program.hpp"
#include "engine/formats/text/listing_rows.hpp"
#include "engine/machines/atari/atascii_text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fanfold::atari {
namespace {

std::string two_letters(std::size_t sum, std::size_t base) {
    return {static_cast<char>('A' + sum / base % base), static_cast<char>('A' + sum % base)};
}

std::string typo2_letters(ByteView line) {
    std::size_t sum = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        sum += (at + 1) * byte_at(line, at);
    }
    return two_letters(sum, 26);
}

std::string compute_letters(ByteView line) {
    std::size_t sum = 0;
    for (const std::uint8_t code : line) {
        sum += code == ' ' ? 0 : code;
    }
    return two_letters(sum, 16);
}

/// The line number of a row such as `YP 10 END`.
std::optional<std::int64_t> number_after_letters(ByteView row) {
    row = trim(row);
    if (row.size() < 4 || !is_capital(row[0]) || !is_capital(row[1]) || row[2] != ' ') {
        return std::nullopt;
    }
    row = trim(row.substr(2));
    return parse_integer(row.substr(0, row.find_first_not_of("0123456789")));
}

std::map<int, Bytes> listed_lines(ByteView saved) {
    const LooseProgram program(saved);
    const std::vector<Bytes> names = program.listable_names();
    std::map<int, Bytes> lines;
    for (const int line : program.workspace.lines()) {
        lines[program.workspace.number_of(line)] = listed_text(*program.memory, line, names);
    }
    return lines;
}

} // namespace

const std::array<Proofreader, 2>& proofreaders() {
    static constexpr std::array<Proofreader, 2> both = {
        {{"typo2", "TYPO II", typo2_letters}, {"compute", "Compute!", compute_letters}}};
    return both;
}

std::map<int, std::string> take_printed_letters(std::vector<Bytes>& rows) {
    const auto filled =
        std::ranges::count_if(rows, [](ByteView row) { return !trim(row).empty(); });
    const auto lettered = std::ranges::count_if(
        rows, [](ByteView row) { return number_after_letters(row).has_value(); });
    std::map<int, std::string> letters;
    for (Bytes& row : rows) {
        if (const auto number = 2 * lettered > filled ? number_after_letters(row) : std::nullopt) {
            const std::size_t start = row.find_first_not_of(' ');
            letters[static_cast<int>(*number)] = row.substr(start, 2);
            row.erase(0, row.find_first_not_of(' ', start + 2));
        }
    }
    return letters;
}

Verdict proofread(ByteView saved, const std::map<int, std::string>& printed) {
    std::map<int, Bytes> lines = listed_lines(saved);
    const Proofreader* best = nullptr;
    std::vector<int> slips;
    for (const Proofreader& reader : proofreaders()) {
        std::vector<int> wrong;
        for (const auto& [number, letters] : printed) {
            if (reader.letters_of(lines[number]) != letters) {
                wrong.push_back(number);
            }
        }
        if (wrong.size() < (best != nullptr ? slips.size() : printed.size())) {
            best = &reader;
            slips = std::move(wrong);
        }
    }
    if (best == nullptr) {
        return {"no line agrees with the letters before it, as either TYPO II or Compute! would "
                "have them",
                true};
    }
    if (!slips.empty()) {
        return {fmt::format("{}'s letters show a slip in {}", best->title, lines_named(slips)),
                true};
    }
    return {fmt::format("{}'s letters agree in {}", best->title,
                        printed.size() == lines.size()
                            ? "every line"
                            : fmt::format("the {} of {} that have them", printed.size(),
                                          counted(lines.size(), "line")))};
}

std::string proof_listing(ByteView saved, const Proofreader& reader) {
    std::string listing;
    for (const auto& [number, line] : listed_lines(saved)) {
        listing += fmt::format("{} {}\n", reader.letters_of(line), text_of_atascii(line));
    }
    return listing;
}

} // namespace fanfold::atari
