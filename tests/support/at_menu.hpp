#pragma once

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "tests/support/at_desk.hpp"

#include <doctest/doctest.h>

#include <filesystem>

namespace fanfold::test {

/// Each step looks at the screen that the ones before it left.
struct AtMenu : AtDesk {
    AtMenu() {
        environment.open_outside = [this](const std::string& path) { return viewed = path; };
    }

    void then(std::function<void()> step) { surface.steps.push_back(std::move(step)); }
    void type(const std::string& keys) {
        then([this, keys] { add(keys); });
    }
    void press(int function_key) {
        then([this, function_key] { add_host_key(function_key); });
    }
    void drop(const std::string& path) {
        then([this, path] { surface.inputs.emplace_back(desk::Drop{path}); });
    }
    void click(const std::string& label, int offset = 0) {
        then([this, label, offset] {
            const std::vector<std::string> rows = split_lines(surface.text);
            const auto row = std::ranges::find_if(
                rows, [&](const std::string& text) { return has(text, label); });
            REQUIRE_MESSAGE(row != rows.end(), label, " is not in\n", surface.text);
            const Point cell{
                offset + static_cast<int>(to_utf32(row->substr(0, row->find(label))).size()),
                static_cast<int>(row - rows.begin())};
            surface.inputs.emplace_back(Event{.key = key::left_press, .cell = cell});
        });
    }
    void open_tab(const std::string& name) {
        press(1);
        click(name);
    }
    void see(const std::string& text, bool is_there = true) {
        then([this, text, is_there] {
            CHECK_MESSAGE(has(surface.text, text) == is_there, text, " in\n", surface.text);
        });
    }
    void see_status(const std::string& text, bool is_there = true) {
        then([this, text, is_there] {
            CHECK_MESSAGE(has(surface.status, text) == is_there, surface.status);
        });
    }
    void see_on_paper(const std::string& text) {
        then([this, text] { CHECK_MESSAGE(has(surface.paper, text), surface.paper); });
    }
    void go(std::string_view program) {
        sit(program);
        CHECK(surface.steps.empty());
    }
    std::string copy_of(const std::string& name) {
        std::filesystem::copy_file(data_path(name), folder / file_name_of(name));
        return folder / file_name_of(name);
    }

    std::string viewed;
};

} // namespace fanfold::test
