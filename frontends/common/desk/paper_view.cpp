#include "frontends/common/desk/paper_view.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace fanfold::desk {
namespace {

constexpr auto zooms = std::to_array({1.0, 1.4, 2.0, 3.0, 4.5});
constexpr auto characters_per_inch = std::to_array({10, 12, 17});
constexpr double lines_a_screen = 20;
constexpr double lines_a_notch = 4;
constexpr double pan_step = 0.125;

int pitch_number(const PrinterSetup& setup) {
    return characters_per_inch[static_cast<std::size_t>(setup.pitch)];
}

/// Green bars, characters and lines an inch, and the look of what is saved.
bool is_for_nine_pins(char32_t key) {
    return key == 'G' || key == 'C' || key == 'L' || key == 'S';
}

} // namespace

double lines_scrolled_by(char32_t key) {
    switch (key) {
    case key::up: return -1;
    case key::down: return 1;
    case key::wheel_up: return -lines_a_notch;
    case key::wheel_down: return lines_a_notch;
    case key::page_up: return -lines_a_screen;
    case key::page_down: return lines_a_screen;
    default: return 0;
    }
}

void PaperView::finish_printing() {
    printer_.flush();
    feed.skip_to_end();
}

void PaperView::follow_printer() {
    if (std::exchange(serial_, printer_.paper().serial) != printer_.paper().serial) {
        feed = PaperFeed(printer_.paper());
        looking_at_.reset();
        ++changes_;
    }
}

void PaperView::mark_as_current(std::vector<printout::Patch> patches) {
    current_marks_ = std::move(patches);
    ++changes_;
}

std::vector<Tool> PaperView::tools() const {
    std::vector<Tool> tools = {{' ', "Space", "Skip"},
                               {'+', "+", "Zoom in"},
                               {'-', "-", "Zoom out"},
                               {'G', "G", "Green bars"},
                               {'C', "C", fmt::format("{} cpi", pitch_number(printer_.setup()))},
                               {'L', "L", fmt::format("{} lpi", printer_.setup().lines_per_inch)},
                               {'T', "T", "Tear to PDF"},
                               {'I', "I", "Tear to PNG"},
                               {'S', "S", saves_as_seen_ ? "Tears as seen" : "Tears plain"},
                               print_offered_ ? Tool{'Y', "Y", "Yes, print"}
                                              : Tool{'P', "P", "Print"}};
    std::erase_if(tools,
                  [&](const Tool& tool) { return is_silver() && is_for_nine_pins(tool.key); });
    return tools;
}

std::string PaperView::obey(const Event& event) {
    const char32_t pressed = ascii_upper(event.key);
    const bool was_offered = std::exchange(print_offered_, false);
    if (is_silver() && is_for_nine_pins(pressed)) {
        return "";
    }
    PrinterSetup setup = printer_.setup();
    switch (pressed) {
    case key::home:
        scrolled_on_at_.reset();
        looking_at_ = std::min(position(), is_silver() ? lines_a_screen * line_spacing() : 0);
        break;
    case ' ':
    case key::end:
        finish_printing();
        looking_at_.reset();
        break;
    case key::left:
    case key::wheel_left: pan_ = std::max(0.0, pan_ - pan_step); break;
    case key::right:
    case key::wheel_right: pan_ = std::min(1.0, pan_ + pan_step); break;
    case '+':
    case '=': zoom_step_ = std::min<int>(zoom_step_ + 1, zooms.size() - 1); break;
    case '-': zoom_step_ = std::max(zoom_step_ - 1, 0); break;
    case 'G': green_bars = !green_bars; break;
    case 'C':
        setup.pitch = static_cast<Pitch>((static_cast<int>(setup.pitch) + 1) % 3);
        return set_switches(setup);
    case 'L': setup.lines_per_inch = setup.lines_per_inch == 6 ? 8 : 6; return set_switches(setup);
    case 'S':
        saves_as_seen_ = !saves_as_seen_;
        return saves_as_seen_ ? "Paper is torn off as it is seen, with its holes and bars"
                              : "Paper is torn off as plain black on white";
    case 'T': return tear_off(".pdf");
    case 'I': return tear_off(".png");
    case 'P': return offer_to_print();
    case 'Y': return was_offered ? print() : "";
    default:
        if (const double lines = lines_scrolled_by(pressed); lines != 0) {
            scroll(lines);
        }
    }
    return "";
}

double PaperView::line_spacing() const {
    return is_silver() ? silver::row_height.points() : 72.0 / printer_.setup().lines_per_inch;
}

double PaperView::zoom() const {
    return zooms[zoom_step_];
}

double PaperView::position() const {
    if (middle_) {
        return std::max(*middle_, highest_middle()) + room_above_ / 2;
    }
    const bool is_stale = scrolled_on_at_ && scrolled_on_at_ != feed.head().y;
    return std::max(room_above_ - headroom, looking_at_ && !is_stale ? *looking_at_ : following());
}

double PaperView::position_with(double room_above) const {
    room_above_ = room_above;
    return position();
}

/// An ejected page is shown from its top, or if its ink will not fit, down to its last line.
double PaperView::following() const {
    const double head = feed.head().y;
    const double last = feed.last_ink();
    const double top = feed.top_of(feed.page_at(last));
    const double on_page = std::max(last, std::min(head, top - headroom + room_above_));
    return std::lerp(head, on_page, feed.looking_back());
}

void PaperView::scroll(double lines) {
    const double head = feed.head().y;
    looking_at_ = std::clamp(position() + lines * line_spacing(), 0.0, std::max(0.0, head));
    scrolled_on_at_ = looking_at_ >= following() ? std::optional(head) : std::nullopt;
}

/// The same bytes go through the printer again, so that the change shows at once.
std::string PaperView::set_switches(PrinterSetup setup) {
    if (switches_fixed_) {
        return "The printer's switches stay as they are during a recording";
    }
    Printer reprinted(setup);
    reprinted.send(printer_.received());
    if (printer_.paper().buffered == 0) {
        reprinted.flush();
    }
    printer_ = std::move(reprinted);
    follow_printer();
    feed.skip_to_end();
    return fmt::format("{} characters and {} lines an inch", pitch_number(setup),
                       setup.lines_per_inch);
}

std::string PaperView::tear_off(std::string_view extension) {
    finish_printing();
    if (feed.paper().pages.empty()) {
        return "There is nothing to tear off";
    }
    Paper torn = feed.paper();
    if (saves_as_seen_) {
        torn.stationery = green_bars ? Stationery::GreenBar : Stationery::Fanfold;
    }
    const std::vector<Bytes> files =
        environment_.export_pages(torn, page_format_of(extension).value());
    const std::string name = write_numbered(*environment_.disk, "torn-off", extension, files);
    looking_at_.reset();
    return fmt::format("Tore off {} to {}", amount_of(feed.tear_off()),
                       describe_pages(environment_.disk->path_of(name), files.size()));
}

std::string PaperView::offer_to_print() {
    finish_printing();
    print_offered_ = !feed.paper().pages.empty();
    return print_offered_ ? fmt::format("Y sends {} to your real printer", amount_of(feed.paper()))
                          : "There is nothing to print";
}

std::string PaperView::print() const {
    return environment_.print(environment_.export_pages(feed.paper(), PageFormat::Pdf).front());
}

} // namespace fanfold::desk
