#pragma once

#include <optional>
#include <string>
#include <vector>

namespace fanfold {

/// A BASIC program as a host shows it outside the machine's screen. All text is UTF-8. The host
/// may ask only while the program is inside one of its calls, and asking changes nothing.
class ProgramListing {
public:
    struct Line {
        int number = 0;
        std::string text;
        /// Two letters from each of `proofreaders`.
        std::vector<std::string> proofs;
    };
    struct Range {
        int first = 0;
        int last = 0;
    };
    struct Variable {
        std::string name;
        std::string value; ///< One line, cut short if it is long.
    };

    ProgramListing() = default;
    ProgramListing(const ProgramListing&) = delete;
    ProgramListing& operator=(const ProgramListing&) = delete;
    virtual ~ProgramListing() = default;

    virtual std::vector<Line> lines() const = 0;
    /// The names of those that magazines had for this BASIC.
    virtual std::vector<std::string> proofreaders() const { return {}; }
    /// The line that is running, or about to.
    virtual std::optional<int> running_line() const = 0;
    /// The lines that a port is reproducing now.
    virtual std::optional<Range> ported_lines() const { return std::nullopt; }
    virtual std::vector<Variable> variables() const = 0;
};

} // namespace fanfold
