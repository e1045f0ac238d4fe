#include "engine/basic/zx81/core/memory.hpp"

#include "engine/base/zx81_codes.hpp"

#include <cstring>

namespace fanfold::zx81 {
namespace {

/// No line has so high a number, so this marks the bottom of the GOSUB stack.
constexpr int bottom_of_stack = 0x3E00;
constexpr int display_newlines = 25;

} // namespace

void Memory::clear(Address top) {
    fill(address::ram, top - address::ram, 0);
    set_word(address::ramtop, top);
    set_word(top - 2, bottom_of_stack);
    set_word(address::err_sp, top - 4);
    (*this)[address::err_nr] = no_report;
    (*this)[address::flags] = 192;
    (*this)[address::df_sz] = default_lower_rows;
    (*this)[address::margin] = edition.margin;
    set_word(address::mem, address::membot);
    set_word(address::last_k, 0xFFFF);
    set_word(address::frames, 0xFFFF);
    set_slow(true);

    const Address variables = address::program + display_newlines;
    set_word(address::d_file, address::program);
    fill(address::program, display_newlines, newline);
    set_word(address::vars, variables);
    (*this)[variables] = end_of_variables;
    set_word(address::e_line, variables + 1);
    empty_work_space();
}

Bytes Memory::image() const {
    return Bytes(view(address::versn, word(address::e_line) - address::versn));
}

bool Memory::can_load(ByteView image) const {
    return address::versn + std::ssize(image) + stack_margin < word(address::err_sp);
}

void Memory::load(ByteView image) {
    write(address::versn, image);
    (*this)[address::margin] = edition.margin;
    set_slow(is_slow());
    empty_work_space();
}

void Memory::write(Address to, ByteView bytes) {
    const auto length = static_cast<int>(bytes.size());
    if (length > 0) {
        std::memmove(&ram_[offset(to, length)], bytes.data(), length);
    }
}

void Memory::fill(Address from, int length, std::uint8_t value) {
    std::memset(ram_.data() + offset(from, length), value, length);
}

void Memory::open(Address at, int length) {
    require_room(length);
    const int moved = word(address::stkend) - at;
    write(at + length, view(at, moved));
    move_pointers(at, length);
    spend(cost::move_pointers + cost::move_byte * moved);
}

void Memory::close(Address at, int length) {
    const int moved = word(address::stkend) - at - length;
    write(at, view(at + length, moved));
    move_pointers(at, -length);
    spend(cost::move_pointers + cost::move_byte * moved);
}

void Memory::move_pointers(Address past, int distance) {
    for (Address pointer = address::d_file; pointer <= address::stkend; pointer += 2) {
        if (word(pointer) > past) {
            set_word(pointer, word(pointer) + distance);
        }
    }
}

Address Memory::reserve(int length) {
    require_room(length);
    const Address start = word(address::stkbot);
    set_word(address::stkbot, start + length);
    set_word(address::stkend, word(address::stkend) + length);
    spend(cost::move_pointers + cost::move_byte * length);
    return start;
}

Memory::LineSearch Memory::find_line(int number) {
    LineSearch found{address::program, address::program};
    int passed = 0;
    for (; is_line(found.line) && line_number(found.line) < number; ++passed) {
        found = {line_after(found.line), found.line};
    }
    spend(cost::pass_line * passed);
    return found;
}

void Memory::push_return(int line) {
    set_word(word(address::err_sp), line);
    set_word(address::err_sp, word(address::err_sp) - 2);
}

int Memory::pop_return() {
    const Address top = word(address::err_sp) + 2;
    if (word(top) >> 8 == bottom_of_stack >> 8) {
        throw Report{Report::ReturnWithoutGosub};
    }
    set_word(address::err_sp, top);
    return word(top);
}

} // namespace fanfold::zx81
