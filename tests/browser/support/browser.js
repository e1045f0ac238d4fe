// Chromium for any test of a page: screens, fingers, printing and pictures. It knows nothing of
// what the pages hold. tools/test-pages sets up its surroundings.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { after } = require("node:test");
const { setTimeout: pause } = require("node:timers/promises");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Screen */
/** @typedef {{x: number, y: number}} Point */

/** Nothing waits this long unless it has failed, however busy the machine is. */
const PATIENCE_MS = 60000;

const PHONE = { viewport: { width: 375, height: 667 }, deviceScaleFactor: 2, isMobile: true,
    hasTouch: true };
const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 667, height: 375 } };
const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** One serves a whole file of tests. @type {Promise<import("playwright-core").Browser> | null} */
let browser = null;
after(async () => browser && (await browser).close());

/**
 * Tries `check` until it stops throwing. Tests wait with this, and never for a set time.
 * @param {() => Promise<unknown>} check
 */
async function eventually(check) {
    for (const end = Date.now() + PATIENCE_MS; ; await pause(20)) {
        try {
            await check();
            return;
        } catch (error) {
            if (Date.now() > end) {
                throw error;
            }
        }
    }
}

/** @param {string} name @param {() => Promise<Buffer>} make */
async function keep(name, make) {
    const folder = process.env.FANFOLD_PICTURES;
    if (folder) {
        fs.mkdirSync(folder, { recursive: true });
        fs.writeFileSync(path.join(folder, name), await make());
    }
}

/** A person at a page. */
class Visitor {
    /** @param {Page} page @param {import("playwright-core").CDPSession} session */
    constructor(page, session) {
        this.page = page;
        this.session = session;
    }

    /** What is not hidden. @param {string} selector */
    shown(selector) {
        return this.page.locator(selector).filter({ visible: true });
    }

    /** @param {string} selector @param {RegExp} pattern */
    reads(selector, pattern) {
        return eventually(async () =>
            assert.match(await this.shown(selector).innerText(), pattern));
    }

    /** @param {string} name @returns {import("playwright-core").Locator} */
    button(name) {
        return this.page.getByRole("button", { name, exact: true });
    }

    /** All of it is on the screen, with nothing scrolled out of sight. @param {string} selector */
    sees(selector) {
        return eventually(async () => {
            const share = await this.page.locator(selector).first().evaluate((element) =>
                new Promise((resolve) => new IntersectionObserver(([entry], observer) => {
                    observer.disconnect();
                    resolve(entry.isIntersecting ? entry.intersectionRatio : 0);
                }).observe(element)));
            assert.ok(share > 0.98, `only ${share} of ${selector} is in sight`);
        });
    }

    /** @param {"touchStart" | "touchMove" | "touchEnd"} type @param {Point[]} fingers */
    async touch(type, fingers = []) {
        const touchPoints = fingers.map((finger, id) => ({ ...finger, id }));
        await this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }

    /** @param {Point} point */
    tap({ x, y }) {
        return this.page.touchscreen.tap(x, y);
    }

    /** Each finger goes from its first point to its second. @param {[Point, Point][]} fingers */
    async swipe(...fingers) {
        await this.touch("touchStart", fingers.map(([from]) => from));
        for (const done of [0.25, 0.5, 0.75, 1]) {
            await this.touch("touchMove", fingers.map(([from, to]) => ({
                x: from.x + (to.x - from.x) * done,
                y: from.y + (to.y - from.y) * done,
            })));
        }
        await this.touch("touchEnd");
    }

    /** With the mouse. @param {Point} from @param {Point} to */
    async drag(from, to) {
        await this.page.mouse.move(from.x, from.y);
        await this.page.mouse.down();
        await this.page.mouse.move(to.x, to.y, { steps: 3 });
        await this.page.mouse.up();
    }

    /** @param {string} name */
    picture(name) {
        return keep(`${name}.png`, () => this.page.screenshot({ animations: "disabled" }));
    }

    /**
     * Each sheet, as the text that poppler reads and as its pixels.
     * @param {string} name @returns {Promise<{text: string, pixels: () => Buffer}[]>}
     */
    async print(name, landscape = false) {
        const input = await this.page.pdf({ format: "Letter", landscape });
        await keep(`${name}.pdf`, async () => input);
        const text = execFileSync("pdftotext", ["-layout", "-", "-"], { input, encoding: "utf8" });
        return text.split("\f").slice(0, -1).map((sheet, at) => ({
            text: sheet,
            pixels: () => execFileSync(
                "pdftoppm", ["-r", "40", "-f", `${at + 1}`, "-singlefile", "-"], { input }),
        }));
    }
}

/**
 * Opens a file in a browser that has never seen it. The test fails if a script throws, or if the
 * page asks for anything but itself.
 * @param {import("node:test").TestContext} test @param {string} file @param {Screen} screen
 * @returns {Promise<Visitor>}
 */
async function visit(test, file, screen) {
    browser = browser || chromium.launch({
        executablePath: process.env.CHROMIUM,
        args: ["--disable-gpu", "--disable-quic"],
    });
    const context = await (await browser).newContext({ ...screen, offline: true });
    context.setDefaultTimeout(PATIENCE_MS);
    const address = pathToFileURL(file).href;
    /** @type {string[]} */
    const faults = [];
    context.on("weberror", (fault) => faults.push(String(fault.error().stack)));
    context.on("request", (request) => {
        if (!request.url().startsWith(address) && !/^(data|blob):/.test(request.url())) {
            faults.push(`asked for ${request.url()}`);
        }
    });
    test.after(async () => {
        await context.close();
        assert.deepEqual(faults, []);
    });
    const page = await context.newPage();
    await page.goto(address);
    return new Visitor(page, await context.newCDPSession(page));
}

module.exports = { DESKTOP, PHONE, PHONE_ON_ITS_SIDE, Visitor, eventually, keep, visit };
