#pragma once

#include "engine/formats/printout/reprint.hpp"

#include <map>

// A printout to be compared: one of ours, or an emulator's capture of P: or LPT. It is kept as its
// bytes and printed a page at a time when needed, since paper takes 24 times the memory.
namespace fanfold::printout {

/// Where a line is. Pages and lines count from 0.
struct Place {
    int page = 0;
    int line = 0;
    FeedSteps y;
    /// From the start of the printout to this line.
    Feeds fed;
};

struct Mark : Strike {
    std::size_t column = 0; ///< In its line's text.
    std::uint64_t dots = 0; ///< A digest of its pattern, if it has one.
};

/// A line that has characters on it, or one row of the dots of graphics.
struct Line {
    Place place;
    /// As in a .txt file, where an overstrike is the character that it looks like.
    std::u32string text;
    /// Each one's `y` is from the line's.
    std::vector<Mark> strikes;
    /// In order.
    std::vector<HeadSteps> dots;
    /// For plain text, the one that `printed` gives it.
    HeadSteps pitch = pica_width;
};

struct Capture {
    /// In all, counting each row of dots as one.
    static constexpr std::size_t line_limit = 1'000'000;

    /// What a printer was sent, or else UTF-8 with form feeds between its pages.
    Bytes bytes;
    /// Plain text has none: it shows neither overstrikes nor pitch.
    bool has_strikes = false;
    PrinterSetup setup;
    /// Of a text that went through the printer: those that it lacks, by their place in the text.
    std::map<std::size_t, char32_t> lost_characters;
    /// What the user should know about how it was read.
    std::vector<std::string> notices;
};

/// What is known of a capture once it has been gone through.
struct Reading {
    /// How many lines the printer's forms held, if there are strikes.
    int form_lines = 0;
    bool ends_inside_code = false;
    std::vector<std::string> warnings;
};

Capture read_stream(Bytes bytes, PrinterSetup setup, OtherLineEnd other = OtherLineEnd::Adopt);
/// If the text holds a printer's codes, it is read as a stream.
Capture read_text(Bytes bytes, const PrinterSetup& setup, const TextDecoder& decoder = {});
Capture capture_of(const Printer& printer);
std::string comparable_extensions();
std::size_t capture_limit_for(const std::string& name);
/// Any kind, by its extension: a printer's bytes, text, or a PDF of ours. Throws Error.
Capture read_capture(const std::string& name, Bytes bytes, const PrinterSetup& setup,
                     const TextDecoder& decoder);

/// Gives each line from the top down. Plain text runs on to a new page after `form_lines`, unless
/// that is 0. Throws Error past the limits.
Reading for_each_line(const Capture& capture, int form_lines,
                      const std::function<void(Line&)>& take, const CodeListener& listener = {});

constexpr int text_form_lines = 66;
/// On paper, where plain text has each line in its place, as far as the margin.
Printer printed(const Capture& capture);

} // namespace fanfold::printout
