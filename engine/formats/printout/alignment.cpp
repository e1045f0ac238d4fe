#include "engine/formats/printout/alignment.hpp"

#include <dtl/dtl.hpp>

#include <algorithm>

namespace fanfold::printout {
namespace {

using Digests = std::span<const std::uint64_t>;

/// The lines that the other has somewhere. The rest cannot match, and would only slow the search.
struct Candidates {
    Candidates(Digests own, Digests other, int first) {
        std::vector<std::uint64_t> sorted(other.begin(), other.end());
        std::ranges::sort(sorted);
        for (int index = 0; index < std::ssize(own); ++index) {
            if (std::ranges::binary_search(sorted, own[index])) {
                digests.push_back(own[index]);
                places.push_back(first + index);
            }
        }
    }

    std::vector<std::uint64_t> digests;
    std::vector<int> places;
};

void add_common(const Candidates& a, const Candidates& b, std::vector<std::pair<int, int>>& pairs) {
    if (a.digests.empty()) {
        return;
    }
    dtl::Diff<std::uint64_t> diff(a.digests, b.digests);
    diff.onHuge();
    diff.compose();
    auto in_a = a.places.begin();
    auto in_b = b.places.begin();
    for (const auto& [digest, edit] : diff.getSes().getSequence()) {
        if (edit.type == dtl::SES_COMMON) {
            pairs.emplace_back(*in_a, *in_b);
        }
        in_a += edit.type == dtl::SES_ADD ? 0 : 1;
        in_b += edit.type == dtl::SES_DELETE ? 0 : 1;
    }
}

} // namespace

std::vector<std::pair<int, int>> common_lines(Digests a, Digests b) {
    const auto head = static_cast<int>(std::ranges::mismatch(a, b).in1 - a.begin());
    const auto tail = static_cast<int>(
        std::mismatch(a.rbegin(), a.rend() - head, b.rbegin(), b.rend() - head).first - a.rbegin());
    const Digests rest_of_a = a.subspan(head, a.size() - head - tail);
    const Digests rest_of_b = b.subspan(head, b.size() - head - tail);

    std::vector<std::pair<int, int>> pairs;
    pairs.reserve(std::min(a.size(), b.size()));
    for (int index = 0; index < head; ++index) {
        pairs.emplace_back(index, index);
    }
    add_common({rest_of_a, rest_of_b, head}, {rest_of_b, rest_of_a, head}, pairs);
    for (int left = tail; left > 0; --left) {
        pairs.emplace_back(std::ssize(a) - left, std::ssize(b) - left);
    }
    return pairs;
}

} // namespace fanfold::printout
