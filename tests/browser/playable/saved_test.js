"use strict";

const fs = require("node:fs");
const { test } = require("node:test");
const { DESKTOP, visit } = require("../support/browser");
const { dataPath, fanfold, scratchPath } = require("../support/fanfold");

test("progress that a browser already holds opens in a page made today", async (context) => {
    fanfold(["make", "wordsearch", "-", "--seed", "1", "--size", "10", "-o", "page.html"],
        "Otter, Kayak, Rainbow, Rain, New York");
    const visitor = await visit(context, scratchPath("page.html"), DESKTOP);
    await visitor.page.evaluate((saved) => {
        Object.assign(localStorage, JSON.parse(saved));
    }, fs.readFileSync(dataPath("saved/page-progress.json"), "utf8"));
    await visitor.page.reload();
    await visitor.reads("li.found", /Otter/);
    await visitor.button("Undo “Start again”").click();
    await visitor.reads(".status", /^3 of 5 found/);

    fanfold(["convert", dataPath("saved/crossword.ipuz"), "page.html", "--language", "nl"]);
    await visitor.page.reload();
    await visitor.reads(".status", /^2 van 33 vakjes/);
});
