#include "engine/programs/files/dialect.hpp"

#include "engine/base/error.hpp"
#include "engine/base/options.hpp"

#include <algorithm>

namespace fanfold {
namespace {

std::optional<std::string> refusal_of(const Dialect& dialect, const File& file) {
    Notes ignored;
    return failure_of([&] { dialect.list(file, ignored); });
}

std::size_t mistakes_as(const Dialect& dialect, const File& file) {
    try {
        return dialect.count_mistakes(file);
    } catch (const Error&) {
        return SIZE_MAX;
    }
}

/// Throws Error if several have a claim and none reads it.
std::vector<Dialect> readers_of(const File& file, const std::vector<Dialect>& among) {
    std::vector<Dialect> readers = dialects_for(file, among);
    if (readers.size() == 1 || !refusal_of(readers.front(), file)) {
        return readers;
    }
    std::string refusals;
    for (const Dialect& dialect : readers) {
        refusals += fmt::format("\n  As {}, {}", dialect.title, refusal_of(dialect, file).value());
    }
    throw Error("{}: no dialect of BASIC reads this listing.{}", file.name, refusals);
}

/// Where the file could have been in another BASIC, an Error says which it was read as.
Bytes read_as(const Dialect& dialect, const File& file, const std::function<Bytes()>& work) {
    try {
        return work();
    } catch (const UsageError&) {
        throw;
    } catch (const Error& error) {
        if (dialect.claim(file) == Dialect::Claim::Yes) {
            throw;
        }
        throw Error("{}\n  It was read as a listing in {}.", error.what(), dialect.title);
    }
}

} // namespace

const std::vector<Dialect>& dialects() {
    static const std::vector<Dialect> table = {zx81_dialect(), atari_dialect()};
    return table;
}

bool is_basic(const File& file) {
    return std::ranges::any_of(dialects(), [&](const Dialect& dialect) {
        return dialect.claim(file) != Dialect::Claim::No;
    });
}

std::vector<Dialect> dialects_for(const File& file, std::vector<Dialect> among) {
    const auto lacks_notation = [&file](const Dialect& dialect) {
        return std::ranges::count(dialect.notations, file.notation) == 0;
    };
    if (!std::ranges::all_of(among, lacks_notation)) {
        std::erase_if(among, lacks_notation);
    } else if (!file.notation.empty()) {
        refuse_option("notation",
                      fmt::format("{} is not one of {}'s", file.notation, among.front().title));
    }
    Dialect::Claim best = Dialect::Claim::No;
    for (const Dialect& dialect : among) {
        best = std::max(best, dialect.claim(file));
    }
    std::erase_if(among, [&](const Dialect& dialect) { return dialect.claim(file) < best; });
    if (among.size() == 2) {
        const std::size_t first = mistakes_as(among.front(), file);
        const std::size_t second = mistakes_as(among.back(), file);
        return first == second ? among : std::vector{first < second ? among.front() : among.back()};
    }
    return among;
}

Bytes agreed_result(const File& file, const std::vector<Dialect>& among, Notes& notes,
                    const std::function<Bytes(const Dialect&, Notes&)>& make) {
    const std::vector<Dialect> candidates = readers_of(file, among);
    Bytes result =
        read_as(candidates.front(), file, [&] { return make(candidates.front(), notes); });
    for (const Dialect& other : std::span(candidates).subspan(1)) {
        if (Notes ignored; make(other, ignored) != result) {
            throw UsageError("{} could be {} or {}: choose with --dialect {} or --dialect {}",
                             file.name, candidates.front().title, other.title,
                             candidates.front().name, other.name);
        }
    }
    return result;
}

std::string describe_basic(const File& file) {
    return describe_basic_in(file, dialects());
}

std::string describe_basic_in(const File& file, const std::vector<Dialect>& among) {
    std::string text;
    for (const Dialect& dialect : readers_of(file, among)) {
        text += read_as(dialect, file, [&] { return dialect.describe(file); });
    }
    return text;
}

} // namespace fanfold
