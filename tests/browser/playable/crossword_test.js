"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const { DESKTOP, PHONE, eventually, visit } = require("../support/browser");
const { fanfold, scratchPath } = require("../support/fanfold");
const { gridOn } = require("./grid");

const RING = {
    rows: ["C A T", "O # E", "W O N"],
    across: { 1: "Pet with <b>whiskers</b> &amp; &lt;paws&gt;", 3: "Came first" },
    down: { 1: "Dairy animal", 2: "Half a score" },
};

/**
 * Opens what `convert` makes of an ipuz file.
 * @param {import("node:test").TestContext} context @param {object} screen
 * @param {{rows: string[], across: object, down: object, solved?: boolean}} puzzle
 * @param {string[]} options
 */
async function play(context, screen, { rows, across, down, solved = true }, ...options) {
    const solution = rows.map((row) => row.split(" "));
    /** @type {(x: number, y: number) => boolean} */
    const white = (x, y) => ((solution[y] || [])[x] || "#") !== "#";
    let number = 0;
    /** @type {(x: number, y: number) => boolean} */
    const starts = (x, y) =>
        (!white(x - 1, y) && white(x + 1, y)) || (!white(x, y - 1) && white(x, y + 1));
    fs.writeFileSync(scratchPath("puzzle.ipuz"), JSON.stringify({
        version: "http://ipuz.org/v2", kind: ["http://ipuz.org/crossword#1"], title: "Farm",
        dimensions: { width: solution[0].length, height: rows.length },
        puzzle: solution.map((row, y) =>
            row.map((_, x) => (white(x, y) ? (starts(x, y) ? ++number : 0) : "#"))),
        solution: solved ? solution : undefined,
        clues: { Across: Object.entries(across), Down: Object.entries(down) },
    }));
    fanfold(["convert", "puzzle.ipuz", "page.html", ...options]);
    const visitor = await visit(context, scratchPath("page.html"), screen);
    /** Every white square in reading order. @type {(letters: string) => Promise<void>} */
    const holds = (letters) => eventually(async () => assert.equal(
        (await visitor.page.locator(".puzzle .typed").allTextContents())
            .map((letter) => letter || ".").join(""), letters));
    const grid = () => gridOn(visitor, solution[0].length);
    return { visitor, holds, grid, keyboard: visitor.page.keyboard };
}

test("the keyboard alone solves a crossword", async (context) => {
    const { visitor, holds, keyboard } = await play(context, DESKTOP, RING);
    await visitor.reads(".help", /Space changes direction/);
    await visitor.reads(".clue p", /^1 Across Pet with whiskers & <paws>/);
    await keyboard.press("Tab");
    await keyboard.type("c-at");
    await holds("CAT.....");
    await keyboard.press("Space");
    await visitor.reads(".clue p", /^2 Down Half a score/);
    await keyboard.type("tx");
    await keyboard.press("Backspace");
    await holds("CAT.....");
    await keyboard.type("en");
    await keyboard.press("Enter");
    await visitor.reads(".clue p", /^1 Across/);
    await keyboard.press("ArrowDown");
    await keyboard.type("ow");
    await keyboard.press("ArrowRight");
    await keyboard.type("i");
    await visitor.reads(".status", /full, but something is wrong/);
    await visitor.button("Check").click();
    await visitor.reads(".status", /1 letter is wrong/);
    assert.deepEqual(await visitor.shown(".wrong .typed").allTextContents(), ["I"]);
    await visitor.picture("crossword-desktop");
    await keyboard.press("ArrowLeft");
    await keyboard.type("o");
    await visitor.reads(".status", /^Solved/);
    assert.equal(await visitor.shown(".wrong").count(), 0);
});

test("a space in a phrase and a mended typo leave the crossing answer alone", async (context) => {
    const { holds, keyboard } = await play(context, DESKTOP, {
        rows: ["U P T O", "# # E #", "# # N #"], across: { 1: "Until" }, down: { 2: "X" },
    });
    await keyboard.press("Tab");
    await keyboard.press("Enter");
    await keyboard.type("ten");
    await keyboard.press("Enter");
    await keyboard.type("ux");
    await keyboard.press("Backspace");
    await holds("U.T.EN");
    await keyboard.type("p z");
    await holds("UPZ.EN");
    await keyboard.press("Backspace");
    await holds("UPT.EN");
    await keyboard.type("to");
    await holds("UPTOEN");
});

test("a page with --no-key has no answers, and the progress of one that has", async (context) => {
    const { visitor, holds, keyboard } = await play(context, DESKTOP, RING);
    await keyboard.type("cat");
    fanfold(["convert", "puzzle.ipuz", "page.html", "--no-key"]);
    await visitor.page.reload();
    await holds("CAT.....");
    assert.equal((await visitor.page.locator(".answer").allTextContents()).join(""), "");
    assert.equal(await visitor.shown(".hint, .check, .reveal").count(), 0);
});

test("a phone's keyboard, which names no keys, fills squares that last", async (context) => {
    const { visitor, holds, grid, keyboard } = await play(context, PHONE, RING);
    await visitor.tap((await grid()).at({ x: 0, y: 0 }));
    await eventually(async () => assert.equal(await visitor.shown("input:focus").count(), 1));
    await visitor.reads(".clue p", /^1 Across/);
    await visitor.tap((await grid()).at({ x: 0, y: 0 }));
    await visitor.reads(".clue p", /^1 Down/);
    for (const text of ["c", "cx", "c", "co", "cow"]) {
        await visitor.session.send("Input.imeSetComposition",
            { text, selectionStart: text.length, selectionEnd: text.length });
    }
    await keyboard.insertText("cow");
    await holds("C..O.W..");
    await visitor.page.evaluate(() => document.execCommand("delete"));
    await holds("C..O....");
    await visitor.page.getByText("Came first").tap();
    await visitor.reads(".clue p", /^3 Across/);
    await keyboard.insertText("w");
    await visitor.button("Hint").tap();
    await holds("C..O.WO.");

    await visitor.page.reload();
    await holds("C..O.WO.");
    await visitor.button("Start again").tap();
    await holds("........");
    await visitor.button("Undo “Start again”").tap();
    await holds("C..O.WO.");
    await visitor.button("Show answers").tap();
    await visitor.button("Hide answers").tap();
    await holds("C..O.WO.");
});

test("a 25x25 crossword zooms on a phone, and follows the clue", async (context) => {
    const rows = Array.from({ length: 25 }, (_, y) =>
        Array.from({ length: 25 }, (__, x) => (x % 2 && y % 2 ? "#" : "A")).join(" "));
    /** @type {(numbers: number[]) => object} */
    const clues = (numbers) => Object.fromEntries(numbers.map((n) => [n, `Clue ${n}`]));
    const twelve = Array.from({ length: 12 }, (_, n) => n);
    const { visitor, grid, keyboard } = await play(context, PHONE, {
        rows,
        across: clues([1, ...twelve.map((n) => n + 14)]),
        down: clues([1, ...twelve.map((n) => n + 2)]),
    });
    await visitor.sees(".grid");
    await visitor.button("Zoom in").tap();
    await visitor.button("Zoom in").tap();
    await eventually(async () => assert.ok((await grid()).size > 30));
    await visitor.button("Previous clue").tap();
    await visitor.reads(".clue p", /^13 Down/);
    await visitor.sees("li.current");
    // The keyboard takes the lower half of the screen.
    await visitor.page.setViewportSize({ width: 375, height: 360 });
    await keyboard.type("a".repeat(20));
    await visitor.reads(".status", /^20 of 481/);
    await visitor.sees(".square.current rect");
    assert.ok((await grid()).size > 30);
    await visitor.sees(".clue");
    await visitor.picture("crossword-phone-typing");
});

test("the language decides which letters are the same", async (context) => {
    const { visitor, keyboard } = await play(context, DESKTOP,
        { rows: ["A Ñ Ó"], across: { 1: "Prueba" }, down: {} }, "--language", "es");
    await visitor.reads("h2", /^Horizontales$/);
    await visitor.page.getByRole("listitem").click();
    await keyboard.type("ano");
    await visitor.reads(".status", /hay algún error/);
    await keyboard.press("ArrowLeft");
    // A dead key, and then its letter.
    await visitor.session.send("Input.imeSetComposition",
        { text: "~", selectionStart: 1, selectionEnd: 1 });
    await keyboard.insertText("ñ");
    await visitor.reads(".status", /^Resuelto/);

    const turkish = await play(context, DESKTOP,
        { rows: ["K E D İ"], across: { 1: "Miyav" }, down: {} }, "--language", "tr");
    await turkish.keyboard.type("kedi");
    await turkish.holds("KEDİ");
});

test("a Hebrew answer runs from the right", async (context) => {
    const { visitor, grid, keyboard } = await play(context, PHONE,
        { rows: ["ש ל ו מ"], across: { 1: "ברכה" }, down: {} }, "--language", "he");
    await visitor.tap((await grid()).at({ x: 3, y: 0 }));
    await eventually(async () => assert.equal(await visitor.shown("input:focus").count(), 1));
    await keyboard.insertText("שלום");
    await visitor.reads(".status", /^נפתר/);
    await visitor.picture("crossword-hebrew");
});

test("a rebus takes all of its letters, or its first", async (context) => {
    const { visitor, holds, keyboard } = await play(context, DESKTOP,
        { rows: ["HEART H"], across: { 1: "Fireside" }, down: {} });
    await keyboard.press("Tab");
    await keyboard.type("hh");
    await visitor.reads(".status", /^Solved/);
    await keyboard.press("ArrowLeft");
    await keyboard.press("Insert");
    await keyboard.type("ea");
    await visitor.reads(".status", /something is wrong/);
    await keyboard.type("rt");
    await holds("HEARTH");
    await visitor.reads(".status", /^Solved/);
});

test("a crossword prints a clean sheet and a key, if it has a solution", async (context) => {
    const { visitor, holds, keyboard } = await play(context, DESKTOP, RING);
    const [fresh] = await visitor.print("crossword");
    await keyboard.press("Tab");
    await keyboard.type("zq");
    await holds("ZQ......");
    await visitor.button("Check").click();
    const sheets = await visitor.print("crossword-played");
    assert.equal(sheets.length, 2);
    assert.ok(sheets[0].pixels().equals(fresh.pixels()));
    assert.match(sheets[0].text, /Dairy animal/);
    assert.doesNotMatch(sheets[0].text, /\b[CATOEWNZQ]\b/);
    assert.match(sheets[1].text.replace(/[\s\d]/g, ""), /^Farm:KeyCATOEWON$/);

    const unsolved = await play(context, DESKTOP, { ...RING, solved: false });
    assert.equal(await unsolved.visitor.shown(".hint, .check, .reveal").count(), 0);
    assert.equal((await unsolved.visitor.print("crossword-no-key")).length, 1);
});

test("a list becomes a book of crosswords that its clues solve", async (context) => {
    /** @type {Record<string, string>} */
    const answers = { "Purrs": "cat", "Moos": "cow", "<img src=x> \"Hoots\"": "owl" };
    const list = Object.entries(answers).map(([clue, word]) => `${word}\t${clue}`).join("\n");
    fanfold(["make", "crossword", "-", "--seed", "7", "--count", "2", "--title", "</title> Pets",
        "--name-line", "--instructions", "No peeking", "-o", "book.html"], `Word\tClue\n${list}`);
    const visitor = await visit(context, scratchPath("book.html"), DESKTOP);
    await visitor.button("Next puzzle").click();
    await visitor.reads("h1", /^<\/title> Pets 2$/);
    for (let left = 3; left > 0; --left) {
        await visitor.page.keyboard.type(answers[await visitor.shown(".clue span").innerText()]);
        await visitor.page.keyboard.press("Enter");
    }
    await visitor.reads(".status", /^Solved/);
    await visitor.button("Previous puzzle").click();
    await visitor.reads(".status", /^0 of 7 squares/);
    const sheets = await visitor.print("crossword-book");
    assert.equal(sheets.length, 4);
    assert.match(sheets[1].text, /Pets 2\s+No peeking\s+Name\s+Date.*Seed 8/s);
});
