// Given PACKAGE and LIST, prints crossword-layout-generator's grid as an ipuz file's "solution".
"use strict";

const [packagePath, listPath] = process.argv.slice(2);
/** @type {{generateLayout(words: {answer: string}[]): {table: string[][]}}} */
const rival = require(packagePath);
/** @type {string[]} */
const words = require("fs").readFileSync(listPath, "utf8").trim().split("\n");

const write = console.log;
console.log = () => {}; // It logs each word as it goes.
const { table } = rival.generateLayout(words.map((answer) => ({ answer })));
const solution = table.map((row) => row.map((cell) => (cell === "-" ? "#" : cell)));
write(JSON.stringify({ solution }));
