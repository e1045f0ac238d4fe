#include "engine/base/text.hpp"
#include "engine/machines/amiga/drawing.hpp"
#include "engine/machines/amiga/requesters.hpp"

namespace fanfold::amiga {
namespace {

constexpr int narrowest = 29;
constexpr int widest = 60;
constexpr std::size_t max_lines = 14;

std::vector<std::string> lines_of(std::string_view text) {
    std::vector<std::string> lines;
    for (const std::string& paragraph : split_lines(text)) {
        std::ranges::move(wrap(paragraph, widest), std::back_inserter(lines));
    }
    if (lines.size() > max_lines) {
        // The end of an error is its cause, so it is the middle that goes.
        const auto kept = static_cast<std::ptrdiff_t>(max_lines / 2);
        *lines.erase(lines.begin() + kept, lines.end() - kept) = "...";
    }
    return lines;
}

Size size_of(const std::vector<std::string>& lines) {
    Size size{narrowest, static_cast<int>(lines.size())};
    for (const std::string& line : lines) {
        size.width = std::max(size.width, width_of(line));
    }
    return size;
}

} // namespace

MessageRequester::MessageRequester(Intuition& intuition, std::string title, std::string_view text,
                                   std::vector<std::string> buttons)
    : MessageRequester(intuition, std::move(title), std::move(buttons), lines_of(text)) {}

MessageRequester::MessageRequester(Intuition& intuition, std::string title,
                                   std::vector<std::string> buttons,
                                   const std::vector<std::string>& lines)
    : Requester(intuition, std::move(title), size_of(lines), std::move(buttons)), lines_(lines) {}

void MessageRequester::draw_contents(bool active) {
    Requester::draw_contents(active);
    for (int row = 0; row < std::ssize(lines_); ++row) {
        screen().write(in_body({0, row}).origin(), lines_[row], look().mode.plain);
    }
}

void show_message(Intuition& intuition, std::string_view text) {
    MessageRequester(intuition, "", text, {"Resume"}).wait_for_answer();
}

} // namespace fanfold::amiga
