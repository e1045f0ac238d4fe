// play_page.js PAGE PROFILE [PICTURES]: plays the page that tools/try-wordsearch-page makes, in
// Chromium, with real mouse, touch and key events sent over its debugging pipe.
"use strict";

/** @typedef {{x: number, y: number}} Point */

const assert = require("assert");
const [page, profile, pictures] = process.argv.slice(2);
const options = ["--headless", "--remote-debugging-pipe", "--disable-background-networking",
    "--disable-component-update", "--no-sandbox", `--user-data-dir=${profile}`];
const browser = require("child_process").spawn("chromium", options, {
    stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
});

/** @type {Map<number, (reply: any) => void>} */
const waiting = new Map();
/** @type {string | undefined} */
let sessionId;
let unread = "";
browser.stdio[4].setEncoding("utf8").on("data", (/** @type {string} */ text) => {
    const messages = (unread + text).split("\0");
    unread = messages.pop() || "";
    for (const reply of messages.map((message) => JSON.parse(message))) {
        assert.notEqual(reply.method, "Runtime.exceptionThrown", JSON.stringify(reply));
        (waiting.get(reply.id) || String)(reply);
    }
});

/** @param {string} method @param {object} params @returns {Promise<any>} */
async function send(method, params = {}) {
    const id = waiting.size + 1;
    browser.stdio[3].write(JSON.stringify({ id, method, params, sessionId }) + "\0");
    const reply = await new Promise((resolve) => waiting.set(id, resolve));
    assert.equal(reply.error, undefined);
    return reply.result;
}

/** @param {string} expression @returns {Promise<any>} */
async function evaluate(expression) {
    return (await send("Runtime.evaluate", { expression, returnByValue: true })).result.value;
}

/** @param {string} selector @param {RegExp} pattern */
async function expectText(selector, pattern) {
    assert.match(await evaluate(`document.querySelector("${selector}").textContent`), pattern);
}

/** @param {string} selector @returns {Promise<Point>} */
function middleOf(selector) {
    return evaluate(`{ const box = document.querySelector('${selector}').getBoundingClientRect();
                       ({ x: box.x + box.width / 2, y: box.y + box.height / 2 }); }`);
}

/** @param {string} letters @returns {Promise<number[]>} */
async function cellsOf(letters) {
    const item = `document.querySelector("[data-letters=${letters}]")`;
    return (await evaluate(`${item}.dataset.ends`)).split(" ").map(Number);
}

/** @param {string} letters @returns {Promise<Point[]>} */
async function endsOf(letters) {
    const [x1, y1, x2, y2] = (await cellsOf(letters)).map((cell) => cell * 20 + 10);
    return [await middleOf(`[x="${x1}"][y="${y1}"]`), await middleOf(`[x="${x2}"][y="${y2}"]`)];
}

/** @param {"mouse" | "touch"} device @param {Point} from @param {Point} to */
async function drag(device, from, to = from) {
    const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    /** @type {[string, string, Point][]} */
    const steps = [["mousePressed", "touchStart", from], ["mouseMoved", "touchMove", halfway],
        ["mouseMoved", "touchMove", to], ["mouseReleased", "touchEnd", to]];
    for (const [mouse, touch, at] of steps) {
        await (device === "mouse"
            ? send("Input.dispatchMouseEvent",
                { type: mouse, ...at, button: "left", clickCount: 1 })
            : send("Input.dispatchTouchEvent",
                { type: touch, touchPoints: touch === "touchEnd" ? [] : [at] }));
    }
}

/** @param {string} key @param {number} times */
async function press(key, times = 1) {
    for (let done = 0; done < times; ++done) {
        await send("Input.dispatchKeyEvent", { type: "keyDown", key });
    }
}

/** @param {string} letters */
async function markByKeys(letters) {
    const [x1, y1, x2, y2] = await cellsOf(letters);
    for (const [x, y] of [[x1, y1], [x2, y2]]) {
        await press("ArrowLeft", 20);
        await press("ArrowUp", 20);
        await press("ArrowRight", x);
        await press("ArrowDown", y);
        await press("Enter");
    }
}

/** @param {string} name */
async function photograph(name) {
    if (pictures) {
        const { data } = await send("Page.captureScreenshot");
        require("fs").writeFileSync(`${pictures}/${name}.png`, data, "base64");
    }
}

/** @param {"mouse" | "touch"} device @param {number} width @param {number} height */
async function play(device, width, height) {
    const mobile = device === "touch";
    await send("Emulation.setDeviceMetricsOverride",
        { width, height, mobile, deviceScaleFactor: 1 });
    await send("Emulation.setTouchEmulationEnabled", { enabled: mobile });
    await evaluate("window.stale = true");
    await send("Page.navigate", { url: `file://${page}` });
    while (!(await evaluate("!window.stale && document.readyState === 'complete'"))) {
        await new Promise((resolve) => setTimeout(resolve, 50));
    }
    const [otter, kayak, rainbow, rain, owl] =
        await Promise.all(["OTTER", "KAYAK", "RAINBOW", "RAIN", "OWL"].map(endsOf));
    const [r, w] = rainbow;
    await drag(device, r, { x: (r.x + w.x) / 2, y: (r.y + w.y) / 2 });
    await expectText(".status", /^0 of 5 .*part of another word/);
    await drag(device, otter[0], otter[1]);
    await drag(device, w, r);
    await expectText(".status", /^2 of 5/);
    await drag(device, kayak[0]);
    await drag(device, kayak[1]);
    await expectText(".status", /^3 of 5/);
    await drag(device, await middleOf(".hint"));
    await photograph(device);
    await drag(device, owl[0]);
    await drag(device, rain[0], rain[1]);
    await evaluate("document.querySelector('.grid').focus()");
    await markByKeys("NEWYORK");
    await expectText(".status", /but for 1 unlisted/);
    await expectText(".message", /^_/);
    await drag(device, owl[0], owl[1]);
    await expectText(".status", /Well done/);
    await expectText(".message", /^Good <b>work$/);
    await photograph(`${device}-solved`);
    console.log(`${device}: played to the end`);
}

async function main() {
    const { targetId } = await send("Target.createTarget", { url: "about:blank" });
    ({ sessionId } = await send("Target.attachToTarget", { targetId, flatten: true }));
    await send("Runtime.enable");
    await play("mouse", 1100, 760);
    await play("touch", 390, 844);
}

main().finally(() => {
    sessionId = undefined;
    return send("Browser.close");
});
