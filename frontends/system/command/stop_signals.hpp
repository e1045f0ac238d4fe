#pragma once

namespace fanfold {

/// Turns Ctrl-C, a hang-up and SIGTERM into a request to stop, so that work is saved first.
/// There is one at a time. It is native.
class StopSignals {
public:
    enum class Meaning {
        Quit,       ///< The process dies of the signal afterwards, as its parent expects.
        CallerLeft, ///< It ends in the usual way. Even under nohup, a hang-up counts.
    };

    explicit StopSignals(Meaning meaning = Meaning::Quit);
    StopSignals(const StopSignals&) = delete;
    StopSignals& operator=(const StopSignals&) = delete;
    ~StopSignals();

    bool came() const;

private:
    Meaning meaning_;
};

/// From now on the first Ctrl-C only makes `was_interrupted` true. A second ends the process.
void catch_first_interrupt();
bool was_interrupted();

} // namespace fanfold
