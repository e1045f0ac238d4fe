#pragma once

#include "engine/machines/amiga/requester.hpp"

namespace fanfold::amiga {

/// Some text, wrapped to fit, over its buttons.
class MessageRequester : public Requester {
public:
    MessageRequester(Intuition& intuition, std::string title, std::string_view text,
                     std::vector<std::string> buttons);

private:
    MessageRequester(Intuition& intuition, std::string title, std::vector<std::string> buttons,
                     const std::vector<std::string>& lines);

    void draw_contents(bool active) override;

    std::vector<std::string> lines_;
};

/// req.library's plain message, with its one button, Resume.
void show_message(Intuition& intuition, std::string_view text);

} // namespace fanfold::amiga
