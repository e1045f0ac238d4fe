#pragma once

#include "frontends/common/desk/surface.hpp"

#include <SDL.h>

namespace fanfold::window {

/// Every game controller that is plugged in, as one. SDL would wake a thousand times a second to
/// watch them, so they are read only when asked.
class Controllers {
public:
    Controllers();
    Controllers(const Controllers&) = delete;
    Controllers& operator=(const Controllers&) = delete;
    ~Controllers();

    bool is_any_attached() const { return !attached_.empty(); }
    /// Nothing if no button has changed.
    std::optional<desk::PadState> read();

private:
    std::vector<SDL_GameController*> attached_;
    desk::PadState last_;
};

} // namespace fanfold::window
