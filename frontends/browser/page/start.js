// Puts the page's parts together, and starts Fanfold.
/* global byId, createFanfold, download, FilePanel, fromBase64, InputKind, Inputs,
   listenToGamepads, listenToKeys, listenToPointer, Loudspeaker, Picture, readLink, TabLocks,
   TouchKeys, writeLink */

/** The module is in the page, gzipped, since a double-clicked file can fetch nothing. */
function unpackModule() {
    const packed = new Blob([fromBase64(byId("module", HTMLScriptElement).text)]);
    return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** A template's contents load nothing and run nothing. @param {string} html */
function parseHtml(html) {
    /** @param {Node} node @returns {unknown[]} */
    const copyOf = (node) =>
        node instanceof Element
            ? [node.localName, node.getAttribute("alt") ?? "", [...node.childNodes].map(copyOf)]
            : ["", node instanceof Text ? node.data : "", []];
    const holder = document.createElement("template").content.ownerDocument.createElement("div");
    holder.innerHTML = html;
    return JSON.stringify(copyOf(holder));
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
function decodeSound(bytes) {
    return new OfflineAudioContext(1, 1, Loudspeaker.RATE)
        .decodeAudioData(bytes.buffer)
        .catch(() => null);
}

/**
 * For what the browser will not copy or paste by itself.
 * @param {string} heading @param {string} text @param {(typed: string) => void} [take]
 */
function showText(heading, text, take) {
    const dialog = byId("text", HTMLDialogElement);
    const field = byId("text-field", HTMLTextAreaElement);
    byId("text-heading", HTMLElement).textContent = heading;
    field.value = text;
    dialog.onclose = () => take?.(field.value);
    const copy = byId("copy", HTMLElement);
    copy.hidden = !!take;
    copy.textContent = "Copy";
    copy.onclick = () => {
        field.select();
        // Unlike navigator.clipboard, this works on a page that came over plain HTTP.
        copy.textContent = document.execCommand("copy") ? "Copied" : "Copy it by hand";
    };
    dialog.showModal();
    field.select();
}

/** @param {Inputs} inputs @param {Record<string, () => void>} actions @param {HTMLElement} field */
function connectButtons(inputs, actions, field) {
    const more = byId("more", HTMLDetailsElement);
    for (const button of document.querySelectorAll("header button")) {
        const { key, act = "" } = /** @type {HTMLElement} */ (button).dataset;
        button.addEventListener("click", () => {
            more.open = false;
            field.focus();
            if (key) {
                inputs.press(key);
            } else {
                actions[act]();
            }
        });
    }
    for (const dialog of document.querySelectorAll("dialog")) {
        dialog.addEventListener("close", () => field.focus());
    }
    const returnKeys = () => {
        more.open = false;
        field.focus({ preventScroll: true });
    };
    // Whatever else is clicked, the keys go on to the machine.
    addEventListener("click", ({ target, detail }) => {
        if (!(target instanceof Element) || document.querySelector("dialog[open]")) {
            return;
        }
        if (!target.closest("#more")) {
            returnKeys();
        } else if (detail > 0) {
            field.focus({ preventScroll: true });
        }
    });
    addEventListener(
        "keydown",
        (event) => {
            if (event.key === "Escape" && more.open) {
                event.stopPropagation();
                returnKeys();
            }
        },
        { capture: true },
    );
}

/** What is in this tab's drives outlasts a reload. @param {string} [drives] New contents. */
function rememberedDrives(drives) {
    try {
        if (drives) {
            sessionStorage.setItem("fanfold drives", drives);
        }
        return sessionStorage.getItem("fanfold drives") ?? "";
    } catch {
        return ""; // Then the database was refused as well, and that is told.
    }
}

async function start() {
    const canvas = byId("screen", HTMLCanvasElement);
    const field = byId("keys", HTMLTextAreaElement);
    const keyArea = byId("touch-keys", HTMLElement);
    const inputs = new Inputs();
    const redraw = () => inputs.add({ kind: InputKind.redraw });
    keyArea.hidden = !matchMedia("(pointer: coarse)").matches;
    const picture = new Picture(canvas, redraw);
    const touchKeys = new TouchKeys(keyArea, inputs);
    const say = (/** @type {string} */ news) =>
        inputs.add({ kind: InputKind.request, text: `say ${news}` });
    const paste = (/** @type {string} */ text) => inputs.add({ kind: InputKind.paste, text });
    const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
    let machine = "";
    let usesMouse = false;

    /** @type {Record<string, (text: string, bytes: Uint8Array<ArrayBuffer>) => unknown>} */
    const subjects = {
        title: (text) => {
            document.title = text;
            document.getElementById("loading")?.remove();
        },
        screen: (text) => (byId("screen-text", HTMLElement).textContent = text),
        status: (text) => (byId("status", HTMLElement).textContent = text),
        machine: (text) => touchKeys.show((machine = text)),
        finger: (text) => (usesMouse = text === "mouse"),
        pointer: (text) => canvas.classList.toggle("own-pointer", text === "own"),
        "zx81 keys": (text) => touchKeys.learnZx81(JSON.parse(text)),
        samples: (text) => files.knowSamples(text.split("\n")),
        taken: () => files.noteTaken(),
        drives: rememberedDrives,
        sound: () => loudspeaker.wake(),
        stop: giveUp,
        log: (text) => console.info(text),
        link: (_, bytes) =>
            writeLink(bytes).then(
                (text) => showText("A link to this", `${location.href.split("#")[0]}#${text}`),
                (error) => showText("Fanfold says", error.message),
            ),
        report: (text) => showText("Fanfold says", text),
        copy: async (text) => {
            try {
                await navigator.clipboard.writeText(text);
            } catch {
                showText("Copy this", text);
            }
        },
        paste: async () => {
            try {
                paste(await navigator.clipboard.readText());
            } catch {
                showText("Paste here", "", paste);
            }
        },
        "full screen": () =>
            document.fullscreenElement
                ? document.exitFullscreen()
                : document.documentElement
                      .requestFullscreen?.()
                      .catch(() => say("The browser refused full screen")),
    };
    const module = await createFanfold({
        wasmBinary: await unpackModule(),
        onAbort: giveUp,
        page: {
            nextInput: (milliseconds, take) => inputs.next(milliseconds, take),
            lock: (name, waits, answer) => locks.take(name, waits, answer),
            unlock: (name) => locks.release(name),
            drives: rememberedDrives,
            frameSize: () => [...picture.room(), +!keyArea.hidden, +reducedMotion.matches],
            paint: (pixels, width, part) => picture.paint(pixels, width, part),
            tell: (subject, bytes) => subjects[subject](new TextDecoder().decode(bytes), bytes),
            encodePng: Picture.png,
            download,
            parseHtml,
            decodeSound,
        },
    });
    const loudspeaker = new Loudspeaker(module);
    const files = new FilePanel(module.FS, inputs, say);
    const locks = new TabLocks(files.kept);
    await files.kept.restore();

    listenToKeys(field, inputs, () => machine, () => document.querySelector("button")?.focus());
    listenToPointer(canvas, picture, inputs, () => machine, () => usesMouse);
    listenToGamepads(inputs);
    connectButtons(
        inputs,
        {
            open: () => byId("picker", HTMLElement).click(),
            files: () => files.open(),
            link: () => inputs.add({ kind: InputKind.request, text: "link " }),
            about: () => byId("about", HTMLDialogElement).showModal(),
            keyboard: () => (keyArea.hidden = !keyArea.hidden),
        },
        field,
    );
    const followLink = async () => {
        const text = location.hash.slice(1);
        if (text) {
            // Or a reload would follow it again.
            history.replaceState(null, "", location.href.split("#")[0]);
            await readLink(text).then(
                ({ fields, file }) =>
                    files.bring(
                        file ? [file] : [],
                        ([path = ""]) => `follow ${JSON.stringify([fields, path])}`,
                    ),
                (error) => say(`The link cannot be followed: ${error.message}`),
            );
        }
    };
    addEventListener("hashchange", followLink);
    addEventListener(
        "beforeunload",
        (event) =>
            byId("trouble", HTMLElement).hasChildNodes() &&
            files.atRisk().length > 0 &&
            event.preventDefault(),
    );
    addEventListener("pagehide", () => {
        locks.close();
        inputs.close();
        files.kept.leaveNote();
    });
    addEventListener("pageshow", (event) => event.persisted && location.reload());
    await followLink();
    field.focus();
    module.callMain();
}

/** @param {unknown} cause */
function giveUp(cause) {
    byId("trouble", HTMLElement).textContent =
        `Fanfold cannot go on in this page. Reload it; what was saved is still there. ${cause}`;
}

start().catch(giveUp);
