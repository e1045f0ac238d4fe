// How the mechanism obeys the printers that are not the Epson.

#include "engine/devices/fx/mechanism.hpp"

namespace fanfold::fx {
namespace {

/// What IBM's printers show for the controls, when told to print them.
constexpr std::u32string_view ibms_signs = U" ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
/// The 1025's short line leaves this much at each side.
constexpr int short_line_margin = 8 * pica_width.count;

} // namespace

bool Mechanism::obey_model(ByteView code, Paper& paper) {
    const ModelCode* row = model_->find(code);
    if (row == nullptr) {
        return model_->shares(code) && obey_epson(code, paper);
    }
    if (row->needs_line_start && x_ != left_margin_) {
        return false;
    }
    const ByteView arguments = code.substr(row->name.size());
    bool is_obeyed = act(*row, arguments, paper);
    const auto [first, second] = row->as_epson;
    if (!second.empty()) {
        is_obeyed &= obey_epson(first, paper);
    }
    if (!first.empty()) {
        is_obeyed &= obey_epson(Bytes(second.empty() ? first : second).append(arguments), paper);
    }
    return is_obeyed;
}

bool Mechanism::act(const ModelCode& row, ByteView arguments, Paper& paper) {
    const int n = arguments.empty() ? 0 : byte_at(arguments, 0);
    switch (row.action) {
    case Action::None: break;
    case Action::Unsupported: return false;
    case Action::OnlyOff: return n == 0 || n == '0';
    case Action::StoreSpacing: stored_spacing_ = n; break;
    case Action::UseSpacing:
        return obey_down(Bytes{'\033', 'A', static_cast<char>(stored_spacing_)});
    case Action::FeedOnReturn: feeds_on_return_ = n % 2 == 1; break;
    case Action::TopOfForm:
        if (platen_.y().count != 0) {
            print_line();
            platen_.eject();
        }
        break;
    case Action::ReverseLine:
        print_line();
        platen_.feed(-line_spacing());
        break;
    case Action::ResetTabs:
        tab_stops_.reset();
        platen_.clear_stops();
        break;
    case Action::StopsFromOne: return set_stops_from_one(row.name, arguments, paper);
    case Action::Margins: return set_margins_from_one(n, byte_at(arguments, 1));
    case Action::LongLine:
        set_left_margin(0);
        right_margin_.reset();
        break;
    case Action::ShortLine:
        set_left_margin(short_line_margin);
        right_margin_ = line_length() - short_line_margin;
        break;
    case Action::DotSpaces: move_by_dots(row.name[1]); break;
    case Action::DotsBack: move_by_dots(-n); break;
    case Action::Characters:
        print_as_characters(arguments.substr(row.arguments == counted_bytes ? 2 : 0), paper);
        break;
    case Action::FirstSet:
    case Action::SecondSet: set_ = &model_->sets[row.action == Action::FirstSet ? 0 : 1]; break;
    }
    return true;
}

bool Mechanism::set_stops_from_one(ByteView name, ByteView stops, Paper& paper) {
    Bytes code(name);
    for (const char stop : stops.substr(0, stops.size() - 1)) {
        code += static_cast<char>(stop - 1);
    }
    return obey_epson(code + '\0', paper);
}

/// Zero leaves a margin as it is.
bool Mechanism::set_margins_from_one(int left, int right) {
    return (right == 0 || obey_across(Bytes{'\033', 'Q', static_cast<char>(right)})) &&
           (left == 0 || obey_across(Bytes{'\033', 'l', static_cast<char>(left - 1)}));
}

/// The 825 has 100 dots an inch in pica, and otherwise 150.
void Mechanism::move_by_dots(int dots) {
    const Character space = type_.character_for(' ');
    const bool is_pica =
        type_.pitch() == pica_width && (space.style & type_style::proportional) == 0;
    move_to(std::max(left_margin_, x_ + dots * HeadSteps::inch / (is_pica ? 100 : 150)));
}

void Mechanism::print_as_characters(ByteView bytes, Paper& paper) {
    for (const std::uint8_t byte : bytes) {
        print_character(byte, byte < ibms_signs.size() ? ibms_signs[byte] : 0, paper);
    }
}

} // namespace fanfold::fx
