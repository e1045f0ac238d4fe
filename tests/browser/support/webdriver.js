// Firefox and WebKit as the system has them, through WebDriver. Playwright needs its own builds.
"use strict";

const { spawn } = require("node:child_process");
const { eventually } = require("./browser");

const ENGINES = {
    Firefox: {
        driver: "geckodriver",
        options: { "moz:firefoxOptions": { binary: "/usr/bin/firefox-esr" } },
    },
    WebKit: { driver: "WebKitWebDriver", options: {} },
};
/** @type {Record<string, string>} */
const KEYS = { Enter: "\uE007", Escape: "\uE00C", ArrowLeft: "\uE012", ArrowUp: "\uE013",
    ArrowRight: "\uE014", ArrowDown: "\uE015", F1: "\uE031", F10: "\uE03A", Alt: "\uE00A" };

let nextPort = 20000 + (process.pid % 20000);

/**
 * A browser with a profile of its own. It needs a display.
 * @param {import("node:test").TestContext} test @param {keyof typeof ENGINES} engine
 */
async function drive(test, engine) {
    const port = ++nextPort;
    const server = spawn(ENGINES[engine].driver, [`--port=${port}`], { stdio: "ignore" });
    let base = `http://127.0.0.1:${port}/session`;
    /** @param {string} path @param {object} [body] @param {string} method */
    const ask = async (path, body, method = body ? "POST" : "GET") => {
        const headers = { "Content-Type": "application/json" };
        const reply = await fetch(base + path, { method, headers, body: JSON.stringify(body) });
        const { value } = /** @type {{value: any}} */ (await reply.json());
        if (!reply.ok) {
            throw new Error(value.message);
        }
        return value;
    };
    test.after(() => ask("", undefined, "DELETE").finally(() => server.kill()));
    await eventually(async () => {
        const capabilities = { alwaysMatch: ENGINES[engine].options };
        base += `/${(await ask("", { capabilities })).sessionId}`;
    });
    /** @param {string} script */
    const run = (script) => ask("/execute/sync", { script: `return ${script}`, args: [] });
    /** @param {string} value */
    const find = async (value) =>
        Object.values(await ask("/element", { using: "css selector", value }))[0];
    /** @param {string} type @param {object[]} actions */
    const act = (type, actions) => ask("/actions", { actions: [{ type, id: type, actions }] });
    return {
        run,
        /** @param {string} url */
        open: (url) => ask("/url", { url }),
        /** @param {string} selector */
        click: async (selector) => ask(`/element/${await find(selector)}/click`, {}),
        /** @param {string} selector @param {string} text A file's path. */
        choose: async (selector, text) => ask(`/element/${await find(selector)}/value`, { text }),
        /** @param {string} keys As for User.types. */
        types: (keys) =>
            act("key", [...keys.matchAll(/<([^<>]+)>|./gs)].flatMap(([key, name]) => {
                const chord = name ? name.split("+").map((part) => KEYS[part] ?? part) : [key];
                return [...chord.map((value) => ({ type: "keyDown", value })),
                    ...chord.reverse().map((value) => ({ type: "keyUp", value }))];
            })),
        /** With the mouse, from the first to the last. @param {{x: number, y: number}[]} points */
        drag: (...points) => {
            const [first, ...rest] = points.map(({ x, y }) =>
                ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) }));
            const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
            return act("pointer", [first, down, ...rest, up]);
        },
        picture: async () => Buffer.from(await ask("/screenshot"), "base64"),
    };
}

module.exports = { ENGINES: /** @type {(keyof typeof ENGINES)[]} */ (Object.keys(ENGINES)), drive };
