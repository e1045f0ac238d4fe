#include "engine/programs/wordfind/ready.hpp"

#include "engine/base/assets.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/basic/atari/text/listing_reader.hpp"
#include "engine/basic/atari/text/program_file.hpp"
#include "engine/formats/atari/records.hpp"
#include "engine/programs/atari/atari.hpp"
#include "engine/programs/wordfind/words.hpp"

#include <utility>

namespace fanfold::wordfind {
namespace {

/// With what stands round them, these fit the screen editor's three rows.
constexpr std::size_t letters_per_line = 85;

/// Lines of ATASCII, to be edited as a reader of the article would.
class Listing {
public:
    Listing() {
        for (const atari::Row& row :
             atari::rows_of_text(asset("atari/wordfind.txt"), "fanfold").rows) {
            const Bytes& line = row.text;
            const std::size_t space = line.find(' ');
            lines_[parse_integer(line.substr(0, space)).value()] = line.substr(space + 1);
        }
    }

    void type(int number, Bytes text) { lines_[number] = std::move(text); }

    void change(int number, int old_value, int value) {
        Bytes& line = lines_.at(number);
        line = replace_all(line, {{std::to_string(old_value), std::to_string(value)}});
    }

    Bytes saved() const {
        std::vector<std::string> numbered;
        numbered.reserve(lines_.size());
        for (const auto& [number, text] : lines_) {
            numbered.push_back(fmt::format("{} {}", number, text));
        }
        return atari::read_program(atari::write_records(numbered)).saved;
    }

private:
    std::map<std::int64_t, Bytes> lines_;
};

void type_letters(Listing& listing, std::string letters) {
    // A string cannot hold a quote as it is typed, and the filler never has an asterisk.
    if (letters.find('"') != letters.npos) {
        std::ranges::replace(letters, '"', asterisk);
        listing.type(75, R"(FOR A=1 TO LEN(LTR$):IF LTR$(A,A)="*" THEN LTR$(A,A)=CHR$(34))");
        listing.type(76, "NEXT A");
    }
    int number = 70;
    for (std::size_t first = 0; first < letters.size(); first += letters_per_line) {
        listing.type(number++,
                     fmt::format("LTR${}=\"{}\"", first > 0 ? fmt::format("({})", first + 1) : "",
                                 letters.substr(first, letters_per_line)));
    }
}

/// Where the paper went is told over the first hint, so the first key brings it back.
class HintingBasic : public atari::Interpreter {
public:
    explicit HintingBasic(Session& session)
        : Interpreter(atari::peripherals_of(session, session.printer)), host_(session.host) {}

    void hint() { host_.notify("LIST and RUN work here. Type BYE to leave; F2 shows the paper"); }

    void take(const Event& event) override {
        if (!event.released && !event.is_mouse() && !std::exchange(has_typed_, true)) {
            hint();
        }
        Interpreter::take(event);
    }

private:
    Host& host_;
    bool has_typed_ = false;
};

} // namespace

Bytes listing_for(const Equates& equates) {
    Listing listing;
    listing.change(60, wide_paper, equates.paper_width);
    type_letters(listing, to_utf8(equates.letters));
    for (const int number : {150, 570, 600, 1140}) {
        listing.change(number, default_word_length + 1, equates.word_length + 1);
    }
    listing.change(1670, default_word_length, equates.word_length);
    listing.change(1150, 4, static_cast<int>(equates.words_across()));
    if (equates.paper_width == narrow_paper) {
        listing.type(1460, "? #3;PUZZLE$(A,A);");
    }
    return listing.saved();
}

void run_from_ready(Session& session, const Equates& equates, const atari::Memory& earlier) {
    const auto basic = std::make_unique<HintingBasic>(session);
    basic->load(listing_for(equates));
    basic->carry_on_from(earlier);
    if (session.mode != RunMode::Replayed) {
        basic->hint();
    }
    atari::run_basic(session, *basic);
    // The hint no longer holds, but word of a kept program must stay in view.
    if (!basic->unsaved.copy()) {
        session.host.notify("BASIC has ended");
    }
}

} // namespace fanfold::wordfind
