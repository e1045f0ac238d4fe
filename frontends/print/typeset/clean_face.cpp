#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "frontends/print/typeset/face.hpp"

#include <fmt/format.h>
#include <pango/pangocairo.h>

#include <map>
#include <span>
#include <utility>

namespace fanfold::print::typeset {
namespace {

constexpr double capital_height = 0.73; ///< Of DejaVu, as a part of the size.
constexpr const char* text_family = "DejaVu Sans";
constexpr const char* display_family = "DejaVu Serif";
/// Its zero has a stroke through it.
constexpr const char* zero_family = "DejaVu Sans Mono";

using FontDescription =
    std::unique_ptr<PangoFontDescription, Releaser<pango_font_description_free>>;
using Attributes = std::unique_ptr<PangoAttrList, Releaser<pango_attr_list_unref>>;

template <typename Object>
using GObjectHandle = std::unique_ptr<Object, Releaser<g_object_unref>>;

/// Controls become U+FFFD, except the soft hyphen and the joiners and marks that scripts need.
std::string settable(char32_t c) {
    constexpr std::u32string_view invisible = U"\u00AD\u200B\u200C\u200D\u200E\u200F\u2060\uFEFF";
    return c == '\t'                             ? " "
           : invisible.find(c) != invisible.npos ? to_utf8(c)
                                                 : printable(to_utf8(c));
}

Attributes attributes_of(std::string_view text, Type type) {
    Attributes attributes(pango_attr_list_new());
    for (guint at = 0; type.marks_zero && at < text.size(); ++at) {
        if (text[at] == '0') {
            PangoAttribute* zero = pango_attr_family_new(zero_family);
            zero->start_index = at;
            zero->end_index = at + 1;
            pango_attr_list_insert(attributes.get(), zero);
        }
    }
    return attributes;
}

class CleanFace : public Face {
public:
    CleanFace(PageWriter& writer, std::string family);

    bool can_set(std::string_view text) override;
    PageSize measure(std::string_view text, Type type, double width) override;
    void draw(cairo_t* canvas, std::string_view text, Type type, double x, double y, Align align,
              double width) override;
    void draw_centred(cairo_t* canvas, std::span<const Centred> letters, Type type) override;

private:
    /// A letter of a grid, laid out once, about its own middle.
    struct Shaped {
        /// Null unless it is one glyph that the font has.
        GObjectHandle<PangoFont> font;
        cairo_glyph_t glyph{};
    };

    const Shaped& shape(std::string_view text, Type type);
    /// Leaves the text in the layout, and returns its size.
    PageSize set_text(std::string_view text, Type type, double width = 0);
    void check_family();
    void note_missing(std::string_view text);

    PageWriter& writer_;
    std::string family_;
    /// In the type that was last asked for.
    std::map<std::string, Shaped, std::less<>> shaped_;
    Type shaped_type_;
    GObjectHandle<PangoContext> context_{
        pango_font_map_create_context(pango_cairo_font_map_get_default())};
    GObjectHandle<PangoLayout> layout_{pango_layout_new(context_.get())};
};

CleanFace::CleanFace(PageWriter& writer, std::string family)
    : writer_(writer), family_(std::move(family)) {
    // Unhinted, so that text measures the same on every kind of page.
    const std::unique_ptr<cairo_font_options_t, Releaser<cairo_font_options_destroy>> options(
        cairo_font_options_create());
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context_.get(), options.get());
    pango_context_set_round_glyph_positions(context_.get(), FALSE);
    pango_layout_set_wrap(layout_.get(), PANGO_WRAP_WORD_CHAR);
    pango_context_set_base_dir(context_.get(), PANGO_DIRECTION_LTR);
    if (!family_.empty()) {
        check_family();
    }
}

void CleanFace::check_family() {
    PangoFontFamily** families = nullptr;
    int count = 0;
    pango_context_list_families(context_.get(), &families, &count);
    const std::unique_ptr<PangoFontFamily*, Releaser<g_free>> owned(families);
    for (PangoFontFamily* family : std::span(families, count)) {
        if (equal_ignoring_case(pango_font_family_get_name(family), family_)) {
            return;
        }
    }
    set_text("", {});
    const GObjectHandle<PangoFont> font(
        pango_context_load_font(context_.get(), pango_layout_get_font_description(layout_.get())));
    const FontDescription found(font ? pango_font_describe(font.get()) : nullptr);
    const char* name = found ? pango_font_description_get_family(found.get()) : "nothing";
    if (!equal_ignoring_case(name, family_)) {
        writer_.warn(fmt::format(
            "there is no font \"{}\" on this computer, so the pages are set in {}", family_, name));
    }
}

bool CleanFace::can_set(std::string_view text) {
    set_text(text, {});
    return pango_layout_get_unknown_glyphs_count(layout_.get()) == 0;
}

PageSize CleanFace::measure(std::string_view text, Type type, double width) {
    return set_text(text, type, width);
}

PageSize CleanFace::set_text(std::string_view text, Type type, double width) {
    const FontDescription font(pango_font_description_new());
    const char* default_family = type.display ? display_family : text_family;
    pango_font_description_set_family_static(font.get(),
                                             family_.empty() ? default_family : family_.c_str());
    pango_font_description_set_absolute_size(font.get(), type.size * PANGO_SCALE);
    pango_font_description_set_weight(font.get(),
                                      type.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    PangoLayout* layout = layout_.get();
    pango_layout_set_font_description(layout, font.get());
    pango_layout_set_width(layout, width > 0 ? pango_units_from_double(width) : -1);
    std::string safe;
    for (const char32_t c : to_utf32(text)) {
        safe += settable(c);
    }
    pango_layout_set_text(layout, safe.c_str(), -1);
    pango_layout_set_attributes(layout, attributes_of(safe, type).get());
    int across = 0;
    int down = 0;
    pango_layout_get_size(layout, &across, &down);
    return {pango_units_to_double(across), pango_units_to_double(down)};
}

void CleanFace::draw(cairo_t* canvas, std::string_view text, Type type, double x, double y,
                     Align align, double width) {
    static_assert(static_cast<int>(Align::Right) == PANGO_ALIGN_RIGHT);
    const PageSize size = set_text(text, type, width);
    // Pango swaps left and right for a paragraph that runs leftwards.
    const bool swapped =
        pango_layout_get_line_readonly(layout_.get(), 0)->resolved_dir == PANGO_DIRECTION_RTL;
    pango_layout_set_alignment(layout_.get(),
                               static_cast<PangoAlignment>(swapped ? mirrored(align) : align));
    note_missing(text);
    cairo_move_to(canvas, width > 0 ? x : x - size.width * static_cast<int>(align) / 2, y);
    pango_cairo_show_layout(canvas, layout_.get());
    cairo_new_path(canvas);
}

const CleanFace::Shaped& CleanFace::shape(std::string_view text, Type type) {
    if (std::exchange(shaped_type_, type) != type) {
        shaped_.clear();
    }
    if (const auto known = shaped_.find(text); known != shaped_.end()) {
        return known->second;
    }
    Shaped& shaped = shaped_[std::string(text)];
    const PageSize size = set_text(text, type);
    note_missing(text);
    const GSList* runs = pango_layout_get_line_readonly(layout_.get(), 0)->runs;
    const auto* run = runs != nullptr && runs->next == nullptr
                          ? static_cast<PangoLayoutRun*>(runs->data)
                          : nullptr;
    if (run != nullptr && run->glyphs->num_glyphs == 1 &&
        run->glyphs->glyphs->glyph < PANGO_GLYPH_EMPTY) {
        shaped.font.reset(g_object_ref(run->item->analysis.font));
        shaped.glyph = {run->glyphs->glyphs->glyph, -size.width / 2,
                        type.size * capital_height / 2};
    }
    return shaped;
}

/// Pango takes far longer to place a letter than cairo does to draw a row of them.
void CleanFace::draw_centred(cairo_t* canvas, std::span<const Centred> letters, Type type) {
    while (!letters.empty()) {
        PangoFont* font = shape(letters.front().text, type).font.get();
        if (font == nullptr) {
            const auto& [text, x, y] = letters.front();
            cairo_move_to(canvas, x - set_text(text, type).width / 2,
                          y + type.size * capital_height / 2);
            pango_cairo_show_layout_line(canvas, pango_layout_get_line_readonly(layout_.get(), 0));
            cairo_new_path(canvas);
            letters = letters.subspan(1);
            continue;
        }
        std::string text;
        std::vector<cairo_glyph_t> glyphs;
        std::vector<cairo_text_cluster_t> clusters;
        for (; !letters.empty() && shape(letters.front().text, type).font.get() == font;
             letters = letters.subspan(1)) {
            const auto& [letter, x, y] = letters.front();
            const cairo_glyph_t glyph = shape(letter, type).glyph;
            text += letter;
            glyphs.push_back({glyph.index, glyph.x + x, glyph.y + y});
            clusters.push_back({static_cast<int>(letter.size()), 1});
        }
        const auto count = static_cast<int>(glyphs.size());
        cairo_set_scaled_font(canvas, pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font)));
        cairo_show_text_glyphs(canvas, text.c_str(), static_cast<int>(text.size()), glyphs.data(),
                               count, clusters.data(), count, {});
    }
}

/// `text` has just been laid out.
void CleanFace::note_missing(std::string_view text) {
    for (const char32_t c : to_utf32(text)) {
        if (c != replacement_character && settable(c) == to_utf8(replacement_character)) {
            writer_.note_missing(c);
        }
    }
    for (const GSList* line = pango_layout_get_lines_readonly(layout_.get()); line != nullptr;
         line = line->next) {
        for (const GSList* run = static_cast<PangoLayoutLine*>(line->data)->runs; run != nullptr;
             run = run->next) {
            const PangoGlyphString& glyphs = *static_cast<PangoLayoutRun*>(run->data)->glyphs;
            for (const PangoGlyphInfo& info : std::span(glyphs.glyphs, glyphs.num_glyphs)) {
                if ((info.glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0) {
                    writer_.note_missing(info.glyph & ~PANGO_GLYPH_UNKNOWN_FLAG);
                }
            }
        }
    }
}

} // namespace

std::unique_ptr<Face> clean_face(PageWriter& writer, std::string family) {
    return std::make_unique<CleanFace>(writer, std::move(family));
}

} // namespace fanfold::print::typeset
