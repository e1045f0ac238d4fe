// A real keyboard, the mouse and fingers, as Fanfold's inputs.
/* global Flag, InputKind, Key */
/* exported listenToKeys, listenToPointer */

/** With Ctrl, these stay the browser's: paste, reload and zoom. Alt does for them in a program. */
const BROWSERS_OWN = "vr+-=0";

const IS_MAC = /Mac|iP/.test(navigator.platform);

/**
 * A Mac's Option types such signs as # and |. Otherwise it is Alt, on the machines that have a use
 * for that, and on the others it types accents.
 * @param {KeyboardEvent} event @param {string} machine
 */
function isTextByOption(event, machine) {
    const isSign = /^[!-/:-@[-`{-~]$/.test(event.key);
    const hasAltKeys = ["amiga", "atari", "zx81"].includes(machine);
    return event.altKey && !event.ctrlKey && (isSign || !hasAltKeys);
}

/**
 * @param {KeyboardEvent} event @param {string} machine
 * @returns {{name: string, flags: number} | null}
 */
function keyOf(event, machine) {
    const isAltGr = IS_MAC ? isTextByOption(event, machine) : event.getModifierState("AltGraph");
    const flags = isAltGr ? 0 : (event.ctrlKey ? Flag.ctrl : 0) | (event.altKey ? Flag.alt : 0);
    const pastes = event.key === "Insert" && event.shiftKey && machine !== "atari";
    if (event.metaKey || event.isComposing || pastes) {
        return null;
    }
    if (Key.isNamed(event.key)) {
        return { name: event.key, flags: flags | (event.shiftKey ? Flag.shift : 0) };
    }
    if ([...event.key].length !== 1 && !(event.key === "Dead" && flags !== 0)) {
        return null;
    }
    if (flags === 0) {
        return { name: event.key, flags };
    }
    // A Greek or Cyrillic keyboard has its shortcuts where a US one does.
    const name = (
        event.key > "~" || event.key === "Dead" || event.code.startsWith("Digit")
            ? event.code.slice(-1)
            : event.key
    ).toLowerCase();
    return flags === Flag.ctrl && BROWSERS_OWN.includes(name) ? null : { name, flags };
}

/**
 * `field` has the focus, so that dead keys, input methods and pasting work.
 * @param {HTMLTextAreaElement} field @param {Inputs} inputs @param {() => string} machine
 * @param {() => void} goToButtons
 */
function listenToKeys(field, inputs, machine, goToButtons) {
    /**
     * What each key that is down was taken for.
     * @type {Map<string, {name: string, flags: number}>}
     */
    const down = new Map();
    const release = (/** @type {string} */ code) => {
        const key = down.get(code);
        if (key) {
            down.delete(code);
            inputs.press(key.name, key.flags | Flag.released);
        }
    };
    const takeText = () => {
        const text = field.value;
        field.value = "";
        [...text].forEach((character) => inputs.press(character === "\n" ? "Enter" : character));
    };
    field.addEventListener("keydown", (event) => {
        const key = keyOf(event, machine());
        if (!key) {
            return;
        }
        event.preventDefault();
        if (key.name === "F1" && event.shiftKey) {
            goToButtons();
        } else {
            down.set(event.code, down.get(event.code) ?? key);
            inputs.press(key.name, key.flags | (event.repeat ? Flag.held : Flag.pressed));
        }
    });
    field.addEventListener("keyup", (event) => release(event.code));
    field.addEventListener("blur", () => [...down.keys()].forEach(release));
    field.addEventListener(
        "input",
        (event) => /** @type {InputEvent} */ (event).isComposing || takeText(),
    );
    field.addEventListener("compositionend", takeText);
    field.addEventListener("paste", (event) => {
        event.preventDefault();
        inputs.add({ kind: InputKind.paste, text: event.clipboardData?.getData("text/plain") });
    });
}

/** How far a finger goes for one step, and a wheel for one notch. */
const SWIPE_PIXELS = 22;
const NOTCH_PIXELS = 60;

/**
 * A finger is the mouse in a program that has one. Elsewhere a tap clicks, and a swipe walks or
 * scrolls.
 * @param {HTMLCanvasElement} canvas @param {Picture} picture @param {Inputs} inputs
 * @param {() => string} machine @param {() => boolean} usesMouse
 */
function listenToPointer(canvas, picture, inputs, machine, usesMouse) {
    /** @param {string} action @param {MouseEvent} event */
    const send = (action, event) =>
        inputs.add({ kind: InputKind.mouse, key: Key.of(action), ...picture.pixelAt(event) });
    /** @type {{id: number, x: number, y: number, hasMoved: boolean} | null} */
    let swipe = null;
    let buttons = 0;
    let turned = 0;
    let isFingerMouse = false;

    /**
     * A second button makes no event of its own, so they are all compared.
     * @param {PointerEvent} event
     */
    const useButtons = (event) => {
        const changed = buttons ^ event.buttons;
        buttons = event.buttons;
        send("move", event);
        for (const [bit, side] of /** @type {const} */ ([
            [1, "left"],
            [2, "right"],
        ])) {
            if (changed & bit) {
                send(side + (buttons & bit ? "Press" : "Release"), event);
            }
        }
    };
    /** @param {PointerEvent} event */
    const followSwipe = (event) => {
        while (swipe?.id === event.pointerId) {
            const [across, down] = [event.clientX - swipe.x, event.clientY - swipe.y];
            const isAcross = Math.abs(across) > Math.abs(down);
            const way = Math.sign(isAcross ? across : down);
            if (Math.abs(isAcross ? across : down) < SWIPE_PIXELS) {
                return;
            }
            swipe.x = isAcross ? swipe.x + way * SWIPE_PIXELS : event.clientX;
            swipe.y = isAcross ? event.clientY : swipe.y + way * SWIPE_PIXELS;
            swipe.hasMoved = true;
            const [back, forth] = isAcross ? ["Left", "Right"] : ["Up", "Down"];
            if (machine() === "maze") {
                inputs.press(`Arrow${way < 0 ? back : forth}`);
            } else {
                send(`wheel${way < 0 ? forth : back}`, event);
            }
        }
    };
    const isMouse = (/** @type {PointerEvent} */ event) =>
        event.pointerType !== "touch" || isFingerMouse;

    canvas.addEventListener("pointerdown", (event) => {
        event.preventDefault();
        canvas.setPointerCapture(event.pointerId);
        isFingerMouse = usesMouse();
        if (isMouse(event)) {
            useButtons(event);
        } else {
            swipe = event.isPrimary
                ? { id: event.pointerId, x: event.clientX, y: event.clientY, hasMoved: false }
                : null;
        }
    });
    canvas.addEventListener("pointermove", (event) =>
        (isMouse(event) ? useButtons : followSwipe)(event),
    );
    for (const ending of /** @type {const} */ (["pointerup", "pointercancel"])) {
        canvas.addEventListener(ending, (event) => {
            if (isMouse(event)) {
                useButtons(event);
            } else if (ending === "pointerup" && swipe && !swipe.hasMoved) {
                ["move", "leftPress", "leftRelease"].forEach((action) => send(action, event));
            }
            swipe = null;
        });
    }
    canvas.addEventListener("pointerleave", () => inputs.add({ kind: InputKind.leave }));
    // Linux's browsers paste what is selected by themselves, into the field that has the keys.
    canvas.addEventListener(
        "auxclick",
        (event) =>
            event.button === 1 && !navigator.platform.startsWith("Linux") && inputs.press("F5"),
    );
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener(
        "wheel",
        (event) => {
            if (event.ctrlKey) {
                return;
            }
            event.preventDefault();
            const isAcross = Math.abs(event.deltaX) > Math.abs(event.deltaY);
            turned +=
                (isAcross ? event.deltaX : event.deltaY) * (event.deltaMode ? NOTCH_PIXELS : 1);
            if (Math.abs(turned) >= NOTCH_PIXELS) {
                const [back, forth] = isAcross ? ["Left", "Right"] : ["Up", "Down"];
                send(`wheel${turned < 0 ? back : forth}`, event);
                turned = 0;
            }
        },
        { passive: false },
    );
}
