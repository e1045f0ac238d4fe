#include "frontends/common/ansi/key_repeat_filter.hpp"

#include <doctest/doctest.h>

namespace fanfold::test {

TEST_CASE("a 4 is held only if it comes soon after another, with no other key") {
    ansi::KeyRepeatFilter filter;
    const auto is_held = [&](ByteView bytes, int milliseconds) {
        auto inputs = ansi::KeyDecoder(ansi::KeyDecoder::Dialect::Xterm).feed(bytes);
        filter.waited(std::chrono::milliseconds(milliseconds));
        filter.mark(inputs);
        return std::get<Event>(inputs.front()).held;
    };
    CHECK_FALSE(is_held("4", 30));
    CHECK(is_held("44", 30));
    CHECK_FALSE(is_held("4", 500));
    CHECK(is_held("4", 100));
    filter.waited(std::chrono::milliseconds(100));
    CHECK_FALSE(is_held("4", 100));
    CHECK_FALSE(is_held("4n", 30));
    CHECK_FALSE(is_held("4", 30));
}

} // namespace fanfold::test
