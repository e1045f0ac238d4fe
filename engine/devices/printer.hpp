#pragma once

#include "engine/base/bytes.hpp"
#include "engine/devices/paper.hpp"

#include <array>
#include <functional>
#include <map>
#include <memory>

namespace fanfold {

enum class Pitch { Pica, Elite, Condensed };

/// What ends a line. A line feed always does; the others add CR, or ATASCII's 155.
enum class LineEnd { CrLf, Cr, Atari };
constexpr std::uint8_t atascii_line_end = 155;

/// The printer's switches: its state when switched on, and after ESC @.
struct PrinterSetup {
    Stock stock = Stock::Letter;
    Pitch pitch = Pitch::Pica;
    int lines_per_inch = 6; ///< 6 or 8.
    Stationery stationery = Stationery::Plain;
    LineEnd line_end = LineEnd::CrLf;

    friend bool operator==(const PrinterSetup&, const PrinterSetup&) = default;
};

/// The page, and the distances down and across it.
using HeadPosition = std::array<int, 3>;

/// An ESC code with its arguments, or a lone byte that was skipped.
struct PrinterCode {
    ByteView bytes;
    std::size_t offset = 0;
    HeadPosition position; ///< Before the code.
    bool obeyed = false;
};
using CodeListener = std::function<void(const PrinterCode&)>;

/// A 9-pin printer in the manner of the Epson FX, with the IBM PC's characters. On silver
/// paper it is Sinclair's ZX Printer instead: that takes the ZX81's codes 0 to 63 and 128 to 191,
/// and starts a new row after code 118 or before a 33rd character.
class Printer {
public:
    static constexpr std::size_t byte_limit = 8 * mebibyte;
    static constexpr std::size_t page_limit = 5000;
    static constexpr std::size_t page_strike_limit = 100'000;

    explicit Printer(PrinterSetup setup = {});
    Printer(Printer&& other) noexcept;
    Printer& operator=(Printer&& other) noexcept;
    ~Printer();

    /// A code may be split between calls. Throws Error past the limits above.
    void send(ByteView bytes, const CodeListener& listener = {});

    const PrinterSetup& setup() const { return setup_; }
    const Paper& paper() const { return paper_; }
    const Bytes& received() const { return received_; }
    /// One message for each kind of code that was skipped.
    std::vector<std::string> warnings() const;
    /// Whether the last bytes sent are an unfinished code, and so have not been printed.
    bool ends_inside_code() const;

    int columns() const;
    int lines_per_form() const;
    bool at_top_of_form() const;

private:
    class Workings;

    PrinterSetup setup_;
    Paper paper_;
    Bytes received_;
    std::unique_ptr<Workings> workings_;
};

/// UTF-8 text as printer bytes. Controls become spaces, so a user's text cannot command it.
Bytes printer_text(std::string_view text);

} // namespace fanfold
