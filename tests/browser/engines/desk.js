// The page's main jobs in the other browsers. `tools/test-pages --engines` runs this.
"use strict";

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { eventually, keep } = require("../support/browser");
const { dataPath } = require("../support/fanfold");
const { ENGINES, drive } = require("../support/webdriver");

const PAGE = pathToFileURL(String(process.env.FANFOLD_PAGE)).href;

/** @param {import("node:test").TestContext} t @param {(typeof ENGINES)[0]} engine */
async function arrive(t, engine, link = "") {
    const browser = await drive(t, engine);
    await browser.open(PAGE + link);
    /** @param {RegExp} pattern */
    const sees = (pattern, part = "screen-text") =>
        eventually(async () =>
            assert.match(await browser.run(`document.getElementById("${part}").textContent`),
                pattern));
    return { ...browser, sees };
}

for (const engine of ENGINES) {
    test(`${engine}: an uploaded list is printed, kept, and passed on as a link`, async (t) => {
        const user = await arrive(t, engine, "#program=crypsrch&seed=7");
        await user.sees(/PRESS ANY KEY/);
        await user.drag({ x: 300, y: 150 });
        await user.sees(/Number of columns/);
        await user.run('document.getElementById("picker").hidden = false');
        await user.choose("#picker", dataPath("wordlists/months12.txt"));
        await user.sees(/choose months12/, "status");
        await user.click("#screen");
        await user.types("<F10>14<Enter>14<Enter>Year<Enter>fmonths12<Enter>");
        await user.types("nnnann1<Enter>1<Enter>");
        await user.sees(/Printed 2 pages/, "status");
        await keep(`${engine}-desk.png`, user.picture);
        await user.click("#more summary");
        await user.click("[data-act=link]");
        let link = "";
        await eventually(async () =>
            assert.match((link = await user.run('document.getElementById("text-field").value')),
                /#data/));
        await user.click("#copy");
        await user.sees(/Copied/, "copy");

        await user.open("about:blank");
        await user.open(PAGE);
        await user.sees(/F A N F O L D/);
        await user.click("[data-act=files]");
        await user.sees(/^printout1\.pdf.*months12\.txt/, "file-list");

        const friend = await arrive(t, engine, link.slice(link.indexOf("#")));
        await friend.sees(/LINKED1\.PDF: 2 pages/, "status");
    });

    test(`${engine}: the maze takes arrows, the ZX81 Alt, and the menu F1`, async (t) => {
        const user = await arrive(t, engine);
        await user.sees(/F A N F O L D/);
        await user.types("5<Enter>");
        await user.sees(/CHOOSE A MAZE/);
        await user.types("<Enter>x<ArrowLeft>");
        await user.sees(/Moves 1/);
        await user.open(`${PAGE}#program=zx81`);
        await user.sees(/^\s*K\s*$/);
        await user.types("<F10>p6<Alt+b>7<Enter>");
        await user.sees(/^42/);
        await user.types("<F1>");
        await user.sees(/Read the manual/);
    });
}
