#include "frontends/cli/dialect/dialect.hpp"

#include "engine/base/error.hpp"
#include "engine/formats/atari/dos2_disk.hpp"
#include "frontends/system/console.hpp"
#include "frontends/system/read_file.hpp"

#include <algorithm>

namespace fanfold::cli {
namespace {

std::vector<Dialect> those_that_read(const SourceFile& file, const std::vector<Dialect>& among) {
    std::vector<Dialect> readers;
    std::string refusals;
    for (const Dialect& dialect : among) {
        try {
            Notes ignored;
            dialect.list(file, ignored);
            readers.push_back(dialect);
        } catch (const Error& error) {
            refusals += fmt::format("\n  As {}, {}", dialect.title, error.what());
        }
    }
    if (readers.empty()) {
        throw Error("{}: no dialect of BASIC reads this listing.{}", file.name, refusals);
    }
    return readers;
}

} // namespace

const std::vector<Dialect>& dialects() {
    static const std::vector<Dialect> table = {zx81_dialect(), atari_dialect()};
    return table;
}

ProgramOption dialect_option() {
    ProgramOption option{"dialect", "NAME",
                         "Which BASIC a listing is in, where the files do not say"};
    for (const Dialect& dialect : dialects()) {
        option.choices.push_back(dialect.name);
    }
    return option;
}

ProgramOption file_option() {
    return {"file", "NAME", "Which program to take from an .atr image that has several"};
}

SourceFile read_source(const std::string& path, const Arguments& arguments) {
    const Bytes bytes = read_file(path, program_size_limit(path));
    if (!arguments.has("file")) {
        return {path, bytes};
    }
    const std::string name = arguments.text("file");
    return {fmt::format("{}: {}", path, name),
            in_place(path, [&] { return atari::Dos2Disk(bytes).read(name); })};
}

std::size_t program_size_limit(std::string_view name) {
    std::size_t limit = 0;
    for (const Dialect& dialect : dialects()) {
        limit = std::max(limit, dialect.size_limit(name));
    }
    return limit;
}

bool is_basic(const SourceFile& file) {
    return std::ranges::any_of(dialects(), [&](const Dialect& dialect) {
        return dialect.claim(file) != Dialect::Claim::No;
    });
}

std::vector<Dialect> dialects_of(const SourceFile& file, const Arguments& arguments,
                                 std::vector<Dialect> among) {
    if (arguments.has("dialect")) {
        std::erase_if(among, [&](const Dialect& dialect) {
            return dialect.name != arguments.text("dialect");
        });
        if (among.empty()) {
            throw UsageError("the files' endings do not suit --dialect {}",
                             arguments.text("dialect"));
        }
    }
    Dialect::Claim best = Dialect::Claim::No;
    for (const Dialect& dialect : among) {
        best = std::max(best, dialect.claim(file));
    }
    std::erase_if(among, [&](const Dialect& dialect) { return dialect.claim(file) < best; });
    return among.size() == 1 ? among : those_that_read(file, among);
}

Bytes read_as(const Dialect& dialect, const SourceFile& file, const std::function<Bytes()>& work) {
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

Bytes agreed_result(const SourceFile& file, const std::vector<Dialect>& candidates,
                    const std::function<Bytes(const Dialect&, Notes&)>& make) {
    Notes notes;
    Bytes result =
        read_as(candidates.front(), file, [&] { return make(candidates.front(), notes); });
    for (const Dialect& other : std::span(candidates).subspan(1)) {
        if (Notes ignored; make(other, ignored) != result) {
            throw UsageError("{} could be {} or {}: choose with --dialect {} or --dialect {}",
                             file.name, candidates.front().title, other.title,
                             candidates.front().name, other.name);
        }
    }
    tell_about(file.name, notes);
    return result;
}

} // namespace fanfold::cli
