#pragma once

#include "engine/base/bytes.hpp"
#include "engine/base/text_file.hpp"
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

/// Whose control codes it obeys.
enum class PrinterModel { Epson, Ibm, Atari820, Atari825, Atari1025 };

/// The printer's switches: its state when switched on, and after ESC @.
struct PrinterSetup {
    Stock stock = Stock::Letter;
    Pitch pitch = Pitch::Pica;
    int lines_per_inch = 6; ///< 6 or 8.
    Stationery stationery = Stationery::Plain;
    LineEnd line_end = LineEnd::CrLf;
    PrinterModel model = PrinterModel::Epson;
    bool is_seven_bit = false;
    /// The characters for bytes 128 to 255. If it is empty, they are those of code page 437.
    std::u32string upper_half;

    friend bool operator==(const PrinterSetup&, const PrinterSetup&) = default;
};

/// The page, and the distances down and across it.
using HeadPosition = std::array<int, 3>;

/// A control, or a code with its arguments.
struct PrinterCode {
    ByteView bytes;
    std::size_t offset = 0;
    HeadPosition position; ///< Before the code.
    bool obeyed = false;
    /// It is graphics, with dots past the margin.
    bool was_cropped = false;
    /// It neither printed nor moved anything, and what it did outlasts the line.
    bool is_setting = false;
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

    /// No more is coming for now, so the line buffer is printed.
    void flush();
    /// Gives up a page that the head has left, and keeps a blank one, to save memory.
    Page take_page(std::size_t number);

    const PrinterSetup& setup() const { return setup_; }
    const Paper& paper() const { return paper_; }
    const Bytes& received() const { return received_; }
    /// One message for each kind of code that was skipped, or that seems to be another printer's.
    std::vector<std::string> warnings() const;
    /// Whether the last bytes sent are an unfinished code, and so have not been printed.
    bool ends_inside_code() const { return !unfinished_code().empty(); }
    ByteView unfinished_code() const;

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
Bytes printer_text(std::string_view text, const PrinterSetup& setup);

/// The code that starts or ends condensed type, if the printer has any.
ByteView condensed_code(const PrinterSetup& setup, bool on);

/// For PrinterSetup. Throws UsageError unless the decoder knows it, and it has a byte a character.
std::u32string upper_half_of(int code_page, const TextDecoder& decoder);

} // namespace fanfold
