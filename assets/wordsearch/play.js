// Makes each puzzle on the page playable by mouse, touch and keyboard.
"use strict";

/** @typedef {{x: number, y: number}} Cell */
/** @typedef {{item: HTMLElement, label: string, from: Cell, to: Cell, found: boolean}} Word */

const CELL_SIZE = 20;

/** @type {Record<string, Cell | undefined>} */
const ARROWS = {
    ArrowLeft: { x: -1, y: 0 },
    ArrowRight: { x: 1, y: 0 },
    ArrowUp: { x: 0, y: -1 },
    ArrowDown: { x: 0, y: 1 },
};

/** @type {(a: Cell, b: Cell) => boolean} */
const same = (a, b) => a.x === b.x && a.y === b.y;

/** @type {(index: number) => number} */
const middleOf = (index) => (index + 0.5) * CELL_SIZE;

/** @type {(word: Word) => boolean} */
const isListed = (word) => !word.item.classList.contains("bonus");

/**
 * The cells from `from` towards `to`, along the nearest of the eight directions.
 * @type {(from: Cell, to: Cell) => Cell[]}
 */
const lineTowards = (from, to) => {
    const eighth = Math.PI / 4;
    const angle = Math.round(Math.atan2(to.y - from.y, to.x - from.x) / eighth) * eighth;
    const [x, y] = [Math.round(Math.cos(angle)), Math.round(Math.sin(angle))];
    const steps = Math.round(((to.x - from.x) * x + (to.y - from.y) * y) / (x * x + y * y));
    return Array.from({ length: steps + 1 }, (_, n) => ({ x: from.x + n * x, y: from.y + n * y }));
};

class Game {
    /** @param {HTMLElement} section */
    constructor(section) {
        this.section = section;
        this.grid = /** @type {SVGSVGElement} */ (section.querySelector(".grid"));
        this.marks = /** @type {SVGGElement} */ (section.querySelector(".bubbles"));
        this.status = /** @type {HTMLElement} */ (section.querySelector(".status"));
        this.message = /** @type {HTMLElement | null} */ (section.querySelector(".message"));
        this.blanks = (this.message && this.message.textContent) || "";
        /** @type {Map<string, string>} */
        this.letters = new Map();
        for (const text of section.querySelectorAll("text")) {
            const place = `${text.getAttribute("x")} ${text.getAttribute("y")}`;
            this.letters.set(place, text.textContent || "");
        }
        /** @type {Word[]} */
        this.words = Array.from(section.querySelectorAll("li"), (item) => {
            const [x, y, endX, endY] = (item.dataset.ends || "").split(" ").map(Number);
            const label = item.textContent || "";
            return { item, label, from: { x, y }, to: { x: endX, y: endY }, found: false };
        });
        /** Where the word being marked starts. @type {Cell | null} */
        this.anchor = null;
        /** @type {Cell | null} */
        this.hint = null;
        this.cursor = { x: 0, y: 0 };
        this.revealed = section.classList.contains("revealed");
        this.listen();
        this.show("Drag across a word, or tap its two ends.");
    }

    listen() {
        let tappedAgain = false;
        this.grid.addEventListener("pointerdown", (event) => {
            this.grid.setPointerCapture(event.pointerId);
            this.cursor = this.cellAt(event);
            tappedAgain = this.anchor !== null;
            this.anchor = this.anchor || this.cursor;
            this.draw();
        });
        this.grid.addEventListener("pointermove", (event) => {
            const cell = this.cellAt(event);
            if (this.anchor && !same(cell, this.cursor)) {
                // A drag starts where it was pressed, whatever was tapped before.
                if (tappedAgain && event.buttons !== 0) {
                    this.anchor = this.cursor;
                    tappedAgain = false;
                }
                this.cursor = cell;
                this.draw();
            }
        });
        this.grid.addEventListener("pointerup", () => {
            if (this.anchor && (tappedAgain || !same(this.anchor, this.cursor))) {
                this.judge();
            }
        });
        this.grid.addEventListener("pointercancel", () => this.drop());
        this.grid.addEventListener("keydown", (event) => this.press(event));
        this.onClick(".hint", () => {
            const word = this.words.find((other) => !other.found);
            this.hint = word ? word.from : null;
            this.show(word ? `${word.label || "A bonus word"} starts in the ring.` : "");
        });
        this.onClick(".reveal", () => {
            this.revealed = !this.revealed;
            this.show("");
        });
        this.onClick(".restart", () => {
            this.words.forEach((word) => (word.found = false));
            this.revealed = false;
            this.anchor = this.hint = null;
            this.show("");
        });
    }

    /** @param {string} selector @param {() => void} action */
    onClick(selector, action) {
        const button = this.section.querySelector(selector);
        if (button) {
            button.addEventListener("click", action);
        }
    }

    /** @param {KeyboardEvent} event */
    press(event) {
        const arrow = ARROWS[event.key];
        if (arrow) {
            this.cursor = this.nearest(this.cursor.x + arrow.x, this.cursor.y + arrow.y);
        } else if (event.key === "Escape") {
            this.drop();
        } else if (event.key !== "Enter" && event.key !== " ") {
            return;
        } else if (this.anchor) {
            this.judge();
        } else {
            this.anchor = this.cursor;
        }
        event.preventDefault();
        this.draw();
    }

    /** @param {number} x @param {number} y @returns {Cell} */
    nearest(x, y) {
        const { width, height } = this.grid.viewBox.baseVal;
        return {
            x: Math.max(0, Math.min(width / CELL_SIZE - 1, Math.floor(x))),
            y: Math.max(0, Math.min(height / CELL_SIZE - 1, Math.floor(y))),
        };
    }

    /** @param {PointerEvent} event @returns {Cell} */
    cellAt(event) {
        const toGrid = (this.grid.getScreenCTM() || new DOMMatrix()).inverse();
        const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(toGrid);
        return this.nearest(point.x / CELL_SIZE, point.y / CELL_SIZE);
    }

    /** @param {Cell} cell @returns {string} */
    letterAt(cell) {
        return this.letters.get(`${middleOf(cell.x)} ${middleOf(cell.y)}`) || "";
    }

    /** @returns {Cell[]} */
    selection() {
        const cells = this.anchor ? lineTowards(this.anchor, this.cursor) : [];
        return cells.filter((cell) => this.letterAt(cell) !== "");
    }

    drop() {
        this.anchor = null;
        this.draw();
    }

    /** A word may be marked from either end. */
    judge() {
        const cells = this.selection();
        const [first, last] = [cells[0], cells[cells.length - 1]];
        const letters = cells.map((cell) => this.letterAt(cell));
        const readings = [letters.join(""), letters.reverse().join("")];
        const spelt = this.words.filter(
            (word) => !word.found && readings.includes(word.item.dataset.letters || ""));
        const word =
            spelt.find(({ from, to }) => same(from, first) && same(to, last)) ||
            spelt.find(({ from, to }) => same(from, last) && same(to, first));
        this.anchor = null;
        if (word) {
            word.found = true;
            this.hint = null;
        }
        const elsewhere = !word && spelt.length > 0;
        this.show(elsewhere ? "That is part of another word. It is also somewhere else." : "");
    }

    /** @param {string} remark */
    show(remark) {
        const listed = this.words.filter(isListed);
        const found = listed.filter((word) => word.found).length;
        const bonus = this.words.filter((word) => !word.found && !isListed(word)).length;
        const solved = this.revealed || this.words.every((word) => word.found);
        const done = bonus > 0 ? `All found, but for ${bonus} unlisted.` : "All found. Well done!";
        const score = found === listed.length ? done : `${found} of ${listed.length} found.`;
        this.status.textContent = `${score} ${remark}`;
        this.section.classList.toggle("solved", solved);
        if (this.message) {
            this.message.textContent = solved ? this.message.dataset.found || "" : this.blanks;
        }
        const reveal = this.section.querySelector(".reveal");
        if (reveal) {
            reveal.textContent = this.revealed ? "Hide answers" : "Show answers";
        }
        for (const word of this.words) {
            const shown = word.found || this.revealed;
            word.item.classList.toggle("found", shown);
            word.item.textContent = shown ? word.item.dataset.found || "" : word.label;
        }
        this.draw();
    }

    draw() {
        this.marks.replaceChildren();
        this.words.forEach((word, index) => {
            const hue = `--hue:${(index * 137) % 360}`;
            word.item.setAttribute("style", hue);
            if (word.found || this.revealed) {
                this.addLine(word.from, word.to, { style: hue });
            }
        });
        const cells = this.selection();
        if (cells.length > 0) {
            this.addLine(cells[0], cells[cells.length - 1], { class: "selection" });
        }
        if (this.hint) {
            this.addRing(this.hint, "hint-ring");
        }
        this.addRing(this.cursor, "cursor");
    }

    /** @param {Cell} from @param {Cell} to @param {Record<string, string>} look */
    addLine(from, to, look) {
        const [x1, y1, x2, y2] = [from.x, from.y, to.x, to.y].map(middleOf);
        this.addMark("line", { x1, y1, x2, y2, ...look });
    }

    /** @param {Cell} cell @param {string} name */
    addRing(cell, name) {
        this.addMark("circle", { cx: middleOf(cell.x), cy: middleOf(cell.y), r: 9, class: name });
    }

    /** @param {string} tag @param {Record<string, string | number>} attributes */
    addMark(tag, attributes) {
        const mark = document.createElementNS(this.grid.namespaceURI, tag);
        for (const [name, value] of Object.entries(attributes)) {
            mark.setAttribute(name, String(value));
        }
        this.marks.append(mark);
    }
}

document.querySelectorAll("section").forEach((section) => new Game(section));
