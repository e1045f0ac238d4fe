#pragma once

#include "engine/base/text_file.hpp"

namespace fanfold::browser {

TextDecoder text_decoder();

} // namespace fanfold::browser
