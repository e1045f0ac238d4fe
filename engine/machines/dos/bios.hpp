#pragma once

#include "engine/machines/dos/video.hpp"
#include "engine/machines/machine.hpp"

namespace fanfold::dos {

/// The BIOS's video calls: text at any place, with no scrolling.
class Bios : public Machine {
public:
    /// A monochrome adapter has only normal, bright and inverse text.
    Bios(Host& host, bool monochrome) : Machine(host, text_mode), monochrome_(monochrome) {
        keeps_buttons = true;
    }

    void clear();
    void put(Point at, char32_t glyph, Style style);
    /// Returns the place after the text.
    Point write(Point at, std::string_view text, Style style);
    void centre(int row, std::string_view text, Style style);
    /// Blanks `area` and draws a double line round its edge.
    void box(Rect area, Style style);

private:
    Style shown(Style style) const;

    bool monochrome_;
};

} // namespace fanfold::dos
