#pragma once

#include "engine/formats/printout/reprint.hpp"

namespace fanfold::printer {

/// What another program prints between two pauses. It works out how the lines end as they come.
class Job {
public:
    explicit Job(const PrinterSetup& switches)
        : switches_(switches), printer_(switches), survey_(switches) {}

    /// Throws Error past the printer's limits, and then has taken none of it.
    void take(ByteView bytes);
    /// Prints it again if they have changed.
    void set_switches(const PrinterSetup& switches);
    /// Starts the next, in the modes that this one has left the printer in.
    void start_next();

    const Printer& printer() const { return printer_; }
    LineEnd line_end() const { return printer_.setup().line_end; }
    bool has_ink() const { return !printer_.paper().pages.empty(); }
    /// The codes that would put a printer in those modes.
    Bytes settings() const;
    /// What the user should know about how it was read.
    std::vector<std::string> notices() const;

private:
    void remember(const PrinterCode& code);
    void print_again(const Bytes& bytes);

    PrinterSetup switches_;
    Printer printer_;
    printout::StreamSurvey survey_;
    /// Each once, in the order last sent.
    std::vector<Bytes> settings_;
};

} // namespace fanfold::printer
