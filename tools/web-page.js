// node tools/web-page.js PAGE MODULE VERSION NOTICES: puts the page, its scripts, the compiled
// MODULE.js and MODULE.wasm and the notices into the one file PAGE.
"use strict";

const { createHash } = require("node:crypto");
const fs = require("node:fs");
const path = require("node:path");
const { gzipSync } = require("node:zlib");

const [output, compiled, version, noticesFile] = process.argv.slice(2);

/** @param {string} name */
const source = (name) => fs.readFileSync(path.resolve(__dirname, "..", name), "utf8");
/** @param {string} text */
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
/** @param {string} text */
const allowed = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const scripts = [
    "elements",
    "inputs",
    "picture",
    "listening",
    "gamepads",
    "links",
    "touch_keys",
    "loudspeaker",
    "storage",
    "locks",
    "file_panel",
    "start",
].map((name) => source(`frontends/browser/page/${name}.js`));
const own = `(() => {\n"use strict";\n${scripts.join("\n")}})();\n`;
const script = `${source(`${compiled}.js`)};\n${own}`;
const style = source("frontends/browser/page/page.css");

/** @type {Record<string, string>} */
const parts = {
    // Only this script can run, and nothing can be fetched or sent.
    policy:
        `default-src 'none'; script-src ${allowed(script)} 'wasm-unsafe-eval'; ` +
        `style-src ${allowed(style)}; img-src data:; base-uri 'none'; form-action 'none'`,
    icon: `data:image/svg+xml;base64,${btoa(source("assets/desktop/fanfold.svg"))}`,
    module: gzipSync(fs.readFileSync(`${compiled}.wasm`), { level: 9 }).toString("base64"),
    notices: escaped(source(noticesFile)),
    version,
    style,
    script,
};
fs.writeFileSync(
    output,
    source("frontends/browser/page/page.html").replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]),
);
