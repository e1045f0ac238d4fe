#pragma once

#include "engine/base/bytes.hpp"
#include "engine/devices/program_listing.hpp"

#include <optional>

namespace fanfold::zx81 {

/// All that the machine reaches beyond its screen and keys. None of it waits.
class Peripherals {
public:
    virtual ~Peripherals() = default;

    /// One row for the ZX Printer, in the machine's codes, with no NEWLINE. Throws Error if
    /// the paper has run out.
    virtual void print(ByteView row) = 0;
    /// A failure has been explained to the user by the time that these return.
    virtual bool save(const std::string& name, ByteView image) = 0;
    virtual std::optional<Bytes> load(const std::string& name) = 0;
    /// The lines of the last listing that could not be entered.
    virtual std::vector<ProgramListing::Line> bad_lines() const { return {}; }
    /// The room that saving has taken so far.
    virtual std::int64_t bytes_added() const { return 0; }

    /// For the user, outside the machine's screen.
    virtual void notify(std::string_view message) = 0;
};

} // namespace fanfold::zx81
