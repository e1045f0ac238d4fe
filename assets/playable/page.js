// What word searches and crosswords share: phrases, saved progress, a book's pages and printing.
/* exported ARROWS, CELL_SIZE, Game, middleOf, openBook */
/* global Viewport */

/** The side of a cell in the picture's own units, as in playable_page.hpp. */
const CELL_SIZE = 20;

/** @type {Record<string, Cell | undefined>} */
const ARROWS = {
    ArrowLeft: { x: -1, y: 0 },
    ArrowRight: { x: 1, y: 0 },
    ArrowUp: { x: 0, y: -1 },
    ArrowDown: { x: 0, y: 1 },
};

/** @type {(index: number) => number} */
const middleOf = (index) => (index + 0.5) * CELL_SIZE;

/** @type {(root: ParentNode, selector: string) => HTMLElement[]} */
const parts = (root, selector) => Array.from(root.querySelectorAll(selector));

/** One that is always there. @type {(root: ParentNode, selector: string) => HTMLElement} */
const part = (root, selector) => /** @type {HTMLElement} */ (root.querySelector(selector));

/** @type {Record<string, string | undefined>} */
const PHRASES = JSON.parse(document.body.dataset.phrases || "{}");

/** @type {(key: string, blanks?: Record<string, string | number>) => string} */
const say = (key, blanks = {}) =>
    (PHRASES[`play-${key}.${blanks.count}`] || PHRASES[`play-${key}`] || key)
        .replace(/\{(\w+)\}/g, (_, name) => String(blanks[name]));

/** A browser may refuse storage, and a page must play without it. */
const storage = {
    /** @param {string} key @returns {any} */
    read(key) {
        try {
            return JSON.parse(localStorage.getItem(`fanfold:${key}`) || "null");
        } catch {
            return null;
        }
    },
    /** @param {string} key @param {unknown} value @returns {boolean} Whether it was kept. */
    write(key, value) {
        try {
            localStorage.setItem(`fanfold:${key}`, JSON.stringify(value));
            return true;
        } catch {
            return false;
        }
    },
};

/** Scrolls the list, and never the page. @param {HTMLElement} item */
function showInPanel(item) {
    const panel = /** @type {HTMLElement} */ (item.closest(".panel"));
    const [box, room] = [item.getBoundingClientRect(), panel.getBoundingClientRect()];
    if (box.top < room.top || box.bottom > room.bottom) {
        panel.scrollBy(0, box.top - room.top - Math.max(0, room.height - box.height) / 3);
    }
}

/** One puzzle. Each kind adds its own rules, `score` and `draw`. */
class Game {
    /** @param {HTMLElement} section @param {number} size How many things there are to solve. */
    constructor(section, size) {
        this.section = section;
        this.id = section.dataset.id || "";
        this.viewport = new Viewport(section, () => this.zoomed());
        /** What has been done for each thing, or "". @type {string[]} */
        this.progress = Array(size).fill("");
        /** The progress that "Start again" has put aside. @type {string[]} */
        this.putAside = [];
        this.unsaved = false;
        this.load();
        window.addEventListener("storage", ({ key }) => {
            if (key === `fanfold:${this.id}`) {
                this.load();
                this.show();
            }
        });
        this.onClick(".reveal", () => {
            section.classList.toggle("revealed");
            this.show();
        });
        this.onClick(".restart", () => this.restart());
        this.onClick(".undo", () => this.undoRestart());
        this.onClick(".print", () => window.print());
    }

    get revealed() {
        return this.section.classList.contains("revealed");
    }

    /** @param {string} selector @param {() => void} action */
    onClick(selector, action) {
        parts(this.section, selector).forEach((button) => button.addEventListener("click", action));
    }

    /**
     * The arrows work before anything is clicked, and after a button is.
     * @param {HTMLElement} taker @param {(event: KeyboardEvent) => void} press
     */
    takeStrayArrows(taker, press) {
        document.addEventListener("keydown", (event) => {
            if (ARROWS[event.key] && event.target !== taker && !this.section.matches(".closed")) {
                taker.focus({ preventScroll: true });
                press(event);
            }
        });
    }

    load() {
        const saved = storage.read(this.id) || {};
        /** @type {(list: unknown) => string[]} */
        const whole = (list) =>
            this.progress.map((_, at) => String((Array.isArray(list) && list[at]) || ""));
        [this.progress, this.putAside] = [whole(saved.progress), whole(saved.putAside)];
    }

    /** @param {string} remark */
    save(remark = "") {
        const { progress, putAside } = this;
        this.unsaved = !storage.write(this.id, { progress, putAside });
        this.show(remark);
    }

    restart() {
        this.putAside = this.progress.map((done, at) => done || this.putAside[at] || "");
        this.progress = this.progress.map(() => "");
        this.section.classList.remove("revealed");
        this.save();
        // The button may have appeared below the end of a phone's list.
        parts(this.section, ".undo:not([hidden])").forEach(showInPanel);
    }

    /** Whatever has been solved since is kept too. */
    undoRestart() {
        this.progress = this.progress.map((done, at) => done || this.putAside[at]);
        this.putAside = [];
        this.save();
        part(this.section, ".restart").focus();
    }

    /** @param {string} remark */
    show(remark = "") {
        part(this.section, ".score").textContent = this.score();
        part(this.section, ".remark").textContent = remark;
        part(this.section, ".unsaved").hidden = !this.unsaved;
        part(this.section, ".undo").hidden = !this.putAside.some(Boolean);
        for (const button of parts(this.section, ".reveal")) {
            button.textContent = say(this.revealed ? "hide-answers" : "show-answers");
        }
        this.draw();
    }

    /** @returns {string} */
    score() {
        return "";
    }

    draw() {}

    zoomed() {}
}

/** Puts each puzzle's key at the back. The style sheet shows a key's answers, on paper only. */
function addKeys() {
    if (document.querySelector(".key")) {
        return;
    }
    for (const section of parts(document, ".puzzle[data-key-title]")) {
        const key = /** @type {HTMLElement} */ (section.cloneNode(true));
        key.className = "key";
        part(key, "h1").textContent = section.dataset.keyTitle || "";
        document.body.append(key);
    }
}

/** Shows one puzzle at a time. @param {new (section: HTMLElement) => Game} Kind */
function openBook(Kind) {
    const sections = parts(document, ".puzzle");
    const bookmark = `book:${sections[0].dataset.id}:${sections.length}`;
    /** @type {Game[]} */
    const games = [];
    /** @type {(wanted: number) => HTMLElement} */
    const turnTo = (wanted) => {
        const number = Math.max(1, Math.min(sections.length, Math.floor(wanted) || 1));
        const section = sections[number - 1];
        sections.forEach((other) => other.classList.toggle("closed", other !== section));
        games[number] = games[number] || new Kind(section);
        if (sections.length > 1) {
            part(section, "nav").hidden = false;
            part(section, "nav span").textContent = `${number}/${sections.length}`;
            offer(section, ".previous", number - 1);
            offer(section, ".next", number + 1);
            history.replaceState(null, "", `#${number}`);
            storage.write(bookmark, number);
        }
        return section;
    };
    /** @type {(section: HTMLElement, selector: string, number: number) => void} */
    const offer = (section, selector, number) => {
        const button = part(section, selector);
        button.toggleAttribute("disabled", number < 1 || number > sections.length);
        button.onclick = () => part(turnTo(number), selector).focus();
    };
    const followAddress = () => turnTo(Number(location.hash.slice(1) || storage.read(bookmark)));
    window.addEventListener("hashchange", followAddress);
    window.addEventListener("beforeprint", addKeys);
    matchMedia("print").addEventListener("change", addKeys);
    followAddress();
}
