/* Gettext with no translations, for GLib. Compiled without `inline`, it is also the library. */
#pragma once

inline char* gettext(const char* text) { return (char*)text; }
inline char* dgettext(const char* domain, const char* text) { return (char*)text; }
inline char* dcgettext(const char* domain, const char* text, int category) { return (char*)text; }
inline char* ngettext(const char* one, const char* many, unsigned long count) {
    return (char*)(count == 1 ? one : many);
}
inline char* dngettext(const char* domain, const char* one, const char* many, unsigned long count) {
    return ngettext(one, many, count);
}
inline char* textdomain(const char* domain) { return (char*)"messages"; }
inline char* bindtextdomain(const char* domain, const char* folder) { return (char*)folder; }
inline char* bind_textdomain_codeset(const char* domain, const char* name) { return (char*)name; }
