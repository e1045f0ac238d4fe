#include "engine/puzzles/wordsearch/cipher.hpp"

namespace fanfold {

Cipher::Cipher(std::u32string_view alphabet, Random& random) : plain_(alphabet), secret_(alphabet) {
    // Sattolo's shuffle makes one cycle of the whole alphabet, so no letter stays in place.
    for (auto last = static_cast<int>(secret_.size()) - 1; last > 0; --last) {
        std::swap(secret_[last], secret_[random.below(last)]);
    }
}

std::u32string Cipher::encipher(std::u32string_view text) const {
    std::u32string enciphered(text);
    for (char32_t& c : enciphered) {
        if (const std::size_t index = plain_.find(c); index != std::u32string::npos) {
            c = secret_[index];
        }
    }
    return enciphered;
}

} // namespace fanfold
