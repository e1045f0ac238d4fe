#include "frontends/print/typeset/list_setting.hpp"

#include <algorithm>

namespace fanfold::print::typeset {
namespace {

/// Unhinted type scales evenly, so one size measures all.
constexpr double measuring_size = 100;
constexpr double gutter = 16; ///< In points.

// In ems.
constexpr double narrowest_clue = 11;
constexpr double widest_unbroken_phrase = 17;
constexpr double tick_indent = 1.25;
constexpr double number_gap = 0.55;
constexpr double item_spacing = 0.22;
constexpr double heading_spacing = 0.9;
constexpr double handwriting_height = 1.9;
constexpr double narrowest_clue_with_line = 30;
constexpr double longest_answer_line = 18;
constexpr double rounding = 0.05;

} // namespace

ListSetter::ListSetter(Pen& pen, const PuzzlePage& sheet, double width, double max_height)
    : pen_(pen), sheet_(sheet), width_(width), max_height_(max_height) {
    for (const Item& item : sheet.items) {
        const PageSize size = pen.measure(item.text, type_of(item, measuring_size));
        const double ems = size.width / measuring_size + rounding;
        unwrapped_.push_back({ems, size.height / measuring_size});
        widest_ = std::max(widest_, ems);
        area_ += ems * size.height / measuring_size;
        const bool breaks = item.text.find(' ') != std::string::npos;
        narrowest_column_ =
            std::max(narrowest_column_, sheet.has_clues ? std::min(ems, narrowest_clue)
                                        : breaks        ? std::min(ems, widest_unbroken_phrase)
                                                        : ems);
        if (!item.number.empty()) {
            const PageSize number = pen.measure(item.number, {measuring_size, true});
            number_width_ = std::max(number_width_, number.width / measuring_size + number_gap);
        }
    }
}

Type ListSetter::type_of(const Item& item, double size) const {
    constexpr double heading_scale = 1.2;
    return item.is_heading ? Type{.size = size * heading_scale, .bold = true, .display = true}
                           : Type{.size = size, .marks_zero = !sheet_.has_clues};
}

bool ListSetter::may_fit(double size, double height) const {
    return area_ * size * size <= width_ * height;
}

std::optional<ListSetting> ListSetter::set(double size, int columns, bool with_extras) {
    ListSetting list{size, columns, with_extras, (width_ + gutter) / columns};
    list.column_width = list.pitch - gutter;
    list.indent = size * (with_extras && sheet_.tick_boxes ? tick_indent : number_width_);
    list.text_width = list.column_width - list.indent;
    const auto count = static_cast<int>(sheet_.items.size());
    const int rows = (count + columns - 1) / columns;
    if (columns > 1 &&
        (list.text_width < narrowest_column_ * size || rows * (columns - 1) >= count)) {
        return std::nullopt;
    }
    if (with_extras && sheet_.answer_lines) {
        constexpr double line_share = 0.36;
        list.lines_beside = list.text_width >= narrowest_clue_with_line * size;
        list.line_width = std::min(longest_answer_line * size,
                                   list.text_width * (list.lines_beside ? line_share : 1));
        list.text_width -= list.lines_beside ? list.line_width + size : 0;
    } else {
        list.spare = std::max(0.0, list.text_width - widest_ * size);
    }
    measure_items(list);
    return list;
}

void ListSetter::measure_items(ListSetting& list) {
    for (std::size_t at = 0; at < sheet_.items.size(); ++at) {
        const Item& item = sheet_.items[at];
        Type type = type_of(item, list.size);
        double height = unwrapped_[at].height * list.size;
        if (unwrapped_[at].width * list.size > list.text_width) {
            const Block block = pen_.fitted(item.text, type, list.text_width, max_height_);
            type = block.type;
            height = block.height;
        }
        height = std::max(height, list.size); // A clue may be blank.
        if (list.line_width > 0) {
            const double writing = handwriting_height * list.size;
            height = list.lines_beside ? std::max(height, writing) : height + writing;
        }
        list.types.push_back(type);
        list.spaces.push_back({height,
                               list.size * (item.is_heading ? heading_spacing : item_spacing),
                               item.is_heading});
    }
}

PlacedItem ListSetter::place(const ListSetting& list, std::size_t item, ColumnPlace at,
                             double left) const {
    const double x = left + at.column * list.pitch;
    const double indent = sheet_.items[item].is_heading ? 0 : list.indent;
    PlacedItem placed{0,
                      {x + indent, at.y, list.text_width - list.spare, list.spaces[item].height},
                      list.types[item]};
    if (list.line_width > 0) {
        const double start =
            list.lines_beside ? x + list.column_width - list.line_width : x + indent;
        const double one_line = unwrapped_[item].height * list.size;
        const bool beside_one_line =
            list.lines_beside && unwrapped_[item].width * list.size <= list.text_width;
        placed.answer_line =
            Box{start, placed.box.bottom() - list.size * (list.lines_beside ? 0.15 : 0.45),
                list.line_width, 0};
        placed.box.y += beside_one_line ? placed.box.height - one_line : 0;
    }
    return placed;
}

} // namespace fanfold::print::typeset
