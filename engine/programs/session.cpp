#include "engine/programs/session.hpp"

#include "engine/base/text.hpp"

namespace fanfold {
namespace {

bool names_pages(std::string_view name) {
    const std::string extension = extension_of(name);
    return extension == ".pdf" || extension == ".png" || extension == ".svg";
}

} // namespace

std::string Settings::option(const std::string& name, std::string_view fallback) const {
    const auto found = options.find(name);
    return found == options.end() ? std::string(fallback) : found->second;
}

void Session::save(std::string_view name, ByteView bytes) const {
    if (names_pages(name)) {
        throw Error("{}: this would not be a {} file, so it needs another name", name,
                    extension_of(name));
    }
    host.notify(disk.save(name, bytes));
}

void Session::save_printout(const std::string& name, ByteView bytes,
                            const std::function<void(Printer&)>& print) const {
    if (!names_pages(name) || !save_pages) {
        save(name, bytes);
        return;
    }
    Printer pages(printer.setup());
    print(pages);
    host.notify(save_pages(name, pages));
}

} // namespace fanfold
