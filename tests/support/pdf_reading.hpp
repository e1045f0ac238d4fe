#pragma once

#include "engine/base/bytes.hpp"
#include "engine/base/geometry.hpp"

#include <string>
#include <vector>

// A PDF as poppler reads it.
namespace fanfold::test {

std::vector<std::string> pdf_texts(ByteView pdf);

/// In points from the top left.
struct PdfWord {
    double left, top, right, bottom;
    std::string text;
};

struct PdfPage {
    double width, height;
    std::vector<PdfWord> words;

    /// The first with this text, which there must be.
    const PdfWord& word(std::string_view text) const;
};

/// Checks that every word is inside the margins, and clear of the others.
std::vector<PdfPage> pdf_layout(ByteView pdf);

/// A page, counting from 1, in greys from 0 for black to 255.
Matrix<int> pdf_picture(ByteView pdf, int page, int dots_per_inch);

} // namespace fanfold::test
