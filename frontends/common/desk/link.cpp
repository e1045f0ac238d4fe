#include "frontends/common/desk/link.hpp"

#include "engine/base/assets.hpp"
#include "engine/base/text.hpp"
#include "engine/devices/disk_files.hpp"
#include "engine/formats/maze/maze_file.hpp"
#include "engine/programs/files/file_kinds.hpp"
#include "frontends/common/desk/disk_copy.hpp"
#include "frontends/common/desk/modes.hpp"

#include <fmt/format.h>

#include <utility>

namespace fanfold::desk {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";
/// Each digit of a maze is four squares, in reading order, with a 1 bit for floor.
constexpr int squares_a_digit = 4;

std::string digits_of(const maze::Maze& maze) {
    std::string digits;
    int bits = 1;
    for (const maze::Square square : maze.squares.values()) {
        bits = bits * 2 + (square == maze::Square::Floor ? 1 : 0);
        if (bits >= 1 << squares_a_digit) {
            digits += hex_digits[std::exchange(bits, 1) % (1 << squares_a_digit)];
        }
    }
    return digits;
}

Bytes maze_file_of(std::string_view digits) {
    constexpr std::size_t length = maze::maze_size.area() / squares_a_digit;
    if (digits.size() != length || digits.find_first_not_of(hex_digits) != digits.npos) {
        throw Error("its maze should be {} hexadecimal digits; it may have been cut short", length);
    }
    maze::Maze maze;
    std::size_t index = 0;
    for (maze::Square& square : maze.squares.values()) {
        const std::size_t bits = hex_digits.find(digits[index / squares_a_digit]);
        const bool is_floor = (bits >> (squares_a_digit - 1 - index++ % squares_a_digit) & 1) != 0;
        square = is_floor ? maze::Square::Floor : maze::Square::Wall;
    }
    Bytes file = maze::write_maze(maze);
    maze::read_maze(file);
    return file;
}

/// Every Fanfold has it.
bool is_sample(const Disk& disk, const std::string& name) {
    return is_sample_name(name) && disk.holds(name, asset("disk/" + name));
}

Link link_to_printout(const Printer& printer) {
    return {.file = SharedFile{".PDF", PrinterComments().added_to("", printer)}};
}

void show_linked_printout(ProgramSwitcher& switcher, ByteView comments) {
    std::optional<Printer> printer = printer_in_pdf(comments);
    if (!printer || printer->paper().pages.empty()) {
        throw Error("nothing is printed on its printout");
    }
    const Environment& environment = switcher.environment();
    const std::string name =
        keep_linked_file(*environment.disk, ".PDF",
                         printout_files("link.pdf", *printer, environment.export_pages).front());
    show_printout(switcher.desk(), name, std::move(*printer));
}

} // namespace

Link read_link(const LinkFields& fields, std::optional<SharedFile> file) {
    Link link{.file = std::move(file)};
    for (const auto& [name, value] : fields) {
        if (name == "program") {
            link.header.program = value;
        } else if (name == "maze") {
            link.header.program = "mazed";
            link.file = {".DAT", maze_file_of(value)};
        } else {
            link.header.settings.emplace_back(name, value.empty() ? "yes" : value);
        }
    }
    return link;
}

LinkFields fields_of(Link& link) {
    LinkFields fields(link.header.settings.begin(), link.header.settings.end());
    if (!link.header.program.empty()) {
        fields.insert(fields.begin(), {"program", link.header.program});
    }
    if (maze::Maze maze; link.file && link.header.program == "mazed" &&
                         !failure_of([&] { maze = maze::read_maze(link.file->bytes); })) {
        fields.emplace_back("maze", digits_of(maze));
        link.file.reset();
    }
    return fields;
}

Link link_to(const ProgramSwitcher& switcher) {
    if (const auto* shown = switcher.desk().find<PrintoutMode>()) {
        return link_to_printout(shown->printer());
    }
    const Run* run = switcher.running();
    const RunConfig config = run != nullptr ? run->config() : switcher.config_again();
    Link link{run != nullptr ? run->header() : config.header(std::nullopt),
              run != nullptr ? run->shared_file() : std::nullopt};
    if (!link.file && run != nullptr && !run->printer().paper().pages.empty()) {
        return link_to_printout(run->printer());
    }
    const Disk& disk = *switcher.environment().disk;
    const std::string operand = config.given.operands.empty() ? "" : config.given.operands[0].text;
    if (!link.file && disk.exists(operand) && !operand.empty() && !is_sample(disk, operand)) {
        link.file = {extension_of(operand), disk.peek(operand, linked_file_limit)};
    }
    // The friend has neither these files nor this name.
    const Options options = config.program->options();
    std::erase_if(link.header.settings, [&](const auto& setting) {
        const auto& [name, value] = setting;
        const Option* option = find_option(options, name);
        if (option != nullptr && option->names_file != nullptr) {
            return !is_sample(disk, value);
        }
        return name == "player" || (name == "argument" && value != operand) ||
               (link.file &&
                (name == "argument" || name == "daily" || name == "file" || name == "notation"));
    });
    return link;
}

void follow(ProgramSwitcher& switcher, const Link& link) {
    if (link.header.program.empty()) {
        if (!link.file) {
            throw Error("it names no program, as #program=crypsrch would");
        }
        show_linked_printout(switcher, link.file->bytes);
        return;
    }
    const Program& program = program_named(link.header.program);
    RunConfig config = RunConfig(program, {}).with(link.header);
    for (const auto& [name, value] : link.header.settings) {
        if (name != "argument" && !config.given.options.contains(ascii_lower(name))) {
            throw Error("{} has no option \"{:.40}\" that a link can set", program.command, name);
        }
    }
    if (!link.file) {
        switcher.start(config, true);
        return;
    }
    const std::string extension = ascii_upper(link.file->extension);
    const Bytes& bytes = link.file->bytes;
    const FileKind& kind =
        kind_of({"link" + extension, bytes, {switcher.environment().decoder}},
                [](const FileKind& each) { return each.opening != Opening::None; });
    if (std::ranges::none_of(file_kinds(),
                             [&](const FileKind& each) {
                                 return has_extension(each.extensions, "link" + extension);
                             }) ||
        (kind.opening != Opening::Program && kind.opening != Opening::Basic &&
         kind.opening != Opening::Drive && kind.opening != Opening::WordList)) {
        throw Error("it carries a {:.10} file, which no program opens", extension);
    }
    const std::string name = keep_linked_file(*switcher.environment().disk, extension, bytes);
    Arguments arguments = config.given;
    arguments.operands = {switcher.environment().disk->path_of(name)};
    const Options options = program.options();
    const bool is_listing = find_option(options, "no-run") != nullptr;
    if (is_listing || (kind.program == program.command && kind.option == "edit")) {
        arguments.options[is_listing ? "no-run" : "edit"] = "yes";
    }
    switcher.start({program, arguments}, true);
    switcher.tell_later(
        is_listing ? fmt::format("The link's program is loaded, as {}. RUN starts it", name) : "");
}

} // namespace fanfold::desk
