#pragma once

#include "engine/devices/fx/code_reader.hpp"
#include "engine/devices/printer.hpp"

// Printing a saved stream again: one of ours, or an emulator's capture of P: or LPT.
namespace fanfold::printout {

/// The endings that emulators and their users give a printer's bytes.
constexpr std::string_view capture_extensions = ".prn .prt .lpt .raw .bin .esc .escp .esc_p";

/// What to do if the stream's lines seem to end in CR or in ATASCII's 155.
enum class OtherLineEnd {
    Adopt,   ///< Take it so, and say so.
    Mention, ///< Keep to the setup, and name the option that would change it.
    Ignore,  ///< The user has chosen.
};

/// Works out how a stream was meant from the bytes outside its codes, as they arrive.
class StreamSurvey {
public:
    explicit StreamSurvey(const PrinterSetup& setup) : setup_(setup) {}

    /// `stream` is all that has come so far.
    void catch_up(ByteView stream);
    LineEnd line_end() const;
    /// Changes `setup` if it is to, and returns what the user should know.
    std::vector<std::string> settle(PrinterSetup& setup, OtherLineEnd other) const;

private:
    bool has_top_bit_set() const;

    PrinterSetup setup_;
    fx::CodeReader reader_{fx::model_of(setup_.model)};
    std::size_t taken_ = 0;
    std::array<std::size_t, 256> counts_{};
    std::size_t fine_feeds_ = 0;
    bool is_utf8_ = true;
};

struct Reprint {
    Printer printer;
    /// What the user should know about how it was read.
    std::vector<std::string> notices;
};

/// Throws Error past the printer's limits.
Reprint reprint(ByteView bytes, PrinterSetup setup, OtherLineEnd other = OtherLineEnd::Adopt);
/// The same for a file that says nothing of its printer, and so may be the ZX Printer's.
Reprint reprint_unknown(ByteView bytes);

} // namespace fanfold::printout
