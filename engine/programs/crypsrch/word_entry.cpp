#include "engine/programs/crypsrch/word_entry.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/programs/crypsrch/columns.hpp"
#include "engine/programs/crypsrch/review.hpp"
#include "engine/programs/word_files.hpp"

namespace fanfold::crypsrch {
namespace {

constexpr std::size_t max_remarks = 12;
constexpr std::size_t max_files_shown = 40;

} // namespace

void WordEntryDialogue::resume(ByteView list) {
    for (const std::string& word : split_lines(list)) {
        words_.add(word);
    }
    typed_ = true;
}

void WordEntryDialogue::run() {
    if (typed_) {
        show_list();
        take_from_keyboard();
    }
    while (words_.all().empty()) {
        dialogue_.console().print_line();
        if (dialogue_.choose("Enter the words from the Keyboard or from a File?", "KF", 'K') ==
            'K') {
            take_from_keyboard();
        } else {
            take_from_file();
        }
    }
    for (show_list(); dialogue_.confirm("Do you want to correct a word?"); show_list()) {
        correct_a_word();
    }
}

void WordEntryDialogue::take_from_keyboard() {
    dialogue_.console().print_line();
    dialogue_.say(fmt::format(
        "Type up to {} words of up to {} letters, with ENTER after each. Put an X before a word "
        "to keep it from sharing a run of letters with another; a word that begins with X needs "
        "two. ENTER alone ends the list.",
        Words::limit, longest_));
    while (true) {
        const std::size_t index = words_.all().size();
        const std::string text = dialogue_.ask_text(fmt::format("Word {}:", index + 1));
        if (text.empty()) {
            session_.host.stop_paste("an empty line ends the list");
            break;
        }
        offer(index, text);
    }
    if (words_.all().empty()) {
        dialogue_.complain("A puzzle needs at least one word.");
    }
}

void WordEntryDialogue::take_from_file() {
    const std::vector<std::string> names = show_word_files();
    while (words_.all().empty()) {
        const std::string name = dialogue_.ask_text("Name of the word file:", longest_reply, names);
        if (name.empty()) {
            return;
        }
        try {
            read_file(name);
        } catch (const Error& error) {
            for (const std::string& remark : std::exchange(remarks_, {})) {
                dialogue_.complain(remark);
            }
            dialogue_.complain(
                fmt::format("{}. Try again, or press ENTER to go back.", error.what()));
        }
    }
}

std::vector<std::string> WordEntryDialogue::show_word_files() {
    std::vector<std::string> names = word_files_on(session_.disk(), max_files_shown);
    std::ranges::transform(names, names.begin(), to_ascii);
    dialogue_.console().print_line();
    dialogue_.say(names.empty() ? "There are no word files on this disk. You may type a path."
                                : "Word files on this disk (or type a path):");
    for (const std::string& line : in_columns(names, text_width - 2)) {
        dialogue_.console().print_line("  " + line);
    }
    return names;
}

void WordEntryDialogue::read_file(const std::string& name) {
    const Disk& disk = session_.disk();
    const std::string found = with_extension(name, disk);
    WordList list = read_word_list(found, disk.require(found, word_list_size_limit), lists_);
    notify_of_list(session_.host, found, list, letters_in);
    remarks_ = std::move(list.remarks);
    for (const WordEntry& entry : list.entries) {
        if (words_.all().size() == Words::limit) {
            remarks_.insert(remarks_.begin(),
                            fmt::format("The list is full at {} words: {} (line {}) and all after "
                                        "it are rejected.",
                                        Words::limit, entry.text, entry.line));
            break;
        }
        try {
            words_.add(entry.text);
            if (const Word& word = words_.all().back(); word.apart) {
                remarks_.push_back(fmt::format("Line {}: the leading X is purged, leaving {}.",
                                               entry.line, to_utf8(word.letters)));
                tell_of_purged_x(word);
            }
        } catch (const Error& error) {
            remarks_.push_back(fmt::format("Line {}: {}", entry.line, error.what()));
        }
    }
    if (remarks_.size() > max_remarks) {
        session_.host.notify(fmt::format("{}:\n{}", found, join(remarks_, "\n")));
        const std::size_t more = remarks_.size() - max_remarks;
        remarks_.resize(max_remarks);
        remarks_.push_back(fmt::format("... and {} more.", more));
    }
    if (words_.all().empty()) {
        throw Error("{}: none of its words can be used", found);
    }
}

void WordEntryDialogue::tell_of_purged_x(const Word& word) {
    if (!word.letters.starts_with('X')) {
        session_.host.notify(fmt::format("X{0} went in as {0}. To keep its X, give it as XX{0}",
                                         to_utf8(word.letters)));
    }
}

void WordEntryDialogue::show_list() {
    show_words(dialogue_.console(), words_.all());
    for (const std::string& remark : std::exchange(remarks_, {})) {
        dialogue_.complain(remark);
    }
}

void WordEntryDialogue::correct_a_word() {
    const auto number = dialogue_.ask_number("Number of the word", 1, std::ssize(words_.all()));
    const std::string text = dialogue_.ask_text("New word (ENTER leaves it):");
    if (!text.empty()) {
        offer(number - 1, text);
    }
}

void WordEntryDialogue::offer(std::size_t index, std::string_view text) {
    try {
        words_.put(index, text);
        typed_ = true;
        if (const Word& word = words_.all()[index]; word.apart) {
            tell_of_purged_x(word);
        }
    } catch (const Error& error) {
        dialogue_.complain(error.what());
    }
}

} // namespace fanfold::crypsrch
