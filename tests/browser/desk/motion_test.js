// What stays still for a user whose system asks for reduced motion.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const { DESKTOP } = require("../support/browser");
const { scratchPath } = require("../support/fanfold");
const { arrive } = require("./user");

/** How often the picture changes in two seconds. @param {import("./user").User} user */
function changes(user) {
    return user.page.evaluate(async () => {
        const context = CanvasRenderingContext2D.prototype;
        const paint = context.putImageData;
        let count = 0;
        let isCounted = false;
        context.putImageData = function (/** @type {unknown[]} */ ...values) {
            // One frame may be painted in several parts.
            count += isCounted ? 0 : 1;
            isCounted = true;
            queueMicrotask(() => (isCounted = false));
            Reflect.apply(paint, this, values);
        };
        await new Promise((resolve) => setTimeout(resolve, 2000));
        context.putImageData = paint;
        return count;
    });
}

test("the tape's stripes are slow, whatever the setting", async (t) => {
    const user = await arrive(t, { ...DESKTOP, reducedMotion: "reduce" });
    fs.writeFileSync(scratchPath("preferences.txt"), "tape stripes: real\ndisplay: plain\n");
    await user.uploads(scratchPath("preferences.txt"));
    await user.isTold(/settings are now/);
    await user.follows("program=zx81", /^\s*K\s*$/);
    await user.types('s"A"<Enter>');
    await user.page.waitForTimeout(5500); // A tape begins with five seconds of silence.
    const slow = await changes(user);
    await user.page.emulateMedia({ reducedMotion: "no-preference" });
    const real = await changes(user);
    assert.ok(slow > 0 && slow <= 6 && real > 6, `${slow} changes, and then ${real}`);
});

test("the cursor does not blink, and the paper does not scroll", async (t) => {
    const user = await arrive(t, { ...DESKTOP, reducedMotion: "reduce" });
    await user.follows("program=crypsrch", /CRYPT/);
    await user.types("x9");
    await user.sees(/\b9\s*$/);
    assert.equal(await changes(user), 0);
    await user.follows("program=atari", /READY/);
    await user.types('FOR I=1 TO 30:LPRINT "A LINE THAT TAKES THE HEAD A WHILE":NEXT I<Enter>');
    await user.isTold(/Printed/);
    assert.ok((await changes(user)) <= 2);
});
