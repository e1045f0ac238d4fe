#pragma once

#include "engine/formats/text/word_list.hpp"
#include "engine/programs/crypsrch/dialogue.hpp"
#include "engine/programs/crypsrch/words.hpp"
#include "engine/programs/session.hpp"

namespace fanfold::crypsrch {

/// The part of the dialogue that gathers the words and corrects them.
class WordEntryDialogue {
public:
    WordEntryDialogue(Session& session, Dialogue& dialogue, const ListOptions& lists, int longest)
        : session_(session), dialogue_(dialogue), lists_(lists), longest_(longest),
          words_(longest) {}

    /// Starts from a kept list, to which more may be typed.
    void resume(ByteView list);
    void run();

    const Words& words() const { return words_; }
    /// False if all of the words came from a file.
    bool was_typed() const { return typed_; }

private:
    void take_from_keyboard();
    void take_from_file();
    std::vector<std::string> show_word_files();
    void read_file(const std::string& name);
    void tell_of_purged_x(const Word& word);
    void show_list();
    void correct_a_word();
    void offer(std::size_t index, std::string_view text);

    Session& session_;
    Dialogue& dialogue_;
    const ListOptions& lists_;
    int longest_;
    Words words_;
    bool typed_ = false;
    /// What a file's reading has to say, held back so that the list does not scroll it away.
    std::vector<std::string> remarks_;
};

} // namespace fanfold::crypsrch
