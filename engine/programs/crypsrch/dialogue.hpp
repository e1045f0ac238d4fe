#pragma once

#include "engine/machines/dos/console.hpp"

namespace fanfold::crypsrch {

/// A line of 80 would be followed by an empty one.
constexpr int text_width = 79;
constexpr std::size_t longest_reply = 255;

/// The three kinds of query, and the program's tone of voice.
class Dialogue {
public:
    Dialogue(dos::Console& console, bool strict) : console_(console), strict_(strict) {}

    dos::Console& console() { return console_; }
    void say(std::string_view text);
    void complain(std::string_view text);

    /// One key among the capitals in `options`, with no Enter.
    char choose(std::string_view question, std::string_view options, char otherwise);
    bool confirm(std::string_view question) { return choose(question, "YN", 'N') == 'Y'; }

    /// Those of `offered` that are on the screen can be clicked.
    std::string ask_text(std::string_view question, std::size_t limit = longest_reply,
                         std::span<const std::string> offered = {});
    /// Asks until the reply is in range.
    std::int64_t ask_number(std::string_view question, std::int64_t min, std::int64_t max);

private:
    dos::Console& console_;
    bool strict_;
};

} // namespace fanfold::crypsrch
