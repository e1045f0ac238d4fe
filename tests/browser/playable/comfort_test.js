// What both kinds of playable page must do on a small phone, on paper and before any click.
"use strict";

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { setTimeout: pause } = require("node:timers/promises");
const { DESKTOP, PHONE, visit } = require("../support/browser");
const { fanfold, scratchPath } = require("../support/fanfold");

const SHORT_PHONE = { ...PHONE, viewport: { width: 375, height: 553 } };
const LIST = `${__dirname}/../../../docs/club-night/hardware.csv`;

/**
 * @param {import("node:test").TestContext} t
 * @param {string} kind
 * @param {import("../support/browser").Screen} screen
 */
function open(t, kind, screen) {
    fanfold(["make", kind, LIST, "--seed", "1", "-o", `${kind}.html`]);
    return visit(t, scratchPath(`${kind}.html`), screen);
}

for (const kind of ["crossword", "wordsearch"]) {
    test(`a short phone opens a ${kind} with its grid and some of its list`, async (t) => {
        const solver = await open(t, kind, SHORT_PHONE);
        await solver.picture(`short-${kind}`);
        await solver.sees(".grid");
        await solver.sees("li:nth-child(3)");
    });

    test(`in landscape, a ${kind} and its key have a sheet each`, async (t) => {
        const solver = await open(t, kind, DESKTOP);
        assert.equal((await solver.print(`landscape-${kind}`, true)).length, 2);
    });
}

test("the arrows move before the first click", async (t) => {
    const searcher = await open(t, "wordsearch", DESKTOP);
    await searcher.page.keyboard.press("ArrowDown");
    assert.equal(await searcher.shown(".cursor").getAttribute("cy"), "30");
    const solver = await open(t, "crossword", DESKTOP);
    const place = () => solver.page.locator(".square.current").getAttribute("data-at");
    const first = await place();
    await solver.page.keyboard.press("ArrowRight");
    assert.notEqual(await place(), first);
});

test("typing puts the answers away, and a wrong full grid is not in green", async (t) => {
    const solver = await open(t, "crossword", DESKTOP);
    const colour = () =>
        solver.page.locator(".score").evaluate((score) => getComputedStyle(score).color);
    const usual = await colour();
    await solver.button("Show answers").click();
    await solver.page.keyboard.type("q");
    await solver.reads(".score", /^1 of/);
    for (let clue = 0; clue < await solver.page.locator("li").count(); ++clue) {
        await solver.page.keyboard.type("\nqqqqqqqqqqq");
    }
    await solver.reads(".score", /something is wrong/);
    assert.notEqual(await colour(), usual);
});

test("a thumb that rests on the edge leaves a drag a drag", async (t) => {
    const solver = await open(t, "wordsearch", PHONE);
    const box = await solver.page.locator(".grid").boundingBox();
    const ends = await solver.page.locator("li").first().getAttribute("data-ends");
    const columns = await solver.page.locator(".puzzle")
        .evaluate((puzzle) => getComputedStyle(puzzle).getPropertyValue("--columns"));
    assert.ok(box && ends);
    const [x, y, endX, endY] = ends.split(" ")
        .map((cell) => ((Number(cell) + 0.5) * box.width) / Number(columns));
    const thumb = { x: box.x + 2, y: box.y + box.height / 2 };
    await solver.touch("touchStart", [thumb]);
    await pause(400);
    await solver.touch("touchStart", [thumb, { x: box.x + x, y: box.y + y }]);
    await solver.touch("touchMove", [thumb, { x: box.x + endX, y: box.y + endY }]);
    await solver.touch("touchEnd");
    await solver.reads(".score", /^1 of/);
    assert.equal(await solver.page.locator(".zoomed").count(), 0);
});
