#pragma once

#include <string>
#include <string_view>

// The text in an .ipuz file is HTML.
namespace fanfold::crossword {

struct PlainText {
    std::string text;
    bool lost_formatting = false;
};

/// Decodes entities and removes tags. An ampersand or bracket that starts neither is text.
PlainText from_markup(std::string_view html);
std::string to_markup(std::string_view text);

} // namespace fanfold::crossword
