#include "engine/programs/word_files.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/atari/records.hpp"
#include "engine/formats/text/word_list.hpp"
#include "engine/programs/disk_files.hpp"

namespace fanfold {

std::vector<std::string> word_files_on(const Disk& disk, std::size_t most) {
    const auto is_word_file = [&disk](const std::string& name) {
        const std::string extension = extension_of(name);
        // A saved printout may be named .TXT too, and a maze is .DAT.
        if (extension == ".txt" || extension == ".csv") {
            return !disk.require(name, word_list_size_limit).ends_with('\f');
        }
        return (extension == ".dat" || extension.empty()) &&
               atari::holds_records(disk.require(name, word_list_size_limit));
    };
    return files_on(disk, is_word_file, most);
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

std::string with_extension(const std::string& name, const Disk& disk) {
    return with_extension(name, [&disk](const std::string& file) { return disk.exists(file); });
}

void rescue_words(const Session& session, std::span<const std::string> words) {
    if (!words.empty()) {
        session.rescue("the typed words", ".TXT", join(words, "\r\n") + "\r\n");
    }
}

} // namespace fanfold
