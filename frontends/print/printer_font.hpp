#pragma once

#include "frontends/print/cairo_handles.hpp"

#include <map>

// A printer's characters as a font of our own, so that a file holds each one's dots only once.
namespace fanfold::print {

inline const cairo_user_data_key_t font_design_key{};

/// The font whose glyphs `Draw` makes from `design`. Each is made once, and kept.
template <cairo_user_scaled_font_render_glyph_func_t Draw, typename Design>
cairo_font_face_t* printer_font(const Design& design) {
    static std::map<Design, FontFace> faces;
    const auto [entry, is_new] = faces.try_emplace(design);
    if (is_new) {
        entry->second.reset(cairo_user_font_face_create());
        cairo_user_font_face_set_render_glyph_func(entry->second.get(), Draw);
        cairo_font_face_set_user_data(entry->second.get(), &font_design_key,
                                      const_cast<Design*>(&entry->first), nullptr);
    }
    return entry->second.get();
}

/// For `Draw`: the design that its font was made from.
template <typename Design>
const Design& design_of(cairo_scaled_font_t* font) {
    return *static_cast<const Design*>(
        cairo_font_face_get_user_data(cairo_scaled_font_get_font_face(font), &font_design_key));
}

} // namespace fanfold::print
