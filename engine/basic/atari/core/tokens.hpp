#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// A stored line is its number (2 bytes), its length, and its statements. A statement is the offset
// of its end within the line, a Statement, and then Tokens.
namespace fanfold::atari {

enum class Statement : std::uint8_t {
    Rem,
    Data,
    Input,
    Color,
    List,
    Enter,
    Let,
    If,
    For,
    Next,
    Goto,
    GoTo,
    Gosub,
    Trap,
    Bye,
    Cont,
    Com,
    Close,
    Clr,
    Deg,
    Dim,
    End,
    New,
    Open,
    Load,
    Save,
    Status,
    Note,
    Point,
    Xio,
    On,
    Poke,
    Print,
    Rad,
    Read,
    Restore,
    Return,
    Run,
    Stop,
    Pop,
    Question,
    Get,
    Put,
    Graphics,
    Plot,
    Position,
    Dos,
    Drawto,
    Setcolor,
    Locate,
    Sound,
    Lprint,
    Csave,
    Cload,
    ImpliedLet,
    SyntaxError
};

/// An abbreviation stands for the first of these that it begins.
constexpr std::array<std::string_view, 56> statement_names = {
    "REM",      "DATA",   "INPUT",  "COLOR",    "LIST",   "ENTER",    "LET",  "IF",
    "FOR",      "NEXT",   "GOTO",   "GO TO",    "GOSUB",  "TRAP",     "BYE",  "CONT",
    "COM",      "CLOSE",  "CLR",    "DEG",      "DIM",    "END",      "NEW",  "OPEN",
    "LOAD",     "SAVE",   "STATUS", "NOTE",     "POINT",  "XIO",      "ON",   "POKE",
    "PRINT",    "RAD",    "READ",   "RESTORE",  "RETURN", "RUN",      "STOP", "POP",
    "?",        "GET",    "PUT",    "GRAPHICS", "PLOT",   "POSITION", "DOS",  "DRAWTO",
    "SETCOLOR", "LOCATE", "SOUND",  "LPRINT",   "CSAVE",  "CLOAD",    "",     "ERROR-  "};

enum class Token : std::uint8_t {
    Number = 0x0E, ///< Six bytes follow.
    Text = 0x0F,   ///< Its length and its characters follow.
    Comma = 0x12,
    Dollar,
    Colon,
    Semicolon,
    EndOfLine,
    Goto,
    Gosub,
    To,
    Step,
    Then,
    Hash,
    AtMost,
    Unequal,
    AtLeast,
    Less,
    Greater,
    Equal,
    Power,
    Times,
    Plus,
    Minus,
    Divide,
    Not,
    Or,
    And,
    Open,
    Close,
    Assign,
    AssignText,
    TextAtMost,
    TextUnequal,
    TextAtLeast,
    TextLess,
    TextGreater,
    TextEqual,
    Positive,
    Negative,
    OpenSlice,
    OpenElement,
    OpenDim,
    OpenArgument,
    OpenTextDim,
    InnerComma,
    Str,
    Chr,
    Usr,
    Asc,
    Val,
    Len,
    Adr,
    Atn,
    Cos,
    Peek,
    Sin,
    Rnd,
    Fre,
    Exp,
    Log,
    Clog,
    Sqr,
    Sgn,
    Abs,
    Int,
    Paddle,
    Stick,
    Ptrig,
    Strig,
    FirstVariable = 0x80,
};

/// From Token::Comma on.
constexpr std::array<std::string_view, 67> token_names = {
    ",",   "$",   ":",   ";",      "\233",  "GOTO",  "GOSUB", "TO",   "STEP", "THEN", "#",    "<=",
    "<>",  ">=",  "<",   ">",      "=",     "^",     "*",     "+",    "-",    "/",    "NOT",  "OR",
    "AND", "(",   ")",   "=",      "=",     "<=",    "<>",    ">=",   "<",    ">",    "=",    "+",
    "-",   "(",   "(",   "(",      "(",     "(",     ",",     "STR$", "CHR$", "USR",  "ASC",  "VAL",
    "LEN", "ADR", "ATN", "COS",    "PEEK",  "SIN",   "RND",   "FRE",  "EXP",  "LOG",  "CLOG", "SQR",
    "SGN", "ABS", "INT", "PADDLE", "STICK", "PTRIG", "STRIG"};

constexpr bool is_named(Token token) {
    return token >= Token::Comma && token <= Token::Strig;
}
constexpr std::string_view name_of(Token token) {
    return token_names[static_cast<int>(token) - static_cast<int>(Token::Comma)];
}
constexpr int variable_of(Token token) {
    return static_cast<int>(token) - static_cast<int>(Token::FirstVariable);
}
constexpr bool compares_text(Token token) {
    return token >= Token::TextAtMost && token <= Token::TextEqual;
}
/// These three hold the rest of their line as it was typed.
constexpr bool is_verbatim(Statement statement) {
    return statement <= Statement::Data || statement == Statement::SyntaxError;
}

/// The number under which a line without one is stored, after all the others.
constexpr int direct_line = 32768;
constexpr int line_header_size = 3;

} // namespace fanfold::atari
