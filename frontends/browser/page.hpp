#pragma once

#include "engine/base/bytes.hpp"
#include "engine/devices/screen.hpp"

// All that the page does for Fanfold. page/bridge.js defines these functions.
namespace fanfold::browser {

enum class InputKind { None, Key, Mouse, Paste, Drop, Redraw, Close, Request, PointerLeft, Pad };

namespace flag {
constexpr int ctrl = 1;
constexpr int alt = 2;
constexpr int shift = 4;
constexpr int held = 8;
constexpr int pressed = 16;
constexpr int released = 32;
} // namespace flag

struct PageInput {
    InputKind kind;
    char32_t key;
    int flags;
    Point pixel;
};

struct PageRoom {
    Size frame;
    int density;
    int is_small;
    int has_touch_keys;
    int prefers_reduced_motion;
};

struct SoundLayout {
    int rate;
    int channels;
    int frames;
};

// Those that return a size leave a reply of that many bytes.
extern "C" {
/// Fanfold is suspended only here, for a lock, and while a sound is decoded.
std::size_t page_next_input(int milliseconds, PageInput* input);
/// Then brings in what other tabs have stored. False if this tab has the lock already, or if
/// another has and `waits` is false. A closing page cannot wait, so it is told true at once.
bool page_lock(const char* name, std::size_t length, bool waits);
/// Returns at once. The lock goes when this tab's files are stored.
void page_unlock(const char* name, std::size_t length);
/// The reply is what this tab last told of "drives", before any reload.
std::size_t page_drives();
void page_take_reply(char* to);
void page_frame_size(PageRoom* room);
void page_paint(const Rgb* pixels, int width, const Rect* part);
void page_tell(const char* subject, std::size_t length, const char* text, std::size_t size);
void page_download(const char* name, std::size_t length, const char* bytes, std::size_t size);
std::size_t page_encode_png(const Rgb* pixels, int width, int height);
/// The reply is JSON: each node is its tag, its text and its children.
std::size_t page_parse_html(const char* html, std::size_t size);
bool page_decode_sound(const char* bytes, std::size_t size, SoundLayout* layout);
/// From the sound last decoded.
void page_copy_sound(int channel, int first, float* to, int count);
}

inline Bytes reply_of(std::size_t size) {
    Bytes reply(size, '\0');
    page_take_reply(reply.data());
    return reply;
}

/// The subjects are those of the table in page/start.js.
inline void tell_page(std::string_view subject, std::string_view text = "") {
    page_tell(subject.data(), subject.size(), text.data(), text.size());
}

inline void download(std::string_view name, ByteView bytes) {
    page_download(name.data(), name.size(), bytes.data(), bytes.size());
}

} // namespace fanfold::browser
