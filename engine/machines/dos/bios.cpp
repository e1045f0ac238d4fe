#include "engine/machines/dos/bios.hpp"

#include "engine/base/unicode.hpp"

#include <fmt/format.h>

namespace fanfold::dos {

void Bios::clear() {
    screen().clear();
    screen().cursor.reset();
}

void Bios::put(Point at, char32_t glyph, Style style) {
    screen().put(at, {glyph, shown(style)});
}

Point Bios::write(Point at, std::string_view text, Style style) {
    return screen().write(at, text, shown(style));
}

void Bios::centre(int row, std::string_view text, Style style) {
    const auto width = static_cast<int>(to_utf32(text).size());
    write({(text_mode.size.width - width) / 2, row}, text, style);
}

void Bios::box(Rect area, Style style) {
    const int inside = area.width - 2;
    write(area.origin(), fmt::format("╔{:═^{}}╗", "", inside), style);
    for (int y = area.y + 1; y < area.bottom() - 1; ++y) {
        write({area.x, y}, fmt::format("║{:{}}║", "", inside), style);
    }
    write({area.x, area.bottom() - 1}, fmt::format("╚{:═^{}}╝", "", inside), style);
}

Style Bios::shown(Style style) const {
    if (!monochrome_) {
        return style;
    }
    return {style.ink > DarkGrey && !style.inverse ? White : Grey, Black, style.inverse};
}

} // namespace fanfold::dos
