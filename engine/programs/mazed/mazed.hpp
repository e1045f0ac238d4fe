#pragma once

#include "engine/programs/mazed/house_rules.hpp"
#include "engine/programs/mazed/shelf.hpp"
#include "engine/programs/program.hpp"

namespace fanfold::mazed {

/// MAZED! Beta 1.0, Alfonso Hermida, 1991. See roms_notes/mazed.md.
Program program();

class MazedLaunch : public Launch {
public:
    Options options() override;
    void check() override;
    void load(const Session& session) override;
    void run(Session& session) override;
    bool is_over_modem() const override { return true; }

    PlayOptions chosen;
    HouseRules rules;

private:
    std::optional<MazeFile> file_;
    maze::Maze maze_;
};

} // namespace fanfold::mazed
