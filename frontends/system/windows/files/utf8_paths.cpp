#include "frontends/system/windows/files/win32.hpp"

#include <locale>

// GCC 12.2 reads a narrow std::filesystem::path as Latin-1, but writes one as UTF-8 (its bug
// 95048). The linker puts this in place of std::codecvt<wchar_t, char>::do_in, which it reads with.
extern "C" std::codecvt_base::result
read_utf8(const void* /*facet*/, std::mbstate_t& /*state*/, const char* from, const char* from_end,
          const char*& from_next, wchar_t* to, wchar_t* to_end,
          wchar_t*& to_next) __asm__("__wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_");

std::codecvt_base::result read_utf8(const void* /*facet*/, std::mbstate_t& /*state*/,
                                    const char* from, const char* from_end, const char*& from_next,
                                    wchar_t* to, wchar_t* to_end, wchar_t*& to_next) {
    from_next = from_end;
    to_next = to + MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(from_end - from), to,
                                       static_cast<int>(to_end - to));
    return from == from_end || to_next != to ? std::codecvt_base::ok : std::codecvt_base::error;
}
