#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace fanfold::test {

/// A file under tests/data, and an executable of this build, or of the folder FANFOLD_TESTED.
std::string data_path(std::string_view name);
std::string executable(std::string_view name);

/// A file in the third-party corpus, when FANFOLD_CORPUS names its folder.
std::optional<std::string> corpus_path(std::string_view name);

/// Whole files. These fail the test rather than return nothing.
std::string slurp(const std::string& path);
void spill(const std::string& path, std::string_view bytes);

/// Everything in a folder, hidden files too, sorted and with spaces between.
std::string names_in(const std::string& folder);

inline bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// A scratch folder that goes when the test ends.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    const std::string& path() const { return path_; }
    std::string operator/(std::string_view name) const { return path_ + '/' + std::string(name); }

private:
    std::string path_;
};

} // namespace fanfold::test
