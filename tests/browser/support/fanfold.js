// Runs the executable in a scratch folder, which goes when the file's tests end.
"use strict";

const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after } = require("node:test");

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "fanfold-pages-"));
after(() => fs.rmSync(scratch, { recursive: true }));

/** @type {(name: string) => string} */
const scratchPath = (name) => path.join(scratch, name);

/** @type {(name: string) => string} */
const dataPath = (name) => path.join(__dirname, "../../data", name);

/** @param {string[]} command @param {string} input @returns {string} Its standard output. */
function fanfold(command, input = "") {
    return execFileSync(String(process.env.FANFOLD), command, {
        input, cwd: scratch, encoding: "utf8", stdio: "pipe",
    });
}

module.exports = { dataPath, fanfold, scratchPath };
