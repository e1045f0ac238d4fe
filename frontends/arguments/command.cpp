#include "frontends/arguments/command.hpp"

#include "engine/base/error.hpp"
#include "engine/base/random.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "frontends/files/output_file.hpp"

#include <chrono>
#include <limits>

namespace fanfold {

std::string Arguments::text(const std::string& name, std::string_view fallback) const {
    return has(name) ? options.at(name) : std::string(fallback);
}

std::optional<std::int64_t> Arguments::number(const std::string& name, std::int64_t least,
                                              std::int64_t most) const {
    const std::optional<std::int64_t> value = parse_integer(text(name));
    if (has(name) && (!value || *value < least || *value > most)) {
        throw UsageError("--{} takes a whole number from {} to {}, not \"{}\"", name, least, most,
                         text(name));
    }
    return value;
}

std::optional<std::uint32_t> Arguments::seed() const {
    return number("seed", 0, std::numeric_limits<std::uint32_t>::max());
}

void tell(std::string_view message) {
    write_all(STDERR_FILENO, printable(message) + '\n');
}

void print(std::string_view text) {
    write_file("-", printable(text));
}

std::uint32_t seed_from_clock() {
    constexpr int short_enough_to_copy_down = 1'000'000'000;
    return Random(std::chrono::system_clock::now().time_since_epoch().count(), getpid())
        .below(short_enough_to_copy_down);
}

} // namespace fanfold
