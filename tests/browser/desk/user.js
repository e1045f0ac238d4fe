// A person at the browser build, which tools/web makes.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const { DESKTOP, eventually, visit } = require("../support/browser");
const { fanfold } = require("../support/fanfold");

const PAGE = String(process.env.FANFOLD_PAGE);

class User {
    /** @param {import("../support/browser").Visitor} visitor */
    constructor(visitor) {
        this.visitor = visitor;
        this.page = visitor.page;
    }

    async screen() {
        return String(await this.page.locator("#screen-text").textContent());
    }

    /** @param {RegExp} pattern */
    sees(pattern) {
        return eventually(async () => assert.match(await this.screen(), pattern));
    }

    /** @param {RegExp} pattern */
    isTold(pattern) {
        return eventually(async () =>
            assert.match(String(await this.page.locator("#status").textContent()), pattern),
        );
    }

    /**
     * Real keys. A name in angle brackets is Playwright's, as in <Control+n>.
     * @param {string} keys
     */
    async types(keys) {
        for (const [key, name] of keys.matchAll(/<([^<>]+)>|./gs)) {
            await (name ? this.page.keyboard.press(name) : this.page.keyboard.type(key));
        }
    }

    /** @param {string} link @param {RegExp} firstScreen */
    async follows(link, firstScreen) {
        await this.page.evaluate((hash) => (location.hash = hash), link);
        await this.sees(firstScreen);
    }

    /** A button of the page, which may be under More. @param {string} name */
    async presses(name) {
        const button = this.visitor.button(name).last();
        const underMore = this.page.locator("#more").getByText(name, { exact: true });
        if (!(await button.isVisible()) && (await underMore.count()) > 0) {
            await this.page.getByText("More", { exact: true }).click();
        }
        await button.click();
    }

    /** @param {string[]} files */
    async uploads(...files) {
        const chooser = this.page.waitForEvent("filechooser");
        await this.presses("Open");
        await (await chooser).setFiles(files);
    }

    /** @param {string} button */
    async downloads(button) {
        const started = this.page.waitForEvent("download");
        await this.presses(button);
        return fs.readFileSync(await (await started).path());
    }

    /** Another tab of the same browser. */
    async opensTab() {
        const page = await this.page.context().newPage();
        await page.goto(this.page.url().split("#")[0]);
        const other = new User(Object.assign(Object.create(this.visitor), { page }));
        await other.sees(/F A N F O L D/);
        return other;
    }

    /** Each name in Downloads, with its folder. */
    async listsFiles() {
        await this.presses("Downloads");
        const names = await this.page.locator("#file-list .name").allTextContents();
        await this.presses("Close");
        return names.join("\n");
    }

    /** @param {string} route As `fanfold check` gives it. */
    walks(route) {
        const arrows = ["Up", "Down", "Left", "Right"];
        return this.types(
            route.replace(/([UDLR])(\d+) ?/g, (_, way, steps) =>
                `<Arrow${arrows["UDLR".indexOf(way)]}>`.repeat(Number(steps)),
            ),
        );
    }

    /** What the page shows for copying. */
    async readsDialog() {
        const field = this.visitor.shown("#text-field");
        const text = await field.inputValue();
        await this.presses("Done");
        return text;
    }

    /**
     * Where a part of the canvas is, in fractions of its size.
     * @param {number} x @param {number} y
     */
    async spot(x, y) {
        const box = await this.page.locator("#screen").boundingBox();
        assert.ok(box);
        return { x: box.x + x * box.width, y: box.y + y * box.height };
    }
}

/**
 * @param {import("node:test").TestContext} test @param {import("../support/browser").Screen}
 * screen
 */
async function arrive(test, screen = DESKTOP) {
    const user = new User(await visit(test, PAGE, screen));
    await user.sees(/F A N F O L D/);
    return user;
}

/** The shortest way out. @param {string} maze */
const routeOf = (maze) => fanfold(["check", maze]).trim().split("\n").at(-1) ?? "";

module.exports = { User, arrive, routeOf };
