// A crossword, played by mouse, touch and keyboard.
/* global ARROWS, Game, openBook, part, parts, say, showInPanel */

/**
 * @typedef {object} Square
 * @property {number} index
 * @property {number} x
 * @property {number} y
 * @property {HTMLElement} element
 * @property {string} answer Empty if the page has no key.
 * @property {Entry[]} entries Across before down.
 */

/** @typedef {{item: HTMLElement, down: boolean, squares: Square[]}} Entry */

/** Without any region, which a user's language file may spell in a way that Intl refuses. */
const LANGUAGE = document.documentElement.lang.split("-")[0];

/** It tells Spanish N from Ñ, but lets E pass for É, which a keyboard may lack. */
const COLLATOR = new Intl.Collator(LANGUAGE, { sensitivity: "base" });

/** Stays in the text box, so that a phone's Backspace always has something to delete. */
const PADDING = " ";

/** As in crossword.hpp. */
const ANSWER_LIMIT = 32;

/** Each with its marks. @type {(text: string) => string[]} */
const charactersOf = (text) => text.normalize().match(/\P{M}\p{M}*/gu) || [];

class Crossword extends Game {
    /** @param {HTMLElement} section */
    constructor(section) {
        super(section, parts(section, ".square").length);
        /** @type {Square[]} */
        this.squares = parts(section, ".square").map((element, index) => {
            const [x, y] = (element.dataset.at || "").split(" ").map(Number);
            const answer = part(element, ".answer").textContent || "";
            return { index, x, y, element, answer, entries: [] };
        });
        /** @type {Entry[]} */
        this.entries = parts(section, "li").map((item) => ({
            item,
            down: item.dataset.way === "down",
            squares: (item.dataset.squares || "").split(" ").map((at) => this.squares[Number(at)]),
        }));
        for (const entry of this.entries) {
            entry.squares.forEach((square) => square.entries.push(entry));
            entry.item.onclick = () => this.choose(entry);
        }
        this.square = this.entries.length > 0 ? this.entries[0].squares[0] : this.squares[0];
        this.down = false;
        /** Whether letters go into one square, for a rebus. */
        this.several = false;
        /**
         * The letters typed since the last move, each with what Backspace will leave in its place.
         * @type {{square: Square, before: string}[]}
         */
        this.run = [];
        /** The wrong letters that Check found. @type {Map<Square, string>} */
        this.wrong = new Map();
        this.box = /** @type {HTMLInputElement} */ (part(section, ".typing"));
        /** What the box held when it was last looked at. @type {string[]} */
        this.typed = [];
        this.emptyBox();
        this.listen();
        this.show(this.progress.some(Boolean) ? "" : say("fill-squares"));
    }

    listen() {
        for (const square of this.squares) {
            square.element.addEventListener("click", () => {
                const again = square === this.square && document.activeElement === this.box;
                this.moveTo(square, again ? !this.isDown() : this.isDown());
            });
        }
        // The box keeps the focus, or a phone would put its keyboard away at every tap.
        for (const control of parts(this.section, ".sheet, .clue, .bar button, li")) {
            control.addEventListener("mousedown", (event) => event.preventDefault());
        }
        this.box.addEventListener("keydown", (event) => this.press(event));
        this.box.addEventListener("input", (event) => {
            this.readBox();
            if (!(/** @type {InputEvent} */ (event).isComposing)) {
                this.emptyBox();
            }
        });
        this.box.addEventListener("compositionend", () => {
            this.readBox();
            this.emptyBox();
        });
        // A letter goes to the grid, whatever was clicked last. A closed puzzle takes no focus.
        document.addEventListener("keydown", ({ key, altKey, ctrlKey, metaKey }) => {
            if (/^[\p{L}\p{N}]$/u.test(key) && !altKey && !ctrlKey && !metaKey) {
                this.box.focus({ preventScroll: true });
            }
        });
        this.takeStrayArrows(this.box, (event) => this.press(event));
        new ResizeObserver(() => this.viewport.bringIntoView(this.square))
            .observe(this.viewport.board);
        // Enter does their job, so Tab can go straight to the grid.
        parts(this.section, ".clue button").forEach((button) => (button.tabIndex = -1));
        this.onClick(".zoom button", () => this.viewport.bringIntoView(this.square));
        this.onClick(".previous-clue", () => this.nextClue(-1));
        this.onClick(".next-clue", () => this.nextClue(1));
        this.onClick(".several", () => this.toggleSeveral());
        this.onClick(".hint", () => this.hint());
        this.onClick(".check", () => this.check());
    }

    /** @returns {Entry | undefined} */
    entry() {
        const { entries } = this.square;
        return entries.find((entry) => entry.down === this.down) || entries[0];
    }

    /** @returns {boolean} */
    isDown() {
        return (this.entry() || this).down;
    }

    emptyBox() {
        this.box.value = PADDING;
        this.typed = [];
    }

    /** Phones and dead keys name no keys. They rewrite the box, so the change is what counts. */
    readBox() {
        const now = charactersOf(this.box.value).filter((character) =>
            /^[\p{L}\p{N}]/u.test(character) ||
            (character.trim() !== "" && this.squares.some(({ answer }) => answer === character)));
        let kept = 0;
        while (kept < now.length && now[kept] === this.typed[kept]) {
            ++kept;
        }
        const deleted = this.typed.length - kept + Number(this.box.value === "");
        const added = now.slice(kept).join("").toLocaleUpperCase(LANGUAGE);
        this.typed = now;
        for (let count = 0; count < deleted; ++count) {
            this.rubOut();
        }
        charactersOf(added).forEach((letter) => this.type(letter));
    }

    /** @param {KeyboardEvent} event */
    press(event) {
        /** @type {Record<string, (() => void) | undefined>} */
        const actions = {
            " ": () => this.space(),
            Enter: () => this.nextClue(event.shiftKey ? -1 : 1),
            Backspace: () => this.rubOut(),
            Delete: () => this.write(""),
            Insert: () => this.toggleSeveral(),
        };
        const arrow = ARROWS[event.key];
        const action = arrow ? () => this.step(arrow) : actions[event.key];
        if (action && !event.isComposing && !event.altKey && !event.ctrlKey && !event.metaKey) {
            event.preventDefault();
            action();
        }
    }

    /** In the middle of an answer it is only the gap in a phrase. */
    space() {
        const [last] = this.run.slice(-1);
        if (!last || last.square === this.square) {
            this.moveTo(this.square, !this.isDown());
        }
    }

    /** Goes to the next white square that way, over any black ones. @param {Cell} arrow */
    step(arrow) {
        const { x, y } = this.square;
        /** @type {(square: Square) => number} */
        const distance = (square) => (square.x - x) * arrow.x + (square.y - y) * arrow.y;
        const [nearest] = this.squares
            .filter((square) => distance(square) > 0 && (arrow.x ? square.y === y : square.x === x))
            .sort((one, other) => distance(one) - distance(other));
        this.moveTo(nearest || this.square, arrow.y !== 0);
    }

    /** @param {number} by */
    nextClue(by) {
        const count = this.entries.length;
        const at = this.entries.findIndex((entry) => entry === this.entry());
        if (count > 0) {
            this.choose(this.entries[(at + by + count) % count]);
        }
    }

    /** At its first square, so that the whole answer can be typed. @param {Entry} entry */
    choose(entry) {
        this.viewport.bringIntoView(entry.squares[entry.squares.length - 1]);
        this.moveTo(entry.squares[0], entry.down);
    }

    /** @param {Square} square @param {boolean} down */
    moveTo(square, down) {
        [this.square, this.down, this.several] = [square, down, false];
        this.run = [];
        this.emptyBox();
        this.show();
        this.box.focus({ preventScroll: true });
        this.viewport.bringIntoView(square);
        parts(this.section, "li.current").forEach(showInPanel);
    }

    /** Within the entry. @param {number} by */
    advance(by) {
        const { squares } = this.entry() || { squares: [this.square] };
        this.down = this.isDown();
        this.square = squares[squares.indexOf(this.square) + by] || this.square;
        this.viewport.bringIntoView(this.square);
    }

    /** @param {string} text @param {number} by How far to move on. */
    write(text, by = 0) {
        // Whoever types has done with looking at the answers.
        this.section.classList.remove("revealed");
        this.progress[this.square.index] = text;
        this.advance(by);
        this.save();
    }

    /** @param {string} letter */
    type(letter) {
        const held = this.progress[this.square.index];
        if (!this.several) {
            const { square } = this;
            const crossesAnswer = square.entries.some((entry) => entry !== this.entry() &&
                entry.squares.every(({ index }) => this.progress[index]));
            const overruns = this.run.some((typed) => typed.square === square);
            this.run.push({ square, before: crossesAnswer || overruns ? held : "" });
            this.write(letter, 1);
        } else if (charactersOf(held).length < ANSWER_LIMIT) {
            this.write(held + letter);
        }
    }

    rubOut() {
        const last = this.run.pop();
        if (last) {
            this.square = last.square;
            this.write(last.before);
            return;
        }
        if (this.progress[this.square.index] === "" && !this.several) {
            this.advance(-1);
        }
        const held = charactersOf(this.progress[this.square.index]);
        this.write(this.several ? held.slice(0, -1).join("") : "");
    }

    toggleSeveral() {
        this.run = [];
        this.several = !this.several && this.section.querySelector(".several") !== null;
        this.box.focus({ preventScroll: true });
        this.show();
    }

    /** The first letter of a rebus will do. @param {Square} square @returns {boolean} */
    isRight({ index, answer }) {
        const held = this.progress[index];
        return held !== "" && [answer, charactersOf(answer)[0] || ""]
            .some((right) => COLLATOR.compare(held, right) === 0);
    }

    /** Fills this square, or the next that needs it. */
    hint() {
        const { squares } = this.entry() || { squares: [] };
        const square = [this.square, ...squares, ...this.squares].find((one) => !this.isRight(one));
        if (square) {
            [this.square, this.down] = [square, this.isDown()];
            this.run = [];
            this.write(square.answer);
        }
    }

    check() {
        const wrong = this.squares.filter((one) => this.progress[one.index] && !this.isRight(one));
        this.wrong = new Map(wrong.map((square) => [square, this.progress[square.index]]));
        this.show(say("wrong-letters", { count: wrong.length }));
        if (wrong.length > 0) {
            this.viewport.bringIntoView(wrong[0]);
        }
    }

    restart() {
        this.wrong.clear();
        this.run = [];
        super.restart();
    }

    /** @returns {boolean} */
    isSolved() {
        return this.squares.every((square) => this.isRight(square));
    }

    score() {
        const [count, total] = [this.progress.filter(Boolean).length, this.progress.length];
        if (count < total || this.squares.some(({ answer }) => answer === "")) {
            return say("filled", { count, total });
        }
        return say(this.isSolved() ? "solved" : "not-right");
    }

    draw() {
        const entry = this.entry();
        for (const square of this.squares) {
            const { element, index } = square;
            const [text, held] = [part(element, ".typed"), this.progress[index]];
            if (text.textContent !== held) {
                text.textContent = held;
                text.style.setProperty("--length", String(Math.max(1, charactersOf(held).length)));
            }
            element.classList.toggle("current", square === this.square);
            element.classList.toggle("in-entry", square.entries.some((one) => one === entry));
            element.classList.toggle("wrong", this.wrong.get(square) === held);
        }
        for (const { item, squares } of this.entries) {
            item.classList.toggle("current", entry !== undefined && item === entry.item);
            item.classList.toggle("filled", squares.every(({ index }) => this.progress[index]));
        }
        this.section.classList.toggle("solved", this.isSolved());
        this.section.classList.toggle("mistaken", this.score() === say("not-right"));
        for (const button of parts(this.section, ".several")) {
            button.setAttribute("aria-pressed", String(this.several));
        }
        const name = (entry && entry.item.dataset.name) || "";
        const clue = (entry && part(entry.item, "span").textContent) || "";
        part(this.section, ".clue b").textContent = name;
        part(this.section, ".clue span").textContent = clue;
        this.box.setAttribute("aria-label", `${name} ${clue}`);
        this.box.style.setProperty("--x", String(this.square.x));
        this.box.style.setProperty("--y", String(this.square.y));
    }
}

openBook(Crossword);
