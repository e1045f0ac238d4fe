// Two tabs of one browser, which share the disk as a door's callers do.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const { eventually } = require("../support/browser");
const { dataPath, scratchPath } = require("../support/fanfold");
const { arrive, routeOf } = require("./user");

/** @typedef {import("./user").User} User */

const sample = (/** @type {string} */ name) => dataPath(`../../assets/disk/${name}`);

/** Neither tab hears of the other's writes, as when both write at one moment. */
function deafen() {
    BroadcastChannel.prototype.postMessage = () => {};
}

function stopCalendar() {
    Date.now = () => Date.UTC(2026, 5, 10, 12);
}

/** Shows the test what the C++ has: its files, and its calls to the page. */
function expose() {
    Object.defineProperty(window, "createFanfold", {
        configurable: true,
        set(create) {
            Object.defineProperty(window, "createFanfold", {
                value: async (/** @type {{page: unknown}} */ settings) => {
                    const module = await create(settings);
                    Object.assign(window, { fs: module.FS, calls: settings.page });
                    return module;
                },
            });
        },
    });
    addEventListener("pagehide", () => Reflect.get(window, "lastAct")?.());
}

/** @param {import("node:test").TestContext} t @param {(() => void)[]} scripts */
async function twoTabs(t, ...scripts) {
    const a = await arrive(t);
    for (const script of scripts) {
        await a.page.context().addInitScript(script);
    }
    await a.page.reload();
    await a.sees(/F A N F O L D/);
    await a.types("<F10>");
    await a.isTold(/instant/);
    return [a, await a.opensTab()];
}

/** @param {User} user @param {string} line */
async function saveProgram(user, line) {
    await user.follows("program=atari", /READY/);
    await user.types(`${line}<Enter>SAVE "D:MINE.BAS"<Enter>`);
    await user.visitor.reads("#news", /MINE\.BAS/);
}

/** @param {User} user @param {string} name */
async function fetchFile(user, name) {
    await user.presses("Downloads");
    const bytes = await user.downloads(`Download ${name}`);
    await user.presses("Close");
    return String(bytes);
}

/** @param {User} user @param {string} name */
async function deleteFile(user, name) {
    user.page.once("dialog", (dialog) => dialog.accept());
    await user.presses("Downloads");
    await user.presses(`Delete ${name}`);
    await user.presses("Close");
}

/** @param {User} user @param {string} player */
async function enterMaze(user, player) {
    await user.follows(`program=mazed&argument=1&player=${player}`, /any key/i);
    await user.types("x");
}

test("a slower finish in one tab does not beat the other tab's", async (t) => {
    const [a, b] = await twoTabs(t, deafen);
    const route = routeOf(sample("MAZE#1.DAT"));
    await enterMaze(a, "Ann");
    await enterMaze(b, "Bob");
    await b.walks(route);
    await b.sees(/BEST player/);
    await a.walks(`L3 R3 ${route}`);
    await a.sees(/Best: Bob, 101/);
    assert.match(await fetchFile(await a.opensTab(), "MAZE#1.TOP"), /Bob\D+101[^]*Ann\D+107/);
    assert.doesNotMatch(await a.listsFiles(), /\.BAK/);
});

test("a tab waits for another's lock, and keeps its score if it is closed meanwhile", async (t) => {
    const [a, b] = await twoTabs(t, expose);
    await b.page.evaluate(`new Promise((got) => calls.lock("/disk/maze#1.bst", true, got))`);
    await enterMaze(a, "Ann");
    await a.walks(routeOf(sample("MAZE#1.DAT")));
    await eventually(async () =>
        assert.equal((await b.page.evaluate(() => navigator.locks.query())).pending?.length, 1),
    );
    assert.doesNotMatch(await a.screen(), /BEST player/);
    await a.page.close({ runBeforeUnload: true });
    await eventually(async () => assert.match(await fetchFile(b, "MAZE#1.BST"), /Ann\D+101/));
});

test("two tabs deal one daily maze, and share its table", async (t) => {
    const tabs = await twoTabs(t, deafen, stopCalendar);
    for (const [index, user] of tabs.entries()) {
        await user.follows(`program=mazed&daily&player=Player${index}`, /first run counts/);
    }
    const mazes = await Promise.all(
        tabs.map(async (user) => {
            await user.types("x");
            await user.sees(/Moves/);
            return (await user.screen()).split("\n").slice(2, 20).join("\n");
        }),
    );
    assert.match(mazes[0], /EXIT/);
    assert.equal(mazes[0], mazes[1]);
    const table = await fetchFile(await tabs[0].opensTab(), "DAILY-2026-06.TAB");
    assert.deepEqual(table.match(/Player\d/g)?.sort(), ["Player0", "Player1"]);
});

test("screenshots taken at once in two tabs all get their own names", async (t) => {
    const tabs = await twoTabs(t, deafen);
    await Promise.all(tabs.map((user) => user.types("<F3>".repeat(5))));
    const third = await tabs[0].opensTab();
    await Promise.any(tabs.map((user) => user.isTold(/screenshot10\.png/)));
    await third.types("<F3>");
    await third.isTold(/screenshot11\.png/);
    assert.doesNotMatch(await third.listsFiles(), /\.BAK/);
});

test("with no locks, as over plain HTTP, a tab still looks at what is stored", async (t) => {
    const noLocks = () => Reflect.deleteProperty(Navigator.prototype, "locks");
    const [a, b] = await twoTabs(t, deafen, noLocks);
    await a.types("<F3><F3>");
    await a.isTold(/screenshot2\.png/);
    await b.types("<F3>");
    await b.isTold(/screenshot[23]\.png/);
});

test("a tab sees another's saves and deletions, and backs up what it replaces", async (t) => {
    const [a, b] = await twoTabs(t);
    await b.presses("Downloads");
    await saveProgram(a, "10 REM FIRST");
    await b.visitor.reads("#file-list", /MINE\.BAS/);
    await b.presses("Close");
    await saveProgram(b, "10 REM SECOND");
    assert.match(await fetchFile(a, "MINE.BAS.1.BAK"), /FIRST/);
    await deleteFile(a, "MINE.BAS");
    await eventually(async () => assert.doesNotMatch(await b.listsFiles(), /^MINE\.BAS /m));
});

test("two tabs that save under one name at one moment lose neither file", async (t) => {
    const [a, b] = await twoTabs(t, deafen);
    await saveProgram(a, "10 REM FIRST");
    await saveProgram(b, "10 REM SECOND");
    await eventually(async () => assert.match(await b.listsFiles(), /MINE\.BAS\.\d+\.BAK/));
    const [backup] = (await b.listsFiles()).match(/MINE\S+BAK/) ?? [""];
    assert.match(await fetchFile(b, backup), /FIRST/);
    assert.match(await fetchFile(b, "MINE.BAS"), /SECOND/);
});

test("a setting changed in one tab outlasts another changed in the other", async (t) => {
    const [a, b] = await twoTabs(t, expose);
    /** @param {User} user @param {RegExp} pattern */
    const has = (user, pattern) =>
        eventually(async () =>
            assert.match(await read(user, "/config/fanfold/preferences.txt"), pattern),
        );
    await a.types("<F8>");
    await has(b, /monitor: green/);
    await b.types("<F6>");
    await has(a, /monitor: green[^]*sound: off/);
});

/** @param {User} user @param {string} path @returns {Promise<string>} */
function read(user, path) {
    return user.page.evaluate(
        `fs.analyzePath("${path}").exists ? fs.readFile("${path}", {encoding: "utf8"}) : "none"`,
    );
}

test("a claim lasts until it is released or its tab dies, and hands over its file", async (t) => {
    const [a, b] = await twoTabs(t, expose, deafen);
    const path = "/disk/.kept-1";
    const claims = (/** @type {User} */ user) =>
        user.page.evaluate(`new Promise((got) => calls.lock("claim ${path}", false, got))`);
    const write = (/** @type {string} */ text) =>
        `fs.writeFile("/.fanfold-1", "${text}"); fs.rename("/.fanfold-1", "${path}")`;
    assert.deepEqual([await claims(a), await claims(a), await claims(b)], [true, false, false]);
    await a.page.evaluate(`${write("one")}; calls.unlock("claim ${path}")`);
    await eventually(async () => assert.ok(await claims(b)));
    assert.equal(await read(b, path), "one");

    await b.page.evaluate(`void (window.lastAct = () => { ${write("two")} })`);
    await b.page.close({ runBeforeUnload: true });
    await eventually(async () => assert.ok(await claims(a)));
    await eventually(async () => assert.equal(await read(a, path), "two"));
    assert.doesNotMatch(await a.listsFiles(), /kept/);

    await a.page.evaluate(`void (window.lastAct = () => fs.unlink("${path}"))`);
    await a.page.reload();
    await a.sees(/F A N F O L D/);
    assert.doesNotMatch(String(await a.page.evaluate(`fs.readdir("/disk")`)), /kept/);
});

test("a new maze does not inherit a deleted maze's scores", async (t) => {
    const [a, b] = await twoTabs(t);
    /** @param {string} name */
    const linkTo = async (name) => {
        await a.presses("Downloads");
        await a.presses(`Link to ${name}`);
        const link = await a.readsDialog();
        await a.presses("Close");
        return link.split("#")[1];
    };
    const [first, second] = [await linkTo("MAZE#1.DAT"), await linkTo("MAZE#2.DAT")];
    await b.follows(`${first}&player=Bob`, /any key/i);
    await b.types("x");
    // The score is written after the maze has gone.
    await deleteFile(a, "LINKED1.DAT");
    await b.walks(routeOf(sample("MAZE#1.DAT")));
    await eventually(async () => assert.match(await a.listsFiles(), /LINKED1\.TOP/));
    await a.follows(second, /any key/i);
    assert.doesNotMatch(await a.screen(), /Bob/);

    await enterMaze(b, "Bob");
    await b.walks(routeOf(sample("MAZE#1.DAT")));
    await eventually(async () => assert.match(await a.listsFiles(), /MAZE#1\.RUN/));
    await deleteFile(a, "MAZE#1.DAT");
    await eventually(async () => assert.doesNotMatch(await b.listsFiles(), /MAZE#1/));
});

test("a reload leaves each tab's disk image and tape in its drives", async (t) => {
    const [a, b] = await twoTabs(t);
    await a.follows("program=atari", /READY/);
    for (const name of ["wordfind.atr", "wordfind.cas"]) {
        await a.uploads(dataPath(`saved/${name}`));
        await a.isTold(new RegExp(`${name} is in`));
    }
    await Promise.all([a.page.reload(), b.page.reload()]);
    await a.follows("program=atari", /READY/);
    await a.types('10 REM ON THE IMAGE<Enter>SAVE "D:MINE.BAS"<Enter>');
    await a.visitor.reads("#news", /wordfind\.atr/);
    assert.match(await fetchFile(a, "wordfind.atr"), /ON THE IMAGE/);
    await a.types("<F1>f");
    await a.sees(/wordfind\.atr[^]*wordfind\.cas/);
    await b.types("<F1>f");
    await b.sees(/Disk drive +empty/);
});

for (const folder of ["/tmp", "/dev/shm", "/proc", "/config"]) {
    test(`${folder} as the disk is stored, and is still the disk after a reload`, async (t) => {
        const [a, b] = await twoTabs(t);
        await a.types(`<F1>f${"<ArrowDown>".repeat(4)}<Enter>${folder}<Enter><Enter>`);
        await a.isTold(/The disk is now/);
        await saveProgram(a, '10 ? "KEPT"');
        assert.match(await fetchFile(b, "MINE.BAS"), /KEPT/);
        await a.page.reload();
        await a.follows("program=atari", /READY/);
        await a.types('RUN "D:MINE.BAS"<Enter>');
        await a.sees(/KEPT\s+READY/);
    });
}

test("an upload does not take the name of a file that differs only in case", async (t) => {
    const [a, b] = await twoTabs(t);
    for (const [user, name, maze] of /** @type {const} */ ([
        [a, "mine.dat", "MAZE#1.DAT"],
        [b, "MINE.DAT", "MAZE#2.DAT"],
    ])) {
        fs.copyFileSync(sample(maze), scratchPath(name));
        await user.uploads(scratchPath(name));
        await eventually(async () => assert.match(await b.listsFiles(), /mine\.dat/));
    }
    await eventually(async () => assert.match(await a.listsFiles(), /MINE-2\.DAT/));
});
