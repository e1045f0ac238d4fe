#include "engine/basic/atari/text/loose_program.hpp"

#include "engine/base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fanfold::atari {
namespace {

bool is_good_name(ByteView name, ByteView extension) {
    if (!name.ends_with(extension)) {
        return false;
    }
    name.remove_suffix(extension.size());
    return !name.empty() && is_capital(name.front()) &&
           std::ranges::all_of(name, [](char c) { return is_capital(c) || is_digit(c); });
}

} // namespace

bool LooseProgram::has_spoilt_names() const {
    const std::vector<Bytes> names = workspace.variable_names();
    for (int number = 0; number < std::ssize(names); ++number) {
        if (!is_good_name(names[number], workspace.name_suffix(number))) {
            return true;
        }
    }
    return false;
}

std::vector<Bytes> LooseProgram::listable_names() const {
    std::vector<Bytes> names = workspace.variable_names();
    if (has_spoilt_names()) {
        for (int number = 0; number < std::ssize(names); ++number) {
            names[number] = fmt::format("V{}{}", number, workspace.name_suffix(number));
        }
    }
    return names;
}

} // namespace fanfold::atari
