// The browser build under fingers.
"use strict";

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { PHONE, PHONE_ON_ITS_SIDE, eventually } = require("../support/browser");
const { dataPath, fanfold } = require("../support/fanfold");
const { arrive } = require("./user");

/** @param {import("./user").User} user @param {string[]} keys */
async function tap(user, ...keys) {
    for (const key of keys) {
        await user.page
            .locator("#touch-keys")
            .getByRole("button", { name: key, exact: true })
            .tap();
    }
}

test("the ZX81's own keys type a program", async (t) => {
    const user = await arrive(t, PHONE);
    await user.visitor.picture("phone-launcher");
    await user.follows("program=zx81", /^\s*K\s*$/);
    await tap(user, "P", "6", "SHIFT", "B", "7");
    await user.sees(/PRINT 6\*7/);
    await user.visitor.picture("phone-zx81");
    await user.visitor.sees("#touch-keys");
    await tap(user, "NEWLINE");
    await user.sees(/^42/);
});

test("the Atari's keys have its own shifted signs, and BREAK", async (t) => {
    const user = await arrive(t, PHONE_ON_ITS_SIDE);
    await user.follows("program=atari", /READY/);
    await tap(
        user,
        "1",
        "G",
        ".",
        "1",
        "RETURN",
        "Shift",
        "/",
        "Shift",
        "2",
        "A",
        "RETURN",
        "R",
        "U",
        "N",
        "RETURN",
    );
    await user.sees(/\?"A\s+A\s+READY\s+RUN/);
    await tap(user, "BREAK");
    await user.sees(/STOPPED +AT LINE 1/);
    await user.visitor.picture("phone-atari");
    await user.visitor.sees("#touch-keys");
});

test("the maze is walked by its pad and by swipes", async (t) => {
    const user = await arrive(t, PHONE);
    const route = fanfold(["check", dataPath("saved/medium-7.DAT")])
        .trim()
        .split("\n")
        .at(-1);
    const leftwards = Number(route?.match(/^L(\d+)/)?.[1]);
    assert.ok(leftwards >= 1);
    await user.uploads(dataPath("saved/medium-7.DAT"));
    await user.sees(/any key/i);
    await tap(user, "Enter", "ArrowLeft");
    await user.sees(/Moves:? +1\b/i);
    const from = await user.spot(0.5, 0.5);
    await user.visitor.swipe([from, { x: from.x + 30, y: from.y }]);
    await user.sees(/Moves:? +2\b/i);
    await user.visitor.picture("phone-maze");
});

test("a tap works the desk menu, and the Amiga has its own key", async (t) => {
    const user = await arrive(t, PHONE);
    await user.follows("program=wordsearch", /Width/i);
    await tap(user, "Return", "Return", "O", "X", "Amiga", "O");
    await user.sees(/has not been saved/);
    await user.visitor.picture("phone-amiga");
    await user.visitor.button("Menu").tap();
    await user.sees(/Fanfold's keys/);
    await user.visitor.picture("phone-menu");
    await tap(user, "Enter");
    await user.sees(/A first puzzle/);
});

test("a finger draws in the maze editor", async (t) => {
    const user = await arrive(t, PHONE);
    await user.follows("program=mazed&edit&argument=9", /MAZE#9/);
    const walls = async () => [...(await user.screen()).matchAll(/[█▓]/g)].length;
    const before = await walls();
    await user.visitor.swipe([await user.spot(0.3, 0.4), await user.spot(0.7, 0.4)]);
    await eventually(async () => assert.ok((await walls()) > before + 20));
});

for (const [name, screen] of Object.entries({ upright: PHONE, sideways: PHONE_ON_ITS_SIDE })) {
    test(`${name}, a download covers nothing, and Quit is far from the arrows`, async (t) => {
        const user = await arrive(t, screen);
        await user.follows("program=mazed", /CHOOSE/);
        await user.presses("Screenshot");
        await user.visitor.sees("#news");
        /** @param {string} selector */
        const box = async (selector) => {
            const found = await user.page.locator(selector).boundingBox();
            assert.ok(found);
            return { ...found, bottom: found.y + found.height };
        };
        assert.ok((await box("#news")).bottom <= (await box("main")).y);
        assert.ok((await box("[data-name=q]")).bottom + 15 < (await box("[data-name=ArrowUp]")).y);
        await user.visitor.sees("#touch-keys");
    });
}
