#include "engine/basic/atari/text/tokeniser.hpp"

#include "engine/base/text.hpp"
#include "engine/basic/atari/core/decimal.hpp"
#include "engine/basic/atari/core/workspace.hpp"
#include "engine/basic/atari/text/grammar.hpp"
#include "engine/formats/atari/fault.hpp"
#include "engine/machines/atari/charset.hpp"

#include <algorithm>

namespace fanfold::atari {
namespace {

/// A stored line's length is one byte.
constexpr std::size_t longest_line = 255;
/// The ROM keeps its place in each rule in four bytes of one page.
constexpr int deepest_rule = 63;
/// The ROM takes minutes over some nests of brackets, since it tries each level twice.
constexpr int max_rules_tried = 200'000;

class Tokeniser {
public:
    Tokeniser(ByteView text, std::vector<Bytes> variables)
        : text_(Bytes(text) + line_end), variables_(std::move(variables)),
          known_(variables_.size()) {}

    TokenisedLine run() {
        out_ = little16(line_number()) + '\0';
        skip_spaces();
        const std::size_t start = at_;
        bool sound = true;
        for (bool more = !at_end(); more && sound; more = at_ < text_.size()) {
            sound = statement();
        }
        if (!sound) {
            mark_error(start);
        }
        out_[2] = static_cast<char>(out_.size());
        return {out_,
                {variables_.begin() + static_cast<int>(known_), variables_.end()},
                !sound,
                furthest_};
    }

private:
    int line_number() {
        const std::optional<Decimal> written = read_decimal(text_, at_);
        if (const int number = written ? whole_of(*written) : direct_line; number < direct_line) {
            return number;
        }
        at_ = 0;
        return direct_line;
    }

    bool statement() {
        const std::size_t length_at = out_.size();
        skip_spaces();
        const Statement name = statement_name();
        emit({'\0', static_cast<char>(name)});
        skip_spaces();
        statement_ended_ = false;
        const bool sound = follow(rule_of(name), 0);
        out_[length_at] = static_cast<char>(out_.size());
        return sound;
    }

    Statement statement_name() {
        for (int index = 0; !statement_names[index].empty(); ++index) {
            const std::string_view name = statement_names[index];
            const std::size_t same = matching_length(name);
            if (same == name.size() || plain(at_ + same) == '.') {
                at_ += same == name.size() ? same : same + 1;
                return static_cast<Statement>(index);
            }
        }
        return Statement::ImpliedLet;
    }

    void mark_error(std::size_t start) {
        Bytes marked = text_.substr(0, text_.size() - 1);
        marked.resize(std::max(marked.size(), furthest_ + 1), ' ');
        marked[furthest_] = static_cast<char>(marked[furthest_] | code::inverse);
        out_.resize(line_header_size + 1);
        emit(static_cast<char>(Statement::SyntaxError) + marked.substr(start) + text_.back());
        out_[line_header_size] = static_cast<char>(out_.size());
        variables_.resize(known_);
    }

    bool follow(const Rule& rule, int depth) {
        if (depth > deepest_rule || ++rules_tried_ > max_rules_tried) {
            fail(Status::LineTooLong);
        }
        const std::size_t from = at_;
        const std::size_t written = out_.size();
        for (const std::vector<Term>& terms : rule) {
            if (&terms != &rule.front()) {
                furthest_ = std::max(furthest_, std::min(at_, text_.size() - 1));
                at_ = from;
                out_.resize(written);
            }
            if (std::ranges::all_of(terms, [&](const Term& term) {
                    return statement_ended_ || take(term, depth);
                })) {
                return true;
            }
        }
        return false;
    }

    bool take(const Term& term, int depth) {
        using enum Term::Kind;
        if (term.kind == Rule) {
            return follow(rule_numbered(term.rule), depth + 1);
        }
        if (term.kind != AdjoiningWord) {
            skip_spaces();
        }
        switch (term.kind) {
        case NumberVariable: return variable(false);
        case TextVariable: return variable(true);
        case Number: return number();
        case Text: return quoted();
        case Verbatim: emit(text_.substr(std::exchange(at_, text_.size()))); return true;
        case NextStatement: statement_ended_ = true; return true;
        default: break;
        }
        const std::optional<Token> found = word();
        if (!found || (term.kind == NumberFunction ? *found < Token::Atn
                                                   : name_of(*found) != name_of(term.token))) {
            return false;
        }
        at_ += name_of(*found).size();
        emit({static_cast<char>(term.kind == NumberFunction ? *found : term.token)});
        return true;
    }

    /// The first operator or function whose name stands here.
    std::optional<Token> word() {
        // QUIRK: the ROM sees none at the very start of a line.
        if (at_ != word_at_ && at_ != 0) {
            const auto found = std::ranges::find_if(token_names, [this](std::string_view name) {
                return matching_length(name) == name.size();
            });
            word_ = found == token_names.end()
                        ? std::nullopt
                        : std::optional(static_cast<Token>(static_cast<int>(Token::Comma) +
                                                           (found - token_names.begin())));
            word_at_ = at_;
        }
        return at_ == 0 ? std::nullopt : word_;
    }

    bool variable(bool is_text) {
        if (!is_capital(text_[at_])) {
            return false;
        }
        if (const std::optional<Token> reserved = word();
            reserved && static_cast<Byte>(text_[at_ + name_of(*reserved).size()]) < '0') {
            return false;
        }
        const std::size_t start = at_;
        while (is_capital(text_[at_]) || is_digit(text_[at_])) {
            ++at_;
        }
        if (is_text != (text_[at_] == '$')) {
            return false;
        }
        const Bytes name =
            text_.substr(start, at_ - start + (is_text || text_[at_] == '(' ? 1 : 0));
        at_ += is_text ? 1 : 0;
        const auto number = std::ranges::find(variables_, name) - variables_.begin();
        if (number == Workspace::max_variables) {
            fail(Status::TooManyVariables);
        }
        if (number == std::ssize(variables_)) {
            variables_.push_back(name);
        }
        emit({static_cast<char>(static_cast<int>(Token::FirstVariable) + number)});
        return true;
    }

    bool number() {
        const std::optional<Decimal> value = read_decimal(text_, at_);
        if (value) {
            emit(static_cast<char>(Token::Number) + bytes_of_decimal(*value));
        }
        return value.has_value();
    }

    /// The closing quote may be left off at the end of the line.
    bool quoted() {
        if (text_[at_] != '"') {
            return false;
        }
        const std::size_t end = std::min(text_.find('"', ++at_), text_.size() - 1);
        emit(Bytes{static_cast<char>(Token::Text), static_cast<char>(end - at_)} +
             text_.substr(at_, end - at_));
        at_ = text_[end] == '"' ? end + 1 : end;
        return true;
    }

    void emit(const Bytes& bytes) {
        out_ += bytes;
        if (out_.size() > longest_line) {
            fail(Status::LineTooLong);
        }
    }

    void skip_spaces() { at_ = std::min(text_.find_first_not_of(' ', at_), text_.size()); }
    bool at_end() const { return at_ + 1 >= text_.size(); }
    /// BASIC's own words may be typed in inverse video.
    int plain(std::size_t at) const { return at < text_.size() ? text_[at] & 0x7F : 0; }

    std::size_t matching_length(std::string_view name) const {
        std::size_t same = 0;
        while (same < name.size() && plain(at_ + same) == (name[same] & 0x7F)) {
            ++same;
        }
        return same;
    }

    Bytes text_;
    std::vector<Bytes> variables_;
    std::size_t known_;
    Bytes out_;
    std::size_t at_ = 0;
    std::size_t furthest_ = 0;
    std::size_t word_at_ = 0;
    std::optional<Token> word_;
    bool statement_ended_ = false;
    int rules_tried_ = 0;
};

} // namespace

TokenisedLine tokenise(ByteView text, const std::vector<Bytes>& variables) {
    return Tokeniser(text, variables).run();
}

Bytes in_capitals_outside_quotes(ByteView line) {
    Bytes changed;
    bool quoted = false;
    for (const char c : line) {
        quoted = quoted != (c == '"');
        changed += quoted || c < 0 ? c : static_cast<char>(ascii_upper(static_cast<char32_t>(c)));
    }
    return changed;
}

} // namespace fanfold::atari
