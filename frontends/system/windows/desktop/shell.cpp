#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "frontends/system/desktop/desktop.hpp"
#include "frontends/system/files/native.hpp"
#include "frontends/system/files/output_file.hpp"
#include "frontends/system/files/user_folders.hpp"
#include "frontends/system/windows/files/win32.hpp"

#include <objbase.h>
#include <shellapi.h>

#include <algorithm>
#include <array>

namespace fanfold {
namespace {

/// Whether some program took the file.
bool hand_over(const wchar_t* verb, const std::filesystem::path& path) {
    [[maybe_unused]] static const HRESULT once = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
    SHELLEXECUTEINFOW job{.cbSize = sizeof job,
                          .fMask = SEE_MASK_FLAG_NO_UI,
                          .lpVerb = verb,
                          .lpFile = path.c_str(),
                          .nShow = SW_SHOWNORMAL};
    return ShellExecuteExW(&job) != 0;
}

} // namespace

std::string open_in_viewer(const std::string& path) {
    // To open a program would be to run it.
    constexpr std::array pages = {".pdf", ".png", ".svg", ".html"};
    std::error_code unknown;
    const std::filesystem::path whole = native::resolved(path, unknown);
    const bool is_folder = std::filesystem::is_directory(whole, unknown);
    if ((!is_folder && std::ranges::count(pages, extension_of(whole.string())) == 0) ||
        !hand_over(is_folder ? L"explore" : nullptr, whole)) {
        throw Error("{}: Windows has no viewer to open it with", path);
    }
    return fmt::format("Handed {} to your own viewer", path);
}

/// The viewer reads the file after this returns, so it is left in the temporary folder.
std::string send_to_system_printer(ByteView pdf) {
    const std::filesystem::path path =
        spare_folder() / fmt::format("fanfold-{}-{}.pdf", GetCurrentProcessId(), GetTickCount64());
    write_file(path.string(), pdf);
    if (hand_over(L"print", path)) {
        return "Sent to the printer";
    }
    // Browsers, which show PDFs on most computers, take no orders to print.
    open_in_viewer(path.string());
    return "It is open in your viewer: press Ctrl-P there to print it";
}

} // namespace fanfold
