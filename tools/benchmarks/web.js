// node tools/benchmarks/web.js PAGE CHROMIUM, for tools/bench web.
/* global CanvasRenderingContext2D, location, window */
"use strict";

const fs = require("node:fs");
const { setTimeout: pause } = require("node:timers/promises");
const { pathToFileURL } = require("node:url");
const { gzipSync } = require("node:zlib");
const { chromium } = require("playwright-core");

const [file, executablePath] = process.argv.slice(2);
const STARTS = 5;
const IDLE_SECONDS = 10;

/** @param {number[]} times */
function summary(times) {
    const sorted = [...times].sort((a, b) => a - b);
    const median = sorted[sorted.length >> 1];
    return `median ${median.toFixed(1)} ms, worst ${Math.max(...times).toFixed(1)} ms`;
}

/** Notes in the page's own marks when each key came, and when the canvas was painted. */
function watchPage() {
    window.addEventListener("keydown", () => performance.mark("key"), true);
    const paint = CanvasRenderingContext2D.prototype.putImageData;
    CanvasRenderingContext2D.prototype.putImageData = function (/** @type {unknown[]} */ ...given) {
        Reflect.apply(paint, this, given);
        performance.mark("painted");
    };
}

/** @param {import("playwright-core").Browser} browser */
async function open(browser) {
    const page = await (
        await browser.newContext({ viewport: { width: 1280, height: 800 } })
    ).newPage();
    await page.addInitScript(watchPage);
    await page.goto(pathToFileURL(file).href);
    await page.locator("#screen-text", { hasText: "F A N F O L D" }).waitFor({ state: "attached" });
    return page;
}

/** @param {import("playwright-core").Page} page */
function keyTimes(page) {
    return page.evaluate(() =>
        performance.getEntriesByName("key").flatMap((key) =>
            performance
                .getEntriesByName("painted")
                .filter((paint) => paint.startTime >= key.startTime)
                .slice(0, 1)
                .map((paint) => paint.startTime - key.startTime),
        ),
    );
}

async function main() {
    const bytes = fs.readFileSync(file);
    console.log(`size: ${bytes.length} bytes, ${gzipSync(bytes).length} gzipped`);
    const browser = await chromium.launch({
        executablePath,
        args: ["--disable-gpu", "--disable-quic"],
    });
    const session = await browser.newBrowserCDPSession();
    // Of all Chromium's processes.
    const cpuSeconds = async () =>
        (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce(
            (sum, process) => sum + process.cpuTime,
            0,
        );

    const starts = [];
    for (let start = 0; start < STARTS; ++start) {
        const page = await open(browser);
        starts.push(
            await page.evaluate(() => performance.getEntriesByName("painted")[0].startTime),
        );
        await page.context().close();
    }
    console.log(`first screen: ${summary(starts)}`);

    for (const [program, opening] of [
        ["", ""],
        ["crypsrch", " 9\n9\n"],
        ["atari", ""],
        ["zx81", "e"],
        ["wordsearch", "\n\n"],
    ]) {
        const page = await open(browser);
        await page.evaluate((name) => (location.hash = name && `program=${name}`), program);
        await page.waitForTimeout(500);
        await page.keyboard.type(opening, { delay: 300 });
        await page.evaluate(() => performance.clearMarks());
        await page.keyboard.type(program ? "thequickbrownfoxjumps" : "23456712345671", {
            delay: 300,
        });
        const keys = summary(await keyTimes(page));
        // By now the sound has been shut off, and the cursor has stopped blinking.
        await pause(6000);
        const before = await cpuSeconds();
        await pause(1000 * IDLE_SECONDS);
        const share = (100 * ((await cpuSeconds()) - before)) / IDLE_SECONDS;
        console.log(
            `${program || "launcher"}: a key ${keys}; waiting ${share.toFixed(1)}% of a core`,
        );
        await page.context().close();
    }
    await browser.close();
}

main();
