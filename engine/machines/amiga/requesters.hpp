#pragma once

#include "engine/devices/disk.hpp"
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

/// Asks until the number is from `min` to `max`. Nothing if it is cancelled.
std::optional<int> request_number(Intuition& intuition, std::string title, int offered, int min,
                                  int max);

/// Whether a file, given by its path on the disk, is to be listed. If it throws Error, it is not.
using FileFilter = std::function<bool(const std::string&)>;

/// Asks for the name of a file on `disk`, which need not exist. Nothing if it is cancelled.
std::optional<std::string> request_file(Intuition& intuition, std::string title, const Disk& disk,
                                        std::string_view offered, const FileFilter& is_listed);

} // namespace fanfold::amiga
