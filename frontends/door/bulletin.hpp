#pragma once

#include "frontends/door/viewer.hpp"

namespace fanfold::door {

/// `pages` one below another, as lines that scroll, with no code but colours. Nothing in it is a
/// BBS's own display code, whatever the callers have named themselves.
Bytes bulletin_of(std::span<const Screen> pages, Abilities abilities);

} // namespace fanfold::door
