// Each machine's keyboard, for a touch screen and for the keys that a browser keeps.
/* global element, Flag, Key */
/* exported TouchKeys */

/**
 * @typedef {{name: string, label: string, shifted?: string, above?: string, below?: string}} Cap
 */

/** Words for the keys that type nothing. @type {Record<string, string>} */
const KEY_LABELS = {
    Escape: "Esc",
    Backspace: "⌫",
    ArrowLeft: "←",
    ArrowUp: "↑",
    ArrowDown: "↓",
    ArrowRight: "→",
    Delete: "Del",
    Insert: "Ins",
    PageUp: "PgUp",
    PageDown: "PgDn",
    " ": "Space",
};

/**
 * A word is a key's name, a pair is a character and its shifted one, and `name=label` renames.
 * @param {string[]} rows @returns {Cap[][]}
 */
function capsOf(...rows) {
    return rows.map((row) =>
        row.split(" ").map((word) => {
            if (word.length <= 2) {
                const upper = word[0].toUpperCase();
                return { name: word[0], label: upper, shifted: word[1] };
            }
            const [name, label] = word.replace("Space", " ").split("=");
            return { name, label: label ?? KEY_LABELS[name] ?? name };
        }),
    );
}

const ARROWS = "ArrowLeft ArrowUp ArrowDown ArrowRight";
const LETTER_ROWS = ["q w e r t y u i o p", "a s d f g h j k l", "z x c v b n m"];
const PC_ROWS = [
    "1! 2@ 3# 4$ 5% 6^ 7& 8* 9( 0)",
    LETTER_ROWS[0],
    `${LETTER_ROWS[1]} ;:`,
    `Shift ${LETTER_ROWS[2]} Backspace`,
];

/** @type {Record<string, Cap[][]>} */
const KEYBOARDS = {
    pc: capsOf(
        `Escape Tab Delete Home End ${ARROWS}`,
        ...PC_ROWS,
        "Control=Ctrl =+ -_ '\" Space ,< .> /? Enter",
    ),
    amiga: capsOf(
        `Escape Tab Delete Control=Ctrl ${ARROWS}`,
        ...PC_ROWS,
        "-_ '\" Space ,< .> /? Alt=Amiga Enter=Return",
    ),
    atari: capsOf(
        `Escape Home=START PageUp=SEL PageDown=OPT End=BREAK ${ARROWS}`,
        "1! 2\" 3# 4$ 5% 6& 7' 8@ 9( 0) < >",
        `${LETTER_ROWS[0]} -_ =|`,
        `${LETTER_ROWS[1]} ;: +\\ *^`,
        `${LETTER_ROWS[2]} ,[ .] /? Backspace`,
        "Shift Control=Ctrl `=CAPS Space ~=INV Insert Delete Enter=RETURN",
    ),
    maze: capsOf("q=Quit Letters=ABC Enter", "ArrowUp", "ArrowLeft ArrowDown ArrowRight"),
};

class TouchKeys {
    /** A held key repeats after the first of these, at every second. */
    static REPEAT_MS = [400, 90];

    #area;
    #inputs;
    #machine = "";
    /** Shift, Control and Alt each hold for the next key. @type {Set<string>} */
    #latched = new Set();
    #timer = 0;

    /** @param {HTMLElement} area @param {Inputs} inputs */
    constructor(area, inputs) {
        this.#area = area;
        this.#inputs = inputs;
    }

    /** The ZX81's are those of the keyboard in Fanfold's window. @param {Cap[][]} caps */
    learnZx81(caps) {
        KEYBOARDS.zx81 = [...capsOf(`Escape=BREAK Tab=FUNCTION Backspace ${ARROWS}`), ...caps];
    }

    /** @param {string} machine */
    show(machine) {
        if (machine !== this.#machine) {
            this.#machine = machine;
            this.#build(machine);
        }
    }

    /** @param {string} keyboard */
    #build(keyboard) {
        clearTimeout(this.#timer);
        this.#latched.clear();
        this.#area.className = keyboard;
        const rows = KEYBOARDS[keyboard].map((row) => row.map((cap) => this.#keyFor(cap)));
        if (keyboard !== this.#machine) {
            rows[0].unshift(this.#keyFor({ name: "Letters", label: "Pad" }));
        }
        this.#area.replaceChildren(...rows.map((keys) => element("div", "", ...keys)));
    }

    /** @param {Cap} cap */
    #keyFor(cap) {
        const key = element(
            "button",
            cap.name === " " && !cap.shifted ? "wide" : "",
            element("small", "above", cap.above ?? ""),
            element("span", "", cap.label),
            element("small", "shifted", cap.shifted ?? ""),
            element("small", "below", cap.below ?? ""),
        );
        key.classList.toggle("word", cap.label.length > 2);
        key.dataset.name = cap.name;
        key.setAttribute(
            "aria-label",
            cap.name.startsWith("Arrow") || cap.label === "⌫" ? cap.name : cap.label,
        );
        key.tabIndex = -1;
        /** @type {(() => void) | null} */
        let release = null;
        const letGo = () => {
            release?.();
            release = null;
        };
        key.addEventListener("pointerdown", (event) => {
            event.preventDefault();
            release = this.#press(cap);
        });
        for (const ending of ["pointerup", "pointercancel", "pointerleave"]) {
            key.addEventListener(ending, letGo);
        }
        // A screen reader clicks with no pointer.
        key.addEventListener("click", (event) => event.detail === 0 && this.#press(cap)?.());
        return key;
    }

    /** @param {Cap} cap @returns {(() => void) | null} What lets the key up. */
    #press(cap) {
        if (cap.name === "Letters") {
            this.#build(this.#area.className === this.#machine ? "pc" : this.#machine);
            return null;
        }
        const latched = this.#latched;
        if (["Shift", "Control", "Alt"].includes(cap.name)) {
            latched.delete(cap.name) || latched.add(cap.name);
            this.#showLatched();
            return null;
        }
        let { name } = cap;
        let flags = (latched.has("Control") ? Flag.ctrl : 0) | (latched.has("Alt") ? Flag.alt : 0);
        if (latched.has("Shift") && Key.isNamed(name)) {
            flags |= Flag.shift;
        } else if (latched.has("Shift") && flags === 0) {
            name = cap.shifted ?? name.toUpperCase();
        }
        latched.clear();
        this.#showLatched();
        const repeat = () => {
            this.#timer = setTimeout(repeat, TouchKeys.REPEAT_MS[1]);
            this.#inputs.press(name, flags | Flag.held);
        };
        clearTimeout(this.#timer);
        this.#timer = setTimeout(repeat, TouchKeys.REPEAT_MS[0]);
        const release = () => {
            clearTimeout(this.#timer);
            this.#inputs.press(name, flags | Flag.released);
        };
        this.#inputs.press(name, flags | Flag.pressed);
        return release;
    }

    #showLatched() {
        for (const key of this.#area.querySelectorAll("button")) {
            key.classList.toggle("latched", this.#latched.has(key.dataset.name ?? ""));
        }
    }
}
