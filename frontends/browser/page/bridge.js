// The functions of frontends/browser/page.hpp, for Emscripten's linker. Each turns addresses into
// values, and passes them to the page.
/* global addToLibrary, Asyncify, HEAP32, HEAPF32, HEAPU32, HEAPU8, Module, UTF8ToString */

addToLibrary({
    page_next_input__async: true,
    /** @param {number} milliseconds @param {number} fields */
    page_next_input: (milliseconds, fields) =>
        Asyncify.handleSleep((wake) => {
            Module.page.nextInput(milliseconds, (input) => {
                const values = [input?.kind, input?.key, input?.flags, input?.x, input?.y];
                HEAP32.set(
                    values.map((value) => value ?? 0),
                    fields / 4,
                );
                Module.reply = new TextEncoder().encode(input?.text ?? "");
                wake(Module.reply.length);
            });
        }),

    page_lock__async: true,
    /** @param {number} name @param {number} length @param {number} waits */
    page_lock: (name, length, waits) =>
        Asyncify.handleSleep((wake) => {
            Module.page.lock(UTF8ToString(name, length), waits !== 0, (got) => wake(got ? 1 : 0));
        }),

    /** @param {number} name @param {number} length */
    page_unlock: (name, length) => Module.page.unlock(UTF8ToString(name, length)),

    page_drives: () => {
        Module.reply = new TextEncoder().encode(Module.page.drives());
        return Module.reply.length;
    },

    /** @param {number} to */
    page_take_reply: (to) => HEAPU8.set(Module.reply, to),

    /** @param {number} size */
    page_frame_size: (size) => HEAP32.set(Module.page.frameSize(), size / 4),

    /** @param {number} pixels @param {number} width @param {number} part */
    page_paint: (pixels, width, part) =>
        Module.page.paint(HEAPU32.subarray(pixels / 4), width, [
            ...HEAP32.subarray(part / 4, part / 4 + 4),
        ]),

    /** @param {number} subject @param {number} length @param {number} bytes @param {number} size */
    page_tell: (subject, length, bytes, size) =>
        Module.page.tell(UTF8ToString(subject, length), HEAPU8.slice(bytes, bytes + size)),

    /** @param {number} name @param {number} length @param {number} bytes @param {number} size */
    page_download: (name, length, bytes, size) =>
        Module.page.download(UTF8ToString(name, length), HEAPU8.slice(bytes, bytes + size)),

    /** @param {number} pixels @param {number} width @param {number} height */
    page_encode_png: (pixels, width, height) => {
        const values = HEAPU32.subarray(pixels / 4, pixels / 4 + width * height);
        Module.reply = Module.page.encodePng(values, width);
        return Module.reply.length;
    },

    /** @param {number} html @param {number} size */
    page_parse_html: (html, size) => {
        const text = new TextDecoder().decode(HEAPU8.subarray(html, html + size));
        Module.reply = new TextEncoder().encode(Module.page.parseHtml(text));
        return Module.reply.length;
    },

    page_decode_sound__async: true,
    /** @param {number} bytes @param {number} size @param {number} layout */
    page_decode_sound: (bytes, size, layout) =>
        Asyncify.handleSleep((wake) => {
            Module.page.decodeSound(HEAPU8.slice(bytes, bytes + size)).then((sound) => {
                Module.sound = sound;
                if (sound) {
                    HEAP32.set(
                        [sound.sampleRate, sound.numberOfChannels, sound.length],
                        layout / 4,
                    );
                }
                wake(sound ? 1 : 0);
            });
        }),

    /** @param {number} channel @param {number} first @param {number} to @param {number} count */
    page_copy_sound: (channel, first, to, count) =>
        Module.sound?.copyFromChannel(HEAPF32.subarray(to / 4, to / 4 + count), channel, first),
});
