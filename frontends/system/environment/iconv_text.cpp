#include "frontends/system/environment/iconv_text.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text_file.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>

namespace fanfold {

std::string convert_by_iconv(ByteView bytes, const std::string& encoding) {
    iconv_t opened = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
        throw UsageError("there is no encoding named \"{}\": `iconv -l` lists them", encoding);
    }
    const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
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
    if (left > 0 && *next != '\x1A' && before_end_of_text(text) == text) {
        const auto lines = std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r'));
        throw Error("line {}: this is not {} text: it holds the byte 0x{:02X}", lines + 1, encoding,
                    static_cast<std::uint8_t>(*next));
    }
    return text;
}

} // namespace fanfold
