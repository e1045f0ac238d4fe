#include "engine/programs/work_keeper.hpp"

#include <utility>

namespace fanfold {

void WorkKeeper::watch(const Snapshot& snapshot, const std::function<void()>& body) {
    watched_.push_back({snapshot, KeptWork(disk_, spare_)});
    if (resumed_ && snapshot()) {
        watched_.back().kept = *std::exchange(resumed_, std::nullopt);
    }
    bool keeps = true;
    const std::exception_ptr failure = exception_of([&] {
        try {
            body();
        } catch (const EndOfInput& end) {
            keeps = end.interrupted;
            throw;
        }
    });
    end_watch(keeps);
    if (failure) {
        std::rethrow_exception(failure);
    }
}

void WorkKeeper::put_away(Work work) {
    stranded_.emplace_back(disk_, spare_, with_options(std::move(work)));
    if (const std::optional<std::string> cause = failure_of([this] { put_away_stranded(); })) {
        notify_(fmt::format("Could not keep {}: {}", stranded_.back().work.what, *cause));
    }
}

std::optional<std::string> WorkKeeper::flush() {
    return failure_of([this] {
        for (Watched& watched : watched_) {
            update(watched);
        }
        put_away_stranded();
    });
}

std::optional<Work> WorkKeeper::take_stranded() {
    if (stranded_.empty() || has_given_up_) {
        return std::nullopt;
    }
    return std::exchange(stranded_, {}).back().work;
}

Work WorkKeeper::with_options(Work work) const {
    if (work.program == program) {
        work.details.insert(options.begin(), options.end());
    }
    return work;
}

void WorkKeeper::update(Watched& watched) {
    std::optional<Work> now = watched.snapshot();
    if (!now) {
        watched.is_written = false;
        watched.kept.remove();
    } else if (now = with_options(std::move(*now));
               !watched.is_written || now != watched.kept.work) {
        watched.is_written = false;
        watched.kept.work = std::move(*now);
        watched.kept.write_note();
        watched.is_written = true;
    }
}

void WorkKeeper::end_watch(bool keeps) {
    Watched last = std::move(watched_.back());
    watched_.pop_back();
    const std::optional<std::string> cause = failure_of([&] {
        const std::optional<Work> work = keeps ? last.snapshot() : std::nullopt;
        if (!work) {
            last.kept.remove();
            return;
        }
        // With a note that is up to date, nothing is lost if there is no room for the file too.
        const bool has_note = leaves_notes && !failure_of([&] { update(last); });
        last.kept.work = with_options(*work);
        stranded_.push_back(std::move(last.kept));
        if (const auto refusal = failure_of([this] { put_away_stranded(); }); refusal && has_note) {
            notify_(fmt::format("Kept {}, which the next start will offer", work->what));
            stranded_.pop_back();
        } else if (refusal) {
            notify_(fmt::format("Could not keep {}: {}", work->what, *refusal));
        }
    });
    if (cause) {
        notify_(*cause);
    }
}

void WorkKeeper::put_away_stranded() {
    for (; !stranded_.empty(); stranded_.pop_front()) {
        KeptWork& kept = stranded_.front();
        kept.put_away(leaves_notes);
        notify_(fmt::format("Kept {} in {}", kept.work.what, kept.path()));
    }
}

void keeping_work(const Session& session, const WorkKeeper::Snapshot& snapshot,
                  const std::function<void()>& body) {
    session.keeper != nullptr ? session.keeper->watch(snapshot, body) : body();
}

void put_away(const Session& session, std::optional<Work> work) {
    if (session.keeper != nullptr && work) {
        session.keeper->put_away(std::move(*work));
    }
}

} // namespace fanfold
