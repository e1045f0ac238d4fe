#include "engine/base/text.hpp"
#include "frontends/system/files/native.hpp"
#include "frontends/system/windows/files/win32.hpp"

#include <algorithm>
#include <array>

namespace fanfold {
namespace {

constexpr DWORD max_path_length = 32'768;

/// `ask` fills a buffer, and returns the length. Empty if it fails.
template <typename Ask>
std::wstring path_from(Ask ask) {
    std::wstring path(ask(nullptr, 0), L'\0');
    const DWORD length = ask(path.data(), static_cast<DWORD>(path.size()));
    return length < max_path_length && length < path.size() ? path.substr(0, length) : L"";
}

std::wstring full_path(const std::filesystem::path& path) {
    return path_from([&](wchar_t* buffer, DWORD size) {
        return GetFullPathNameW(path.empty() ? L"." : path.c_str(), size, buffer, nullptr);
    });
}

/// With links and junctions followed, and each name as it is spelled. Empty if it does not exist.
std::wstring final_path(const std::filesystem::path& path) {
    const win32::Handle file = win32::open(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    const std::wstring whole = !file ? L"" : path_from([&](wchar_t* buffer, DWORD size) {
        return GetFinalPathNameByHandleW(file.get(), buffer, size, 0);
    });
    return whole.starts_with(LR"(\\?\UNC\)") ? L'\\' + whole.substr(7)
           : whole.starts_with(LR"(\\?\)")   ? whole.substr(4)
                                             : whole;
}

/// With any extension, and in any folder.
bool is_device_name(const std::string& name) {
    constexpr std::array plain = {"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"};
    const std::string stem = ascii_upper(trim_right(name.substr(0, name.find('.'))));
    const bool is_port = stem.starts_with("COM") || stem.starts_with("LPT");
    const std::string number = is_port ? stem.substr(3) : "";
    return std::ranges::count(plain, stem) > 0 || (number.size() == 1 && is_digit(number[0])) ||
           number == "¹" || number == "²" || number == "³";
}

} // namespace

std::filesystem::path native::resolved(const std::filesystem::path& path, std::error_code& error) {
    std::filesystem::path known = full_path(path);
    error = known.empty() ? std::make_error_code(std::errc::invalid_argument) : std::error_code();
    for (std::filesystem::path rest; !error; known = known.parent_path()) {
        const std::filesystem::path real = is_device(known) ? L"" : final_path(known);
        if (!real.empty() || !known.has_relative_path()) {
            return real.empty()   ? std::filesystem::path(full_path(path))
                   : rest.empty() ? real
                                  : real / rest;
        }
        rest = rest.empty() ? known.filename() : known.filename() / rest;
    }
    return {};
}

bool native::is_device(const std::filesystem::path& path) {
    return full_path(path).starts_with(LR"(\\.\)");
}

std::optional<int> native::descriptor_named(const std::filesystem::path& /*path*/) {
    return std::nullopt;
}

std::string native::name_fault(const std::filesystem::path& path) {
    const bool is_in_device_space = is_remote(path) && path.string().substr(2, 1) == ".";
    if (is_in_device_space || (path.has_root_name() && !path.has_root_directory())) {
        return is_in_device_space ? "that is a device, and not a file"
                                  : "Windows does not allow a colon in a name";
    }
    for (const std::filesystem::path& part : path.relative_path()) {
        const std::string name = part.string();
        if (is_device_name(name)) {
            return "Windows keeps that name for a device";
        }
        if (std::ranges::any_of(name, [](unsigned char c) {
                return c < ' ' || std::string_view(R"(<>:"|?*)").find(static_cast<char>(c)) !=
                                      std::string_view::npos;
            })) {
            return R"(Windows allows none of < > : " | ? * in a name)";
        }
        if (name != "." && name != ".." && (name.ends_with('.') || name.ends_with(' '))) {
            return "Windows does not allow a name to end in a dot or a space";
        }
    }
    return "";
}

bool native::is_remote(const std::filesystem::path& path) {
    return path.native().size() > 2 && path.native().find_first_not_of(L"/\\") >= 2;
}

} // namespace fanfold
