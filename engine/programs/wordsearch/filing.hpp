#pragma once

#include "engine/machines/amiga/intuition.hpp"
#include "engine/programs/kept_work.hpp"
#include "engine/programs/margins.hpp"
#include "engine/programs/session.hpp"
#include "engine/programs/wordsearch/project.hpp"

namespace fanfold::wordsearch {

/// A saved puzzle or a word list that has been read.
struct OpenedFile {
    /// Throws Error.
    OpenedFile(Host& host, Disk& disk, std::string file, const ListOptions& lists);

    Disk* home;
    std::string name;
    std::optional<AmigaSave> saved;
    WordRows words;
    std::vector<std::string> notices;
};

/// Opening, saving and printing, and knowing whether the words are saved. What goes wrong with a
/// file chosen in a requester is told in another, and changes nothing.
class Filing {
public:
    enum class Redirect { None, ToFile, ToClipboard };

    /// `on_new_words` is called when a file has replaced the words.
    Filing(Session& session, amiga::Intuition& intuition, Project& project,
           const ListOptions& lists, std::function<void()> on_new_words);

    void take(OpenedFile file);
    void open();
    /// Whether a saved puzzle has been opened or saved, as opposed to a plain word list.
    bool has_file() const { return home_ != nullptr; }
    /// These say whether it was saved.
    bool save();
    bool save_as();
    void print(std::span<const std::u32string> lines);

    /// Offers to save unsaved words. False if the user would rather not go on.
    bool may_discard_words();
    /// The project is about to go. What is unsaved is kept, unless the user chose to discard it.
    void let_go();
    /// The words are not worth saving as they now are, and belong to no file.
    void forget_file() { settle(nullptr, ""); }

    std::optional<Work> unsaved_work() const;
    void resume(const Work& work);

    Redirect redirect = Redirect::None;

private:
    std::optional<std::string> ask_for_file(std::string title, std::string_view offered);
    bool has_unsaved_words() const;
    std::string name_on_disk() const;
    void settle(Disk* home, std::string name);
    /// Whether `work` ended without an Error.
    bool attempt(const std::function<void()>& work);

    Session& session_;
    amiga::Intuition& intuition_;
    Project& project_;
    const ListOptions& lists_;
    std::function<void()> on_new_words_;
    /// Where Save writes, once there is such a place.
    Disk* home_ = nullptr;
    std::string name_;
    /// As last opened or saved.
    Project saved_;
    bool is_discarded_ = false;
    Margins margins_{session_.printer};
};

} // namespace fanfold::wordsearch
