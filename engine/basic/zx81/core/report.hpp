#pragma once

namespace fanfold::zx81 {

/// Why a BASIC program stopped, and on which line. Throwing one stops the program.
struct Report {
    /// As the machine shows them.
    enum Code : char {
        Finished = '0',
        NextWithoutFor = '1',
        UnknownVariable = '2',
        SubscriptOutOfRange = '3',
        OutOfMemory = '4',
        ScreenFull = '5',
        Overflow = '6',
        ReturnWithoutGosub = '7',
        InputAsCommand = '8',
        Stop = '9',
        InvalidArgument = 'A',
        IntegerOutOfRange = 'B',
        InvalidExpression = 'C',
        Break = 'D',
        EmptyName = 'F',
    };

    Code code;
    /// Arithmetic knows no line, and leaves it to whoever catches the report.
    int line = 0;
};

} // namespace fanfold::zx81
