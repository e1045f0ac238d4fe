// Finds a playable page's cells on the screen, as an eye would.
"use strict";

/** @typedef {import("../support/browser").Visitor} Visitor */
/** @typedef {{x: number, y: number}} Point */

/**
 * The size of a cell in pixels, and the middle of any cell, as the grid now lies.
 * @param {Visitor} visitor @param {number} columns
 * @returns {Promise<{size: number, at: (cell: Point) => Point}>}
 */
async function gridOn(visitor, columns) {
    const box = await visitor.shown(".grid")
        .evaluate((grid) => grid.getBoundingClientRect().toJSON());
    const size = box.width / columns;
    return {
        size,
        at: ({ x, y }) => ({ x: box.x + (x + 0.5) * size, y: box.y + (y + 0.5) * size }),
    };
}

module.exports = { gridOn };
