#include "tests/support/pdf_reading.hpp"

#include "engine/base/text.hpp"
#include "tests/support/process.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace fanfold::test {

std::vector<std::string> pdf_texts(ByteView pdf) {
    std::vector<std::string> pages = split(run({"pdftotext", "-raw", "-", "-"}, pdf).out, '\f');
    REQUIRE(pages.size() > 1);
    pages.pop_back();
    return pages;
}

const PdfWord& PdfPage::word(std::string_view text) const {
    const auto found = std::ranges::find(words, text, &PdfWord::text);
    REQUIRE_MESSAGE(found != words.end(), std::string(text));
    return *found;
}

std::vector<PdfPage> pdf_layout(ByteView pdf) {
    std::vector<PdfPage> pages;
    for (const std::string& line : split_lines(run({"pdftotext", "-bbox", "-", "-"}, pdf).out)) {
        const std::vector<std::string> parts = split(line, '"');
        const auto number = [&](int field) { return std::stod(parts.at(2 * field + 1)); };
        if (has(line, "<page ")) {
            pages.push_back({number(0), number(1)});
        } else if (has(line, "<word ")) {
            PdfPage& page = pages.back();
            const PdfWord word{number(0), number(1), number(2), number(3),
                               parts.back().substr(1, parts.back().find('<') - 1)};
            const auto overlaps = [&](const PdfWord& other) {
                return word.left < other.right - 1 && other.left < word.right - 1 &&
                       word.top < other.bottom - 1 && other.top < word.bottom - 1;
            };
            // The footer is in the bottom margin, and half sheets have narrower ones.
            const double margin = std::max(page.width, page.height) > 700 ? 36 : 26;
            CHECK_MESSAGE((word.left >= margin && word.right <= page.width - margin &&
                           word.top >= margin && word.bottom <= page.height - margin + 6 &&
                           std::ranges::none_of(page.words, overlaps)),
                          word.text);
            page.words.push_back(word);
        }
    }
    return pages;
}

Matrix<int> pdf_picture(ByteView pdf, int page, int dots_per_inch) {
    const std::string number = std::to_string(page);
    const Bytes file = run({"pdftoppm", "-gray", "-r", std::to_string(dots_per_inch), "-f", number,
                            "-l", number, "-"},
                           pdf)
                           .out;
    const std::vector<std::string> sides = split(split_lines(file.substr(0, 20)).at(1), ' ');
    Matrix<int> picture({std::stoi(sides.at(0)), std::stoi(sides.at(1))});
    std::ranges::transform(file.substr(file.size() - picture.values().size()),
                           picture.values().begin(), [](unsigned char grey) { return grey; });
    return picture;
}

} // namespace fanfold::test
