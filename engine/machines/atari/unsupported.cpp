#include "engine/machines/atari/unsupported.hpp"

#include "engine/machines/atari/memory.hpp"
#include "engine/machines/atari/video.hpp"

#include <array>

namespace fanfold::atari {
namespace {

struct Lack {
    int first;
    int last;
    std::string_view what;
};

constexpr std::array<Lack, 8> lacks = {{
    {512, 555, "interrupts and timers of the program's own"},
    {53248, 53269, "player-missile graphics"},
    {53275, 53278, "player-missile graphics"},
    {54016, 54019, "the port chip, for the cassette's motor and for bank switching"},
    {54273, 54277, "fine scrolling and the display chip's own registers"},
    {54279, 54279, "player-missile graphics"},
    {54281, 54286, "display interrupts"},
    {53768, 53773, "the sound chip's filters, timers and serial port"},
}};

} // namespace

std::string_view lacked_by_poke(int address, int value) {
    if (address == at::character_set) {
        return value == international_characters ? "the international set's accented letters" : "";
    }
    for (const Lack& lack : lacks) {
        // Programs write zeros there to switch such things off.
        if (address >= lack.first && address <= lack.last && value != 0) {
            return lack.what;
        }
    }
    return "";
}

std::string emulator_advice(std::string_view file) {
    return fmt::format("\"fanfold convert {} GAME.ATR\" makes a disk of it for an emulator", file);
}

} // namespace fanfold::atari
