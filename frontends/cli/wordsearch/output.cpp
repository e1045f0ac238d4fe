#include "frontends/cli/wordsearch/output.hpp"

#include "engine/formats/playable/playable_page.hpp"
#include "engine/formats/wordsearch/puzzle_html.hpp"
#include "engine/formats/wordsearch/puzzle_json.hpp"
#include "engine/formats/wordsearch/puzzle_text.hpp"
#include "frontends/cli/pages/page_output.hpp"
#include "frontends/print/typeset/puzzle_sheets.hpp"
#include "frontends/system/files/output_file.hpp"

namespace fanfold::cli {
namespace {

using namespace maker;

/// Text, JSON and HTML are written as the puzzles come.
class StreamOutput : public PuzzleOutput {
public:
    StreamOutput(const WordSearchRequest& request, const Lexicon& lexicon)
        : request_(request), lexicon_(lexicon), file_(request.output),
          json_(lexicon, request.presentation.listing, request.presentation.withholds_key) {}

    void add(const Puzzle& puzzle) override {
        const Presentation& presentation = request_.presentation;
        if (request_.format == ".json") {
            file_.write(json_.line(puzzle));
        } else if (request_.format == ".html") {
            file_.write((first_ ? playable::opening(playable::Kind::WordSearch, presentation.title,
                                                    presentation.language)
                                : "") +
                        puzzle_html(lexicon_, puzzle, presentation));
        } else {
            file_.write((first_ ? "" : "\n\n") + puzzle_text(lexicon_, puzzle, presentation));
        }
        first_ = false;
    }

    std::string finish() override {
        if (request_.format == ".html") {
            file_.write(playable::closing(playable::Kind::WordSearch));
        }
        file_.commit();
        return request_.output;
    }

private:
    const WordSearchRequest& request_;
    const Lexicon& lexicon_;
    OutputFile file_;
    PuzzleJson json_;
    bool first_ = true;
};

class SheetOutput : public PuzzleOutput {
public:
    SheetOutput(const WordSearchRequest& request, std::shared_ptr<const Lexicon> lexicon)
        : request_(request), lexicon_(std::move(lexicon)),
          pages_(request, request.presentation.title) {}

    void add(const Puzzle& puzzle) override {
        pages_.add(wordsearch_sheets(lexicon_, puzzle, request_.presentation, request_.style));
    }

    std::string finish() override { return pages_.finish(); }

private:
    const WordSearchRequest& request_;
    std::shared_ptr<const Lexicon> lexicon_;
    PageOutput pages_;
};

} // namespace

std::unique_ptr<PuzzleOutput> open_output(const WordSearchRequest& request,
                                          const std::shared_ptr<const Lexicon>& lexicon) {
    if (page_format_of(request.format)) {
        return std::make_unique<SheetOutput>(request, lexicon);
    }
    return std::make_unique<StreamOutput>(request, *lexicon);
}

} // namespace fanfold::cli
