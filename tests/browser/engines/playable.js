// The playable pages in the other browsers.
"use strict";

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { eventually, keep } = require("../support/browser");
const { fanfold, scratchPath } = require("../support/fanfold");
const { ENGINES, drive } = require("../support/webdriver");

for (const engine of ENGINES) {
    test(`${engine}: a word is dragged, and a crossword is typed and kept`, async (t) => {
        const user = await drive(t, engine);
        /** @param {string} kind */
        const open = (kind) => {
            fanfold(["make", kind, "-", "--seed", "1", "-o", `${kind}.html`], "amiga\natari\n");
            return user.open(pathToFileURL(scratchPath(`${kind}.html`)).href);
        };
        /** @param {RegExp} pattern */
        const scores = (pattern) => eventually(async () =>
            assert.match(await user.run('document.querySelector(".score").textContent'), pattern));

        await open("wordsearch");
        await user.drag(...await user.run(`[1, 2].map((end) => {
            const line = document.querySelector(".bubbles line");
            const { x, y } = new DOMPoint(line.getAttribute("x" + end),
                line.getAttribute("y" + end))
                .matrixTransform(line.ownerSVGElement.getScreenCTM());
            return { x, y };
        })`));
        await scores(/^1 of 2/);
        await keep(`${engine}-wordsearch.png`, user.picture);

        await open("crossword");
        const answers = await user.run(`[...document.querySelectorAll("li")].map((clue) =>
            clue.dataset.squares.split(" ").map((at) =>
                document.querySelectorAll(".square .answer")[at].textContent).join(""))`);
        await user.types(`<ArrowRight><ArrowLeft>${answers.join("<Enter>")}`);
        await scores(/Solved/);
        await keep(`${engine}-crossword.png`, user.picture);
        await open("crossword");
        await scores(/Solved/);
    });
}
