#pragma once

#include "engine/base/random.hpp"

#include <string>
#include <string_view>

namespace fanfold {

/// A simple substitution in which no letter stands for itself.
class Cipher {
public:
    /// `alphabet` has at least two letters, none repeated.
    Cipher(std::u32string_view alphabet, Random& random);

    /// Characters outside the alphabet pass unchanged.
    std::u32string encipher(std::u32string_view text) const;

private:
    std::u32string plain_;
    std::u32string secret_;
};

} // namespace fanfold
