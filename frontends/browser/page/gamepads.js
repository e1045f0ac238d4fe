// Game controllers, as Fanfold's inputs. They are watched only while one is plugged in.
/* global InputKind */
/* exported listenToGamepads */

/** The standard mapping's buttons, in the order of PadState in desk/surface.hpp. */
const PAD_BUTTONS = [12, 13, 14, 15, 0, 1, 2, 3, 8, 9];

/** @param {Gamepad} pad */
function buttonsDown(pad) {
    const [across = 0, down = 0] = pad.axes;
    const leaning = [-down, down, -across, across];
    return PAD_BUTTONS.reduce(
        (bits, button, index) =>
            pad.buttons[button]?.pressed || leaning[index] > 0.5 ? bits | (1 << index) : bits,
        0,
    );
}

/** @param {Inputs} inputs */
function listenToGamepads(inputs) {
    let last = 0;
    let frame = 0;
    const read = () => {
        const pads = navigator.getGamepads().flatMap((pad) => pad ?? []);
        const flags = pads.reduce((bits, pad) => bits | buttonsDown(pad), 0);
        if (flags !== last) {
            inputs.add({ kind: InputKind.pad, flags });
        }
        last = flags;
        cancelAnimationFrame(frame);
        frame = pads.length > 0 ? requestAnimationFrame(read) : 0;
    };
    addEventListener("gamepadconnected", read);
}
