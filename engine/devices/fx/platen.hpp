#pragma once

#include "engine/devices/paper.hpp"

#include <array>
#include <map>

namespace fanfold::fx {

/// Where the paper has been fed to. Distances are in 1080ths of an inch, of which the steps of
/// 9-pin and of 24-pin printers are all whole numbers.
class Platen {
public:
    static constexpr int inch = 1080;
    static constexpr int step = inch / FeedSteps::inch;
    static constexpr int head_height = 9 * inch / 72;
    static constexpr std::size_t channels = 8;

    explicit Platen(FeedSteps form_length) : length_(form_length.count * step) {}

    /// Backwards, it stops at the top of the form. `lines` is what it counts for in plain text.
    void feed(int distance, int lines = 1);
    /// To the next form. Throws Error when the paper runs out.
    void eject();
    /// Throws it if the head is past the last form.
    void require_paper() const;
    /// To the next vertical tab stop. With none set it feeds a line, and with none left a form.
    void tab(int line_spacing);

    /// This ends any skip over the perforation.
    void set_form_length(int length);
    /// Returns false if it would leave no room to print.
    bool skip_perforation(int distance);
    void clear_stops();

    int form_length() const { return length_; }
    int room_left() const { return length_ - y_; }
    std::size_t page() const { return page_; }
    Feeds fed_before() const { return fed_before_; }
    int line() const { return line_; }
    FeedSteps y() const { return {(y_ + step / 2) / step}; }

    /// Each channel's vertical tab stops, in order.
    std::array<std::vector<int>, channels> stops;
    std::size_t channel = 0;

private:
    void next_form();

    int length_;
    int skip_ = 0;
    std::size_t page_ = 0;
    int y_ = 0;
    int line_ = 0;
    Feeds fed_before_;
    /// Where each line of this form is, for a reverse feed to come back to.
    std::map<int, int> lines_{{0, 0}};
};

} // namespace fanfold::fx
