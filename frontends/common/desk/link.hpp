#pragma once

#include "frontends/common/desk/program_switcher.hpp"

// What follows the # of a link: program=wordfind&seed=7&columns=40, and any file that it carries.
namespace fanfold::desk {

using LinkFields = std::vector<std::pair<std::string, std::string>>;

constexpr std::size_t linked_file_limit = mebibyte;

struct Link {
    /// It can say only what a recording can, and so names no file to write.
    RecordingHeader header;
    /// For its program, or with none, a printout's comments as in printed_pdf.hpp.
    std::optional<SharedFile> file;
};

/// A maze is a field of its own, and the page packs any other file. Throws Error.
Link read_link(const LinkFields& fields, std::optional<SharedFile> file);
/// It takes the file out of `link` if that goes among them.
LinkFields fields_of(Link& link);

/// To what the user has before them.
Link link_to(const ProgramSwitcher& switcher);
/// Its file goes on the disk, under a new name. No listing in it runs until the user says so.
void follow(ProgramSwitcher& switcher, const Link& link);

} // namespace fanfold::desk
