#include "engine/base/ranges.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "frontends/common/paper/pins.hpp"
#include "frontends/print/typeset/face.hpp"

#include <algorithm>
#include <limits>

namespace fanfold::print::typeset {
namespace {

/// The printer's pica type, enlarged to any size.
class DotMatrixFace : public Face {
public:
    explicit DotMatrixFace(PageWriter& writer) : writer_(writer) {}

    bool can_set(std::string_view text) override {
        return std::ranges::all_of(to_utf32(text), paper::has_pins);
    }
    PageSize measure(std::string_view text, Type type, double width) override {
        PageSize size;
        for (const std::u32string& line : lines_of(text, type, width)) {
            size = {std::max(size.width, width_of(line.size(), type)),
                    size.height + type.size * leading};
        }
        return size;
    }
    void draw(cairo_t* canvas, std::string_view text, Type type, double x, double y, Align align,
              double width) override {
        note_missing(text);
        for (const std::u32string& line : lines_of(text, type, width)) {
            const double slack = width - width_of(line.size(), type);
            strike(canvas, line, type, x + slack * static_cast<int>(align) / 2,
                   y + type.size * (leading - 1));
            y += type.size * leading;
        }
    }
    void draw_centred(cairo_t* canvas, std::span<const Centred> letters, Type type) override {
        type.size *= capital_growth;
        for (const auto& [text, x, y] : letters) {
            note_missing(text);
            for (const std::u32string& line : lines_of(text, type, 0)) {
                strike(canvas, line, type, x - width_of(line.size(), type) / 2, y - type.size / 2);
            }
        }
    }

private:
    static constexpr double pica_size = 12;
    static constexpr double leading = 1.15;
    /// Brings a capital in a grid near to the height that clean type has.
    static constexpr double capital_growth = 1.15;

    void note_missing(std::string_view text) {
        for (const char32_t c : to_utf32(text)) {
            if (!paper::has_pins(c) && ascii_stand_in(c) == "?") {
                writer_.note_missing(c);
            }
        }
    }

    static double width_of(std::size_t characters, Type type) {
        return static_cast<double>(characters) * pica_width.points() * type.size / pica_size;
    }

    static std::vector<std::u32string> lines_of(std::string_view text, Type type, double width) {
        std::string known;
        for (const char32_t c : to_utf32(text)) {
            known += paper::has_pins(c) ? to_utf8(c) : ascii_stand_in(c);
        }
        const int columns = width > 0 ? std::max(1, static_cast<int>(width / width_of(1, type)))
                                      : std::numeric_limits<int>::max();
        return vector_of(wrap(known, columns), to_utf32);
    }

    static void strike(cairo_t* canvas, std::u32string_view line, Type type, double x, double y) {
        std::vector<Strike> strikes;
        strikes.reserve(line.size());
        for (int column = 0; column < std::ssize(line); ++column) {
            strikes.push_back({line[column], {column * pica_width.count}, pica_width});
            if (type.marks_zero && line[column] == '0') {
                strikes.push_back({'/', {column * pica_width.count}, pica_width});
            }
        }
        // A single pass is too faint to photocopy.
        for (Strike& each : strikes) {
            each.style = type_style::emphasized | (type.bold ? type_style::double_strike : 0);
        }
        cairo_save(canvas);
        cairo_translate(canvas, x, y);
        cairo_scale(canvas, type.size / pica_size, type.size / pica_size);
        draw_strikes(canvas, {.strikes = std::move(strikes)});
        cairo_restore(canvas);
    }

    PageWriter& writer_;
};

} // namespace

std::unique_ptr<Face> dot_matrix_face(PageWriter& writer) {
    return std::make_unique<DotMatrixFace>(writer);
}

} // namespace fanfold::print::typeset
