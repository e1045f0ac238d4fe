#pragma once

#include "engine/base/text.hpp"
#include "frontends/browser/page.hpp"
#include "frontends/system/files/folder_disk.hpp"

namespace fanfold::browser {

/// Each tab has its own copy of the files, so its locks must be the browser's.
template <typename Files>
class TabDisk : public Files {
public:
    using Files::Files;

    void with_lock(std::string_view name, const std::function<void()>& work) override {
        const std::shared_ptr<void> held = lock(name, true);
        work();
    }

    std::shared_ptr<void> try_lock(std::string_view name) override { return lock(name, false); }

private:
    std::shared_ptr<void> lock(std::string_view name, bool waits) const {
        const std::string path =
            ascii_lower(std::filesystem::absolute(this->path_of(name)).lexically_normal().native());
        if (!page_lock(path.data(), path.size(), waits)) {
            return nullptr;
        }
        return {new std::string(path), [](const std::string* held) {
                    page_unlock(held->data(), held->size());
                    delete held;
                }};
    }
};

} // namespace fanfold::browser
