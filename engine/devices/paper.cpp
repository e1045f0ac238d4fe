#include "engine/devices/paper.hpp"

#include "engine/base/ranges.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/devices/page_text.hpp"

#include <algorithm>

namespace fanfold {

std::vector<std::string> page_lines(const Page& page) {
    const std::vector<std::u32string> lines = text_of(page.strikes).lines;
    return vector_of(lines, [&](const std::u32string& line) { return to_utf8(line); });
}

std::string paper_text(const Paper& paper) {
    std::string text;
    for (const Page& page : paper.pages) {
        if (&page != paper.pages.data()) {
            text += '\f';
        }
        for (const std::string& line : page_lines(page)) {
            text.append(line) += '\n';
        }
    }
    return text;
}

std::string amount_of(const Paper& paper) {
    return paper.stock == Stock::Silver ? counted(silver::rows_of(paper), "row")
                                        : counted(paper.pages.size(), "page");
}

int silver::rows_of(const Paper& paper) {
    return paper.pages.empty() ? 0 : paper.pages.front().strikes.back().line + 1;
}

std::span<const Strike> silver::strikes_in(const Paper& paper, int first, int end) {
    if (paper.pages.empty()) {
        return {};
    }
    const std::vector<Strike>& all = paper.pages.front().strikes;
    return {std::ranges::lower_bound(all, first, {}, &Strike::line),
            std::ranges::lower_bound(all, end, {}, &Strike::line)};
}

} // namespace fanfold
