#include "frontends/print/typeset/document.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "frontends/print/typeset/answer_page.hpp"
#include "frontends/print/typeset/page_parts.hpp"

#include <fmt/format.h>

#include <utility>

namespace fanfold::print::typeset {
namespace {

/// In points: what a binding hides, beyond the usual margin.
constexpr double binding_margin = 18;

void draw_item(Pen& pen, const PuzzlePage& sheet, const Layout& layout, std::size_t index) {
    const Item& item = sheet.items[index];
    const auto& [page, box, type, answer_line] = layout.items[index];
    const double size = layout.type_size;
    pen.ink(sheet.accent);
    if (sheet.tick_boxes && layout.with_extras) {
        pen.outline({box.x - layout.indent, box.y + size * 0.2, size * 0.75, size * 0.75}, size / 6,
                    size / 16);
    }
    const double number_width = 4 * size;
    pen.write(item.number, {.size = size, .bold = true},
              {box.x - size / 2 - number_width, box.y, number_width}, Align::Right);
    pen.ink(item.is_heading ? sheet.accent : black_ink);
    pen.write(item.text, type, box);
    if (answer_line) {
        pen.ink(faint_ink);
        pen.fill({answer_line->x, answer_line->y, answer_line->width, 0.6});
    }
}

} // namespace

Document::Document(PageWriter& writer, Style style, Binding binding)
    : writer_(writer), style_(std::move(style)), binding_(std::move(binding)) {}

Pen& Document::pen_for(const Style& style) {
    return pens_.try_emplace({style.dot_matrix, style.font}, writer_, style).first->second;
}

/// Sideways, if the figure is so wide that its cells would otherwise be too small.
PageSize Document::page_for(const PuzzlePage& sheet) const {
    constexpr double comfortable_size = 12;
    const PageSize upright{style_.paper.width - (binding_.is_book ? binding_margin : 0),
                           style_.paper.height};
    const PageSize cells = sheet.figure.cells;
    const double size = sheet.style.font_size.value_or(sheet.style.large_print ? large_print_size
                                                                               : comfortable_size);
    const bool is_cramped =
        sheet.items.empty() ||
        body_of(upright).width < cells.width * size * sheet.figure.cell_per_point;
    const bool sideways = !binding_.is_book && is_cramped && 2 * cells.width > 3 * cells.height;
    return sideways ? PageSize{upright.height, upright.width} : upright;
}

Layout Document::layout_of(const PuzzlePage& sheet) {
    Pen& pen = pen_for(sheet.style);
    const auto require_letters = [&] { pen.require_letters(sheet.figure.letters); };
    sheet.number > 0 ? with_error_context(fmt::format("puzzle {}", sheet.number), require_letters)
                     : require_letters();
    const PageSize page = page_for(sheet);
    return lay_out(pen, sheet, Heading(pen, sheet, page).room(),
                   Heading(pen, sheet, page, true).room());
}

int Document::pages_for(const PuzzlePage& sheet) {
    return sheet.is_prose ? prose_of(sheet).pages
                          : layout_of(sheet).pages + static_cast<int>(sheet.later_figures.size());
}

Prose Document::prose_of(const PuzzlePage& sheet) {
    Pen& pen = pen_for(sheet.style);
    const PageSize page = page_for(sheet);
    return {pen, sheet, Heading(pen, sheet, page).room(), Heading(pen, sheet, page, true).room()};
}

void Document::begin_page(Pen& pen, PageSize size, bool right_to_left) {
    ++page_count_;
    const PageSize whole = binding_.is_book ? style_.paper : size;
    if (binding_.spine != Spine::None) {
        const cairo_rectangle_t extent{0, 0, whole.width, whole.height};
        unfolded_.emplace_back(cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extent));
        recording_.reset(cairo_create(unfolded_.back().get()));
    }
    pen.begin(recording_ ? recording_.get() : writer_.begin_page(whole),
              right_to_left ? std::optional(size.width) : std::nullopt);
    // A front has the spine on its left, unless the book runs the other way.
    if ((page_count_ % 2 == 1) != style_.language.right_to_left()) {
        cairo_translate(pen.canvas(), whole.width - size.width, 0);
    }
}

void Document::begin_page(const PuzzlePage& sheet, bool continued) {
    Pen& pen = pen_for(sheet.style);
    const PageSize page = page_for(sheet);
    begin_page(pen, page, sheet.right_to_left);
    Heading(pen, sheet, page, continued).draw();
    const bool numbered = page_count_ > 1 || binding_.is_book || binding_.numbers_first_page;
    std::string note = sheet.note;
    if (sheet.seed && !binding_.is_book) {
        note += (note.empty() ? "" : " · ") +
                sheet.style.language.say("seed", {{"seed", std::to_string(*sheet.seed)}});
    }
    draw_footer(pen, binding_.running_title, numbered ? std::to_string(page_count_) : "", note,
                page);
}

void Document::add_prose(const PuzzlePage& sheet) {
    Pen& pen = pen_for(sheet.style);
    const Prose prose = prose_of(sheet);
    begin_page(sheet, false);
    if (sheet.figure.draw) {
        draw_figure(pen, sheet.figure, pen.placed(prose.figure), 0);
    }
    int page = 0;
    for (const Prose::Line& line : prose.lines) {
        if (std::exchange(page, line.page) != line.page) {
            begin_page(sheet, true);
        }
        pen.ink(black_ink);
        pen.write(line.text, prose.type, line.box);
    }
}

void Document::add(const PuzzlePage& sheet) {
    ends_with_answers_ = sheet.is_key;
    if (sheet.seed && !sheet.is_key) {
        seeds_.push_back(fmt::format("puzzle {}: seed {}", sheet.number, *sheet.seed));
    }
    if (sheet.is_prose) {
        add_prose(sheet);
        return;
    }
    Pen& pen = pen_for(sheet.style);
    const Layout layout = layout_of(sheet);
    warn_of(sheet, layout);
    begin_page(sheet, false);
    draw_figure(pen, sheet.figure, pen.placed(layout.figure), layout.type_size);
    std::size_t next = 0;
    for (int page = 0; page < layout.pages; ++page) {
        if (page > 0) {
            begin_page(sheet, true);
        }
        for (; next < layout.items.size() && layout.items[next].page == page; ++next) {
            draw_item(pen, sheet, layout, next);
        }
    }
    pen.ink(sheet.accent);
    pen.write(layout.closing, layout.closing_box, Align::Centre);

    for (const Figure& figure : sheet.later_figures) {
        begin_page(sheet, true);
        const Box room = Heading(pen, sheet, page_for(sheet), true).room();
        const double cell = std::min(layout.cell, cell_within(figure, room.width, room.height));
        Box box = figure_at(figure, room, cell);
        box.y += (room.height - box.height) / 2;
        draw_figure(pen, figure, pen.placed(box), 0);
    }
}

void Document::warn_of(const PuzzlePage& sheet, const Layout& layout) {
    constexpr double rounding = 0.05;
    if (sheet.is_key) {
        return;
    }
    const Style& style = sheet.style;
    const auto warn = [&](const std::string& text) {
        writer_.warn((sheet.number > 0 ? fmt::format("puzzle {}: ", sheet.number) : "") + text);
    };
    const double wanted =
        style.font_size.value_or(style.large_print ? large_print_size : min_readable_size);
    if (const double letter = layout.cell / sheet.figure.cell_per_point;
        !sheet.figure.letters.empty() && letter + rounding < std::min(wanted, layout.type_size)) {
        warn(fmt::format("To fit the page, the grid's letters are only {:.1f} points. A smaller "
                         "--size gives larger ones",
                         letter));
    } else if (!sheet.items.empty() && layout.type_size < wanted) {
        warn(fmt::format("To keep to one page, the type is {} points. --font-size {} insists",
                         layout.type_size, wanted));
    }
    if (layout.cell < sheet.figure.smallest_cell) {
        warn("To fit the page, the squares are too small to write in. Choose a larger --paper, or "
             "a smaller puzzle");
    }
    if (sheet.answer_lines && !layout.with_extras) {
        warn("To keep to one page, the lines for answers are left out");
    }
}

void Document::add_answers(std::span<const PuzzlePage> keys) {
    Pen& pen = pen_for(style_);
    const PuzzlePage heading = answers_heading(style_);
    for (const PuzzlePage& key : keys) {
        pen.require_letters(key.figure.letters);
    }
    begin_page(heading, false);
    ends_with_answers_ = true;
    constexpr double hard_to_check = 6; ///< A grid's cell, in points.
    const Box room = Heading(pen, heading, page_for(heading)).room();
    if (draw_answers(pen, keys, room, default_size(style_)) < hard_to_check && keys.size() > 1) {
        writer_.warn("Some answers are very small. A lower --answers-per-page gives larger ones");
    }
}

void Document::add_cover(const Cover& cover) {
    Pen& pen = pen_for(style_);
    begin_page(pen, style_.paper, style_.language.right_to_left());
    draw_cover(pen, cover, style_);
}

void Document::finish() {
    if (binding_.seed) {
        writer_.subject = fmt::format("Seed {}", *binding_.seed);
        writer_.keywords = join(seeds_, ", ");
    }
    // Anyone who picked the booklet up would see them.
    if (binding_.spine != Spine::None && ends_with_answers_ && page_count_ % 4 == 0) {
        begin_page(pen_for(style_), style_.paper, false);
        --page_count_;
    }
    recording_.reset();
    for (const CairoSurface& page : unfolded_) {
        require_drawn(cairo_surface_status(page.get()));
    }
    write_folded(writer_, unfolded_, style_.paper, binding_.spine);
    folded_sheets_ = (std::exchange(unfolded_, {}).size() + 3) / 4;
}

PuzzlePage answers_heading(const Style& style) {
    PuzzlePage sheet{.style = style,
                     .title = style.language.say("answers"),
                     .right_to_left = style.language.right_to_left()};
    sheet.style.name_line = false;
    return sheet;
}

} // namespace fanfold::print::typeset
