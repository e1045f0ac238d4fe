#pragma once

#include "engine/machines/models.hpp"
#include "engine/programs/session.hpp"

namespace fanfold {

struct ListOptions;

/// One start of a program: its own options, and the files that they name.
class Launch : public Request {
public:
    /// Before anything is opened. Throws UsageError for options that make no sense together.
    virtual void check() {}
    /// Reads the files, and changes none. Whatever would keep the program from starting is an Error
    /// here, so that the one before it can go on. It must not keep the session.
    virtual void load(const Session& /*session*/) {}
    virtual void run(Session& session) = 0;

    /// Unless --paper says otherwise.
    virtual Stock paper() const { return Stock::Letter; }
    /// Null, unless an option has chosen another model than the program's own.
    virtual const Model* model() const { return nullptr; }
    /// Whether its screen comes down a telephone line, and so has a baud rate.
    virtual bool is_over_modem() const { return false; }
    /// Otherwise it can run where there is no display and no terminal.
    virtual bool needs_person() const { return true; }
    /// How it would read a word list, if it asks for one while it runs.
    virtual const ListOptions* prompted_lists() const { return nullptr; }
};

template <typename Kind>
std::unique_ptr<Launch> make_launch() {
    return std::make_unique<Kind>();
}

/// No argument, which is labelled `none`, and then each of these files.
inline std::vector<Variant> file_variants(std::string none, const std::vector<std::string>& names) {
    std::vector<Variant> variants{{std::move(none), ""}};
    for (const std::string& name : names) {
        variants.push_back({name, name});
    }
    return variants;
}

/// All that the command line and the launcher know about a program.
struct Program {
    std::string command;
    std::string title;
    Model machine;
    /// Only the printer, which is no old program, has none.
    int year = 0;
    std::string author;
    std::string summary;
    /// What follows the command. Files among them are samples, so that they work as they stand.
    std::vector<std::string> examples;
    std::optional<Operand> operand;
    std::function<std::unique_ptr<Launch>()> make;
    /// Operands for the launcher to offer, such as the mazes on the disk.
    VariantLister variants = [](const Disk&) { return std::vector<Variant>(); };
    /// Whether it looks at the clock, so that its recordings need a date.
    bool reads_clock = false;

    Options options() const { return make()->described_options(); }
    /// Throws UsageError.
    std::unique_ptr<Launch> launch(const Arguments& arguments) const {
        std::unique_ptr<Launch> made = make();
        made->take(arguments);
        made->check();
        return made;
    }
};

/// Every program, in the launcher's order.
const std::vector<Program>& catalogue();
/// Those of them that are of any use there.
std::span<const Program> catalogue_for(const Environment& environment);
/// Throws UsageError if there is none.
const Program& program_named(std::string_view command);

} // namespace fanfold
