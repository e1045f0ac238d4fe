#pragma once

#include "engine/base/bytes.hpp"
#include "engine/devices/fx/models.hpp"

#include <optional>

// The 9-pin printer, in the manner of the Epson FX.
namespace fanfold::fx {

constexpr std::uint8_t escape = 0x1B;
/// ESC &, a zero, and the codes of the first and last characters that it defines.
constexpr std::size_t characters_header_size = 5;
/// Each is then an attribute byte and eleven columns.
constexpr std::size_t draft_character_size = 12;

/// Finds where each ESC code ends. It knows the lengths of later printers' codes too, so that
/// no parameter or picture is taken for text.
class CodeReader {
public:
    explicit CodeReader(const Model& model) : model_(&model) {}

    /// Whether `byte`, coming next, would be part of a code that is longer than one byte.
    bool claims(std::uint8_t byte) const;
    /// Takes a byte that it claims. Returns the code, from its ESC on, once that is whole.
    std::optional<Bytes> take(std::uint8_t byte);

    /// How much of an unfinished code it holds.
    std::size_t pending() const { return code_.size(); }
    /// Whether it has seen graphics that only a printer with 24 pins or more could take.
    bool has_seen_24_pins() const { return has_seen_24_pins_; }
    /// Whether ESC & now takes the larger characters of a letter-quality printer.
    bool takes_large_characters() const { return has_seen_24_pins_ || letter_quality_; }

private:
    /// Each gives the code's length, or if that is not yet known, a length that will tell more.
    std::size_t length();
    std::size_t epsons_length();
    std::size_t counted_length(std::size_t count_at, std::size_t bytes_each) const;
    std::size_t stops_length(std::size_t first_at) const;
    std::size_t characters_length();
    std::size_t raster_length();
    std::size_t tiff_length();
    std::size_t remote_length();

    const Model* model_;
    Bytes code_;
    std::size_t wanted_ = 0;
    /// For a code that comes in parts: where the next starts, and how much they have given.
    std::size_t part_at_ = 0;
    std::size_t given_ = 0;
    bool has_seen_24_pins_ = false;
    bool letter_quality_ = false;
};

/// For ESC * in this mode: 1, 3 or 6.
std::size_t bytes_per_column(int mode);

} // namespace fanfold::fx
