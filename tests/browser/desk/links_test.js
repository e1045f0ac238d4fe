// A link gives a friend, whose browser has never seen the page, the same thing.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const { randomBytes } = require("node:crypto");
const { test } = require("node:test");
const { dataPath, scratchPath } = require("../support/fanfold");
const { arrive, routeOf } = require("./user");

/**
 * @param {import("node:test").TestContext} t @param {import("./user").User} user
 * @param {RegExp} firstScreen
 */
async function sendToFriend(t, user, firstScreen) {
    await user.presses("Link to this");
    const link = await user.readsDialog();
    const friend = await arrive(t);
    await friend.follows(link.split("#")[1], firstScreen);
    return friend;
}

test("a typed listing arrives, waits to be run, and is not followed again", async (t) => {
    const user = await arrive(t);
    await user.follows("program=atari", /READY/);
    await user.types("10 ? 6*7<Enter>");
    await user.presses("Link to this");
    await user.page.context().grantPermissions(["clipboard-read"]);
    await user.presses("Copy");
    const copied = await user.page.evaluate(() => navigator.clipboard.readText());
    assert.equal(copied, await user.readsDialog());

    const friend = await sendToFriend(t, user, /READY/);
    await friend.isTold(/LINKED1\.BAS\. RUN starts it/);
    assert.doesNotMatch(await friend.screen(), /42/);
    await friend.types("RUN<Enter>");
    await friend.sees(/42/);
    await friend.page.reload();
    await friend.sees(/F A N F O L D/);

    await user.follows("program=zx81", /^\s*K\s*$/);
    await user.types("<Escape>10p6*9<Enter>");
    await user.sees(/10.PRINT 6\*9/);
    const other = await sendToFriend(t, user, /0\/0|K/);
    await other.isTold(/RUN starts it/);
    await other.types("r<Enter>");
    await other.sees(/^54/);
});

test("the Amiga's grid, an uploaded crossword and a maze from the menu are the same", async (t) => {
    const user = await arrive(t);
    await user.types("<F10>3<Enter>12<Enter>8<Enter>GURU<Enter>BLITTER<Enter><Alt+n><Alt+n>");
    await user.sees(/BLITTER/);
    /** @param {import("./user").User} person */
    const printed = async (person) => {
        await person.types("<Alt+p><Alt+d>");
        await person.isTold(/^Printed/);
        return person.downloads("printout1.pdf as text");
    };
    assert.deepEqual(await printed(await sendToFriend(t, user, /BLITTER/)), await printed(user));

    for (const [start, first, keys, last] of /** @type {const} */ ([
        [() => user.uploads(dataPath("saved/crossword.puz")), /DO YOU WANT/, "4", /M = MENU/],
        [() => user.follows("program=mazed", /CHOOSE/).then(() => user.types("h")),
            /Welcome/, "x", /EXIT/],
    ])) {
        await start();
        await user.sees(first);
        const friend = await sendToFriend(t, user, first);
        /** @param {import("./user").User} person */
        const picture = async (person) => {
            await person.types(keys);
            await person.sees(last);
            return (await person.screen()).split("\n").slice(1, 21);
        };
        assert.deepEqual(await picture(friend), await picture(user));
    }
});

test("a puzzle that is on paper arrives on paper", async (t) => {
    const user = await arrive(t);
    await user.follows("program=wordfind&columns=40", /SIZE/);
    await user.types("<F10>18<Enter>D:WORDS.DAT<Enter>HOME<Enter>D<Enter>1<Enter>N<Enter>");
    await user.isTold(/Printed/);
    const friend = await sendToFriend(t, user, /F A N F O L D/);
    await friend.isTold(/LINKED1\.PDF: /);
    await friend.presses("Downloads");
    assert.deepEqual(
        await friend.downloads("LINKED1.PDF as text"),
        await user.downloads("printout1.pdf as text"),
    );
});

test("what is too large, or cut short, says so", async (t) => {
    const user = await arrive(t);
    fs.writeFileSync(scratchPath("big.prn"), randomBytes(30000).toString("base64"));
    await user.uploads(scratchPath("big.prn"));
    await user.isTold(/big\.prn: \d+ pages/);
    await user.presses("Link to this");
    assert.match(await user.readsDialog(), /too large for a link/);
    await user.follows("program=atari&data.bas=eJxLzMlR", /./);
    await user.isTold(/cut short/);
});

// The page of release 1.1.0 gave the first three, and that of 2.0.0 the tape.
test("links that were given out before still lead to the same things", async (t) => {
    const links = JSON.parse(fs.readFileSync(dataPath("released/links.json"), "utf8"));
    const user = await arrive(t);
    await user.follows(links.options, /W O R D/);
    await user.presses("Link to this");
    assert.match(await user.readsDialog(), /(?=.*columns=40)(?=.*seed=7)/);
    await user.follows(links.sample, /BRICKS/);

    const walker = await arrive(t);
    await walker.follows(links.maze, /any key/i);
    await walker.types("x");
    await walker.walks(routeOf(dataPath("saved/medium-7.DAT")));
    await walker.sees(/141/);

    const typist = await arrive(t);
    await typist.follows(links.tape, /0\/0|K/);
    await typist.isTold(/LINKED1\.P/);
    await typist.presses("Downloads");
    const tape = fs.readFileSync(dataPath("saved/zx81.p"));
    assert.deepEqual(await typist.downloads("Download LINKED1.P"), tape);
});
