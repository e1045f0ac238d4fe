#pragma once

#include "engine/formats/text/text_file.hpp"

namespace fanfold::browser {

TextDecoder text_decoder();

} // namespace fanfold::browser
