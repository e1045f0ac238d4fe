#include "engine/programs/margins.hpp"

#include <algorithm>

namespace fanfold {
namespace {

/// A twentieth of the line in all, which leaves 7 mm at each side of A4 in any pitch.
constexpr int columns_per_margin_column = 40;

} // namespace

void Margins::print(std::span<const std::string> lines) {
    std::vector<Bytes> rows;
    int widest = 0;
    for (const std::string& line : lines) {
        rows.push_back(printer_text(line, printer_.setup()));
        widest = std::max(widest, static_cast<int>(rows.back().size()));
    }
    const int spare = printer_.columns() - widest;
    const int indent = spare < 0 ? side() : std::min(side(), spare / 2);
    const std::size_t room = has_forms() ? printer_.columns() - 2 * indent : Bytes::npos;
    for (ByteView row : rows) {
        for (; row.size() > room; row.remove_prefix(room)) {
            print_row(row.substr(0, room), indent);
        }
        print_row(row, indent);
    }
}

bool Margins::has_forms() const {
    return printer_.setup().stock == Stock::Letter || printer_.setup().stock == Stock::A4;
}

int Margins::side() const {
    return has_forms() ? printer_.columns() / columns_per_margin_column : 0;
}

void Margins::print_row(ByteView row, int indent) {
    if (has_forms() && (rows_left_ == 0 || printer_.at_top_of_form())) {
        const int half_inch = printer_.setup().lines_per_inch / 2;
        printer_.send(printer_.at_top_of_form() ? "" : "\f");
        for (int line = 0; line < half_inch; ++line) {
            printer_.send("\r\n");
        }
        rows_left_ = printer_.lines_per_form() - 2 * half_inch;
    }
    printer_.send(Bytes(row.empty() ? 0 : indent, ' ').append(row) + "\r\n");
    --rows_left_;
}

} // namespace fanfold
