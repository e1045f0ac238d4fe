// Where each word lies comes from the JSON of the same seed, and not from the page.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const { DESKTOP, PHONE, PHONE_ON_ITS_SIDE, eventually, visit } = require("../support/browser");
const { dataPath, fanfold, scratchPath } = require("../support/fanfold");
const { gridOn } = require("./grid");

/** @typedef {{x: number, y: number}} Point */
/** @typedef {ReturnType<typeof wordFrom>} Word */

const FEW = "Otter, Kayak, Rainbow, Rain, New York";
const STATES = fs.readFileSync(dataPath("wordlists/states50.txt"), "utf8");

/** @param {{text: string, letters: string, row: number, column: number, direction: string}} word */
function wordFrom({ text, letters, row, column, direction }) {
    const x = Number(direction.includes("E")) - Number(direction.includes("W"));
    const y = Number(direction.includes("S")) - Number(direction.includes("N"));
    /** @type {(n: number) => Point} */
    const cell = (n) => ({ x: column + n * x, y: row + n * y });
    return { text, letters, cell, from: cell(0), to: cell(letters.length - 1) };
}

/**
 * @param {import("node:test").TestContext} context @param {object} screen @param {string} list
 * @param {number} side @param {string[]} options
 */
async function play(context, screen, list, side, ...options) {
    const command = ["make", "wordsearch", "-", "--seed", "1", "--size", `${side}`, ...options];
    fanfold([...command, "-o", "page.html"], list);
    /** @type {{grid: string[], words: Word[]}[]} */
    const puzzles = fanfold([...command, "--format", "json"], list).trim().split("\n")
        .map((line) => JSON.parse(line))
        .map(({ grid, words }) => ({ grid, words: words.map(wordFrom) }));
    const visitor = await visit(context, scratchPath("page.html"), screen);
    const grid = () => gridOn(visitor, side);
    /** @type {(...cells: Point[]) => Promise<void>} */
    const tap = async (...cells) => {
        const { at } = await grid();
        for (const cell of cells) {
            await visitor.tap(at(cell));
        }
    };
    /** @type {(count: number) => Promise<void>} */
    const hasFound = (count) => visitor.reads(".status", new RegExp(`^${count} of \\d+ found`));
    return { visitor, puzzles, words: puzzles[0].words, grid, tap, hasFound };
}

/** @type {(word: Word) => string} */
const itemOf = (word) => `li[data-letters="${word.letters}"]`;

test("mouse and keyboard play a puzzle to its message", async (context) => {
    const { visitor, words, grid, hasFound } =
        await play(context, DESKTOP, FEW, 10, "--bonus", "owl", "--message", "Good <b>work");
    const [otter, kayak, rainbow, rain, newYork, owl] = words;
    const { keyboard, mouse } = visitor.page;
    const { at } = await grid();
    await visitor.reads(".help", /arrow keys move, Enter marks/);

    await keyboard.press("Tab");
    let cursor = { x: 0, y: 0 };
    for (const end of [otter.from, otter.to]) {
        for (let x = cursor.x; x !== end.x; x += Math.sign(end.x - x)) {
            await keyboard.press(x < end.x ? "ArrowRight" : "ArrowLeft");
        }
        for (let y = cursor.y; y !== end.y; y += Math.sign(end.y - y)) {
            await keyboard.press(y < end.y ? "ArrowDown" : "ArrowUp");
        }
        await keyboard.press("Enter");
        cursor = end;
    }
    await hasFound(1);

    await visitor.drag(at(rainbow.from), at(rainbow.cell(3)));
    await visitor.reads(".status", /^1 of 5 found. That is part of another word/);
    await visitor.drag(at(rainbow.to), at(rainbow.from));
    await visitor.drag(at(rainbow.from), at(rainbow.to));
    await visitor.reads(".status", /^2 of 5 found. You have RAINBOW already/);
    for (const { x, y } of [kayak.from, kayak.to, rain.to, rain.from].map(at)) {
        await mouse.click(x, y);
    }
    await visitor.drag(at(newYork.from), at(newYork.to));
    await visitor.reads(".status", /but for 1 unlisted/);
    assert.doesNotMatch(await visitor.page.innerText("body"), /owl|Good/i);
    await visitor.drag(at(owl.from), at(owl.to));
    await visitor.reads(".status", /Well done! Message: Good <b>work/);
    await visitor.picture("wordsearch-desktop");
});

test("stray taps never spoil the next word", async (context) => {
    const { visitor, words, tap, hasFound } = await play(context, PHONE, STATES, 25);
    /** @type {((word: Word) => Point[])[]} */
    const strays = [
        (word) => [word.cell(2)],
        (word) => [word.from],
        (word) => [word.cell(1)],
        (word) => [word.cell(2), word.cell(1)],
        () => [words[0].to],
        () => [{ x: 12, y: 0 }, { x: 0, y: 12 }, { x: 24, y: 24 }],
    ];
    for (const [index, stray] of strays.entries()) {
        const word = words[index];
        await tap(...stray(word), word.from, word.to);
        await hasFound(index + 1);
        assert.equal(await visitor.shown(`${itemOf(word)}.found`).count(), 1);
    }
    await visitor.picture("wordsearch-phone");
});

test("a near miss by a finger counts, and a wrong try gets a response", async (context) => {
    const { visitor, words, grid, tap, hasFound } = await play(context, PHONE, STATES, 25);
    const [first, second, third, fourth] = words.filter((word) => word.letters.length > 7);
    const { at } = await grid();
    /** @type {(cell: Point) => Point} */
    const beside = ({ x, y }) => ({ x: x === 0 ? 1 : x - 1, y });
    await tap(first.from, beside(first.to));
    await hasFound(1);
    await visitor.swipe([at(second.from), at(second.cell(second.letters.length - 2))]);
    await hasFound(2);

    await visitor.swipe([at(third.cell(2)), at(third.cell(5))]);
    await visitor.reads(".status", /^2 of 50 found. That is not one of the words/);
    await tap(fourth.from);
    await visitor.reads(".status", /Now mark the other end/);
    await tap(fourth.cell(3));
    await visitor.reads(".status", /^2 of 50 found. That is not one of the words/);
});

test("neither random taps nor a drag beside a word find it", async (context) => {
    const list = "cat, dog, owl, newt, hare, mole, otter, heron, stoat, badger, rabbit, weasel";
    const { visitor, words, grid, tap, hasFound } =
        await play(context, PHONE, list, 12, "--directions", "E");
    const { at } = await grid();
    for (const { from, to } of words) {
        const y = from.y === 11 ? 10 : from.y + 1;
        await visitor.page.reload();
        await visitor.swipe([at({ x: from.x, y }), at({ x: to.x, y })]);
        await visitor.reads(".status", /^0 of 12 found. That is not one/);
    }
    await hasFound(0);
    // Two taps in 144 x 144 are a given word's ends, so 100 taps should find 0.12 of 12 words.
    let state = 1;
    const random = () => (state = state * 48271 % 2147483647) % 12;
    await tap(...Array.from({ length: 100 }, () => ({ x: random(), y: random() })));
    await visitor.reads(".status", /^[01] of 12 found/);
});

test("a page with --no-key is played to its message, with no answers in it", async (context) => {
    const list = "Word,Clue\nRain,Wet\nRainbow,Arc\nDesserts,Sweet\nStressed,Tense\nÉté,Hot";
    const options = ["--clues", "--bonus", "owl", "--message", "Well, done!", "--rotate", "90"];
    const { visitor, words, tap } = await play(context, PHONE, list, 10, ...options);
    fanfold(["make", "wordsearch", "-", "--seed", "1", "--size", "10", ...options, "--no-key",
        "-o", "page.html"], list);
    await visitor.page.reload();
    await tap(...words.flatMap(({ from, to }) => [from, to]));
    await visitor.reads(".status", /Well done! Message: WELL, DONE!/);
    await visitor.reads("li:first-child", /Wet \(4\) RAIN$/);
});

test("progress survives a reload, and so does the way back from Start again", async (context) => {
    const { visitor, words, tap, hasFound } = await play(context, PHONE, FEW, 10);
    const undo = visitor.button("Undo “Start again”");
    await tap(words[0].from, words[0].to, words[1].from, words[1].to);
    await hasFound(2);
    await visitor.page.reload();
    await hasFound(2);
    assert.equal(await undo.count(), 0);

    await visitor.button("Start again").tap();
    await hasFound(0);
    await visitor.sees(".undo");
    await visitor.button("Start again").tap();
    await visitor.page.reload();
    await tap(words[2].from, words[2].to);
    await hasFound(1);
    await visitor.button("Start again").tap();
    await hasFound(0);
    await undo.tap();
    await hasFound(3);

    // Another puzzle in a file of the same name starts afresh.
    fanfold(["make", "wordsearch", "-", "--seed", "2", "--size", "10", "-o", "page.html"], FEW);
    await visitor.page.reload();
    await hasFound(0);
});

test("a browser that keeps nothing still plays, and says so", async (context) => {
    const { visitor, words, tap } = await play(context, PHONE, FEW, 10);
    await visitor.page.addInitScript(() => Object.defineProperty(window, "localStorage", {
        get() {
            throw new DOMException("Access is denied", "SecurityError");
        },
    }));
    await visitor.page.reload();
    await tap(words[0].from, words[0].to);
    await visitor.reads(".status", /^1 of 5 found.*will not keep your progress/);
});

test("a 25x25 grid is played to its message on a phone, zoomed in", async (context) => {
    const list = STATES.split("\n").slice(0, 8).join("\n");
    const { visitor, words, grid, tap, hasFound } =
        await play(context, PHONE, list, 25, "--message", "All done");
    await visitor.sees(".grid");
    const middle = (await grid()).at({ x: 12, y: 12 });
    /** @type {(x: number) => Point} */
    const aside = (x) => ({ x: middle.x + x, y: middle.y });
    await visitor.swipe([aside(-30), aside(-90)], [aside(30), aside(90)]);
    await eventually(async () => assert.ok((await grid()).size > 40));
    await visitor.reads(".status", /^0 of 8 found. Two fingers move the grid/);

    for (const [index, word] of words.entries()) {
        await visitor.button("Hint").tap();
        await visitor.reads(".status", new RegExp(`${word.text} starts in the ring`));
        await visitor.sees(".hint-ring");
        await visitor.sees(itemOf(word));
        await visitor.picture("wordsearch-phone-zoomed");
        await tap(word.from);
        // Two fingers bring the far end to the middle, and the first end is not forgotten.
        await eventually(async () => {
            const end = (await grid()).at(word.to);
            const [x, y] = [middle.x - end.x, middle.y - end.y];
            if (Math.max(Math.abs(x), Math.abs(y)) > 170) {
                /** @type {(from: Point) => [Point, Point]} */
                const moved = (from) => [from, { x: from.x + Math.max(-140, Math.min(140, x)),
                    y: from.y + Math.max(-140, Math.min(140, y)) }];
                await visitor.swipe(moved(aside(-30)), moved(aside(30)));
                assert.fail("the end was out of sight");
            }
        });
        await tap(word.to);
        await (index < 7 ? hasFound(index + 1) : visitor.reads(".status", /Well done/));
    }
    await visitor.reads(".message", /All done/);
    await visitor.sees(".message");
    await visitor.sees(".grid");
    await visitor.picture("wordsearch-phone-solved");
});

test("one finger zooms, follows a word out of sight, and moves the grid", async (context) => {
    const { visitor, words, grid, hasFound } =
        await play(context, PHONE, "Supercalifragilistic", 25, "--directions", "E");
    const small = (await grid()).size;
    await visitor.button("Zoom in").tap();
    await visitor.button("Zoom in").tap();
    await eventually(async () => assert.ok((await grid()).size > small * 2.5));
    await visitor.button("Hint").tap();
    await visitor.reads(".status", /starts in the ring/);

    const start = (await grid()).at(words[0].from);
    await visitor.touch("touchStart", [start]);
    await visitor.touch("touchMove", [{ x: 370, y: start.y }]);
    // The grid creeps until it can go no further, however long that takes.
    await eventually(async () =>
        assert.ok((await grid()).at({ x: 24, y: 0 }).x < 375 - small * 1.5));
    await hasFound(0);
    await visitor.touch("touchMove", [(await grid()).at(words[0].to)]);
    await visitor.touch("touchEnd");
    await visitor.reads(".status", /Well done/);

    await visitor.button("Zoom in").tap();
    await visitor.button("Move the grid").tap();
    await visitor.reads(".status", /Drag to move the grid/);
    const before = (await grid()).at({ x: 0, y: 0 }).x;
    await visitor.swipe([{ x: 100, y: 200 }, { x: 250, y: 200 }]);
    await eventually(async () => assert.ok((await grid()).at({ x: 0, y: 0 }).x > before + 50));
});

test("a hint zooms in on a grid that is too small to read", async (context) => {
    const { visitor, grid } = await play(context, PHONE, FEW, 50);
    await visitor.button("Hint").tap();
    await visitor.reads(".status", /Otter starts in the ring/);
    assert.ok((await grid()).size > 20);
    await visitor.sees(".hint-ring");
});

test("the grid and all of a long list are in reach together", async (context) => {
    for (const [name, screen] of Object.entries({ PHONE, PHONE_ON_ITS_SIDE, DESKTOP })) {
        const { visitor, words } = await play(context, screen, STATES, 25);
        await visitor.sees(itemOf(words[0]));
        await visitor.picture(`wordsearch-${name.toLowerCase()}-fresh`);
        await visitor.page.locator(itemOf(words[49])).scrollIntoViewIfNeeded();
        for (const selector of [itemOf(words[49]), ".grid", ".status", ".hint"]) {
            await visitor.sees(selector);
        }
    }
});

test("a book turns its pages, and keeps its place and each puzzle's progress", async (context) => {
    const { visitor, puzzles, tap, hasFound } = await play(context, PHONE, FEW, 10, "--count", "3");
    assert.ok(await visitor.button("Previous puzzle").isDisabled());
    await visitor.button("Next puzzle").tap();
    await visitor.reads("h1", /^Word Search 2$/);
    await tap(puzzles[1].words[0].from, puzzles[1].words[0].to);
    await hasFound(1);
    await visitor.picture("wordsearch-book");
    await visitor.button("Next puzzle").tap();
    await visitor.reads("nav", /3\/3/);
    await hasFound(0);
    assert.ok(await visitor.button("Next puzzle").isDisabled());
    await visitor.page.goto(visitor.page.url().split("#")[0]);
    await visitor.reads("h1", /^Word Search 3$/);
    await visitor.button("Previous puzzle").tap();
    await hasFound(1);
});

test("a half-played book prints clean sheets, and then the keys", async (context) => {
    const { visitor, puzzles, words, tap, hasFound } = await play(
        context, PHONE, STATES, 25, "--count", "2", "--message", "Hush", "--bonus", "Guam");
    const fresh = await visitor.print("wordsearch");
    await visitor.page.reload();
    await tap(words[0].from, words[0].to);
    await hasFound(1);
    for (const name of ["Hint", "Zoom in", "Show answers"]) {
        await visitor.button(name).tap();
    }
    await visitor.reads(".message", /Hush/);
    const sheets = await visitor.print("wordsearch-played");
    assert.deepEqual(sheets.map(({ text }) => text.trim().split("\n")[0]),
        ["Word Search 1", "Word Search 2", "Word Search 1: Key", "Word Search 2: Key"]);
    for (const [index, { text, pixels }] of sheets.entries()) {
        assert.ok(pixels().equals(fresh[index].pixels()), `sheet ${index + 1} shows the play`);
        assert.ok(text.replace(/\s/g, "").includes(puzzles[index % 2].grid.join("")));
        assert.match(text, /Wyoming/i);
        assert.equal(/Hush/.test(text), index >= 2);
        assert.equal(/Guam \(bonus\)/.test(text), index >= 2);
        assert.doesNotMatch(text, /Hint|found|Start again/);
    }
    await visitor.page.emulateMedia({ media: "print" });
    const drawn = await visitor.page.locator(".key line").evaluateAll((lines) =>
        lines.filter((line) => getComputedStyle(line).stroke !== "none").length);
    assert.equal(drawn, 2 * 51);
});

test("the key's options decide the buttons and the sheets", async (context) => {
    fanfold(["make", "wordsearch", "-", "--size", "10", "--no-key", "-o", "keyless.html"], FEW);
    const keyless = await visit(context, scratchPath("keyless.html"), DESKTOP);
    assert.deepEqual(await keyless.shown("button").allInnerTexts(), ["Print", "Start again"]);
    assert.equal((await keyless.print("wordsearch-no-key")).length, 1);

    const { visitor } = await play(context, DESKTOP, "Otter", 10, "--key-only", "--bare-key");
    assert.equal(await visitor.shown("text").count(), "Otter".length);
    const sheets = await visitor.print("wordsearch-key-only");
    assert.deepEqual(sheets.map(({ text }) => text.trim().split("\n")[0]), ["Word Search: Key"]);
});

test("a Hebrew page runs right to left, and its grid does not", async (context) => {
    const { visitor, words, grid, tap } = await play(
        context, { ...PHONE, colorScheme: "dark" }, "חתול\nכלב\nארנבת", 8,
        "--language", "he", "--directions", "easy");
    await tap(words[0].from, words[0].to);
    await visitor.reads(".status", /^נמצאו 1 מתוך 3/);
    const title = await visitor.shown("h1 bdi").boundingBox();
    assert.ok(title && title.x > PHONE.viewport.width / 2);
    const first = await visitor.shown("text").first().boundingBox();
    assert.ok(first && first.x < (await grid()).at({ x: 0, y: 0 }).x);
    await visitor.picture("wordsearch-hebrew");
});
