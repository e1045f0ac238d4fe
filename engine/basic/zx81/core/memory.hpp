#pragma once

#include "engine/base/bytes.hpp"
#include "engine/basic/zx81/core/costs.hpp"
#include "engine/basic/zx81/core/five_bytes.hpp"
#include "engine/machines/zx81/edition.hpp"

#include <array>
#include <utility>

namespace fanfold::zx81 {

using Address = int;

/// The system variables, by their names in the manual, and the other fixed places.
namespace address {
constexpr Address ram = 16384;
constexpr Address err_nr = 16384;
constexpr Address flags = 16385;
constexpr Address err_sp = 16386;
constexpr Address ramtop = 16388;
constexpr Address ppc = 16391;
constexpr Address versn = 16393;
constexpr Address e_ppc = 16394;
constexpr Address d_file = 16396;
constexpr Address df_cc = 16398;
constexpr Address vars = 16400;
constexpr Address dest = 16402;
constexpr Address e_line = 16404;
constexpr Address ch_add = 16406;
constexpr Address stkbot = 16410;
constexpr Address stkend = 16412;
constexpr Address mem = 16415;
constexpr Address df_sz = 16418;
constexpr Address s_top = 16419;
constexpr Address last_k = 16421;
constexpr Address debounce = 16423;
constexpr Address margin = 16424;
constexpr Address nxtlin = 16425;
constexpr Address oldppc = 16427;
constexpr Address strlen = 16430;
constexpr Address t_addr = 16432;
constexpr Address seed = 16434;
constexpr Address frames = 16436;
constexpr Address coords = 16438;
constexpr Address pr_cc = 16440;
constexpr Address s_posn = 16441;
constexpr Address cdflag = 16443;
constexpr Address prbuff = 16444;
constexpr Address membot = 16477;
constexpr Address program = 16509;
constexpr Address end_of_ram = 32768;
} // namespace address

/// POKE has left memory in a state that BASIC cannot work in. The real machine would hang or reset.
struct Crash {};

/// The 16K, which holds all of BASIC's state where the ROM keeps it: the program, the display file,
/// the variables and the work space in that order, and the GOSUB stack at the top. Whatever is
/// POKEd, nothing reaches outside it. It also counts the cycles that the real processor would take.
class Memory {
public:
    static constexpr int size = address::end_of_ram - address::ram;
    /// A line's number, high byte first, and its length.
    static constexpr int line_header = 4;
    static constexpr std::uint8_t end_of_variables = 128;
    static constexpr std::uint8_t no_report = 255;
    /// In DF_SZ: the rows at the bottom of the screen that are kept for typing.
    static constexpr int default_lower_rows = 2;
    /// In PPC while a command with no line number runs.
    static constexpr int command_line = 0xFFFE;

    explicit Memory(const Edition& built_as = british) : edition(built_as) {
        clear(address::end_of_ram);
    }

    const Edition& edition;

    /// NEW, which spares whatever is above `top`.
    void clear(Address top);
    /// What SAVE records, and the reverse.
    Bytes image() const;
    bool can_load(ByteView image) const;
    void load(ByteView image);

    std::uint8_t& operator[](Address at) { return ram_[at & (size - 1)]; }
    std::uint8_t operator[](Address at) const { return ram_[at & (size - 1)]; }
    int word(Address at) const { return (*this)[at] | (*this)[at + 1] << 8; }
    void set_word(Address at, int value) {
        (*this)[at] = static_cast<std::uint8_t>(value);
        (*this)[at + 1] = static_cast<std::uint8_t>(value >> 8);
    }
    Number number(Address at) const { return Number::load(&ram_[offset(at, number_size)]); }
    void set_number(Address at, Number value) { value.store(&ram_[offset(at, number_size)]); }

    ByteView view(Address from, int length) const {
        return {reinterpret_cast<const char*>(ram_.data()) + offset(from, length),
                static_cast<std::size_t>(length)};
    }
    /// `bytes` may be a view of this memory.
    void write(Address to, ByteView bytes);
    void fill(Address from, int length, std::uint8_t value);

    /// Whether so many more bytes fit below the stack.
    bool has_room(int length) const {
        return word(address::stkend) + length + (is_running ? stack_margin : spare_bytes) <
               word(address::err_sp);
    }
    void require_room(int length) const {
        if (!has_room(length)) {
            throw Report{Report::OutOfMemory};
        }
    }
    /// These move all that follows, and every pointer that is past `at`.
    void open(Address at, int length);
    void close(Address at, int length);

    /// Room in the work space, until that is emptied at the end of the line.
    Address reserve(int length);
    /// The ROM stacks the values that it holds, as programs that measure free memory can see.
    void stack_values(int count) {
        set_word(address::stkend, word(address::stkend) + count * int{number_size});
    }
    void empty_work_space() {
        set_word(address::stkbot, word(address::e_line));
        set_word(address::stkend, word(address::e_line));
    }

    /// The first byte after the last line is too large for a line's number.
    bool is_line(Address at) const { return (*this)[at] < 64; }
    int line_number(Address line) const { return (*this)[line] << 8 | (*this)[line + 1]; }
    Address line_after(Address line) const {
        const Address next = line + line_header + word(line + 2);
        offset(next, 1);
        return next;
    }
    struct LineSearch {
        Address line;     ///< The first with that number or a higher, or else the program's end.
        Address previous; ///< The same, if there is none before it.
    };
    LineSearch find_line(int number);

    void push_return(int line);
    /// Throws Report::ReturnWithoutGosub.
    int pop_return();

    /// Bit 6 of CDFLAG is the mode that the program chose, and bit 7 the one in force.
    bool is_slow() const { return ((*this)[address::cdflag] & 64) != 0; }
    void set_slow(bool slow) { (*this)[address::cdflag] = slow ? 192 : 0; }

    /// A stopped machine has a little more room, enough to report that memory is full.
    bool is_running = false;

    void spend(Cycles cycles) { cycles_ += cycles; }
    /// For work that takes no longer in SLOW.
    void spend_at_any_speed(Cycles cycles) {
        spend(is_slow() ? cycles * 100 / edition.slow_percent : cycles);
    }
    Cycles take_cycles() { return std::exchange(cycles_, 0); }

private:
    /// What the ROM insists on between the work space and the stack.
    static constexpr int spare_bytes = 36;
    /// With about what the ROM's own calls have on the stack in the middle of a line.
    static constexpr int stack_margin = spare_bytes + 12;

    static int offset(Address from, int length) {
        if (from < address::ram || length < 0 || from + length > address::end_of_ram) {
            throw Crash();
        }
        return from - address::ram;
    }
    void move_pointers(Address past, int distance);

    std::array<std::uint8_t, size> ram_{};
    Cycles cycles_ = 0;
};

} // namespace fanfold::zx81
