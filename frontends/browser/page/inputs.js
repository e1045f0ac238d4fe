// The queue of inputs, from which Fanfold takes one each time that it waits.
/* exported Flag, InputKind, Inputs, Key */

/** These three are as in frontends/browser/page.hpp and engine/devices/event.hpp. */
const InputKind = {
    key: 1,
    mouse: 2,
    paste: 3,
    drop: 4,
    redraw: 5,
    close: 6,
    request: 7,
    leave: 8,
    pad: 9,
};
const Flag = { ctrl: 1, alt: 2, shift: 4, held: 8, pressed: 16, released: 32 };
const Key = (() => {
    const first = 0x110000;
    const names = [
        "Enter",
        "Backspace",
        "Delete",
        "Tab",
        "Escape",
        "ArrowUp",
        "ArrowDown",
        "ArrowLeft",
        "ArrowRight",
        "Home",
        "End",
        "PageUp",
        "PageDown",
        "Insert",
    ];
    const actions = [
        "leftPress",
        "leftRelease",
        "rightPress",
        "rightRelease",
        "move",
        "wheelUp",
        "wheelDown",
        "wheelLeft",
        "wheelRight",
    ];
    /** @type {Map<string, number>} */
    const numbers = new Map();
    names.forEach((name, index) => numbers.set(name, first + index));
    for (let number = 1; number <= 12; ++number) {
        numbers.set(`F${number}`, first + 0x100 + number);
    }
    actions.forEach((name, index) => numbers.set(name, first + 0x200 + index));
    return {
        /** @param {string} name */
        isNamed: (name) => numbers.has(name),
        /** A name as in KeyboardEvent.key, or a single character. @param {string} name */
        of: (name) => numbers.get(name) ?? name.codePointAt(0) ?? 0,
    };
})();

class Inputs {
    /** A busy program gives the browser a turn this often. */
    static TURN_MS = 12;

    /** @type {Input[]} */
    #queue = [];
    /** @type {((input: Input | null) => void) | null} */
    #taker = null;
    #timer = 0;
    #turnAt = 0;
    #isClosed = false;
    /** A message comes sooner than the shortest timer. */
    #channel = new MessageChannel();

    constructor() {
        this.#channel.port1.onmessage = () => this.#wake();
    }

    /** @param {Input} input */
    add(input) {
        const last = this.#queue.at(-1);
        if (
            last?.kind === InputKind.mouse &&
            last.key === Key.of("move") &&
            input.key === last.key
        ) {
            this.#queue.pop();
        }
        this.#queue.push(input);
        this.#wake();
    }

    /** @param {string} name @param {number} flags */
    press(name, flags = 0) {
        this.add({ kind: InputKind.key, key: Key.of(name), flags });
    }

    /** Fanfold has ended, and rescued its unsaved work, by the time that this returns. */
    close() {
        this.#isClosed = true;
        this.add({ kind: InputKind.close });
    }

    /** @param {number} milliseconds @param {(input: Input | null) => void} take */
    next(milliseconds, take) {
        const isTurnDue = performance.now() - this.#turnAt >= Inputs.TURN_MS;
        if (this.#isClosed) {
            take(this.#queue.shift() ?? { kind: InputKind.close });
        } else if (this.#queue.length > 0 || (milliseconds === 0 && !isTurnDue)) {
            take(this.#queue.shift() ?? null);
        } else if (milliseconds === 0) {
            this.#taker = take;
            this.#channel.port2.postMessage(null);
        } else {
            this.#taker = take;
            this.#timer = setTimeout(() => this.#wake(), milliseconds);
        }
    }

    #wake() {
        const take = this.#taker;
        if (take) {
            this.#taker = null;
            clearTimeout(this.#timer);
            this.#turnAt = performance.now();
            take(this.#queue.shift() ?? null);
        }
    }
}
