#include "engine/programs/word_files.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/atari/records.hpp"
#include "engine/formats/text/word_list.hpp"

namespace fanfold {
namespace {

bool is_word_file(const Disk& disk, const std::string& name) {
    const std::string extension = extension_of(name);
    try {
        // A saved puzzle may be named .TXT too, and a maze is .DAT.
        if (extension == ".txt" || extension == ".csv") {
            return !disk.require(name, word_list_size_limit).ends_with('\f');
        }
        return (extension == ".dat" || extension.empty()) &&
               atari::holds_records(disk.require(name, word_list_size_limit));
    } catch (const Error&) {
        return false;
    }
}

} // namespace

std::vector<std::string> word_files_on(const Disk& disk, std::size_t most) {
    std::vector<std::string> names;
    for (const DiskEntry& entry : disk.list("")) {
        if (names.size() < most && !entry.is_folder && is_word_file(disk, entry.name)) {
            names.push_back(to_ascii(entry.name));
        }
    }
    return names;
}

std::string with_extension(const std::string& name,
                           const std::function<bool(const std::string&)>& exists) {
    for (const char* extension : {"", ".TXT", ".DAT", ".CSV"}) {
        if (exists(name + extension)) {
            return name + extension;
        }
    }
    return name;
}

} // namespace fanfold
