#include "engine/programs/crypsrch/columns.hpp"

#include "engine/base/text.hpp"

#include <algorithm>

namespace fanfold::crypsrch {
namespace {

constexpr int gap = 2;

} // namespace

std::vector<std::string> in_columns(const std::vector<std::string>& entries, int width) {
    std::size_t field = gap;
    for (const std::string& entry : entries) {
        field = std::max(field, entry.size() + gap);
    }
    const std::size_t columns = std::max<std::size_t>(1, (width + gap) / field);
    std::vector<std::string> lines((entries.size() + columns - 1) / columns);
    for (std::size_t index = 0; index < entries.size(); ++index) {
        std::string& line = lines[index % lines.size()];
        line.resize(index / lines.size() * field, ' ');
        line += entries[index];
    }
    return lines;
}

std::vector<std::string> run_on(const std::vector<std::string>& entries, int width) {
    std::vector<std::string> lines;
    for (const std::string& entry : entries) {
        if (lines.empty() || std::ssize(lines.back()) + gap + std::ssize(entry) > width) {
            lines.emplace_back(trim(entry));
        } else {
            lines.back().append(gap, ' ') += trim(entry);
        }
    }
    return lines;
}

} // namespace fanfold::crypsrch
