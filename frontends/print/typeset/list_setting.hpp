#pragma once

#include "frontends/print/typeset/columns.hpp"
#include "frontends/print/typeset/layout.hpp"

namespace fanfold::print::typeset {

/// A sheet's list, measured in one size of type for one number of columns.
struct ListSetting {
    double size = 0;
    int columns = 1;
    bool with_extras = false; ///< As in Layout.

    double pitch = 0; ///< From one column to the next.
    double column_width = 0;
    double indent = 0;     ///< For a number or a box to tick.
    double text_width = 0; ///< That an item may take.
    double spare = 0;      ///< What the widest item leaves of its column.
    double line_width = 0; ///< Of a line for an answer, or 0.
    bool lines_beside = false;
    std::vector<Type> types;
    std::vector<ItemSpace> spaces;
};

/// Measures a list once, and then sets it in any size.
class ListSetter {
public:
    /// No item will be taller than `max_height`.
    ListSetter(Pen& pen, const PuzzlePage& sheet, double width, double max_height);

    /// Nothing if there is more than one column, and they are too narrow or one would be empty.
    std::optional<ListSetting> set(double size, int columns, bool with_extras);
    /// Whether the list may go in that height, which is quicker to know than whether it will.
    bool may_fit(double size, double height) const;
    /// `left` is the first column's edge.
    PlacedItem place(const ListSetting& list, std::size_t item, ColumnPlace at, double left) const;

private:
    Type type_of(const Item& item, double size) const;
    void measure_items(ListSetting& list);

    Pen& pen_;
    const PuzzlePage& sheet_;
    double width_;
    double max_height_;
    // These are for type of one point.
    std::vector<PageSize> unwrapped_;
    double widest_ = 0;
    double narrowest_column_ = 0;
    double number_width_ = 0;
    double area_ = 0;
};

} // namespace fanfold::print::typeset
