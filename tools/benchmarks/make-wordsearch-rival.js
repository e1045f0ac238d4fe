// Given PACKAGE LIST SIDE SECONDS, prints the complete puzzles that @blex41/word-search makes in a
// second of CPU. Attempts that drop a word count against it, as they would for a user.
"use strict";

const [packagePath, listPath, side, seconds] = process.argv.slice(2);
/** @type {new (options: object) => {words: unknown[]}} */
const WordSearch = require(packagePath);
/** @type {string[]} */
const dictionary = require("fs").readFileSync(listPath, "utf8").trim().split("\n");
const options = { cols: Number(side), rows: Number(side), dictionary, maxWords: dictionary.length };

/** @returns {number} */
function cpuSeconds() {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1e6;
}

/** @param {number} duration @returns {number} */
function completePerSecond(duration) {
    const start = cpuSeconds();
    let complete = 0;
    while (cpuSeconds() - start < duration) {
        complete += new WordSearch(options).words.length === dictionary.length ? 1 : 0;
    }
    return complete / (cpuSeconds() - start);
}

completePerSecond(1.5); // Lets the compiler warm up.
console.log(completePerSecond(Number(seconds)).toFixed(1));
