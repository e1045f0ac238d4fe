#include "engine/programs/printer/job.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"

namespace fanfold::printer {

void Job::take(ByteView bytes) {
    const std::size_t size_before = printer_.received().size();
    try {
        printer_.send(bytes, [this](const PrinterCode& code) { remember(code); });
        survey_.catch_up(printer_.received());
        set_switches(switches_);
    } catch (const Error&) {
        print_again(printer_.received().substr(0, size_before));
        throw;
    }
}

void Job::set_switches(const PrinterSetup& switches) {
    PrinterSetup wanted = switches_ = switches;
    survey_.settle(wanted, printout::OtherLineEnd::Adopt);
    if (wanted != printer_.setup()) {
        print_again(printer_.received());
    }
}

void Job::start_next() {
    print_again(settings());
}

Bytes Job::settings() const {
    return join(settings_, "");
}

std::vector<std::string> Job::notices() const {
    PrinterSetup unused = switches_;
    std::vector<std::string> all = survey_.settle(unused, printout::OtherLineEnd::Adopt);
    std::ranges::copy(printer_.warnings(), std::back_inserter(all));
    return all;
}

void Job::remember(const PrinterCode& code) {
    constexpr ByteView lasting_controls = "\x0E\x0F\x12\x14";
    constexpr std::size_t max_settings = 500;
    if (!code.is_setting ||
        (code.bytes.size() == 1 && lasting_controls.find(code.bytes) == ByteView::npos)) {
        return;
    }
    // A reset leaves only the characters that the computer has defined.
    const bool is_reset = code.bytes == "\033@";
    std::erase_if(settings_, [&](const Bytes& old) {
        return is_reset ? !old.starts_with("\033&") : old == code.bytes;
    });
    if (settings_.size() == max_settings) {
        settings_.erase(settings_.begin());
    }
    if (!is_reset) {
        settings_.emplace_back(code.bytes);
    }
}

void Job::print_again(const Bytes& bytes) {
    survey_ = printout::StreamSurvey(switches_);
    survey_.catch_up(bytes);
    printer_ = printout::reprint(bytes, switches_).printer;
}

} // namespace fanfold::printer
