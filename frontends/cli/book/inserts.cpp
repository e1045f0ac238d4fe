#include "frontends/cli/book/inserts.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/book/prose.hpp"
#include "engine/formats/printout/capture.hpp"
#include "frontends/common/run/printer_options.hpp"
#include "frontends/print/typeset/illustrations.hpp"
#include "frontends/system/desktop/text_decoder.hpp"
#include "frontends/system/files/console.hpp"
#include "frontends/system/files/read_file.hpp"

#include <algorithm>

namespace fanfold::cli {
namespace {

/// It has one sheet, from one file.
class Insert : public PageRequest {
public:
    Options options() override {
        Options own = page_options();
        std::erase_if(
            own, [](const Option& option) { return option.name.find("key") != std::string::npos; });
        return own + Options{path_option("from", "", from)};
    }
    typeset::PuzzlePages make_sheets(std::int64_t /*index*/) const override {
        return with_headings({sheet});
    }
    bool is_made() const override { return false; }

    std::string from;
    typeset::PuzzlePage sheet;
};

class TextRequest : public Insert {
public:
    Options options() override {
        return Insert::options() + Options{path_option("picture", "", picture_)};
    }

    void read_inputs() override {
        sheet = {.style = style, .right_to_left = style.language.right_to_left(), .is_prose = true};
        // These may have come from the top of the book, where they are meant for puzzles.
        sheet.style.name_line = false;
        instructions.reset();
        with_error_key("from", [this] {
            const Bytes bytes = read_file(from, book::prose_limit);
            for (std::string& paragraph : with_error_context(from, [&] {
                     return book::paragraphs_of(decode_text(bytes, host_decoder()));
                 })) {
                sheet.items.push_back({"", std::move(paragraph)});
            }
        });
        if (!picture_.empty()) {
            sheet.figure = with_error_key("picture", [this] { return read_picture(picture_); });
        }
    }

private:
    std::string picture_;
};

class PrintoutRequest : public Insert {
public:
    Options options() override {
        Options switches = printer_.switches();
        std::erase_if(switches, [](const Option& option) { return option.name == "paper"; });
        return Insert::options() + switches;
    }

    void read_inputs() override {
        sheet = {.style = style, .right_to_left = style.language.right_to_left()};
        with_error_key("from", [this] {
            Bytes bytes = read_file(from, printout::capture_limit_for(from));
            with_error_context(from, [&] {
                const printout::Capture capture = printout::read_capture(
                    from, std::move(bytes), printer_.setup(Stock::Letter, host_decoder()),
                    host_decoder());
                const Printer printer = printed(capture);
                tell_about(from, capture.notices);
                tell_about(from, printer.warnings());
                sheet.later_figures = typeset::printout_figures(printer.paper());
            });
        });
        sheet.figure = sheet.later_figures.front();
        sheet.later_figures.erase(sheet.later_figures.begin());
    }

private:
    PrinterOptions printer_;
};

} // namespace

std::unique_ptr<PageRequest> new_text_request() {
    return std::make_unique<TextRequest>();
}

std::unique_ptr<PageRequest> new_printout_request() {
    return std::make_unique<PrintoutRequest>();
}

typeset::Figure read_picture(const std::string& path) {
    const Bytes bytes = read_file(path, typeset::picture_file_limit);
    return with_error_context(path, [&] { return typeset::picture_figure(bytes); });
}

} // namespace fanfold::cli
