#pragma once

#include "engine/programs/kept_work.hpp"
#include "engine/programs/session.hpp"

#include <list>

namespace fanfold {

/// Keeps a run's unsaved work on the disk. Programs say what it is, and the front end says when.
class WorkKeeper {
public:
    /// Gives the work as it is now, or nothing if all is saved. It is called while the program
    /// waits.
    using Snapshot = std::function<std::optional<Work>()>;
    using Notify = std::function<void(std::string_view)>;

    /// `spare` takes what `disk` will not, and may be null.
    WorkKeeper(Disk& disk, Disk* spare, Notify notify)
        : disk_(disk), spare_(spare), notify_(std::move(notify)) {}

    /// Whether a later start is to offer the work.
    bool leaves_notes = true;
    /// The running program and its options, which go with its work.
    std::string program;
    std::map<std::string, std::string> options;

    /// Runs `body`, and then puts away what is still unsaved, unless a script just ran out.
    void watch(const Snapshot& snapshot, const std::function<void()>& body);
    /// For work that is about to leave memory.
    void put_away(Work work);
    /// The run goes on with this, which is in hand. It is removed once the work is saved.
    void take_over(KeptWork kept) { resumed_ = std::move(kept); }

    bool is_watching() const { return !watched_.empty(); }
    /// Brings the disk up to date. Returns why some work is only in memory, if any is.
    std::optional<std::string> flush();
    /// Work that could not be put away.
    std::optional<Work> take_stranded();
    /// The user would rather lose what cannot be kept.
    void give_up() { has_given_up_ = true; }

private:
    struct Watched {
        const Snapshot& snapshot;
        KeptWork kept;
        bool is_written = false;
    };

    Work with_options(Work work) const;
    void update(Watched& watched);
    void end_watch(bool keeps);
    void put_away_stranded();

    Disk& disk_;
    Disk* spare_;
    Notify notify_;
    std::list<Watched> watched_;
    std::list<KeptWork> stranded_;
    std::optional<KeptWork> resumed_;
    bool has_given_up_ = false;
};

/// WorkKeeper::watch and put_away, in a session that may have no keeper.
void keeping_work(const Session& session, const WorkKeeper::Snapshot& snapshot,
                  const std::function<void()>& body);
void put_away(const Session& session, std::optional<Work> work);

} // namespace fanfold
