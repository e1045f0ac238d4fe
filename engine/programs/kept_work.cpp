#include "engine/programs/kept_work.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/devices/disk_files.hpp"

#include <algorithm>
#include <utility>

namespace fanfold {
namespace {

constexpr std::string_view note_stem = ".kept-";
constexpr std::string_view note_signature = "Fanfold kept work, version 1\n";

using NoteFields = std::map<std::string, std::string>;

std::string on_one_line(std::string_view text) {
    return printable(join(split_lines(text), " "));
}

std::string take_field(NoteFields& fields, const std::string& name) {
    const auto field = fields.extract(name);
    return field ? field.mapped() : "";
}

bool is_plain_extension(std::string_view text) {
    return text.starts_with('.') && std::ranges::all_of(text.substr(1), is_capital);
}

} // namespace

std::string Work::detail(const std::string& name) const {
    const auto found = details.find(name);
    return found == details.end() ? "" : found->second;
}

int Work::number(const std::string& name, int min, int max) const {
    return static_cast<int>(
        std::clamp<std::int64_t>(parse_integer(detail(name)).value_or(max), min, max));
}

std::vector<KeptWork> KeptWork::find(Disk& disk, Disk* spare) {
    std::vector<KeptWork> all;
    for (Disk* home : {&disk, spare}) {
        for (const DiskEntry& entry :
             home != nullptr ? home->list_all("") : std::vector<DiskEntry>()) {
            if (!ascii_lower(entry.name).starts_with(note_stem)) {
                continue;
            }
            KeptWork kept(disk, spare);
            kept.home_ = home;
            kept.note_ = entry.name;
            if (failure_of([&] { kept.take_in_hand(); })) {
                continue;
            }
            if (kept.file_.empty()) {
                // On a full disk, the note alone will do.
                failure_of([&] { kept.put_away(true); });
            }
            kept.lock_.reset();
            all.push_back(std::move(kept));
        }
        if (spare != nullptr && spare->path_of("") == disk.path_of("")) {
            break;
        }
    }
    return all;
}

void KeptWork::take_in_hand() {
    const Work before = work;
    lock_ = home_->try_lock(note_);
    if (!lock_ || !read_note() || (!before.program.empty() && work != before)) {
        lock_.reset();
        throw Error("That work is no longer there: another window may have gone on with it");
    }
}

void KeptWork::write_note() {
    on_either_disk([this](Disk& target) { write_note_on(target, ""); });
}

void KeptWork::put_away(bool with_note) {
    on_either_disk([&](Disk& target) {
        std::string file;
        // At a logout, every window puts its work away at the same moment.
        target.with_lock(rescue_stem, [&] {
            file = target.unused_name(rescue_stem, work.extension);
            target.write(file, work.bytes);
        });
        if (!with_note || failure_of([&] { write_note_on(target, file); })) {
            remove();
        }
        home_ = &target;
        file_ = file;
    });
}

void KeptWork::remove_note() {
    if (!note_.empty()) {
        home_->remove(std::exchange(note_, ""));
        lock_.reset();
    }
}

void KeptWork::remove() {
    remove_note();
    remove_file();
}

void KeptWork::on_either_disk(const std::function<void(Disk&)>& write) {
    const std::optional<std::string> refusal = failure_of([&] { write(*disk_); });
    if (refusal && (spare_ == nullptr || failure_of([&] { write(*spare_); }))) {
        throw Error("{}", *refusal);
    }
}

/// Nothing old goes until the new note is whole.
void KeptWork::write_note_on(Disk& target, const std::string& file) {
    std::string note = home_ == &target ? note_ : "";
    std::shared_ptr<void> lock = note.empty() ? nullptr : lock_;
    for (int number = 1; !lock; ++number) {
        note = fmt::format("{}{}", note_stem, number);
        lock = target.exists(note) ? nullptr : target.try_lock(note);
        // Another run may have come and gone between the look and the lock.
        lock = target.exists(note) ? nullptr : lock;
    }
    NoteFields fields = work.details;
    fields["program"] = work.program;
    fields["what"] = work.what;
    fields["extension"] = work.extension;
    fields["kept in"] = file;
    fields["for disk"] = &target == disk_ ? "" : disk_->path_of("");
    Bytes text(note_signature);
    for (const auto& [name, value] : fields) {
        text += value.empty() ? "" : fmt::format("{}: {}\n", name, on_one_line(value));
    }
    target.write_private(note, text + '\n' + work.bytes);
    if (home_ != &target) {
        remove_note();
    }
    remove_file();
    home_ = &target;
    note_ = note;
    lock_ = lock;
}

/// False if it is not this disk's, or is of no more use.
bool KeptWork::read_note() {
    const Bytes bytes = home_->peek(note_, Disk::backup_limit);
    const std::size_t end = bytes.find("\n\n");
    if (bytes.empty()) {
        remove_note();
    }
    if (!bytes.starts_with(note_signature) || end == bytes.npos) {
        return false;
    }
    NoteFields fields;
    for (const std::string& line : split_lines(bytes.substr(0, end))) {
        if (const std::size_t colon = line.find(": "); colon != line.npos) {
            fields[line.substr(0, colon)] = on_one_line(line.substr(colon + 2));
        }
    }
    // As in writing, or the work would seem to change when its note is written again.
    std::erase_if(fields, [](const auto& field) { return field.second.empty(); });
    const std::string owner = take_field(fields, "for disk");
    file_ = take_field(fields, "kept in");
    work = {take_field(fields, "program"), take_field(fields, "what"),
            take_field(fields, "extension"), bytes.substr(end + 2)};
    work.details = std::move(fields);
    if ((home_ != disk_ && owner != on_one_line(disk_->path_of(""))) ||
        !is_plain_extension(work.extension)) {
        return false;
    }
    // The user has deleted the file, or made it their own.
    if (!file_.empty() && !(is_rescue_name(file_) && home_->holds(file_, work.bytes))) {
        remove_note();
        return false;
    }
    put_away_bytes_ = work.bytes;
    return true;
}

void KeptWork::remove_file() {
    if (const std::string file = std::exchange(file_, "");
        !file.empty() && home_->holds(file, put_away_bytes_)) {
        home_->remove(file);
    }
}

} // namespace fanfold
