#include "tests/support/paths.hpp"

#include "engine/base/text.hpp"

#include <doctest/doctest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>
#include <set>
#include <sstream>

namespace fanfold::test {

std::string data_path(std::string_view name) {
    return FANFOLD_SOURCE_DIR "/tests/data/" + std::string(name);
}

std::string executable(std::string_view name) {
    const char* other = std::getenv("FANFOLD_TESTED");
    return std::string(other != nullptr ? other : FANFOLD_BINARY_DIR) + '/' + std::string(name);
}

std::optional<std::string> corpus_path(std::string_view name) {
    const char* folder = std::getenv("FANFOLD_CORPUS");
    if (folder == nullptr) {
        return std::nullopt;
    }
    return std::string(folder) + '/' + std::string(name);
}

std::string slurp(const std::string& path) {
    const std::ifstream file(std::filesystem::path(path), std::ios::binary);
    REQUIRE_MESSAGE(file.is_open(), "cannot read ", path);
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

void spill(const std::string& path, std::string_view bytes) {
    std::filesystem::create_directories(std::filesystem::path(path).parent_path());
    std::ofstream file(std::filesystem::path(path), std::ios::binary);
    file << bytes << std::flush;
    REQUIRE_MESSAGE(file.good(), "cannot write ", path);
}

std::string names_in(const std::string& folder) {
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        names.insert(entry.path().filename().string());
    }
    return join(std::vector(names.begin(), names.end()), " ");
}

TempFolder::TempFolder() {
    std::random_device random;
    do {
        const std::string name = "fanfold-test-" + std::to_string(random());
        path_ = (std::filesystem::temp_directory_path() / name).string();
    } while (!std::filesystem::create_directory(path_));
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace fanfold::test
