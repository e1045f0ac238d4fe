// The disk in the browser's storage, and what a link or a file may not do.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const { DESKTOP } = require("../support/browser");
const { dataPath, scratchPath } = require("../support/fanfold");
const { User, arrive } = require("./user");

/** @param {User} user @param {string} line */
async function saveProgram(user, line) {
    await user.follows("program=atari", /READY/);
    await user.types(`${line}<Enter>SAVE "D:MINE.BAS"<Enter>`);
    await user.visitor.reads("#news", /MINE\.BAS/);
}

test("a reload keeps the disk, the settings and unsaved work", async (t) => {
    const user = await arrive(t);
    await user.types("<F10>");
    await saveProgram(user, '10 ? "KEPT"');
    await user.types('20 ? "UNSAVED"<Enter>');
    await user.sees(/UNSAVED/);
    await user.page.reload();
    await user.sees(/Go on with a program of 2 lines/);
    await user.types("<Escape>");
    await user.follows("program=atari", /Go on with/);
    await user.types("<Escape>");
    await user.sees(/^\s*READY\s*$/);
    await user.types('RUN "D:MINE.BAS"<Enter>');
    await user.sees(/KEPT\s+READY/);
    await user.types('RUN "D:RESCUE1.BAS"<Enter>');
    await user.sees(/KEPT\s+UNSAVED/);
    await user.types("<F1>s");
    await user.sees(/Pace +instant/);
});

test("closing the tab keeps the words that were being typed", async (t) => {
    const user = await arrive(t);
    await user.types("1<Enter>x9<Enter>9<Enter><Enter>kowl<Enter>wren<Enter>");
    await user.sees(/wren/i);
    const context = user.page.context();
    const address = user.page.url();
    const closed = user.page.waitForEvent("close");
    await user.page.close({ runBeforeUnload: true });
    await closed;

    const page = await context.newPage();
    const later = new User(Object.assign(Object.create(user.visitor), { page }));
    await page.goto(address);
    await later.sees(/Go on with a list of 2 words/);
    await later.presses("Downloads");
    assert.equal(String(await later.downloads("Download RESCUE1.TXT")), "OWL\r\nWREN\r\n");
});

test("a tab's work is not offered while it lives, and is once it has crashed", async (t) => {
    const user = await arrive(t);
    await user.follows("program=atari", /READY/);
    await user.types("10 REM PRECIOUS<Enter>");
    await user.sees(/PRECIOUS/);
    await user.page.waitForTimeout(2000);
    const context = user.page.context();
    const address = user.page.url().replace(/#.*/, "");
    const page = await context.newPage();
    const other = new User(Object.assign(Object.create(user.visitor), { page }));
    await page.goto(address);
    await other.sees(/F A N F O L D/);
    await page.goto("about:blank");

    const crashed = user.page.waitForEvent("crash");
    (await context.newCDPSession(user.page)).send("Page.crash").catch(() => {});
    await crashed;
    await page.goto(address);
    await other.sees(/Go on with a program of 1 line/);
    await other.types("<Enter>");
    await other.sees(/READY/);
    await other.types("LIST<Enter>");
    await other.sees(/10 REM PRECIOUS/);
});

for (const [trouble, spoil] of Object.entries({
    refused: () =>
        Object.defineProperty(window, "indexedDB", {
            get() {
                throw new DOMException("The operation is insecure.", "SecurityError");
            },
        }),
    full: () => {
        IDBObjectStore.prototype.put = function () {
            try {
                this.transaction.abort();
            } catch {
                // An earlier file has aborted it.
            }
            return /** @type {never} */ (null);
        };
    },
})) {
    test(`when storage is ${trouble}, the page says so and offers the download`, async (t) => {
        const user = await arrive(t);
        await user.page.addInitScript(spoil);
        await user.page.reload();
        await user.sees(/F A N F O L D/);
        await user.types("<F10>");
        await saveProgram(user, "10 REM PRECIOUS");
        await user.visitor.reads("#trouble", /will not store your files[^]*Download MINE\.BAS/);
        await user.visitor.picture(`desk-storage-${trouble}`);
        assert.match(String(await user.downloads("Download MINE.BAS")), /PRECIOUS/);
    });
}

test("a bad link says what is wrong, and can name no file to write", async (t) => {
    const user = await arrive(t);
    for (const [link, message] of /** @type {const} */ ([
        ["program=nonesuch", /nonesuch/],
        ["seed=1", /names no program/],
        ["maze=0f0", /cut short/],
        [`maze=${"0".repeat(330)}`, /entrance|gap/],
        ["program=wordfind&columns=41", /80, 40/],
        ["program=crypsrch&printer=/disk/SPACE.TXT", /no option "printer"/],
        ["program=zx81&argument=NONE.P", /NONE\.P/],
    ])) {
        await user.follows(link, /F A N F O L D/);
        await user.isTold(new RegExp(`cannot be followed: .*(${message.source})`));
    }
});

test("nothing in a link, a file or a file's name runs as script", async (t) => {
    // The page's policy would hide a fault in its own code.
    const user = await arrive(t, { ...DESKTOP, bypassCSP: true });
    const markup = "<img src=x onerror=\"document.body.id='ran'\">";
    await user.follows(`program=${encodeURIComponent(markup)}`, /F A N F O L D/);
    await user.isTold(/<img src=x/);
    fs.writeFileSync(
        scratchPath(`${markup}.ipuz`),
        JSON.stringify({
            version: "http://ipuz.org/v2",
            kind: ["http://ipuz.org/crossword#1"],
            dimensions: { width: 2, height: 1 },
            title: markup,
            puzzle: [[1, 0]],
            solution: [["O", "X"]],
            clues: { Across: [[1, `${markup}<script>1</script>`]] },
        }),
    );
    await user.uploads(scratchPath(`${markup}.ipuz`));
    await user.isTold(/Loaded/);
    fs.writeFileSync(scratchPath("page.html"), markup);
    const saved = user.page.waitForEvent("download");
    await user.uploads(scratchPath("page.html"));
    assert.equal((await saved).suggestedFilename(), "page.html");
    await user.presses("Downloads");
    await user.visitor.reads("#file-list", /<img src=x/);
    assert.equal(await user.page.locator("img, #ran").count(), 0);
});

test("the page carries the notices of its fonts and libraries", async (t) => {
    const user = await arrive(t);
    await user.presses("About");
    const holders = /MIT License[^]*Emscripten[^]*fmtlib[^]*utf8proc[^]*LESSER GENERAL PUBLIC/;
    await user.visitor.reads("#about", holders);
});

test("what release 1.1.0 left in the browser opens whole", async (t) => {
    const user = await arrive(t);
    const saved = (/** @type {string} */ name) => fs.readFileSync(dataPath(`saved/${name}`));
    await user.page.evaluate(
        async ({ image, words }) => {
            const opening = indexedDB.open("fanfold", 1);
            await new Promise((resolve) => (opening.onsuccess = resolve));
            const store = opening.result.transaction("files", "readwrite").objectStore("files");
            store.clear();
            store.put(new Uint8Array(image), "/uploads/old.atr");
            await new Promise((resolve) => (store.transaction.oncomplete = resolve));
            localStorage.setItem("fanfold, left on closing 0.5 /disk/LAST.TXT", words);
        },
        { image: [...saved("atari.atr")], words: saved("rescued-words.txt").toString("base64") },
    );
    const later = await user.opensTab();
    await later.presses("Downloads");
    assert.deepEqual(await later.downloads("Download old.atr"), saved("atari.atr"));
    assert.deepEqual(await later.downloads("Download LAST.TXT"), saved("rescued-words.txt"));
});

test("the page asks for persistent storage, and warns until it has it", async (t) => {
    const user = await arrive(t);
    await user.page.addInitScript(() => {
        navigator.storage.persist = async () => !!(document.body.dataset.asked = "yes");
        navigator.storage.persisted = async () => "granted" in document.body.dataset;
    });
    await user.page.reload();
    await user.sees(/F A N F O L D/);
    await user.types("<F10>");
    await user.page.locator("body[data-asked]").waitFor();
    await user.presses("Downloads");
    await user.visitor.reads("#files", /may delete them/);
    await user.presses("Close");
    await user.page.evaluate(() => (document.body.dataset.granted = "yes"));
    await user.presses("Downloads");
    await user.page.locator("#eviction").waitFor({ state: "hidden" });
});
