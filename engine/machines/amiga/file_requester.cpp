#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/machines/amiga/drawing.hpp"
#include "engine/machines/amiga/requester.hpp"
#include "engine/machines/amiga/requesters.hpp"
#include "engine/machines/amiga/scroll_bar.hpp"

namespace fanfold::amiga {
namespace {

constexpr Size file_body{42, 17};
constexpr Rect list_place{0, 0, 39, 10};
constexpr Rect bar_place{40, 0, 2, 10};
constexpr Rect drawer_place{7, 12, 35, 1};
constexpr Rect file_place{7, 15, 35, 1};
constexpr std::size_t longest_name = 255;

enum Field : std::size_t { File, Drawer };
enum Button { Ok, Parent, Cancel };

/// A path as its drawer and its last part.
std::pair<std::string, std::string> split_path(std::string_view path) {
    const std::size_t slash = path.find_last_of(path_separators);
    if (slash == std::string_view::npos) {
        return {"", std::string(path)};
    }
    return {std::string(path.substr(0, std::max<std::size_t>(slash, 1))),
            std::string(path.substr(slash + 1))};
}

class FileRequester : public Requester {
public:
    FileRequester(Intuition& intuition, std::string title, const Disk& disk,
                  std::string_view offered, const FileFilter& is_listed)
        : Requester(intuition, std::move(title), file_body, {"Ok", "Parent", "Cancel"}),
          disk_(disk), is_listed_(is_listed), bar_(intuition, ScrollBar::Axis::Down) {
        const auto [drawer, file] = split_path(offered);
        add_field("File", file_place, longest_name, file);
        add_field("Drawer", drawer_place, longest_name, drawer);
        show_drawer(drawer);
    }

    std::string path() const {
        const std::string drawer = field_text(Drawer);
        std::string file(trim(field_text(File)));
        if (drawer.empty() || file.starts_with('/') || file.find(":\\") == 1 ||
            file.find(":/") == 1) {
            return file;
        }
        return drawer + (drawer.ends_with('/') ? "" : "/") + file;
    }

private:
    void show_drawer(const std::string& drawer) {
        offer(Drawer, drawer);
        set_focus(File);
        entries_.clear();
        trouble_.clear();
        bar_.scroll_to(0);
        try {
            entries_ = disk_.list(drawer);
        } catch (const Error& error) {
            trouble_ = wrap(error.what(), list_place.width);
        }
        std::erase_if(entries_, [&](const DiskEntry& entry) {
            try {
                return !entry.is_folder &&
                       !is_listed_(drawer.empty() ? entry.name : drawer + '/' + entry.name);
            } catch (const Error&) {
                return true;
            }
        });
    }

    /// The entry that the File field names, or -1.
    int selected() const {
        const auto found = std::ranges::find(entries_, field_text(File), &DiskEntry::name);
        return found == entries_.end() ? -1 : static_cast<int>(found - entries_.begin());
    }

    void select(int index) {
        if (!entries_.empty()) {
            index = std::clamp(index, 0, static_cast<int>(entries_.size()) - 1);
            offer(File, entries_[index].name);
            set_focus(File);
            bar_.reveal(index);
        }
    }

    void draw_contents(bool active) override {
        Requester::draw_contents(active);
        const Rect list = in_body(list_place);
        bar_.lay_out(in_body(bar_place), static_cast<int>(entries_.size()), list.height);
        draw_box(in_body({0, 0, file_body.width, list.height}), Decor::Box::List);
        bar_.draw(false);
        const int chosen = selected();
        for (int row = 0; row < list.height; ++row) {
            const Rect line{list.x, list.y + row, list.width, 1};
            if (const int index = bar_.first() + row; index < std::ssize(entries_)) {
                const DiskEntry& entry = entries_[index];
                const Style style = entry.is_folder ? look().drawer : look().mode.plain;
                draw_text(screen(), line, ' ' + entry.name + (entry.is_folder ? " (dir)" : ""),
                          index == chosen ? look().selected : style);
            } else if (row < std::ssize(trouble_)) {
                draw_text(screen(), line, trouble_[row], look().accent);
            }
        }
    }

    void handle(const Event& event) override {
        const Rect list = in_body(list_place);
        if (event.key == key::left_press && list.contains(event.cell)) {
            click(bar_.first() + event.cell.y - list.y);
        } else if (event.key == key::up || event.key == key::down) {
            select(selected() + (event.key == key::up ? -1 : 1));
        } else if (event.key == key::page_up || event.key == key::page_down) {
            select(selected() + (event.key == key::page_up ? -list.height : list.height));
        } else if (event.key == key::enter && focus() == Drawer) {
            show_drawer(field_text(Drawer));
        } else if (!bar_.take(event)) {
            Requester::handle(event);
        }
    }

    /// One click enters a drawer. A file takes two, however far apart: there is no clock here.
    void click(int index) {
        if (index < std::ssize(entries_)) {
            const bool again = index == selected() && index == clicked_;
            clicked_ = index;
            select(index);
            if (again || entries_[index].is_folder) {
                on_button(Ok);
            }
        }
    }

    void on_button(int button) override {
        if (button == Parent) {
            show_drawer(split_path(field_text(Drawer)).first);
        } else if (button == Ok && selected() >= 0 && entries_[selected()].is_folder) {
            show_drawer(path());
            offer(File, "");
        } else if (button == Ok && trim(field_text(File)).empty()) {
            intuition().play(Sound::Beep);
        } else {
            Requester::on_button(button);
        }
    }

    const Disk& disk_;
    const FileFilter& is_listed_;
    ScrollBar bar_;
    std::vector<DiskEntry> entries_;
    std::vector<std::string> trouble_; ///< Why the drawer cannot be listed.
    int clicked_ = -1;
};

} // namespace

std::optional<std::string> request_file(Intuition& intuition, std::string title, const Disk& disk,
                                        std::string_view offered, const FileFilter& is_listed) {
    FileRequester requester(intuition, std::move(title), disk, offered, is_listed);
    if (requester.wait_for_answer() != Ok) {
        return std::nullopt;
    }
    return requester.path();
}

} // namespace fanfold::amiga
