#include "frontends/system/desktop/system_printer.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "frontends/system/files/output_file.hpp"
#include "frontends/system/files/read_file.hpp"
#include "frontends/system/files/user_folders.hpp"
#include "frontends/system/posix/desktop/child_process.hpp"

#include <cstdlib>

namespace fanfold {
namespace {

class ScratchFolder {
public:
    ScratchFolder() : path_(spare_folder() / "fanfold-XXXXXX") {
        if (mkdtemp(path_.data()) == nullptr) {
            throw Error("{}: cannot be written: {}", spare_folder().native(), system_cause());
        }
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    std::string file(std::string_view name) const { return fmt::format("{}/{}", path_, name); }

private:
    std::string path_;
};

} // namespace

std::string send_to_system_printer(ByteView pdf) {
    const ScratchFolder folder;
    write_file(folder.file("printout.pdf"), pdf);
    // A line printer can reach the paper's very edge, and today's printers cannot.
    const std::optional<pid_t> lp = start_child({"lp", "-t", "Fanfold", "-o", "fit-to-page"},
                                                folder.file("printout.pdf"), folder.file("reply"));
    if (!lp) {
        throw Error("There is no `lp` command to print with; it comes with CUPS");
    }
    const bool sent = finish_child(*lp);
    const std::string reply(trim(read_file(folder.file("reply"), mebibyte)));
    if (!sent) {
        throw Error("Not printed: {}", reply.empty() ? "lp failed" : reply);
    }
    return fmt::format("Sent to the printer{}{}", reply.empty() ? "" : ": ", reply);
}

} // namespace fanfold
