#include "engine/programs/crypsrch/dialogue.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/devices/buttons.hpp"

#include <fmt/format.h>

namespace fanfold::crypsrch {
namespace {

constexpr Style question_style{dos::LightCyan, dos::Black};
constexpr Style reply_style{dos::White, dos::Black};
constexpr Style complaint_style{dos::Yellow, dos::Black};

} // namespace

void Dialogue::say(std::string_view text) {
    console_.print_line(join(wrap(text, text_width), "\n"));
}

void Dialogue::complain(std::string_view text) {
    console_.print_line(join(wrap(text, text_width), "\n"), complaint_style);
}

char Dialogue::choose(std::string_view question, std::string_view options, char otherwise) {
    console_.print(fmt::format("{} ({}) ", question, fmt::join(options, "/")), question_style);
    while (true) {
        offer_letters(console_.screen(), options);
        const Event event = console_.read_key();
        const std::string reply = event.is_text() ? to_utf8(ascii_upper(event.key)) : "?";
        const bool offered = options.find(reply) != options.npos;
        // QUIRK C19: the original took any key, so a stray Enter answered the next query.
        if (offered || strict_) {
            const char choice = offered ? reply.front() : otherwise;
            console_.print_line({&choice, 1}, reply_style);
            return choice;
        }
    }
}

std::string Dialogue::ask_text(std::string_view question, std::size_t limit,
                               std::span<const std::string> offered) {
    console_.print(fmt::format("{} ", question), question_style);
    for (const std::string& reply : offered) {
        offer_text(console_.screen(), reply, to_utf32(reply) + key::enter);
    }
    return std::string(trim(console_.read_line(limit)));
}

std::int64_t Dialogue::ask_number(std::string_view question, std::int64_t min, std::int64_t max) {
    while (true) {
        const auto number =
            parse_integer(ask_text(fmt::format("{} ({}-{}):", question, min, max), 20));
        if (number && *number >= min && *number <= max) {
            return *number;
        }
        complain(fmt::format("Please enter a whole number from {} to {}.", min, max));
    }
}

} // namespace fanfold::crypsrch
