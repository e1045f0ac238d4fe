#include "engine/machines/atari/video.hpp"

#include "engine/base/assets.hpp"
#include "engine/formats/glyphs/glyph_sheet.hpp"
#include "engine/machines/atari/charset.hpp"
#include "engine/machines/atari/scan_lines.hpp"

namespace fanfold::atari {
namespace {

constexpr int cell_side = 8;
constexpr int last_text_mode = 3;
constexpr int wide_text = 6;
constexpr int large_text = 7;

Byte colour_in(const Memory& memory, int number) {
    return memory[at::colours + number] / 2;
}

void draw_text_row(const Memory& memory, int address, int row, Screen& screen) {
    constexpr int hides_inverse = 1;
    constexpr int shows_inverse = 2;
    const int control = memory[at::character_control];
    const Byte paper = colour_in(memory, 2);
    // Text has the paper's hue, in a brightness of its own.
    const auto ink = static_cast<Byte>(paper / 8 * 8 + colour_in(memory, 1) % 8);
    const auto& in_order = glyphs_in_rom_order();
    for (int x = 0; x < graphics_0.size.width; ++x) {
        const Byte shown = memory[address + x];
        const bool marked = shown >= code::inverse;
        const bool hidden = marked && (control & hides_inverse) != 0;
        screen.put({x, row}, {in_order[hidden ? 0 : shown % code::inverse],
                              {ink, paper, marked && (control & shows_inverse) != 0}});
    }
}

/// A character's top two bits choose its colour, which leaves it half of the character set.
void draw_large_row(const Memory& memory, int address, int row, Byte height, Screen& screen) {
    constexpr int half = 64;
    const int first = (memory[at::character_set] & 2) != 0 ? half : 0;
    for (int x = 0; x < graphics_0.size.width / 2; ++x) {
        const Byte shown = memory[address + x];
        screen.put({2 * x, row}, {glyphs_in_rom_order()[first + shown % half],
                                  {colour_in(memory, shown / half), colour_in(memory, 4)},
                                  2,
                                  height});
    }
}

bool has_letters(const ModeLine& line) {
    return line.mode <= last_text_mode || line.mode == wide_text || line.mode == large_text;
}

/// Whether cells can show all of it. They then have the letters of the user's own ROM.
bool fits_cells(const Memory& memory, const ModeLine& line) {
    return has_letters(line) && line.mode != last_text_mode && line.top >= 0 &&
           line.top % cell_side == 0 && line.top < graphics_0.size.height * cell_side &&
           memory[at::character_set] / 4 == standard_characters / 4 && memory[at::priority] < 64 &&
           playfield_width(memory) == 5;
}

/// GRAPHICS 9 has a brightness between each two of the palette's.
Rgb rgb_of(Byte colour) {
    const Rgb lower = palette[colour / 2];
    const Rgb upper = colour % 16 == 15 ? 0xFFFFFF : palette[(colour + 1) / 2];
    return (lower & upper) + ((lower ^ upper) >> 1 & 0x7F7F7F);
}

/// The mode lines that cells cannot show: to the pixel, and in quarters of a cell for a terminal.
class Bitmap {
public:
    explicit Bitmap(Rgb border) : pixels_(size, border) {}

    void leave_to_cells(const ModeLine& line) {
        pixels_.fill({0, line.top + scan_lines_above, size.width, line.height()},
                     Screen::transparent);
    }

    void draw(const Memory& memory, const ModeLine& line) {
        ScanLine scanned;
        const int rows = std::min(line.height(), scan_lines - scan_lines_above - line.top);
        for (int row = 0; row < rows; ++row) {
            scanned = row == 0 || line.is_text() ? scan_line(memory, line, row) : scanned;
            const auto visible =
                std::span(scanned).subspan((scanned.size() - size.width) / 2, size.width);
            const int y = line.top + row;
            std::ranges::transform(visible, pixels_.row(y + scan_lines_above).begin(),
                                   [](Pixel pixel) { return rgb_of(pixel.colour); });
            if (!has_letters(line) && y >= 0 && y < blocks_.height() * cell_side) {
                add_to_blocks(visible.subspan(graphics_0.border.width), y);
            }
        }
    }

    void show_on(Screen& screen) && {
        constexpr std::u32string_view quarters = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
        for (int y = 0; y < blocks_.height(); ++y) {
            for (int x = 0; x < blocks_.width(); ++x) {
                if (const Block& block = blocks_[{x, y}]; block.is_used) {
                    screen.put({x, y}, {quarters[block.quarters], block.style});
                }
            }
        }
        screen.bitmap = std::make_shared<Matrix<Rgb>>(std::move(pixels_));
    }

private:
    static constexpr Size size{graphics_0.size.width * cell_side + 2 * graphics_0.border.width,
                               scan_lines};

    struct Block {
        bool is_used = false;
        Byte quarters = 0;
        Style style;
    };

    /// One pixel is enough to set a quarter, so that a thin line is not lost.
    void add_to_blocks(std::span<const Pixel> row, int y) {
        for (int x = 0; x < blocks_.width() * cell_side; ++x) {
            Block& block = blocks_[{x / cell_side, y / cell_side}];
            block.is_used = true;
            (row[x].is_set ? block.style.ink : block.style.paper) = row[x].colour / 2;
            block.quarters |= row[x].is_set ? 1 << (x / 4 % 2 + y / 4 % 2 * 2) : 0;
        }
    }

    Matrix<Rgb> pixels_;
    Matrix<Block> blocks_{graphics_0.size};
};

} // namespace

ByteView standard_character_set() {
    static const Bytes set = [] {
        const Glyphs sheet = read_glyph_sheet(asset("glyphs/atari.txt"));
        Bytes bytes;
        for (const char32_t c : glyphs_in_rom_order()) {
            bytes += rom_bytes(sheet.at(c));
        }
        return bytes;
    }();
    return set;
}

void draw_picture(const Memory& memory, Screen& screen) {
    const Byte border = border_of(memory) / 2;
    screen.fill({0, 0, graphics_0.size.width, graphics_0.size.height},
                {' ', {colour_in(memory, 0), border}});
    screen.border_colour = palette[border];
    bool needs_bitmap = false;
    for_each_mode_line(memory, [&](const ModeLine& line) {
        needs_bitmap |= !fits_cells(memory, line);
        const int row = line.top < 0 ? -2 : line.top / cell_side;
        if (line.mode <= last_text_mode) {
            draw_text_row(memory, line.address, row, screen);
        } else if (has_letters(line)) {
            draw_large_row(memory, line.address, row, line.mode == large_text ? 2 : 1, screen);
        }
    });
    screen.bitmap.reset();
    if (needs_bitmap) {
        Bitmap bitmap(screen.border_colour);
        for_each_mode_line(memory, [&](const ModeLine& line) {
            fits_cells(memory, line) ? bitmap.leave_to_cells(line) : bitmap.draw(memory, line);
        });
        std::move(bitmap).show_on(screen);
    }
}

} // namespace fanfold::atari
