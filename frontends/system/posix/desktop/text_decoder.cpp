#include "frontends/system/desktop/text_decoder.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "frontends/system/environment/iconv_text.hpp"

#include <magic.h>

#include <memory>

namespace fanfold {
namespace {

/// The database is mapped, not parsed, so opening it for each file costs next to nothing.
std::string encoding_by_libmagic(ByteView bytes) {
    constexpr int flags = MAGIC_MIME_ENCODING | MAGIC_NO_CHECK_SOFT | MAGIC_NO_CHECK_COMPRESS |
                          MAGIC_NO_CHECK_TAR | MAGIC_NO_CHECK_CDF | MAGIC_NO_CHECK_JSON |
                          MAGIC_NO_CHECK_CSV;
    const std::unique_ptr<magic_set, void (*)(magic_t)> magic(magic_open(flags), magic_close);
    if (!magic) {
        throw std::bad_alloc();
    }
    // By default it would judge a long file by its start.
    const std::size_t whole = bytes.size();
    magic_setparam(magic.get(), MAGIC_PARAM_ENCODING_MAX, &whole);
    const char* answer = magic_load(magic.get(), nullptr) == 0
                             ? magic_buffer(magic.get(), bytes.data(), bytes.size())
                             : nullptr;
    if (answer == nullptr) {
        const char* cause = magic_error(magic.get());
        throw Error("libmagic could not examine it: {}", cause != nullptr ? cause : "no answer");
    }
    const std::string name = ascii_upper(answer);
    // One control character makes a file "binary". Read as UTF-8, it is refused at its place.
    if (name == "BINARY" || name == "UTF-8") {
        return "UTF-8";
    }
    return name.starts_with("UTF-16") || name.starts_with("UTF-32") ? name : "";
}

} // namespace

TextDecoder host_decoder() {
    TextDecoder decoder;
    decoder.unicode_encoding_of = encoding_by_libmagic;
    decoder.to_utf8 = convert_by_iconv;
    return decoder;
}

} // namespace fanfold
