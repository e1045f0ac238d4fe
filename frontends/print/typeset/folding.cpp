#include "frontends/print/typeset/folding.hpp"

namespace fanfold::print::typeset {

void write_folded(PageWriter& writer, std::span<const CairoSurface> pages, PageSize size,
                  Spine spine) {
    const std::size_t count = (pages.size() + 3) / 4 * 4;
    for (std::size_t early = 0; early < count / 2; ++early) {
        cairo_t* canvas = writer.begin_page({2 * size.width, size.height});
        for (const std::size_t page : {early, count - 1 - early}) {
            // Counting from 0, the even pages are fronts, whose spine is on the inner edge.
            const bool on_right = (page % 2 == 0) == (spine == Spine::Left);
            if (page < pages.size()) {
                cairo_set_source_surface(canvas, pages[page].get(), 0, 0);
                cairo_matrix_t place;
                cairo_matrix_init_translate(&place, on_right ? -size.width : 0, 0);
                cairo_pattern_set_matrix(cairo_get_source(canvas), &place);
                cairo_paint(canvas);
            }
        }
    }
}

} // namespace fanfold::print::typeset
