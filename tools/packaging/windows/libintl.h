/* Gettext with no translations, for GLib. Compiled without `static inline`, it is the library. */
#pragma once

#define FORMAT(place) __attribute__((format_arg(place)))

FORMAT(1) static inline char* gettext(const char* text) {
    return (char*)text;
}
FORMAT(2) static inline char* dgettext(const char* domain, const char* text) {
    return (char*)text;
}
FORMAT(2) static inline char* dcgettext(const char* domain, const char* text, int category) {
    return (char*)text;
}
FORMAT(1) static inline char* ngettext(const char* one, const char* many, unsigned long count) {
    return (char*)(count == 1 ? one : many);
}
FORMAT(2)
static inline char* dngettext(const char* domain, const char* one, const char* many,
                              unsigned long count) {
    return ngettext(one, many, count);
}
static inline char* textdomain(const char* domain) {
    return (char*)"messages";
}
static inline char* bindtextdomain(const char* domain, const char* folder) {
    return (char*)folder;
}
static inline char* bind_textdomain_codeset(const char* domain, const char* name) {
    return (char*)name;
}

#undef FORMAT
