#pragma once

#include "engine/basic/atari/run/interpreter.hpp"
#include "engine/programs/files/program_source.hpp"
#include "engine/programs/program.hpp"

// Atari BASIC at READY.
namespace fanfold::atari {

Program program();

/// A program by path or on the disk, as SAVE writes it. An image goes into its drive too, and gives
/// nothing unless it holds just one program. Throws Error.
std::optional<Bytes> open_program(const Session& session, const Argument& path,
                                  const ProgramSource& source);

/// The session's host and seed, and the drives that its options name.
Peripherals peripherals_of(Session& session, Printer& printer);

/// However `work` ends, open files are then closed, and typed lines that were not saved are
/// kept.
void keeping_program(Session& session, Interpreter& interpreter, const std::function<void()>& work);

/// Runs BASIC in that way, until the input ends or the user types BYE.
void run_basic(Session& session, Interpreter& interpreter);

} // namespace fanfold::atari
