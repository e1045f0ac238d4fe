#include "frontends/system/environment/iconv_text.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text_file.hpp"
#include "engine/base/unicode.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>

#ifdef _WIN32
// Windows has no iconv, but GLib brings one.
using iconv_t = void*;
extern "C" {
iconv_t iconv_open(const char* to, const char* from) __asm__("g_iconv_open");
std::size_t iconv(iconv_t, char**, std::size_t*, char**, std::size_t*) __asm__("g_iconv");
int iconv_close(iconv_t) __asm__("g_iconv_close");
}
#else
#include <iconv.h>
#endif

namespace fanfold {
namespace {

/// The longer marks come first, since UTF-32's begins with UTF-16's.
constexpr auto byte_order_marks = std::to_array<std::pair<ByteView, std::string_view>>({
    {{"\xFF\xFE\0\0", 4}, "UTF-32LE"},
    {{"\0\0\xFE\xFF", 4}, "UTF-32BE"},
    {"\xFF\xFE", "UTF-16LE"},
    {"\xFE\xFF", "UTF-16BE"},
});

std::string encoding_by_mark(ByteView bytes) {
    for (const auto& [mark, name] : byte_order_marks) {
        if (bytes.starts_with(mark)) {
            return std::string(name);
        }
    }
    // Read as UTF-8, a file that is no text is refused at its place.
    return is_valid_utf8(bytes) || bytes.find('\0') != bytes.npos ? "UTF-8" : "";
}

} // namespace

std::string convert_by_iconv(ByteView bytes, const std::string& encoding) {
    iconv_t opened = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
        throw UsageError("there is no encoding named \"{}\": `iconv -l` lists them", encoding);
    }
    const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened,
                                                                                      iconv_close);
    Bytes input(bytes);
    char* next = input.data();
    std::size_t left = input.size();
    std::string text;
    // The last call, with no input, gives up a letter that was waiting for an accent.
    for (bool more = true, stuck = false; more;) {
        std::array<char, 4 * kibibyte> buffer{};
        char* end = buffer.data();
        std::size_t room = buffer.size();
        more = left > 0 && !stuck;
        stuck =
            iconv(opened, more ? &next : nullptr, &left, &end, &room) == SIZE_MAX && errno != E2BIG;
        text.append(buffer.data(), end);
    }
#ifdef _WIN32
    // Windows fills the gaps in its own code pages with control characters. Each letter is a byte.
    const std::u32string letters = encoding.find("125") != std::string::npos ? to_utf32(text) : U"";
    const auto gap =
        std::ranges::find_if(letters, [](char32_t c) { return c >= 0x80 && c < 0xA0; });
    if (gap != letters.end()) {
        next = input.data() + (gap - letters.begin());
        left = letters.end() - gap;
        text = to_utf8(std::u32string(letters.begin(), gap));
    }
#endif
    if (left > 0 && *next != '\x1A' && before_end_of_text(text) == text) {
        const auto lines = std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r'));
        throw Error("line {}: this is not {} text: it holds the byte 0x{:02X}", lines + 1, encoding,
                    static_cast<std::uint8_t>(*next));
    }
    return text;
}

TextDecoder decoder_by_mark() {
    TextDecoder decoder;
    decoder.unicode_encoding_of = encoding_by_mark;
    decoder.to_utf8 = convert_by_iconv;
    return decoder;
}

} // namespace fanfold
