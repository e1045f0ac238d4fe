#pragma once

#include "engine/base/text.hpp"
#include "frontends/browser/page.hpp"
#include "frontends/system/folder_disk.hpp"

namespace fanfold::browser {

/// Each tab has its own copy of the files, so its locks must be the browser's.
template <typename Files>
class TabDisk : public Files {
public:
    using Files::Files;

    void with_lock(std::string_view name, const std::function<void()>& work) override {
        struct Lock {
            std::string path;
            bool is_taken = page_lock(path.data(), path.size(), true);
            ~Lock() {
                if (is_taken) {
                    page_unlock(path.data(), path.size());
                }
            }
        };
        const std::filesystem::path path = std::filesystem::absolute(this->path_of(name));
        const Lock lock{ascii_lower(path.lexically_normal().native())};
        work();
    }
};

} // namespace fanfold::browser
