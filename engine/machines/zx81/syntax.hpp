#pragma once

#include <optional>
#include <string>

// The ROM reads what is typed at an INPUT as an expression, and checks its syntax first.
namespace fanfold::zx81 {

enum class Type { Number, Text };

/// Where the ROM would put its inverse S; nothing if `line` is an expression of that type.
std::optional<std::size_t> syntax_fault(std::u32string_view line, Type type);

/// The value of a line that is one quoted text or one number, and no larger expression.
std::optional<std::string> text_literal(std::u32string_view line);
std::optional<double> number_literal(std::u32string_view line);

} // namespace fanfold::zx81
