#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/machines/host_page.hpp"
#include "engine/programs/catalogue.hpp"
#include "engine/programs/printer/job.hpp"
#include "engine/programs/printing.hpp"
#include "engine/programs/spooler.hpp"

#include <set>

namespace fanfold::printer {
namespace {

using namespace std::chrono_literals;

constexpr Milliseconds pause_before_saving = 1s;
/// A BASIC program at its real speed can take a few seconds over a line.
constexpr Milliseconds pause_between_jobs = 5s;
constexpr Milliseconds longest_wait = 200ms;
/// So little cannot pass a limit by itself.
constexpr std::size_t piece_size = kibibyte;
constexpr int last_log_row = 20;
constexpr Rect test_button{2, 22, 18, 1};

Bytes test_page(const PrinterSetup& setup) {
    constexpr int a_row = 32;
    const bool has_upper_half = !setup.is_seven_bit && !fx::model_of(setup.model).is_ataris;
    Bytes page = "FANFOLD TEST PAGE\r\n";
    for (int byte = ' '; byte < (has_upper_half ? 256 : 128); ++byte) {
        page += byte % a_row == 0 ? "\r\n" : "";
        page += static_cast<char>(byte == 127 ? ' ' : byte);
    }
    return page + "\r\n\f";
}

/// The paper that the user watches has every job on it. Each job's own paper is what is saved.
class Spool {
public:
    Spool(Session& session, PrintSource* source, Job& job)
        : session_(session), source_(source), job_(job) {
        if (session.spooler != nullptr) {
            session.spooler->follow(job.printer(), false);
        }
    }

    void run() {
        if (source_ != nullptr) {
            session_.host.notify("Watching " + source_->description());
        }
        try {
            for (Milliseconds wait = 1ms; source_ == nullptr || !source_->has_ended();) {
                wait = look() ? 0ms : std::min(2 * wait + 1ms, longest_wait);
                session_.host.show(draw());
                press(wait == 0ms ? session_.host.poll() : session_.host.wait_for(wait));
            }
        } catch (const EndOfInput&) {
            // What has been written since the last look may be in a pipe, and nowhere else.
            constexpr int max_looks = 16;
            for (int count = 0; count < max_looks && look();) {
                ++count;
            }
            pause();
            throw;
        }
        pause();
        session_.host.show(draw());
    }

private:
    enum class State { Idle, Printing, Paused };

    /// Returns whether anything came.
    bool look() {
        if (source_ == nullptr) {
            return false;
        }
        const PrintSource::Arrival arrival = source_->read();
        if (!arrival.bytes.empty()) {
            // A code that was never finished must not swallow the next capture.
            if (state_ == State::Paused && is_overdue_ && arrival.is_new_file &&
                job_.printer().ends_inside_code() && splits_jobs()) {
                pause();
                start_next_job();
                load_paper("");
            }
            print(arrival.bytes);
            return true;
        }
        const Milliseconds quiet = source_->quiet_time();
        is_overdue_ = quiet >= pause_between_jobs;
        if (state_ == State::Printing && quiet >= pause_before_saving) {
            save();
        }
        if (state_ == State::Paused && is_overdue_ && !job_.printer().ends_inside_code()) {
            pause();
        }
        return false;
    }

    void press(const std::optional<Event>& event) {
        const bool is_clicked =
            event && event->key == key::left_press && test_button.contains(event->cell);
        if (state_ == State::Idle && (is_clicked || (event && ascii_upper(event->key) == 'T'))) {
            show(test_page(session_.printer.setup()));
        }
    }

    /// A file that the user has named holds all that is printed.
    bool splits_jobs() const {
        return session_.spooler == nullptr || session_.spooler->path().empty();
    }

    void print(ByteView bytes) {
        if (state_ == State::Idle && job_.has_ink() && splits_jobs()) {
            start_next_job();
        }
        state_ = State::Printing;
        job_.set_switches(session_.printer.setup());
        for (std::size_t first = 0; first < bytes.size(); first += piece_size) {
            const ByteView piece = bytes.substr(first, piece_size);
            if (const auto cause = failure_of([&] { job_.take(piece); })) {
                const Bytes unfinished(job_.printer().unfinished_code());
                note("The rest goes to another printout, because of " + *cause);
                save();
                start_next_job();
                job_.take(unfinished + Bytes(piece));
                state_ = State::Printing;
            }
            const Bytes unfinished(session_.printer.unfinished_code());
            if (failure_of([&] { show(piece); })) {
                load_paper(unfinished);
                show(piece);
            }
        }
    }

    void start_next_job() {
        if (session_.spooler != nullptr) {
            session_.spooler->follow(job_.printer(), job_.has_ink());
        }
        job_.start_next();
        told_.clear();
    }

    void load_paper(const Bytes& unfinished_code) {
        session_.printer = Printer(session_.printer.setup());
        session_.printer.send(job_.settings() + unfinished_code);
    }

    /// Jobs may end their lines in different ways, so this paper is sent line feeds.
    void show(ByteView bytes) {
        Printer& printer = session_.printer;
        for (const char byte : bytes) {
            const bool is_text = !printer.ends_inside_code();
            if (std::exchange(has_returned_, is_text && byte % 128 == '\r') && byte != '\n' &&
                job_.line_end() == LineEnd::Cr) {
                printer.send("\n");
            }
            const bool ends_line = is_text && job_.line_end() == LineEnd::Atari &&
                                   byte == static_cast<char>(atascii_line_end);
            printer.send(ends_line ? "\r\n" : ByteView(&byte, 1));
        }
    }

    void save() {
        state_ = State::Paused;
        job_.set_switches(session_.printer.setup());
        if (session_.spooler != nullptr) {
            session_.spooler->save();
        }
    }

    /// The job is over, unless it goes on in a named file.
    void pause() {
        if (state_ == State::Idle) {
            return;
        }
        save();
        state_ = State::Idle;
        has_returned_ &= !splits_jobs();
        session_.printer.flush();
        if (splits_jobs() && job_.has_ink() && !session_.printer.ends_inside_code()) {
            failure_of([&] { feed_to_top_of_form(session_.printer); });
        }
        if (job_.has_ink() && session_.spooler != nullptr) {
            log_.push_back(fmt::format("{}: {}", file_name_of(session_.spooler->files()),
                                       amount_of(job_.printer().paper())));
        }
        for (const std::string& notice : job_.notices()) {
            if (told_.insert(notice).second) {
                note(as_sentence(notice));
            }
        }
    }

    void note(const std::string& news) {
        log_.push_back(news);
        session_.host.notify(news);
    }

    Screen draw() const {
        using namespace host_page;
        constexpr int width = 76;
        Screen screen(mode);
        draw_banner(screen, "P R I N T E R",
                    as_sentence(std::string(fx::model_of(session_.printer.setup().model).title)));
        int y = 2;
        const auto write = [&](const std::string& text, Style style) {
            for (const std::string& line : wrap(printable(text), width)) {
                screen.write({2, y++}, line, style);
            }
        };
        write(source_ == nullptr ? "Set an emulator to print to a file, and watch it come out here."
                                 : "It prints what arrives in " + source_->description() + '.',
              bright);
        write(state_ != State::Idle                        ? "Printing..."
              : source_ != nullptr && source_->has_ended() ? "That was all."
                                                           : "Ready.",
              accent);
        ++y;
        if (log_.empty()) {
            write("A pause of five seconds ends a job, and each job is saved as a PDF. The manual, "
                  "under F1, says how to set up DOSBox-X and atari800.",
                  quiet);
        }
        for (auto entry = log_.rbegin(); entry != log_.rend() && y < last_log_row; ++entry) {
            write(*entry, value);
        }
        screen.fill({0, last_log_row + 1, mode.size.width, mode.size.height - last_log_row - 1},
                    {' ', mode.plain});
        screen.write(screen.write(test_button.origin(), "T  ", accent), "Print a test page",
                     bright);
        return screen;
    }

    Session& session_;
    PrintSource* source_;
    Job& job_;
    State state_ = State::Idle;
    bool is_overdue_ = false;
    bool has_returned_ = false;
    std::vector<std::string> log_;
    std::set<std::string> told_;
};

class PrinterLaunch : public Launch {
public:
    void load(const Session& session) override {
        if (operand().is_foreign) {
            throw Error("a recording or a link cannot tell the printer to read {}", operand().text);
        }
        if (session.mode == RunMode::Recorded) {
            throw UsageError("--record keeps only keys, and cannot keep what the printer is sent");
        }
        if (session.environment.watch && session.mode == RunMode::Live) {
            source_ = session.environment.watch(
                operand().text, session.spooler != nullptr ? session.spooler->path() : "");
        }
    }
    void run(Session& session) override {
        Spool(session, source_.get(), job_.emplace(session.printer.setup())).run();
    }
    bool needs_person() const override { return false; }

private:
    std::unique_ptr<PrintSource> source_;
    /// The spooler goes on pointing at it after the run.
    std::optional<Job> job_;
};

} // namespace

Program program() {
    return {
        .command = "printer",
        .title = "Printer for emulators",
        .machine = models::any_emulator,
        .summary = "Prints what an emulator sends to LPT1 or P:, and saves each job as a PDF",
        .examples = {"capture.prn --printer-model ibm", "- --printer out.pdf"},
        .operand =
            Operand{"SOURCE", "A growing file, a folder that receives captures, a pipe, or - for "
                              "standard input; by default the folder captures on the disk"},
        .make = make_launch<PrinterLaunch>,
    };
}

} // namespace fanfold::printer
