#pragma once

#include "engine/devices/screen.hpp"

// What a screen offers, as places to click.
namespace fanfold {

/// The last place where `text` stands as words of its own, if there is one.
void offer_text(Screen& screen, std::string_view text, std::u32string keys);
/// Each letter of the last "(Y/N)" or the like, with `then` pressed after it.
void offer_letters(Screen& screen, std::string_view letters, std::u32string_view then = U"");
void offer_anywhere(Screen& screen, char32_t key);

/// A finger is wider than a cell, so a near miss counts.
std::u32string keys_clicked(const Screen& screen, Point at);

} // namespace fanfold
