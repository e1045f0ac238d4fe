#pragma once

#include <optional>
#include <string>
#include <string_view>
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
        /// What is wrong with it, if anything, and then the text to paste so as to mend it.
        std::string mistake;
        std::string draft;
    };
    struct Paste {
        std::string text;
        std::vector<std::string> notices;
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
    /// At BASIC's prompt, puts a listing into our own notation. Throws Error if it is not to be
    /// typed.
    virtual Paste read_paste(std::string_view text) const { return {std::string(text)}; }
};

} // namespace fanfold
