#include "engine/machines/atari/display_list.hpp"

namespace fanfold::atari {

bool PictureWatch::look(const Memory& memory) {
    bool changed = false;
    std::size_t size = 0;
    const auto compare = [&](ByteView now) {
        if (seen_.compare(size, now.size(), now) != 0) {
            seen_.replace(size, now.size(), now);
            changed = true;
        }
        size += now.size();
    };
    constexpr int colour_count = 9;
    constexpr int character_set_size = 1024;
    compare(memory.view(at::player_colours, colour_count));
    compare(memory.view(at::character_control, 2));
    compare(memory.view(at::priority, 1));
    if (const int set = (memory[at::character_set] << 8) & -character_set_size; set < at::ram_end) {
        compare(memory.view(set, character_set_size));
    }

    // Lines of one mode that follow each other, on the screen and in memory, are compared as one.
    ModeLine run;
    int bottom = 0;
    const auto end_run = [&] {
        const std::array shape = {static_cast<char>(run.mode), static_cast<char>(run.top)};
        compare({shape.data(), shape.size()});
        compare(memory.view(run.address, run.bytes));
    };
    for_each_mode_line(memory, [&](const ModeLine& line) {
        if (line.mode == run.mode && line.top == bottom &&
            line.address == run.address + run.bytes) {
            run.bytes += line.bytes;
        } else {
            end_run();
            run = line;
        }
        bottom = line.top + line.height();
    });
    end_run();
    changed |= size != seen_.size();
    seen_.resize(size);
    return changed;
}

} // namespace fanfold::atari
