#include "engine/programs/wordfind/dialogue.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/devices/buttons.hpp"

namespace fanfold::wordfind {
namespace {

// A full row would be followed by an empty one.
constexpr int text_width = atari::row_length - 1;
constexpr std::size_t max_named_to_host = 200;

/// Each with its comma then fits a row.
Words shortened(Words words) {
    for (std::string& word : words) {
        word = fmt::format("{:.{}}", word, text_width - 1);
    }
    return words;
}

} // namespace

void Dialogue::say(std::string_view text) {
    basic_.print_line(join(wrap(to_ascii(text), text_width), "\n"));
}

void Dialogue::name_words(std::string_view heading, const Words& words, int rows) {
    if (words.empty()) {
        return;
    }
    const Words names = shortened(words);
    std::size_t count = 1;
    while (count < words.size() &&
           std::ssize(wrap(to_ascii(join_first(names, count + 1)), text_width)) <= rows) {
        ++count;
    }
    basic_.print(heading, atari::graphics_0.plain.inverted());
    basic_.print_line();
    say(join_first(names, count));
    if (count < words.size()) {
        session_.host.notify(fmt::format("{}: {}", heading, join_first(names, max_named_to_host)));
    }
}

std::string Dialogue::ask(std::string_view question, const Words& files) {
    basic_.print(question);
    for (const std::string& name : files) {
        offer_text(basic_.screen(), name, U"D:" + to_utf32(name) + key::enter);
    }
    if (!files.empty()) {
        offer_text(basic_.screen(), "C FOR CASSETTE,", {'C', key::enter});
        offer_text(basic_.screen(), "NEW.", {'N', 'E', 'W', key::enter});
    }
    return read_reply();
}

std::string Dialogue::read_reply() {
    const std::string reply = basic_.input();
    basic_.screen().warning.clear();
    return std::string(trim(reply));
}

void Dialogue::advise(const std::string& text) {
    std::string& warning = basic_.screen().warning;
    warning += (warning.empty() ? "" : ". ") + text;
    session_.host.notify(text);
}

int Dialogue::ask_number(Line line, std::string_view question, int min, int max) {
    return trap(line, [&] {
        const auto number = parse_integer(ask(fmt::format("{} ({}-{})", question, min, max)));
        if (!number || *number < min || *number > max) {
            throw atari::Fault(number ? atari::Status::BadValue : atari::Status::NotANumber,
                               "Type a whole number from {} to {}", min, max);
        }
        return static_cast<int>(*number);
    });
}

bool Dialogue::ask_either(std::string_view question, char yes, char no) {
    while (true) {
        basic_.print(fmt::format("{} ({}/{})", question, yes, no));
        offer_letters(basic_.screen(), std::string{yes, no}, {&key::enter, 1});
        const std::string reply = ascii_upper(read_reply());
        if (reply.starts_with(yes) || reply.starts_with(no)) {
            return reply.starts_with(yes);
        }
        advise(fmt::format("Type {} or {}", yes, no));
    }
}

void Dialogue::report(Line line, const atari::Fault& fault) {
    const int number = static_cast<int>(fault.status);
    basic_.report_error(number, static_cast<int>(line));
    if (session_.strict) {
        session_.host.notify(fmt::format("Error {}: {}. Any key leaves", number, fault.what()));
        offer_anywhere(basic_.screen(), ' ');
        basic_.wait_keyboard();
        throw Stopped{};
    }
    advise(fault.what());
}

} // namespace fanfold::wordfind
