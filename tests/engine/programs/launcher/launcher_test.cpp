#include "engine/devices/memory_disk.hpp"
#include "engine/devices/scripted_host.hpp"
#include "engine/formats/recording/key_names.hpp"
#include "engine/programs/launcher/demonstration.hpp"
#include "engine/programs/launcher/launcher.hpp"
#include "engine/programs/launcher/layout.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>

namespace fanfold::test {
namespace {

struct AtLauncher {
    explicit AtLauncher(std::span<const Program> programs = catalogue())
        : menu(programs, disk, false) {
        add_samples(disk);
    }

    std::optional<launcher::Choice> choose(std::string_view keys) {
        ScriptedHost host({parse_keys(keys)}, {});
        std::optional<launcher::Choice> choice = menu.choose(host);
        screen = host.screen();
        return choice;
    }

    MemoryDisk disk;
    launcher::Launcher menu;
    std::optional<Screen> screen;
};

/// Watches without a word.
class Audience : public ScriptedHost {
public:
    Audience() : ScriptedHost({}, {}) {}
    std::optional<Event> wait_for(Milliseconds time) override {
        pause(time);
        return std::nullopt;
    }
};

} // namespace

TEST_CASE_FIXTURE(AtLauncher, "it lists every program with machine, year and author") {
    for (const Program& program : catalogue()) {
        CHECK_FALSE(choose("q"));
        for (const std::string& fact : {program.title, std::string(program.machine.name),
                                        program.author, std::to_string(program.year)}) {
            CHECK_MESSAGE(has(screen->text(), fact), fact);
        }
        choose("<down>q");
    }
}

TEST_CASE("a longer catalogue stays clear of the buttons, and each row can be clicked") {
    for (const std::size_t count : {6, 7, 12}) {
        CAPTURE(count);
        std::vector<Program> programs(count, catalogue().front());
        for (std::size_t index = 0; index < count; ++index) {
            programs[index].title = fmt::format("Title {:c}", 'A' + index);
        }
        AtLauncher at{programs};
        for (const Program& program : programs) {
            at.choose("q");
            int row = 0;
            while (row < launcher::start_button.y &&
                   !has(at.screen->row_text(row), program.title)) {
                ++row;
            }
            REQUIRE(row + 1 < launcher::start_button.y);
            CHECK(
                at.screen->row_text(launcher::start_button.y).starts_with("  Enter  Start      "));
            CHECK(at.choose(fmt::format("<left-press:5,{}>", row))->program == &program);
            at.choose("<down>q");
        }
    }
}

TEST_CASE_FIXTURE(AtLauncher, "variants are picked by keys or mouse, and remembered") {
    const auto secondary = choose("<left><tab><right><enter>");
    CHECK(secondary->program->command == "crypsrch");
    CHECK(secondary->arguments.operands.at(0).text == "S");
    CHECK(secondary->arguments.options.contains("strict"));

    const int mazed_row = launcher::list_area.y + 4 * launcher::rows_per_program;
    const auto mono = choose(fmt::format(
        "<left-press:5,{0}><left-press:50,18><left-press:50,19><left-press:5,{0}>", mazed_row));
    CHECK(mono->program->command == "mazed");
    CHECK(mono->arguments.operands.at(0).text == "MAZE#1.DAT");
    CHECK(mono->arguments.options.contains("mono"));

    CHECK(choose("1d")->arguments.operands.at(0).text == "S");
    CHECK(choose("2<right><enter>")->arguments.options.at("columns").text == "40");
    CHECK(disk.exists(choose("4<right><enter>")->arguments.operands.at(0).text));
}

TEST_CASE_FIXTURE(AtLauncher, "the preview is the chosen program's own screen, with its options") {
    choose("3q");
    const Screen::Inset first = *screen->inset;
    CHECK(first.screen->mode().font == Font::Topaz);
    choose("<tab><right>q");
    CHECK((*screen->inset->screen != *first.screen));
}

TEST_CASE_FIXTURE(AtLauncher, "a preview is made once, however often it is come back to") {
    choose("3q");
    const std::shared_ptr<const Screen> first = screen->inset->screen;
    choose("<down><up><right><tab><right><left>q");
    CHECK(screen->inset->screen.get() == first.get());
}

TEST_CASE("each demonstration plays to its end in under a minute, and any key stops it") {
    for (const Program& program : catalogue()) {
        CAPTURE(program.command);
        Audience audience;
        Printer printer;
        CHECK(launcher::demonstrate(program, audience, printer));
        CHECK(audience.time_paused > std::chrono::seconds(program.command == "printer" ? 1 : 10));
        CHECK(audience.time_paused < std::chrono::minutes(1));

        ScriptedHost impatient({parse_keys("x")}, {});
        CHECK_FALSE(launcher::demonstrate(program, impatient, printer));
    }
}

} // namespace fanfold::test
