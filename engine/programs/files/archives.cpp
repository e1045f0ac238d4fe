#include "engine/programs/files/archives.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/basic/zx81/text/program_file.hpp"
#include "engine/formats/atari/cassette.hpp"
#include "engine/formats/atari/dos2_disk.hpp"
#include "engine/formats/zip/zip.hpp"
#include "engine/programs/files/file_kinds.hpp"

#include <algorithm>

namespace fanfold {
namespace {

constexpr std::size_t max_members_named = 40;

/// Formats that archives serve, and that we do not read.
constexpr auto unread_formats = std::to_array<std::pair<std::string_view, std::string_view>>({
    {".t81", "EightyOne's T81 tape. EightyOne can save it as a .p or a .tzx"},
    {".z81", "an emulator's Z81 snapshot. SAVE its program there, as a .p"},
    {".o .80", "a ZX80's tape, and its BASIC is not the ZX81's"},
    {".dcm", "a DiskComm archive. An Atari emulator can save it as an .atr"},
    {".atx", "an ATX image of a protected disk. An Atari emulator can copy its files to an .atr"},
    {".xex .car", "an Atari's machine code, as an XEX or a cartridge, which needs an emulator"},
    {".7z .rar .gz .atz", "a 7-Zip, RAR or gzip archive. Unpack it first"},
});

Member member_holding(std::string name, Bytes bytes) {
    return {std::move(name), [bytes = std::move(bytes)](std::size_t) { return bytes; }};
}

/// Null unless a file of this name has others inside.
const FileKind* archive_kind(const std::string& name) {
    const auto found = std::ranges::find_if(file_kinds(), [&](const FileKind& kind) {
        return kind.members != nullptr && kind.is_named(name);
    });
    return found != file_kinds().end() ? &*found : nullptr;
}

std::vector<std::string> names_in(const Disk& files, const std::string& path) {
    const FileKind* kind = archive_kind(path);
    if (kind == nullptr) {
        throw Error("{}: --file chooses from a disk, a tape or a ZIP, and this is none of those",
                    path);
    }
    const Bytes bytes = files.require(path, size_limit_for(path));
    std::vector<std::string> names;
    for (const Member& member :
         with_error_context(path, [&] { return kind->members(path, bytes); })) {
        names.push_back(member.name);
    }
    return names;
}

/// By its whole name, without its folder, without its extension too, or else by its number.
std::optional<std::size_t> index_of(std::span<const std::string> names, const std::string& choice) {
    for (int looseness = 0; looseness < 3; ++looseness) {
        std::vector<std::size_t> found;
        for (std::size_t index = 0; index < names.size(); ++index) {
            const std::string name = looseness == 0 ? names[index] : file_name_of(names[index]);
            found.insert(
                found.end(),
                equal_ignoring_case(looseness == 2 ? without_extension(name) : name, choice) ? 1
                                                                                             : 0,
                index);
        }
        if (!found.empty()) {
            return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
        }
    }
    const std::int64_t number = parse_integer(choice).value_or(0);
    return number >= 1 && number <= std::ssize(names) ? std::optional<std::size_t>(number - 1)
                                                      : std::nullopt;
}

/// Notes and pictures come with a program.
std::optional<std::size_t> only_one_that_matters(std::span<const std::string> names) {
    const auto matters = [](const std::string& name) {
        return !has_extension("- .txt .md .nfo .diz .doc .pdf .htm .html .png .jpg .gif", name);
    };
    if (std::ranges::count_if(names, matters) == 1) {
        return std::ranges::find_if(names, matters) - names.begin();
    }
    return names.size() == 1 ? std::optional<std::size_t>(0) : std::nullopt;
}

std::string offer_of(std::span<const std::string> names) {
    return fmt::format("it holds {}{}{}", counted(names.size(), "file"), names.empty() ? "" : ": ",
                       join_first(names, max_members_named));
}

} // namespace

std::vector<Member> members_of_zip(const std::string& /*name*/, const Bytes& bytes) {
    std::vector<Member> members;
    for (const zip::Entry& entry : zip::files_in(bytes)) {
        members.push_back({entry.name, [&bytes, entry](std::size_t limit) {
                               return zip::extract(bytes, entry, limit);
                           }});
    }
    return members;
}

std::vector<Member> members_of_atari_disk(const std::string& /*name*/, const Bytes& bytes) {
    std::vector<Member> members;
    for (const std::string& name : atari::Dos2Disk(bytes).names()) {
        members.push_back(
            {name, [&bytes, name](std::size_t) { return atari::Dos2Disk(bytes).read(name); }});
    }
    return members;
}

std::vector<Member> members_of_atari_tape(const std::string& /*name*/, const Bytes& bytes) {
    std::vector<Member> members;
    for (Bytes& file : atari::files_on_tape(bytes)) {
        members.push_back(
            member_holding(fmt::format("{}.cas", members.size() + 1), std::move(file)));
    }
    return members;
}

std::vector<Member> members_of_zx81_tape(const std::string& name, const Bytes& bytes) {
    std::vector<Member> members;
    for (const zx81::TapeProgram& program : zx81::programs_on_tape(name, bytes)) {
        std::string label = zx81::name_of(program);
        std::ranges::replace(label, '/', '-');
        const bool is_taken = std::ranges::count(members, label + ".p81", &Member::name) > 0;
        label += is_taken ? fmt::format(" ({})", members.size() + 1) : "";
        members.push_back(member_holding(label + ".p81", program.signal()));
    }
    return members;
}

std::string ArchiveFiles::archive_on_way_to(std::string_view name) const {
    for (std::size_t end = 0; (end = name.find_first_of(path_separators, end + 1)) != name.npos;) {
        // A folder may be named like an archive, but cannot be read.
        if (std::string start(name.substr(0, end));
            archive_kind(start) != nullptr &&
            !failure_of([&] { real_->peek(start, size_limit_for(start)); })) {
            return start;
        }
    }
    return "";
}

std::optional<Bytes> ArchiveFiles::unpack(std::string_view name,
                                          std::optional<std::size_t> limit) const {
    std::string path = archive_on_way_to(name);
    Bytes bytes = real_->require(path, size_limit_for(path));
    while (path.size() < name.size()) {
        const FileKind* kind = archive_kind(path);
        const std::vector<Member> members = with_error_context(path, [&] {
            return kind != nullptr ? kind->members(path, bytes) : std::vector<Member>();
        });
        std::string rest = std::string(name.substr(path.size() + 1)) + '/';
        std::ranges::replace(rest, '\\', '/');
        const auto found = std::ranges::find_if(
            members, [&](const Member& member) { return rest.starts_with(member.name + '/'); });
        if (found == members.end()) {
            return std::nullopt;
        }
        path += '/' + found->name;
        const std::optional<std::size_t> max =
            path.size() < name.size() ? size_limit_for(path) : limit;
        bytes = max ? with_error_context(path, [&] { return found->read(*max); }) : "";
    }
    return bytes;
}

std::optional<Bytes> ArchiveFiles::read(std::string_view name, std::size_t limit) const {
    return is_packed(name) ? unpack(name, limit) : real_->read(name, limit);
}

Bytes ArchiveFiles::peek(std::string_view name, std::size_t limit) const {
    return is_packed(name) ? require(name, limit) : real_->peek(name, limit);
}

bool ArchiveFiles::exists(std::string_view name) const {
    return is_packed(name) ? unpack(name, std::nullopt).has_value() : real_->exists(name);
}

Disk& ArchiveFiles::real_for(std::string_view name) const {
    if (is_packed(name)) {
        throw Error("{}: cannot be changed while it is inside {}", name,
                    file_name_of(archive_on_way_to(name)));
    }
    return *real_;
}

Selection select_file(const Disk& files, const std::string& path,
                      const std::optional<std::string>& choice) {
    for (const auto& [extensions, what] : unread_formats) {
        if (has_extension(extensions, path)) {
            throw Error("{}: Fanfold does not read this format: it is {}", path, what);
        }
    }
    const bool is_zip = file_kind(Kind::Zip).is_named(path);
    if (!is_zip && !choice) {
        return {path, path};
    }
    const std::vector<std::string> names = names_in(files, path);
    const std::optional<std::size_t> sole = is_zip ? only_one_that_matters(names) : std::nullopt;
    // A number counts in the tape or disk that a ZIP only wraps.
    const bool is_wrapped =
        sole && archive_kind(names[*sole]) != nullptr && choice && parse_integer(*choice);
    if (const auto index = choice && !is_wrapped ? index_of(names, *choice) : std::nullopt) {
        const std::string member = path + '/' + names[*index];
        return is_zip ? select_file(files, member, std::nullopt) : Selection{member, path, *index};
    }
    // A ZIP can be made to hold itself, so one inside another must be asked for.
    if (sole && (!choice || archive_kind(names[*sole]) != nullptr) &&
        !file_kind(Kind::Zip).is_named(names[*sole])) {
        return select_file(files, path + '/' + names[*sole], choice);
    }
    if (choice) {
        throw Error("{}: --file {} is not just one of its files; {}", path, *choice,
                    offer_of(names));
    }
    return {path, path};
}

Selection select_one_file(const Disk& files, const std::string& path,
                          const std::optional<std::string>& choice) {
    Selection selection = select_file(files, path, choice);
    if (file_kind(Kind::Zip).is_named(selection.path)) {
        throw Error("{}: choose with --file; {}", selection.path,
                    offer_of(names_in(files, selection.path)));
    }
    return selection;
}

} // namespace fanfold
