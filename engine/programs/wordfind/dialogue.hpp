#pragma once

#include "engine/basic/atari/run/console.hpp"
#include "engine/formats/atari/fault.hpp"
#include "engine/programs/session.hpp"
#include "engine/programs/wordfind/words.hpp"

namespace fanfold::wordfind {

/// Where error reports say that each step is. The listing is lost; these are the lines of our
/// reconstruction, assets/atari/wordfind.txt.
enum class Line { Size = 130, OpenFile = 200, Copies = 330, CreateFile = 1620, CloseFile = 1720 };

/// An untrapped error has ended the program.
struct Stopped {};

/// The kinds of query, and what happens when a reply goes wrong.
class Dialogue {
public:
    Dialogue(Session& session, atari::Console& basic) : session_(session), basic_(basic) {}

    /// Wrapped between words.
    void say(std::string_view text);
    /// Modern help, which is no part of the screen. It stays until the next reply.
    void advise(const std::string& text);
    /// `heading`, then as many of the words as `rows` rows hold. The host is told of more.
    void name_words(std::string_view heading, const Words& words, int rows);

    /// `files` are on the screen, and on D:.
    std::string ask(std::string_view question, const Words& files = {});
    int ask_number(Line line, std::string_view question, int min, int max);
    /// Whether the reply begins with `yes` rather than `no`.
    bool ask_either(std::string_view question, char yes, char no);

    /// The machine's report and the reason. Under --strict, waits for a key and throws Stopped.
    void report(Line line, const atari::Fault& fault);

    /// Repeats `step` until it raises no Fault.
    template <typename Step>
    auto trap(Line line, Step step) {
        while (true) {
            std::optional<atari::Fault> trapped;
            try {
                return step();
            } catch (const atari::Fault& fault) {
                trapped = fault;
            }
            report(line, *trapped);
        }
    }

private:
    std::string read_reply();

    Session& session_;
    atari::Console& basic_;
};

} // namespace fanfold::wordfind
