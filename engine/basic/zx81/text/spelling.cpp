#include "engine/basic/zx81/text/spelling.hpp"

#include "engine/base/zx81_codes.hpp"
#include "engine/formats/zx81/tokens.hpp"

#include <array>

namespace fanfold::zx81 {

ByteView spelling_of_token(std::uint8_t code) {
    static const std::array<Bytes, 256> spellings = [] {
        std::array<Bytes, 256> all;
        for (std::size_t each = 0; each < all.size(); ++each) {
            if ((each & token_bit) != 0) {
                const auto c = static_cast<char>(each);
                all[each] = encode(each == token::QuoteImage ? "\"\"" : decode({&c, 1}));
            }
        }
        return all;
    }();
    return spellings[code];
}

} // namespace fanfold::zx81
