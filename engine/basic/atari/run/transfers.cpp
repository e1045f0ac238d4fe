#include "engine/basic/atari/run/costs.hpp"
#include "engine/basic/atari/run/interpreter.hpp"
#include "engine/basic/atari/text/lister.hpp"
#include "engine/basic/atari/text/listing_reader.hpp"
#include "engine/basic/atari/text/program_file.hpp"
#include "engine/machines/atari/charset.hpp"
#include "engine/machines/atari/unsupported.hpp"

#include <utility>

// The statements that read and write.
namespace fanfold::atari {

bool Interpreter::transfer(Statement statement) {
    using enum Statement;
    switch (statement) {
    case Print:
    case Question: print(); break;
    case Lprint:
        // If the program has the channel open, the ROM closes it before it reports the error.
        if (channels_.is_open(basic_channel)) {
            channels_.close(basic_channel);
            fail(Status::AlreadyOpen);
        }
        open_own_file(Channels::Writing, "P:");
        output_ = basic_channel;
        print();
        close_own_file();
        break;
    case Input: return input();
    case Read: read(); break;
    case Get: return get(channel_number());
    case Put: {
        output_ = channel_number();
        write(Bytes(1, static_cast<char>(tokens_.word())));
        output_ = 0;
        break;
    }
    case Open: return open_or_command(Channels::Open);
    case Xio: return open_or_command(argument() % 256);
    case Close: channels_.close(channel_number()); break;
    case Status: store_whole(channels_.status(channel_number())); break;
    case Note: {
        const auto [sector, offset] = channels_.note(channel_number());
        store_whole(sector);
        store_whole(offset);
        break;
    }
    case Point: {
        const int channel = channel_number();
        const int sector = argument();
        channels_.point(channel, sector, argument() % 256);
        break;
    }
    case Graphics: return graphics();
    case Plot:
        position();
        tokens_.spent += cost::character;
        channels_.put(screen_channel, memory_[at::plot_colour]);
        break;
    case Drawto:
        position();
        channels_.draw(screen_channel, memory_[at::plot_colour]);
        break;
    case Locate: position(); return get(screen_channel);
    default: return transfer_program(statement);
    }
    return true;
}

bool Interpreter::transfer_program(Statement statement) {
    using enum Statement;
    switch (statement) {
    case List: return begin_listing();
    case Enter: return enter();
    case Save: return save(tokens_.bytes_of(tokens_.text()), 0);
    case Csave: return save("C:", Channels::short_gaps);
    case Load:
    case Cload:
        if (!load_file(statement == Load ? tokens_.bytes_of(tokens_.text()) : "C:")) {
            return false;
        }
        end_program();
        return true;
    case Run:
        if (!at_statement_end() && !load_file(tokens_.bytes_of(tokens_.text()))) {
            return false;
        }
        start_program();
        return true;
    default:
        throw UnsupportedFeature(
            "the line is damaged, or is in another dialect: it has the statement {}",
            static_cast<int>(statement));
    }
}

bool Interpreter::graphics() {
    channels_.close(screen_channel);
    const int mode = tokens_.word() % 256;
    const int screen_mode = (mode & 0xF0) ^ Channels::WithWindow;
    return channels_.open(screen_channel, screen_mode | Channels::Reading | Channels::Writing, mode,
                          "S:");
}

/// With the # before it, and whatever follows it. QUIRK: #16 is channel 0 by another name.
int Interpreter::channel_number(bool may_be_editor) {
    ++tokens_.position;
    const int number = tokens_.line_number() % 256;
    if (number % 16 >= Channels::count || (number == 0 && !may_be_editor)) {
        fail(Status::BadChannel);
    }
    tokens_.position += may_be_editor ? 0 : 1;
    return may_be_editor ? number : number % 16;
}

void Interpreter::print() {
    // A comma counts from the start of this statement's output, in one byte.
    int column = 0;
    int next_stop = memory_[at::tab_width];
    if (tokens_.peek() == Token::Hash) {
        output_ = channel_number(true) % 16;
    }
    bool ends_line = true;
    while (!at_statement_end()) {
        ends_line = tokens_.peek() != Token::Comma && tokens_.peek() != Token::Semicolon;
        if (!ends_line) {
            if (tokens_.next() == Token::Comma) {
                print_comma(column, next_stop);
            }
            continue;
        }
        const std::optional<Text> text =
            tokens_.at_text() ? std::optional(tokens_.text()) : std::nullopt;
        const std::optional<Decimal> number = text ? tokens_.number_after(*text) : tokens_.number();
        const Bytes shown =
            number ? text_of(without_tenth_digit(*number)) : tokens_.bytes_of(*text);
        tokens_.spent += number ? cost::number_text : 0;
        write(shown);
        column = (column + static_cast<int>(shown.size())) % 256;
    }
    write(ends_line ? "\233" : "");
    output_ = 0;
}

void Interpreter::print_comma(int& column, int& next_stop) {
    const int width = memory_[at::tab_width];
    // With a width of zero the ROM never returns.
    while (width != 0 && (column + 1) % 256 >= next_stop && next_stop < 256) {
        next_stop += width;
    }
    next_stop %= 256;
    for (; column < next_stop; ++column) {
        write(" ");
    }
}

bool Interpreter::input() {
    int channel = 0;
    if (tokens_.peek() == Token::Hash) {
        channel = channel_number(true);
        ++tokens_.position;
    }
    tokens_.position = asked_at_.value_or(tokens_.position);
    while (!at_statement_end()) {
        if (!asked_at_ && channel == 0) {
            write("?");
        }
        asked_at_ = tokens_.position;
        const std::optional<Bytes> reply = channels_.get_line(channel % 16);
        if (!reply) {
            return false;
        }
        asked_at_.reset();
        tokens_.spent += cost::reply_character * static_cast<int>(reply->size());
        memory_.write(at::line_buffer, *reply + line_end);
        std::size_t offset = 0;
        while (take_value(false, *reply, at::line_buffer, offset) && !at_statement_end()) {
        }
    }
    return true;
}

void Interpreter::read() {
    while (!at_statement_end()) {
        const Text item = find_data();
        std::size_t offset = 0;
        take_value(true, tokens_.bytes_of(item), item.address, offset);
        ++data_item_;
    }
}

/// From the next item to the end of its line.
Text Interpreter::find_data() {
    const Workspace::Found found = workspace_.find(data_line_);
    tokens_.spent += cost::line_skipped * found.lines_before + 2 * cost::stack_frame;
    for (int line = found.address;; line += workspace_.length_of(line), data_item_ = 0) {
        const int length = workspace_.length_of(line);
        data_line_ = workspace_.number_of(line);
        int offset = line_header_size;
        while (offset < length && memory_[line + offset] > offset &&
               static_cast<Statement>(memory_[line + offset + 1]) != Statement::Data) {
            offset = memory_[line + offset];
        }
        // Past the statement's length and name, and then past a comma for each item read.
        int commas = 0;
        for (offset += 2; offset < length && commas < data_item_; ++offset) {
            commas += memory_[line + offset] == ',' ? 1 : 0;
            tokens_.spent += cost::data_byte_skipped;
        }
        if (offset < length) {
            return {line + offset, length - offset - 1};
        }
        if (data_line_ >= direct_line || length == 0 || line > at::ram_end) {
            fail(Status::OutOfData);
        }
    }
}

/// Gives the next variable its value from `text`, which lies at `address`. False if none is left.
bool Interpreter::take_value(bool is_data, ByteView text, int address, std::size_t& offset) {
    tokens_.spent += cost::from_whole + cost::assignment;
    if (tokens_.at_text()) {
        // Only READ ends a string at a comma.
        const std::size_t end = is_data ? std::min(text.find(','), text.size()) : text.size();
        tokens_.assign_text(workspace_.variable(variable_of(tokens_.next())),
                            {address + static_cast<int>(offset), static_cast<int>(end - offset)});
        offset = end;
    } else {
        const std::optional<Decimal> value = read_decimal(text, offset);
        if (!value || (offset < text.size() && text[offset] != ',')) {
            fail(Status::NotANumber);
        }
        store_decimal(memory_, tokens_.place(), *value);
    }
    ++tokens_.position;
    return offset++ < text.size();
}

bool Interpreter::get(int channel) {
    const std::optional<Byte> byte = channels_.get(channel);
    if (byte) {
        tokens_.spent += cost::character;
        store_whole(*byte);
    }
    return byte.has_value();
}

void Interpreter::store_whole(int value) {
    tokens_.spent += cost::from_whole + cost::assignment;
    store_decimal(memory_, tokens_.place(), decimal_of(value));
    ++tokens_.position;
}

bool Interpreter::open_or_command(int code) {
    const int channel = channel_number();
    const int mode = argument() % 256;
    const int detail = argument() % 256;
    return channels_.command(channel, code, mode, detail, tokens_.bytes_of(tokens_.text()));
}

bool Interpreter::open_own_file(int mode, ByteView name, int detail) {
    channels_.close(basic_channel);
    owns_channel_ = true;
    if (!channels_.open(basic_channel, mode, detail, name)) {
        owns_channel_ = false;
    }
    return owns_channel_;
}

void Interpreter::close_own_file() {
    owns_channel_ = false;
    output_ = 0;
    channels_.close(basic_channel);
}

std::optional<Bytes> Interpreter::read_own_file(ByteView name) {
    if (!open_own_file(Channels::Reading, name)) {
        return std::nullopt;
    }
    const Bytes file = channels_.contents(basic_channel);
    close_own_file();
    return file;
}

bool Interpreter::begin_listing() {
    if (tokens_.at_text()) {
        if (!open_own_file(Channels::Writing, tokens_.bytes_of(tokens_.text()))) {
            return false;
        }
        ++tokens_.position;
    }
    write("\233");
    list_from_ = 0;
    list_to_ = direct_line - 1;
    if (!at_statement_end()) {
        list_from_ = list_to_ = tokens_.line_number();
        list_to_ = tokens_.accept(Token::Comma) ? tokens_.line_number() : list_to_;
    }
    lists_all_ = list_from_ == 0 && list_to_ == direct_line - 1;
    output_ = owns_channel_ ? basic_channel : 0;
    memory_[at::show_controls] = 1;
    phase_ = Phase::Listing;
    return true;
}

void Interpreter::list_line() {
    const int line = workspace_.find(list_from_).address;
    if (workspace_.number_of(line) <= list_to_ && !computer_.is_broken()) {
        write(listed_line(memory_, line, workspace_.variable_names()));
        list_from_ = workspace_.number_of(line) + 1;
        return;
    }
    const bool is_kept =
        owns_channel_ && lists_all_ && !computer_.is_broken() && channels_.is_file(basic_channel);
    computer_.clear_break();
    memory_[at::show_controls] = 0;
    phase_ = Phase::Running;
    if (owns_channel_) {
        close_own_file();
    }
    if (is_kept) {
        mark_saved();
    }
}

bool Interpreter::save(ByteView name, int detail) {
    if (!open_own_file(Channels::Writing, name, detail)) {
        return false;
    }
    const bool is_kept = channels_.is_file(basic_channel);
    for (const Byte byte : workspace_.saved()) {
        channels_.put(basic_channel, byte);
    }
    close_own_file();
    if (is_kept) {
        mark_saved();
    }
    return true;
}

bool Interpreter::load_file(ByteView name) {
    const std::optional<Bytes> file = read_own_file(name);
    if (file) {
        numbered(Status::NotAProgram, "", [&] { require_revision_c(*file); });
        load(*file);
        unsaved.let_go();
    }
    return file.has_value();
}

bool Interpreter::enter() {
    const std::optional<Bytes> file = read_own_file(tokens_.bytes_of(tokens_.text()));
    if (file) {
        const Rows listing = numbered(Status::DeviceFailed, "", [&] {
            return rows_of_file(*file, channels_.decoder(), notation);
        });
        entering_.clear();
        for (const Row& row : listing.rows) {
            if (!row.lacked.empty()) {
                throw Fault(Status::DeviceFailed,
                            "line {} of the file: the Atari has no character {}", row.place,
                            row.lacked);
            }
            entering_.push_back(row.text);
        }
        for (const std::string& notice : listing.notices) {
            computer_.notify("ENTER: " + notice);
        }
        // An empty line at the end is the one after which READY appears.
        entering_.emplace_back();
        std::ranges::reverse(entering_);
        phase_ = Phase::Prompt;
    }
    return file.has_value();
}

} // namespace fanfold::atari
