#pragma once

#include "engine/devices/host.hpp"
#include "frontends/common/sound/samples.hpp"

namespace fanfold::sound {

Samples synthesise(Sound sound);

} // namespace fanfold::sound
