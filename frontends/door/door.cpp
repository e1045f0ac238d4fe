#include "frontends/door/door.hpp"

#include "engine/base/assets.hpp"
#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/devices/scripted_host.hpp"
#include "engine/formats/maze/welcome_file.hpp"
#include "engine/programs/mazed/mazed.hpp"
#include "engine/programs/mazed/score_pages.hpp"
#include "engine/programs/mazed/shelf.hpp"
#include "frontends/door/bulletin.hpp"
#include "frontends/door/caller.hpp"
#include "frontends/door/door_host.hpp"
#include "frontends/door/handshake.hpp"
#include "frontends/door/redaction.hpp"
#include "frontends/system/files/folder_disk.hpp"
#include "frontends/system/files/host_clock.hpp"
#include "frontends/system/files/log_file.hpp"
#include "frontends/system/files/output_file.hpp"
#include "frontends/system/files/user_folders.hpp"

namespace fanfold::door {
namespace {

/// The other programs' samples have no place on a board.
constexpr std::string_view maze_sample_prefix = "MAZE#";

std::optional<int> socket_of(const DoorRequest& options, const std::optional<Caller>& caller) {
    if (options.socket && !is_socket(*options.socket)) {
        throw Error("--socket {}: that descriptor is not an open socket", *options.socket);
    }
    if (!options.socket && caller && caller->telnet && caller->handle > StandardError &&
        is_socket(*caller->handle)) {
        return caller->handle;
    }
    return options.socket;
}

Limits limits_of(const DoorRequest& options, const std::optional<Caller>& caller) {
    const auto allowed =
        caller ? std::min(caller->time_left, options.time_limit) : options.time_limit;
    const bool is_timed = caller || allowed != default_time_limit;
    return {options.idle_limit, Clock::now() + allowed, is_timed && !options.strict};
}

/// The options overrule the drop file, and that the terminal's own word.
Abilities abilities_for(const DoorRequest& options, const std::optional<Caller>& caller,
                        const std::optional<Telnet>& telnet) {
    Abilities abilities{caller ? ansi::Charset::Ibm437 : ansi::Charset::Utf8};
    if (telnet) {
        abilities = abilities_of(telnet->terminal_type().value_or(""));
    }
    if (options.no_ansi || (caller && !caller->ansi)) {
        abilities = {ansi::Charset::Ascii, false};
    }
    abilities.charset = options.charset.value_or(abilities.charset);
    return abilities;
}

/// A sysop is likely to make the folder first, and then it has had no samples.
void stock_with_mazes(const std::filesystem::path& folder) {
    FolderDisk disk(folder);
    const auto stock = [&disk] {
        for (const Asset& sample : assets_in("disk")) {
            if (sample.name.starts_with(maze_sample_prefix) && !disk.exists(sample.name)) {
                disk.write(sample.name, sample.bytes);
            }
        }
    };
    if (mazed::mazes_on(disk).empty()) {
        disk.with_lock("samples", stock);
    }
}

/// A maze that is named by its path needs no disk, and a service's account may have no home.
std::filesystem::path disk_folder_for(const DoorRequest& options) {
    const bool by_path =
        !options.game.operands.empty() && HostFiles().exists(options.game.operand().text);
    if (by_path && !options.game.rules.plays_a_day) {
        return ".";
    }
    std::filesystem::path folder = prepare_disk_folder(options.disk, maze_sample_prefix);
    stock_with_mazes(folder);
    return folder;
}

/// A file that is wrong is refused before the caller sees anything.
void read_house_rules(DoorRequest& options) {
    mazed::HouseRules& rules = options.game.rules;
    if (!options.welcome.empty()) {
        const Bytes bytes = HostFiles().require(options.welcome, maze::welcome_file_limit);
        rules.welcome =
            with_error_context(options.welcome, [&] { return maze::read_welcome(bytes); });
    }
    if (!options.log.empty()) {
        append_line(options.log, "");
        rules.log = [path = options.log](std::string_view line) { append_line(path, line); };
    }
}

Environment board_environment(const DoorRequest& options) {
    return {.disk = std::make_shared<FolderDisk>(disk_folder_for(options)),
            .files = std::make_shared<HostFiles>(),
            .clock = std::make_shared<HostClock>(),
            .secret_seed = secret_seed};
}

} // namespace

void serve(DoorRequest& options) {
    std::optional<Caller> caller;
    if (!options.drop_file.empty()) {
        caller = load_caller(options.drop_file);
        mazed::PlayOptions& chosen = options.game.chosen;
        chosen.player = chosen.player.empty() ? caller->alias : chosen.player;
        chosen.mono |= caller->mono;
    }
    const std::optional<int> socket = socket_of(options, caller);
    const Environment board = board_environment(options);
    read_house_rules(options);

    CallerLine line(socket.value_or(StandardInput), socket.value_or(StandardOutput), options.baud);
    std::optional<Telnet> telnet;
    if (options.telnet || socket) {
        telnet.emplace(options.telnet ? Telnet::Role::Server : Telnet::Role::Listener);
    }
    Bytes typed_ahead = options.telnet ? await_terminal_type(line, *telnet) : "";
    Abilities abilities = abilities_for(options, caller, telnet);
    if (options.telnet && !options.charset && abilities.ansi &&
        abilities.charset != ansi::Charset::Utf8 && speaks_utf8(line, *telnet, typed_ahead)) {
        abilities.charset = ansi::Charset::Utf8;
    }
    DoorHost host(line, telnet ? &*telnet : nullptr, abilities, limits_of(options, caller),
                  typed_ahead);
    if (socket ? is_same_file(*socket, StandardError) : caller_may_read_errors(options)) {
        host.mute_notices();
    }

    Printer printer;
    const std::uint32_t seed = options.seed.value_or(seed_from_clock());
    Session session{host, board, printer, [seed] { return seed; }, options.strict};
    options.game.load(session);
    try {
        options.game.run(session);
    } catch (const EndOfInput&) {
        // Hanging up is a caller's usual way to leave.
    }
}

void write_bulletin(const DoorRequest& options) {
    const std::string extension = extension_of(options.bulletin);
    const bool is_ansi = extension == ".ans";
    if (!is_ansi && extension != ".txt" && extension != ".asc" && options.bulletin != "-") {
        throw UsageError("--bulletin {}: the name must end in .ans, .txt or .asc",
                         options.bulletin);
    }
    if (!options.game.operands.empty()) {
        throw UsageError("--bulletin takes no maze: it lists all that are on the disk");
    }
    const Environment board = board_environment(options);
    ScriptedHost nobody({}, {});
    Printer printer;
    Session session{nobody, board, printer, {}, options.strict};
    const ansi::Charset default_charset = is_ansi ? ansi::Charset::Ibm437 : ansi::Charset::Ascii;
    write_file(options.bulletin, bulletin_of(mazed::bulletin_pages(session),
                                             {options.charset.value_or(default_charset), is_ansi}));
}

} // namespace fanfold::door
