// A word search, played by mouse, touch and keyboard.
/* global ARROWS, CELL_SIZE, Game, middleOf, openBook, part, parts, say, showInPanel */

/**
 * @typedef {object} Word
 * @property {number} index
 * @property {HTMLElement} item In the list.
 * @property {HTMLElement} bubble In the grid.
 * @property {string} letters
 * @property {boolean} bonus
 * @property {Cell} from
 * @property {Cell} to
 */

/** How many of a word's two ends may be missed by a cell. @typedef {0 | 1} Slack */

/** After this many wrong tries in a row only an exact mark counts, so guessing does not pay. */
const FORGIVEN_TRIES = 3;

/** 32-bit FNV-1a, as in puzzle_html.cpp. @type {(sum: number, text: string) => number} */
const addToChecksum = (sum, text) => Array.from(text).reduce(
    (total, character) => Math.imul(total ^ Number(character.codePointAt(0)), 0x01000193) >>> 0,
    sum);
const EMPTY_CHECKSUM = 0x811C9DC5;

/** The eight directions. */
const STEPS = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })))
    .filter(({ x, y }) => x || y);

/** @type {(cell: Cell) => string} */
const keyOf = ({ x, y }) => `${middleOf(x)} ${middleOf(y)}`;

/** @type {(a: Cell, b: Cell) => number} */
const stepsApart = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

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

/**
 * How many of the word's ends a mark misses by one cell, or Infinity if it misses by more.
 * @type {(word: Word, a: Cell, b: Cell) => number}
 */
const missesOf = ({ from, to }, a, b) => {
    /** @type {(end: Cell, cell: Cell) => number} */
    const miss = (end, cell) => (stepsApart(end, cell) > 1 ? Infinity : stepsApart(end, cell));
    return Math.min(miss(from, a) + miss(to, b), miss(from, b) + miss(to, a));
};

class WordSearch extends Game {
    /** @param {HTMLElement} section */
    constructor(section) {
        super(section, parts(section, "li").length);
        this.grid = this.viewport.grid;
        /** @type {Map<string, string>} */
        this.letters = new Map(parts(section, "text").map((text) =>
            [`${text.getAttribute("x")} ${text.getAttribute("y")}`, text.textContent || ""]));
        if (section.querySelector("li[data-checksum]")) {
            this.locateWords();
        }
        const bubbles = parts(section, ".bubbles line");
        /** @type {Word[]} */
        this.words = parts(section, "li").map((item, index) => {
            const [x, y, endX, endY] = (item.dataset.ends || "").split(" ").map(Number);
            return {
                index, item, bubble: bubbles[index], letters: item.dataset.letters || "",
                bonus: item.classList.contains("bonus"), from: { x, y }, to: { x: endX, y: endY },
            };
        });
        /** Wrong tries since the last word was found. */
        this.wrongTries = 0;
        /** The end that was tapped first. @type {Cell | null} */
        this.anchor = null;
        /** The tap that finished a word may have been meant to start one. @type {Cell | null} */
        this.lastTap = null;
        /** @type {{id: number, from: Cell, spot: Spot, moved: boolean} | null} */
        this.drag = null;
        /** @type {Word | null} */
        this.hinted = null;
        this.cursor = { x: 0, y: 0 };
        this.followPointer();
        this.grid.addEventListener("keydown", (event) => this.press(event));
        this.takeStrayArrows(this.grid, (event) => this.press(event));
        this.onClick(".hint", () => this.hint());
        this.onClick(".slide", () => {
            const sliding = section.classList.toggle("sliding");
            part(section, ".slide").setAttribute("aria-pressed", String(sliding));
            this.show(say(sliding ? "sliding" : "two-fingers"));
        });
        this.show(this.progress.some(Boolean) ? "" : say("mark-words"));
    }

    /** Each cell that has a letter, in reading order. @returns {(Cell & {text: HTMLElement})[]} */
    cells() {
        return parts(this.grid, "text").map((text) => {
            const [x, y] = ["x", "y"].map((name) =>
                Math.floor(Number(text.getAttribute(name)) / CELL_SIZE));
            return { x, y, text };
        });
    }

    /** Every line of cells that has one of these checksums. @param {string[]} checksums */
    readingsOf(checksums) {
        /** @type {Map<string, Cell[][]>} */
        const readings = new Map(checksums.map((checksum) => [checksum, []]));
        const longest = Math.max(...checksums.map((checksum) => parseInt(checksum)));
        for (const from of this.cells()) {
            for (const step of STEPS) {
                let [to, sum] = [{ x: from.x, y: from.y }, EMPTY_CHECKSUM];
                for (let length = 1; length <= longest && this.letterAt(to); ++length) {
                    sum = addToChecksum(sum, this.letterAt(to));
                    readings.get(`${length} ${sum}`)?.push(lineTowards(from, to));
                    to = { x: to.x + step.x, y: to.y + step.y };
                }
            }
        }
        return readings;
    }

    /** A page without its key has only each word's length and checksum, and works out the rest. */
    locateWords() {
        const bubbles = parts(this.section, ".bubbles line");
        const items = parts(this.section, "li").map((item, index) =>
            ({ item, bubble: bubbles[index], checksum: item.dataset.checksum || "" }));
        const readings = this.readingsOf(items.map(({ checksum }) => checksum));
        /** @type {Set<string>[]} */
        const taken = [];
        // Longest first, because RAIN's own place is the one that is not inside RAINBOW.
        items.sort((one, other) => parseInt(other.checksum) - parseInt(one.checksum));
        for (const { item, bubble, checksum } of items) {
            const all = readings.get(checksum) || [];
            const cells = all.find((line) =>
                !taken.some((word) => line.every((cell) => word.has(keyOf(cell))))) || all[0];
            const [from, to] = [cells[0], cells[cells.length - 1]];
            const letters = cells.map((cell) => this.letterAt(cell)).join("");
            taken.push(new Set(cells.map(keyOf)));
            Object.assign(item.dataset, { ends: `${from.x} ${from.y} ${to.x} ${to.y}`, letters });
            part(item, ".answer").textContent ||= letters;
            Object.entries({ x1: from.x, y1: from.y, x2: to.x, y2: to.y })
                .forEach(([name, index]) => bubble.setAttribute(name, String(middleOf(index))));
        }
        const used = new Set(taken.flatMap((word) => [...word]));
        parts(this.section, ".message").forEach((message) => this.readMessage(message, used));
    }

    /** From the cells that are left. @param {HTMLElement} message @param {Set<string>} used */
    readMessage(message, used) {
        const across = message.classList.contains("leftwards") ? -1 : 1;
        const spare = this.cells().filter((cell) => !used.has(keyOf(cell)))
            .sort((one, other) => one.y - other.y || (one.x - other.x) * across);
        const blanks = part(message, ".label").textContent || "";
        part(message, ".answer").textContent = blanks.replace(/ +/g, " ")
            .replace(/(?<=_)\u00A0|\u00A0(?=_)/g, "").replace(/_/g, () => {
                const text = spare.shift()?.text;
                text?.classList.add("secret");
                return text?.textContent || "";
            });
    }

    followPointer() {
        const { board } = this.viewport;
        board.addEventListener("pointerdown", (event) => {
            // Of two fingers, the one that has not moved is only resting.
            if (this.drag?.moved && event.pointerType === "touch") {
                return;
            }
            // A press on a scroll bar is no mark.
            const marks = event.button === 0 &&
                (event.target !== board || event.pointerType === "touch");
            this.drag = marks
                ? { id: event.pointerId, from: this.cellUnder(event), spot: event, moved: false }
                : null;
            if (this.drag) {
                this.grid.setPointerCapture(event.pointerId);
                this.cursor = this.drag.from;
                this.creep(this.drag, performance.now());
            }
            this.drawMarks();
        });
        board.addEventListener("pointermove", (event) => {
            const hovers = this.anchor && event.pointerType === "mouse";
            if (this.drag ? this.drag.id === event.pointerId : hovers) {
                this.pointTo(event);
            }
        });
        board.addEventListener("pointerup", (event) => this.release(event));
        const cancel = () => {
            this.drag = null;
            this.cursor = this.anchor || this.cursor;
            this.drawMarks();
        };
        board.addEventListener("pointercancel", ({ pointerId }) => {
            if (pointerId === this.drag?.id) {
                cancel();
            }
        });
        board.addEventListener("pinchstart", cancel);
    }

    /** @param {Spot} spot @returns {Cell} */
    cellUnder(spot) {
        return this.viewport.cellAt(this.viewport.pointAt(spot));
    }

    /** @param {Spot} spot */
    pointTo(spot) {
        this.cursor = this.cellUnder(spot);
        if (this.drag) {
            this.drag.spot = spot;
            this.drag.moved = this.drag.moved || stepsApart(this.drag.from, this.cursor) > 1;
        }
        this.drawMarks();
    }

    /** A word may run out of sight. @param {WordSearch["drag"]} drag @param {number} then */
    creep(drag, then) {
        requestAnimationFrame((now) => {
            if (drag && drag === this.drag) {
                if (drag.moved && this.viewport.zoom > 1) {
                    this.viewport.creepTowards(drag.spot, now - then);
                    this.pointTo(drag.spot);
                }
                this.creep(drag, now);
            }
        });
    }

    /** @param {PointerEvent} event */
    release(event) {
        if (this.drag?.id !== event.pointerId) {
            return;
        }
        const { from, moved } = this.drag;
        const to = this.cellUnder(event);
        const slack = this.wrongTries < FORGIVEN_TRIES ? 1 : 0;
        this.drag = null;
        // A tap that slips into the next cell is still a tap, unless those two cells are a word.
        if (stepsApart(from, to) > 1 || this.wordAt(from, to, 0)) {
            this.anchor = this.lastTap = null;
            this.judge(from, to, slack);
        } else if (moved) {
            this.drawMarks();
        } else {
            this.tap(from, slack);
        }
    }

    /** @param {KeyboardEvent} event */
    press(event) {
        const arrow = ARROWS[event.key];
        if (event.altKey || event.ctrlKey || event.metaKey) {
            return;
        } else if (arrow) {
            const { x, y } = this.cursor;
            this.cursor = this.viewport.cellAt({ x: x + arrow.x, y: y + arrow.y });
            this.viewport.bringIntoView(this.cursor);
            this.drawMarks();
        } else if (event.key === "Escape") {
            this.anchor = null;
            this.show();
        } else if (event.key === "Enter" || event.key === " ") {
            this.tap(this.cursor, 0);
        } else {
            return;
        }
        event.preventDefault();
    }

    /**
     * A tap that ends no word starts the next one, so a stray tap puts nothing out of step.
     * @param {Cell} cell @param {Slack} slack
     */
    tap(cell, slack) {
        const { anchor, lastTap } = this;
        const following = lastTap && this.wordAt(lastTap, cell, 0);
        this.anchor = this.cursor = this.lastTap = cell;
        if (anchor && stepsApart(anchor, cell) > 0) {
            this.judge(anchor, cell, slack);
        } else if (following && !this.isFound(following)) {
            this.take(following);
        } else {
            this.show(say("other-end"));
        }
    }

    /** @param {Word} word @returns {boolean} */
    isFound(word) {
        return this.progress[word.index] !== "";
    }

    /**
     * The nearest word to a mark. One yet to be found comes before one that has been.
     * @param {Cell} a @param {Cell} b @param {Slack} slack @returns {Word | undefined}
     */
    wordAt(a, b, slack) {
        /** @type {(word: Word) => number} */
        const rank = (word) => missesOf(word, a, b) * 2 + Number(this.isFound(word));
        return this.words.filter((word) => missesOf(word, a, b) <= slack)
            .sort((one, other) => rank(one) - rank(other))[0];
    }

    /** @param {Cell} cell @returns {string} */
    letterAt(cell) {
        return this.letters.get(keyOf(cell)) || "";
    }

    /** @param {Cell} from @param {Cell} to @returns {Cell[]} */
    lettersTowards(from, to) {
        return lineTowards(from, to).filter((cell) => this.letterAt(cell) !== "");
    }

    /** @param {Cell} from @param {Cell} to @param {Slack} slack */
    judge(from, to, slack) {
        const cells = this.lettersTowards(from, to);
        const letters = cells.map((cell) => this.letterAt(cell));
        const readings = [letters.join(""), letters.reverse().join("")];
        const exact = this.wordAt(from, to, 0) ||
            (slack > 0 && cells.length > 1 && this.wordAt(cells[0], cells[cells.length - 1], 0));
        const elsewhere = !exact &&
            this.words.some((word) => !this.isFound(word) && readings.includes(word.letters));
        const word = exact || (!elsewhere && this.wordAt(from, to, slack));
        if (word && !this.isFound(word)) {
            this.take(word);
        } else if (word) {
            this.show(say("found-before", { word: word.letters }));
        } else {
            ++this.wrongTries;
            this.show(say(elsewhere ? "elsewhere" : "no-word"));
            this.placeLine(".miss", [from, to]).animate({ opacity: [0.6, 0] }, 900);
        }
    }

    /** @param {Word} word */
    take(word) {
        this.progress[word.index] = "found";
        this.anchor = this.hinted = null;
        this.wrongTries = 0;
        this.save(say("found", { word: word.letters }));
        if (this.progress.every(Boolean)) {
            this.viewport.zoomTo(1);
            const messages = parts(this.section, ".message");
            this.show(messages.map((message) => part(message, ".answer").textContent).join(""));
            messages.forEach(showInPanel);
        }
    }

    /** Each press goes on to the next word that is left. */
    hint() {
        const left = this.words.filter((word) => !this.isFound(word));
        const word = left[(left.findIndex((other) => other === this.hinted) + 1) % left.length];
        this.hinted = word || null;
        if (word) {
            const label = part(word.item, ".label").textContent || "";
            this.anchor = null;
            this.cursor = word.from;
            this.viewport.centreOn(word.from);
            this.show(word.bonus ? say("bonus-starts") : say("starts", { word: label }));
            part(this.section, ".hint-ring").animate({ strokeWidth: [14, 1.6] }, 700);
            if (!word.bonus) {
                showInPanel(word.item);
            }
        }
    }

    restart() {
        this.anchor = this.lastTap = this.hinted = null;
        super.restart();
    }

    zoomed() {
        const sliding = this.section.classList.contains("sliding");
        const explain = this.viewport.zoom > 1 && matchMedia("(any-pointer: coarse)").matches;
        this.show(explain ? say(sliding ? "sliding" : "two-fingers") : "");
    }

    score() {
        const listed = this.words.filter((word) => !word.bonus);
        const count = listed.filter((word) => this.isFound(word)).length;
        const unlisted = this.words.filter((word) => !this.isFound(word)).length;
        if (count < listed.length) {
            return say("score", { count, total: listed.length });
        }
        return unlisted > 0 ? say("bonus-left", { count: unlisted }) : say("all-found");
    }

    draw() {
        this.section.classList.toggle("solved", this.revealed || this.progress.every(Boolean));
        for (const word of this.words) {
            word.item.classList.toggle("found", this.revealed || this.isFound(word));
            word.bubble.classList.toggle("found", this.revealed || this.isFound(word));
            word.item.classList.toggle("current", word === this.hinted);
        }
        this.drawMarks();
    }

    drawMarks() {
        const from = this.drag ? this.drag.from : this.anchor;
        this.placeLine(".selection", from ? this.lettersTowards(from, this.cursor) : []);
        this.placeRing(".hint-ring", this.hinted && this.hinted.from);
        this.placeRing(".cursor", this.cursor);
    }

    /** @param {string} selector @param {Cell[]} cells @returns {HTMLElement} */
    placeLine(selector, cells) {
        const [first, last] = [cells[0], cells[cells.length - 1]];
        return this.place(selector, first && { x1: first.x, y1: first.y, x2: last.x, y2: last.y });
    }

    /** @param {string} selector @param {Cell | null} cell */
    placeRing(selector, cell) {
        this.place(selector, cell && { cx: cell.x, cy: cell.y });
    }

    /** @param {string} selector @param {Record<string, number> | null} at @returns {HTMLElement} */
    place(selector, at) {
        const mark = part(this.grid, selector);
        mark.classList.toggle("placed", Boolean(at));
        for (const [name, index] of Object.entries(at || {})) {
            mark.setAttribute(name, String(middleOf(index)));
        }
        return mark;
    }
}

openBook(WordSearch);
