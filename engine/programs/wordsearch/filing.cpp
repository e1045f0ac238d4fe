#include "engine/programs/wordsearch/filing.hpp"

#include "engine/base/code_page.hpp"
#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/machines/amiga/requesters.hpp"
#include "engine/programs/files/file_kinds.hpp"
#include "engine/programs/printing.hpp"
#include "engine/programs/work_keeper.hpp"

namespace fanfold::wordsearch {

OpenedFile::OpenedFile(Host& host, Disk& disk, std::string file, const ListOptions& lists)
    : home(&disk), name(std::move(file)) {
    const Bytes bytes = disk.require(name, AmigaSave::size_limit);
    if (looks_like_amiga_save(name, bytes)) {
        saved = with_error_context(name, [&] { return read_amiga_save(bytes, lists.decoder); });
    } else {
        words = read_word_rows(host, name, bytes, lists, notices);
    }
}

Filing::Filing(Session& session, amiga::Intuition& intuition, Project& project,
               const ListOptions& lists, std::function<void()> on_new_words)
    : session_(session), intuition_(intuition), project_(project), lists_(lists),
      on_new_words_(std::move(on_new_words)) {}

void Filing::open() {
    if (may_discard_words()) {
        if (const auto name = ask_for_file("Open", name_on_disk())) {
            attempt([&] { take({session_.host, session_.disk(), *name, lists_}); });
        }
    }
}

bool Filing::save() {
    if (!has_file()) {
        return save_as();
    }
    return attempt([&] {
        session_.host.notify(home_->save(name_, write_amiga_save(project_.as_saved())));
        saved_ = project_;
    });
}

bool Filing::save_as() {
    const auto name = ask_for_file("Save As", name_on_disk());
    return name && attempt([&] {
               fanfold::save_as(session_, *name, write_amiga_save(project_.as_saved()));
               settle(&session_.disk(), *name);
           });
}

void Filing::print(std::span<const std::u32string> lines) {
    std::string text;
    for (const std::u32string& line : lines) {
        text += to_utf8(line) + '\n';
    }
    attempt([&] {
        if (redirect == Redirect::ToClipboard) {
            session_.host.set_clipboard(text);
            session_.host.notify("Copied " + counted(lines.size(), "line"));
        } else if (redirect == Redirect::None && !session_.strict) {
            margins_.print(split_lines(text));
        } else if (redirect == Redirect::None) {
            for (const std::u32string& line : lines) {
                print_line(session_.printer, to_utf8(line));
            }
        } else if (const auto name = ask_for_file("Print to File", "")) {
            fanfold::save_as(session_, *name, encode(CodePage::Latin1, text),
                             [&](Printer& pages) { Margins(pages).print(split_lines(text)); });
        }
    });
}

bool Filing::may_discard_words() {
    is_discarded_ = false;
    if (session_.strict || !has_unsaved_words()) {
        return true;
    }
    enum Button { Save, Discard, Cancel };
    const int answer = amiga::MessageRequester(intuition_, "", "The word list has not been saved.",
                                               {"Save", "Discard", "Cancel"})
                           .wait_for_answer();
    is_discarded_ = answer == Discard;
    return is_discarded_ || (answer == Save && save());
}

void Filing::let_go() {
    if (!is_discarded_) {
        put_away(session_, unsaved_work());
    }
    forget_file();
}

/// Without a file, a new key is not work: one is made at every start.
std::optional<Work> Filing::unsaved_work() const {
    if (!has_unsaved_words() &&
        !(has_file() && (project_.key != saved_.key || project_.puzzle != saved_.puzzle))) {
        return std::nullopt;
    }
    std::vector<std::u32string> words = project_.words.used();
    std::erase(words, U"");
    return Work{"wordsearch",
                "a puzzle of " + counted(words.size(), "word"),
                ".WS",
                write_amiga_save(project_.as_saved()),
                {{"saved as", name_on_disk()}}};
}

void Filing::resume(const Work& work) {
    project_.restore(read_amiga_save(work.bytes, session_.decoder()));
    name_ = work.detail("saved as");
    home_ = name_.empty() ? nullptr : &session_.disk();
    on_new_words_();
}

std::optional<std::string> Filing::ask_for_file(std::string title, std::string_view offered) {
    const Disk& disk = session_.disk();
    // The Amiga's own files need no extension.
    return request_file(intuition_, std::move(title), disk, offered, [&](const std::string& name) {
        return extension_of(name).empty() ||
               is_listed_as({Kind::WordList, Kind::AtariWords}, disk, name) ||
               looks_like_amiga_save(name, disk.peek(name, AmigaSave::size_limit));
    });
}

bool Filing::has_unsaved_words() const {
    return project_.words != saved_.words && project_.words != WordRows();
}

std::string Filing::name_on_disk() const {
    return home_ == &session_.disk() ? name_ : "";
}

void Filing::settle(Disk* home, std::string name) {
    home_ = home;
    name_ = std::move(name);
    saved_ = project_;
}

void Filing::take(OpenedFile file) {
    let_go();
    if (file.saved) {
        project_.restore(std::move(*file.saved));
        settle(file.home, file.name);
    } else {
        project_.words = std::move(file.words);
        forget_file(); // Save must not write a puzzle over the list.
    }
    on_new_words_();
    if (!file.notices.empty()) {
        show_message(intuition_, fmt::format("{}: {}", file.name, join(file.notices, ";\n")));
    }
}

bool Filing::attempt(const std::function<void()>& work) {
    const std::optional<std::string> complaint = failure_of(work);
    if (complaint) {
        show_message(intuition_, *complaint);
    }
    return !complaint;
}

} // namespace fanfold::wordsearch
