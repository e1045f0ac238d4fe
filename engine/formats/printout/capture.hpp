#pragma once

#include "engine/base/text_file.hpp"
#include "engine/formats/printout/reprint.hpp"

// A printout read back from a file: one of ours, or an emulator's capture of P: or LPT.
namespace fanfold::printout {

struct Mark : Strike {
    std::size_t column = 0; ///< In its line's text.
    std::uint64_t dots = 0; ///< A digest of its pattern, if it has one.
};

struct Line {
    /// As in a .txt file, where an overstrike is the character that it looks like.
    std::u32string text;
    std::vector<Mark> strikes;
};

using Lines = std::vector<Line>;

/// Bytes that did not come out as characters, and so could hide a difference.
struct Swallowed {
    std::size_t offset = 0; ///< Of the first code that took them.
    Bytes bytes;
};

/// A setting such as a margin shows in the ink, so the other printout need not have it. Its
/// arguments are kept under its code's letter, and all else under `not_a_setting`.
using SwallowedKey = std::pair<HeadPosition, char>;
constexpr char not_a_setting = 0;

struct Capture {
    std::vector<Lines> pages;
    /// Plain text has none: it shows neither overstrikes nor pitch.
    bool has_strikes = false;
    /// How many lines the printer's forms held, if there are strikes.
    std::size_t form_lines = 0;
    bool ends_inside_code = false;
    std::map<SwallowedKey, Swallowed> swallowed;
    /// Of a text that went through the printer: those that it lacks, by their place in the text.
    std::map<std::size_t, char32_t> lost_characters;
    /// What the user should know about how it was read.
    std::vector<std::string> notices;
};

/// The bytes that a printer was sent. Throws Error past the printer's limits.
Capture read_stream(ByteView bytes, PrinterSetup setup, OtherLineEnd other = OtherLineEnd::Adopt);

/// Text with form feeds between its pages. If it holds a printer's codes, it is read as a stream.
Capture read_text(ByteView bytes, PrinterSetup setup, const TextDecoder& decoder = {});

} // namespace fanfold::printout
