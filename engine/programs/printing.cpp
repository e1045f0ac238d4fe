#include "engine/programs/printing.hpp"

#include "engine/base/text.hpp"

namespace fanfold {

void save_as(const Session& session, const std::string& name, ByteView bytes,
             const std::function<void(Printer&)>& print) {
    std::vector<Bytes> files = {Bytes(bytes)};
    if (page_format_of(extension_of(name))) {
        if (!print || !session.environment.export_pages) {
            throw Error("{}: this would not be a {} file, so it needs another name", name,
                        extension_of(name));
        }
        Printer pages(session.printer.setup());
        print(pages);
        files = printout_files(name, pages, session.environment.export_pages);
    }
    for (std::size_t index = 0; index < files.size(); ++index) {
        session.host.notify(session.disk().save(page_path(name, index + 1), files[index]));
    }
}

} // namespace fanfold
