#include "frontends/system/desktop/text_decoder.hpp"

#include "frontends/system/environment/iconv_text.hpp"

namespace fanfold {

TextDecoder host_decoder() {
    return decoder_by_mark();
}

} // namespace fanfold
