#include "engine/basic/atari/core/workspace.hpp"

#include "engine/formats/atari/fault.hpp"
#include "engine/machines/atari/charset.hpp"
#include "engine/machines/atari/unsupported.hpp"

#include <algorithm>

namespace fanfold::atari {
namespace {

/// The page in which the ROM tokenises a line comes before the tables.
constexpr int scratch_size = 256;
constexpr int current_line_pointer = 138;
constexpr ByteView empty_direct_line{"\x00\x80\x03", line_header_size};

} // namespace

Workspace::Workspace(Memory& memory) : memory_(memory) {
    clear();
}

void Workspace::resize_before(Table table, int change) {
    resize_at(start_of(table), table, change);
}

void Workspace::clear() {
    constexpr int default_tab_width = 10;
    const int base = memory_.word(at::memory_bottom);
    memory_.set_word(Base, base);
    for (int table = Names; table <= Top; table += 2) {
        memory_.set_word(table, base + scratch_size);
    }
    resize_before(Values, 1);
    memory_[start_of(NamesEnd)] = 0;
    resize_before(Arrays, line_header_size);
    memory_.write(start_of(Lines), empty_direct_line);
    memory_[at::tab_width] = default_tab_width;
    found_.clear();
}

void Workspace::clear_variables() {
    for (int number = 0; number < variable_count(); ++number) {
        memory_[variable(number) + Kind] &= ~Dimensioned;
        memory_.fill(variable(number) + Value, variable_size - Value, 0);
    }
    memory_.set_word(Stack, start_of(Arrays));
    memory_.set_word(Top, start_of(Arrays));
}

std::vector<Bytes> Workspace::variable_names() const {
    std::vector<Bytes> names(1);
    for (int address = start_of(Names); address < start_of(NamesEnd); ++address) {
        names.back() += static_cast<char>(memory_[address] & ~code::inverse);
        if (memory_[address] >= code::inverse) {
            names.emplace_back();
        }
    }
    names.pop_back();
    names.resize(std::clamp(variable_count(), 0, max_variables));
    return names;
}

ByteView Workspace::name_suffix(int number) const {
    const int kind = memory_[variable(number) + Kind];
    return kind >= String ? "$" : kind >= Array ? "(" : "";
}

void Workspace::add_variable(ByteView name) {
    const int number = variable_count();
    const auto length = static_cast<int>(name.size());
    if (length + variable_size > free_bytes()) {
        fail(Status::NoMemory);
    }
    resize_before(NamesEnd, length);
    memory_.write(start_of(NamesEnd) - length, name);
    memory_[start_of(NamesEnd) - 1] |= code::inverse;
    resize_before(Lines, variable_size);
    memory_.fill(variable(number), variable_size, 0);
    memory_[variable(number) + Kind] = name.ends_with('$')   ? String
                                       : name.ends_with('(') ? Array
                                                             : 0;
    memory_[variable(number) + 1] = number;
}

int Workspace::line_after(int line) const {
    if (length_of(line) == 0 || line > at::ram_end) {
        throw UnsupportedFeature("the program's lines have been spoilt, perhaps to protect it");
    }
    return line + length_of(line);
}

Workspace::Found Workspace::find(int number) {
    const int first = start_of(Lines);
    number = std::min(number, direct_line);
    if (number < std::ssize(found_)) {
        if (const Found& known = found_[number];
            known.address > 0 && number_of(first + known.address) == number) {
            return {first + known.address, known.lines_before};
        }
    }
    Found found{first};
    for (; number_of(found.address) < number; ++found.lines_before) {
        found.address = line_after(found.address);
    }
    if (number < direct_line) {
        found_.resize(std::max<std::size_t>(found_.size(), number + 1));
        found_[number] = {found.address - first, found.lines_before};
    }
    return found;
}

std::vector<int> Workspace::lines() const {
    std::vector<int> addresses;
    for (int line = start_of(Lines);
         line < start_of(Arrays) && number_of(line) < direct_line && length_of(line) > 0;
         line += length_of(line)) {
        addresses.push_back(line);
    }
    return addresses;
}

int Workspace::end_of_lines() const {
    const std::vector<int> all = lines();
    return all.empty() ? start_of(Lines) : all.back() + length_of(all.back());
}

void Workspace::store(ByteView line) {
    const int number = little16_at(line, 0);
    const int address = find(number).address;
    const int old_length = number_of(address) == number ? length_of(address) : 0;
    const int length = line.size() > line_header_size ? static_cast<int>(line.size()) : 0;
    resize_at(address + old_length, Arrays, length - old_length);
    memory_.write(address, line.substr(0, length));
    if (number < direct_line) {
        found_.clear();
    }
}

Bytes Workspace::saved() const {
    const int base = start_of(Names) - scratch_size;
    const int direct = end_of_lines();
    Bytes file = little16(0);
    for (int table = Names; table <= Arrays; table += 2) {
        file += little16((table == current_line_pointer ? direct : memory_.word(table)) - base);
    }
    return file + memory_.read(start_of(Names), start_of(Arrays) - start_of(Names));
}

void Workspace::load(ByteView file) {
    if (file.size() < saved_header_size || little16_at(file, 0) != 0) {
        fail(file.size() < saved_header_size ? Status::EndOfFile : Status::NotAProgram);
    }
    const auto offset_of = [file](int table) {
        return little16_at(file, table - Base) - little16_at(file, Names - Base);
    };
    if (offset_of(NamesEnd) < 0 || offset_of(Values) < offset_of(NamesEnd) ||
        offset_of(Lines) < offset_of(Values) || offset_of(Arrays) < offset_of(Lines)) {
        throw Fault(Status::NotAProgram, "the program is damaged: its tables are out of order");
    }
    const ByteView tables = file.substr(saved_header_size, offset_of(Arrays));
    if (std::ssize(tables) < offset_of(Arrays)) {
        throw Fault(Status::EndOfFile, "the program is cut short: it has {} of its {} bytes",
                    file.size(), saved_header_size + offset_of(Arrays));
    }
    const int first = start_of(Base) + scratch_size;
    if (first + offset_of(Arrays) + line_header_size >= memory_.word(at::memory_top)) {
        fail(Status::ProgramTooLong);
    }
    memory_.write(first, tables);
    for (int table = Names; table <= Arrays; table += 2) {
        memory_.set_word(table, first + offset_of(table));
    }
    // The command that saved the program is in the file too. Protection often spoils it.
    const int direct = end_of_lines();
    memory_.write(direct, empty_direct_line);
    memory_.set_word(Arrays, direct + line_header_size);
    clear_variables();
    found_.clear();
}

void Workspace::resize_at(int address, Table first_moved, int change) {
    if (change > 0 && change > free_bytes()) {
        fail(Status::NoMemory);
    }
    if (address != start_of(Top)) {
        memory_.move(address + change, address, start_of(Top) - address);
    }
    for (int table = first_moved; table <= Top; table += 2) {
        memory_.set_word(table, memory_.word(table) + change);
    }
}

} // namespace fanfold::atari
