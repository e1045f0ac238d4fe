#include "engine/basic/atari/text/notations.hpp"

#include "engine/base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace fanfold::atari {
namespace {

struct Named {
    int code;
    std::string_view by_compute;
    /// The keys that type it, with a bar between each two.
    std::string_view by_antic;
};

// clang-format off
constexpr auto special_characters = std::to_array<Named>({
    {0, ",", "CTRL|,"},               {27, "ESC", "ESC|ESC"},
    {28, "UP", "ESC|CTRL|-"},         {29, "DOWN", "ESC|CTRL|="},
    {30, "LEFT", "ESC|CTRL|+"},       {31, "RIGHT", "ESC|CTRL|*"},
    {32, "SPACE"},                    {32, "SPACES"},
    {95, "-"},                        {96, ".", "CTRL|."},
    {123, ";", "CTRL|;"},             {124, "="},
    {125, "CLEAR", "ESC|SHIFT|CLEAR"}, {125, "", "ESC|CTRL|CLEAR"},
    {126, "BACK S", "ESC|DELETE"},    {127, "TAB", "ESC|TAB"},
    {156, "DEL LINE", "ESC|SHIFT|DELETE"}, {157, "INS LINE", "ESC|SHIFT|INSERT"},
    {158, "CLR TAB", "ESC|CTRL|TAB"}, {159, "SET TAB", "ESC|SHIFT|TAB"},
    {253, "BELL", "ESC|CTRL|2"},      {254, "DELETE", "ESC|CTRL|DELETE"},
    {255, "INSERT", "ESC|CTRL|INSERT"},
});
// clang-format on

Notation compute() {
    Notation notation{.name = "compute", .title = "Compute!", .has_counts = true};
    for (const Named& named : special_characters) {
        if (!named.by_compute.empty()) {
            notation.escapes[fmt::format("{{{}}}", named.by_compute)] = {named.code};
        }
    }
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        notation.escapes[{'{', letter, '}'}] = {letter - '@'};
    }
    return notation;
}

Notation antic() {
    Notation notation{"antic", "Antic"};
    // A space after the last key only parts it from the text.
    const auto add = [&notation](std::string_view keys, int code) {
        for (const char* control : {"CTRL", "CONTROL"}) {
            std::vector<std::string> names = split(keys, '|');
            std::ranges::replace(names, std::string("CTRL"), std::string(control));
            for (const std::string& text :
                 {'[' + join(names, "] [") + ']', '[' + join(names, "][") + ']'}) {
                notation.escapes[text] =
                    notation.escapes[text + ' '] = {code, keys.starts_with("ESC")};
            }
        }
    };
    for (const Named& named : special_characters) {
        if (!named.by_antic.empty()) {
            add(named.by_antic, named.code);
        }
    }
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        add(fmt::format("CTRL|{}", letter), letter - '@');
    }
    notation.escapes["[REVERSE VIDEO]"] = {Notation::inverse_switch};
    return notation;
}

Notation tbxl() {
    Notation notation{"tbxl", "tbxl-parser", {{"\\\\", {'\\', false}}}};
    for (int code = 0; code <= 0xFF; ++code) {
        notation.escapes[fmt::format("\\{:02X}", code)] = {code, false};
    }
    return notation;
}

} // namespace

std::span<const Notation> notations() {
    static const std::array table = {Notation{"fanfold", "Fanfold"}, Notation{"atascii", "ATASCII"},
                                     compute(), antic(), tbxl()};
    return table;
}

} // namespace fanfold::atari
