#pragma once

#include "engine/base/text.hpp"
#include "engine/basic/unsaved_program.hpp"
#include "engine/programs/work_keeper.hpp"

namespace fanfold {

/// A link carries the program that is in memory.
template <typename Interpreter>
Sharing sharing_program(const Session& session, const Interpreter& basic,
                        const std::string& extension) {
    return {
        session, [&basic, extension] {
            const basic::UnsavedProgram::Copy copy = basic.copy();
            return copy.lines > 0 ? std::optional(SharedFile{extension, copy.file}) : std::nullopt;
        }};
}

/// Runs `body`, keeping whatever is typed into a BASIC and not saved. `program` is its command.
inline void keeping_basic(const Session& session, basic::UnsavedProgram& unsaved,
                          const std::string& program, const std::string& extension,
                          const std::function<void()>& body) {
    const auto work_of = [=](const basic::UnsavedProgram::Copy& copy) {
        return Work{program, "a program of " + counted(copy.lines, "line"), extension, copy.file};
    };
    unsaved.on_loss = [&session, work_of](const auto& copy) { put_away(session, work_of(copy)); };
    keeping_work(
        session,
        [&] { return unsaved.copy() ? std::optional(work_of(*unsaved.copy())) : std::nullopt; },
        body);
}

} // namespace fanfold
