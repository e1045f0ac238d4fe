#include "engine/basic/atari/text/grammar.hpp"

#include "engine/base/text.hpp"

#include <algorithm>

namespace fanfold::atari {
namespace {

struct Written {
    std::string_view names;
    std::string_view alternatives;
};

// A name in lower case is a rule, and one after @ is read by the tokeniser itself. Any other is a
// word of BASIC. Where one spelling has several tokens, each ' after it picks the next. A word
// after ! may have no space before it. The order of alternatives decides where an error is marked.
constexpr auto written_rules = std::to_array<Written>({
    {"number", "sign unsigned | unsigned"},
    {"unsigned", "( number ) more | operand more"},
    {"sign", "+' | -' | NOT"},
    {"operand", "function | place | @number | comparison"},
    {"more", "operator number |"},
    {"operator", "^ | + | - | * | / | <= | >= | <> | > | < | = | AND | OR"},
    {"place", "@variable subscripts"},
    {"subscripts", "!('' number second ) |"},
    {"second", ",' number |"},
    {"function", "@function argument | measure text-argument | call"},
    {"measure", "ASC | VAL | ADR | LEN"},
    {"call", "USR ('''' arguments )"},
    {"arguments", "number more-arguments"},
    {"more-arguments", ",' arguments |"},
    {"argument", "('''' number )"},
    {"text-argument", "('''' text )"},
    {"comparison", "text relation text"},
    {"relation", "<=' | <>' | >=' | >' | <' | ='''"},
    {"text", "text-function | text-place | @text"},
    {"text-function", "conversion argument"},
    {"conversion", "STR$ | CHR$"},
    {"text-place", "@text-variable slice"},
    {"slice", "(' number second ) |"},

    {"end", ": | \233"},
    {"channel", "# number"},
    {"source", "channel , | channel ; |"},
    {"pair", "number , number"},
    {"variables", "variable more-variables"},
    {"variable", "@variable | @text-variable"},
    {"more-variables", ", variables |"},
    {"items", "item-list | separators last-items |"},
    {"item-list", "item more-items"},
    {"item", "number | text"},
    {"more-items", "separators last-items |"},
    {"last-items", "item-list |"},
    {"separators", "separator more-separators"},
    {"separator", ", | ;"},
    {"more-separators", "separators |"},
    {"range", "number range-end |"},
    {"range-end", ", number |"},
    {"step", "STEP number |"},
    {"jump", "GOTO | GOSUB"},
    {"targets", "number more-targets"},
    {"more-targets", ", targets |"},
    {"outcome", "@number | @statement"},
    {"sizes", "size more-sizes |"},
    {"size", "@variable !(''' number second ) | @text-variable (''''' number )"},
    {"more-sizes", ", sizes |"},

    {"REM/DATA", "@verbatim"},
    {"BYE/CONT/CLR/DEG/END/NEW/RAD/RETURN/STOP/POP/DOS/CSAVE/CLOAD", "end"},
    {"COLOR/GOTO/GO TO/GOSUB/TRAP/GRAPHICS", "number end"},
    {"POKE/PLOT/POSITION/DRAWTO", "pair end"},
    {"SETCOLOR", "number , pair end"},
    {"SOUND", "number , number , pair end"},
    {"LET/", "place =' number end | text-place ='' text end"},
    {"IF", "number THEN outcome end"},
    {"FOR", "@variable =' number TO number step end"},
    {"NEXT", "@variable end"},
    {"ON", "number jump targets end"},
    {"DIM/COM", "sizes end"},
    {"READ", "variables end"},
    {"RESTORE", "number end | end"},
    {"INPUT", "source variables end"},
    {"PRINT/?", "channel end | source items end"},
    {"LPRINT", "items end"},
    {"LIST", "text end | text , range end | range end"},
    {"ENTER/LOAD/SAVE", "text end"},
    {"RUN", "text end | end"},
    {"OPEN", "channel , pair , text end"},
    {"XIO", "number , channel , pair , text end"},
    {"CLOSE", "channel end"},
    {"STATUS", "channel , place end"},
    {"NOTE/POINT", "channel , place , place end"},
    {"GET", "channel , @variable end"},
    {"PUT", "# number , number end"},
    {"LOCATE", "number , number , @variable end"},
});

/// The count of rules if there is none.
int rule_named(std::string_view name) {
    const auto has_name = [name](const Written& rule) {
        const std::vector<std::string> names = split(rule.names, '/');
        return std::ranges::find(names, name) != names.end();
    };
    return static_cast<int>(std::ranges::find_if(written_rules, has_name) - written_rules.begin());
}

Term term_of(std::string_view word) {
    constexpr auto built_in =
        std::to_array<std::string_view>({"@variable", "@text-variable", "@number", "@text",
                                         "@function", "@verbatim", "@statement"});
    if (word.starts_with('@')) {
        const auto index = std::ranges::find(built_in, word) - built_in.begin();
        return {static_cast<Term::Kind>(static_cast<int>(Term::Kind::NumberVariable) + index)};
    }
    if (word.front() >= 'a' && word.front() <= 'z') {
        return {Term::Kind::Rule, rule_named(word)};
    }
    const bool adjoins = word.starts_with('!');
    word.remove_prefix(adjoins ? 1 : 0);
    const std::string_view spelling = word.substr(0, word.find('\''));
    auto found = std::ranges::find(token_names, spelling);
    for (std::size_t mark = spelling.size(); mark < word.size(); ++mark) {
        found = std::find(found + 1, token_names.end(), spelling);
    }
    return {adjoins ? Term::Kind::AdjoiningWord : Term::Kind::Word, 0,
            static_cast<Token>(static_cast<int>(Token::Comma) + (found - token_names.begin()))};
}

struct Grammar {
    std::vector<Rule> rules;
    std::vector<int> by_statement;

    Grammar() {
        for (const Written& written : written_rules) {
            Rule& rule = rules.emplace_back(1);
            for (const std::string& word : split(written.alternatives, ' ')) {
                word == "|" ? rule.push_back({}) : rule.back().push_back(term_of(word));
            }
        }
        std::ranges::transform(statement_names, std::back_inserter(by_statement), rule_named);
    }
};

const Grammar& grammar() {
    static const Grammar compiled;
    return compiled;
}

} // namespace

const Rule& rule_numbered(int number) {
    return grammar().rules.at(number);
}

const Rule& rule_of(Statement statement) {
    return rule_numbered(grammar().by_statement[static_cast<int>(statement)]);
}

} // namespace fanfold::atari
