#include "engine/programs/wordfind/new_file.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/atari/records.hpp"
#include "engine/programs/word_files.hpp"
#include "engine/programs/work_keeper.hpp"

#include <utility>

namespace fanfold::wordfind {

void NewFile::run(int size, const Work* resumed) {
    const atari::FileSpec file = resumed != nullptr
                                     ? resume(*resumed)
                                     : dialogue_.trap(Line::CreateFile, [this] { return open(); });
    const auto unsaved_work = [&] {
        return typed_words("wordfind", entries_,
                           {{"puzzle size", std::to_string(size)},
                            {"write to", (file.on_cassette ? "" : "D:") + file.name}});
    };
    keeping_work(session_, unsaved_work, [&] {
        take_words();
        if (entries_.empty()) {
            dialogue_.report(Line::CloseFile, {atari::Status::EndOfFile,
                                               "No words were typed, so no file is written"});
        } else {
            save(file);
        }
    });
}

atari::FileSpec NewFile::resume(const Work& work) {
    entries_ = split_lines(to_ascii(work.bytes));
    dialogue_.name_words("GOING ON WITH " + to_ascii(work.detail("write to")), entries_, 8);
    return atari::FileSpec::parse(work.detail("write to"));
}

atari::FileSpec NewFile::open() {
    atari::FileSpec file = atari::FileSpec::parse(dialogue_.ask("WRITE TO (D:NAME OR C)"));
    drives_.open_for_writing(file);
    return file;
}

void NewFile::take_words() {
    dialogue_.say(fmt::format("TYPE WORDS OF UP TO {} CHARACTERS. TYPE END WHEN YOU ARE THROUGH.",
                              word_length_));
    while (true) {
        const std::string typed = dialogue_.ask(fmt::format("WORD {}", entries_.size() + 1));
        if (equal_ignoring_case(typed, "END")) {
            session_.host.stop_paste("END ends the list");
            return;
        }
        take(typed);
    }
}

void NewFile::take(const std::string& typed) {
    const Selection parts = select_words({&typed, 1}, word_length_, typed.size());
    if (!parts.unusable.empty()) {
        dialogue_.advise("Refused: a word cannot hold * or a graphic character");
        return;
    }
    if (parts.words.empty()) {
        dialogue_.advise("Type a word, or END");
        return;
    }
    entries_.push_back(join(parts.words, ","));
    if (!parts.cut.empty()) {
        dialogue_.advise(fmt::format("Cut to {} characters: {}", word_length_, entries_.back()));
    }
    if (parts.words.size() > 1) {
        dialogue_.advise(fmt::format("That will be read as {} words", parts.words.size()));
    }
}

void NewFile::save(const atari::FileSpec& first_choice) {
    std::optional<atari::FileSpec> file = first_choice;
    dialogue_.trap(Line::CloseFile, [&] {
        if (!file) {
            dialogue_.advise("Your words are kept. Name another place for them");
        }
        drives_.write(file ? *std::exchange(file, std::nullopt) : open(),
                      atari::write_records(entries_));
    });
    dialogue_.say(ascii_upper(counted(std::exchange(entries_, {}).size(), "word")) + " WRITTEN.");
}

} // namespace fanfold::wordfind
