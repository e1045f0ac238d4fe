// Each program's main job, by real keys, and its likeness to the native build.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { eventually } = require("../support/browser");
const { dataPath, fanfold, scratchPath } = require("../support/fanfold");
const { arrive, routeOf } = require("./user");

/** The words of a PDF, in order. @param {Buffer} input */
const wordsOf = (input) =>
    execFileSync("pdftotext", ["-layout", "-", "-"], { input, encoding: "utf8" }).replace(
        /\s+/g,
        "",
    );

/** @param {string[]} command @param {string} keys @param {string} name */
function printedNatively(command, keys, name) {
    fs.writeFileSync(
        scratchPath("keys.rec"),
        `keys:\nkeys: ${keys.replace(/<\w+>/g, (key) => key.toLowerCase())}\n`,
    );
    fanfold([...command, "--disk", "disk", "--replay", "keys.rec", "--printer", name]);
    return fs.readFileSync(scratchPath(name));
}

test("CRYPT-O-SEARCH takes a file, and prints the native bytes as a searchable PDF", async (t) => {
    const user = await arrive(t);
    await user.follows("program=crypsrch&seed=7", /CRYPT/);
    await user.uploads(dataPath("wordlists/months12.txt"));
    await user.isTold(/choose months12\.txt/);
    const keys = (/** @type {string} */ list) =>
        `x14<Enter>14<Enter>Year<Enter>f${list}<Enter>nnnann1<Enter>1<Enter>`;
    await user.types(keys("months12"));
    await user.isTold(/Printed \d pages/);
    await user.visitor.picture("desk-crypsrch");

    const command = ["crypsrch", "--seed", "7"];
    const nativeKeys = keys(dataPath("wordlists/months12.txt"));
    assert.deepEqual(
        await user.downloads("printout1.pdf as bytes"),
        printedNatively(command, nativeKeys, "a.prn"),
    );
    assert.deepEqual(
        await user.downloads("printout1.pdf as text"),
        printedNatively(command, nativeKeys, "a.txt"),
    );
    const words = wordsOf(await user.downloads("Download printout1.pdf"));
    assert.match(words, /SEPTEMBER/);
    assert.equal(words, wordsOf(printedNatively(command, nativeKeys, "a.pdf")));
    const png = await user.downloads("printout1.pdf as PNG");
    assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [1700, 2200]);
});

test("WORD FIND prints the native build's bytes for a seed", async (t) => {
    const user = await arrive(t);
    await user.follows("program=wordfind&seed=3&columns=40", /SIZE/);
    const keys = "18<Enter>D:WORDS.DAT<Enter>HOME<Enter>D<Enter>1<Enter>Y<Enter>";
    await user.types(`<F10>${keys}`);
    await user.sees(/READY/);
    await user.isTold(/Printed/);
    assert.deepEqual(
        await user.downloads("printout1.pdf as bytes"),
        printedNatively(["wordfind", "--seed", "3", "--columns", "40"], keys, "b.prn"),
    );
});

test("WordSearch hides words, and its menus come down for the right button", async (t) => {
    const user = await arrive(t);
    await user.types("3<Enter>");
    await user.types("12<Enter>8<Enter>GURU<Enter>BLITTER<Enter>");
    await user.sees(/BLITTER/);
    const { x, y } = await user.spot(0.5, 0.5);
    await user.page.mouse.move(x, y);
    await user.page.mouse.down({ button: "right" });
    await user.sees(/Project +Puzzle +Display/);
    await user.page.mouse.up({ button: "right" });
    await user.types("<Alt+n><Alt+p><Alt+d><Alt+w>");
    await user.isTold(/Printed 1 page/);
    await user.visitor.picture("desk-wordsearch");
    assert.match(wordsOf(await user.downloads("Download printout1.pdf")), /^[A-Z]{96}GURUBLITTER$/);
});

test("Crossword loads a cassette recording and an .ipuz with HTML in it", async (t) => {
    const user = await arrive(t);
    await user.types("<F10>");
    const clue = "CAFE &amp; <i>10<sup>2</sup></i>";
    fs.writeFileSync(
        scratchPath("tiny.ipuz"),
        JSON.stringify({
            version: "http://ipuz.org/v2",
            kind: ["http://ipuz.org/crossword#1"],
            dimensions: { width: 3, height: 1 },
            puzzle: [[1, 0, 0]],
            solution: [["C", "A", "T"]],
            clues: { Across: [[1, clue]] },
        }),
    );
    await user.uploads(scratchPath("tiny.ipuz"));
    await user.isTold(/Loaded/);
    await user.types("1");
    await user.sees(/ACROSS/);
    await user.types("a1a");
    await user.sees(/CAFE \S+ 10\*\*2/);

    const answers = fanfold(
        ["crossword", dataPath("saved/crossword.wav"), "--disk", "disk", "--replay", "-"],
        "keys:\nkeys: 4\n",
    );
    await user.uploads(dataPath("saved/crossword.wav"));
    await eventually(async () => assert.doesNotMatch(await user.screen(), /CAFE/));
    await user.types("4");
    const rows = answers
        .split("keys: 4\n")[1]
        .trim()
        .split("\n")
        .map((row) => row.split("|")[1].trimEnd());
    await eventually(async () =>
        assert.deepEqual((await user.screen()).split("\n").slice(0, -1), rows),
    );
});

test("the recordings of a real ZX81 give the same screens", async (t) => {
    const user = await arrive(t);
    const inFolder = (/** @type {string} */ folder, /** @type {string} */ ending) =>
        fs
            .readdirSync(dataPath(folder))
            .filter((name) => name.endsWith(ending))
            .map((name) => dataPath(`${folder}/${name}`));
    const listings = inFolder("zx81/basic", ".bas");
    const ofBasic = inFolder("zx81/basic", ".rec").map((file) => {
        const listing = file.replace(/rec$/, "bas");
        const argument = listings.includes(listing)
            ? `# argument: /disk/${path.basename(listing)}\n`
            : "";
        const copy = scratchPath(path.basename(file));
        fs.writeFileSync(
            copy,
            `# fanfold zx81\n${argument}${fs.readFileSync(file, "utf8").replace(/^#.*\n/gm, "")}`,
        );
        return copy;
    });
    const recordings = [...inFolder("zx81", ".rec"), ...ofBasic];
    assert.ok(recordings.length >= 39);
    await user.uploads(dataPath("saved/medium-7.BST"), ...listings, ...recordings);
    await user.sees(/scores of a maze/);
    await user.presses("Downloads");
    for (const recording of recordings) {
        await user.presses(`Compare ${path.basename(recording)}`);
        assert.match(await user.readsDialog(), /\.rec: \d+ screens? matched\n$/);
    }
});

test("the menu compares two uploaded printouts", async (t) => {
    const user = await arrive(t);
    fs.writeFileSync(scratchPath("one.prn"), "CAT\r\nDOG\r\n");
    fs.writeFileSync(scratchPath("two.lpt"), "\r\nCAT\r\nDOG\r\n");
    await user.uploads(scratchPath("one.prn"), scratchPath("two.lpt"));
    await user.isTold(/one\.prn: 1 page/);
    await user.types("<Escape><F1>f");
    await user.sees(/Compare two/);
    await user.types("<ArrowDown><ArrowDown><Enter><Enter>");
    await user.sees(/Compare (one\.prn|two\.lpt) with/);
    await user.types("<ArrowDown><Enter>");
    await user.sees(/[AB] has one more line, and is otherwise the same/);
    await user.visitor.picture("desk-comparison");
});

test("the keys reach the machine after a click on the bar, and Esc closes More", async (t) => {
    const user = await arrive(t);
    await user.follows("program=atari", /READY/);
    await user.page.locator("header").click({ position: { x: 900, y: 10 } });
    await user.types("? 6*");
    await user.page.getByText("More", { exact: true }).click();
    await user.types("7<Escape><Enter>");
    await user.sees(/42/);
    assert.equal(await user.page.locator("#more[open]").count(), 0);
});

test("a maze is walked, edited, and passed on as a link", async (t) => {
    const user = await arrive(t);
    await user.uploads(dataPath("saved/medium-7.DAT"));
    await user.sees(/any key/i);
    await user.presses("Link to this");
    const link = await user.readsDialog();

    const friend = await arrive(t);
    await friend.follows(link.split("#")[1], /any key/i);
    await friend.types("x");
    await friend.walks(routeOf(dataPath("saved/medium-7.DAT")));
    await friend.sees(/name/i);

    await user.follows("program=mazed&edit&argument=9", /MAZE#9/);
    await user.types("gms");
    await user.isTold(/Saved/);
    fs.writeFileSync(scratchPath("drawn.DAT"), await user.downloads("Download MAZE#9.DAT"));
    assert.match(fanfold(["check", "drawn.DAT"]), /a maze with \d+ loops/);
});

test("Sinclair BASIC takes a paste, can be broken into, and prints on silver paper", async (t) => {
    const user = await arrive(t);
    await user.follows("program=zx81", /^\s*K\s*$/);
    await user.types("<F10>");
    await user.page.locator("#keys").evaluate((field) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData(
            "text/plain",
            '10 LPRINT "SPARKS";6*7\n20 PRINT "GOING"\n30 GOTO 30\n',
        );
        field.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    });
    await user.sees(/30>GOTO 30/);
    await user.types("r<Enter>");
    await user.sees(/^GOING/);
    await user.types("<Escape>");
    await user.sees(/D\/30/);
    await user.isTold(/Printed 1 row/);
    await user.visitor.picture("desk-zx81");
    assert.equal(wordsOf(await user.downloads("Download printout1.pdf")), "SPARKS42");
});

test("Atari BASIC saves a tape that the native build lists, and is heard", async (t) => {
    const user = await arrive(t);
    await user.page.evaluate(() => {
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (when = 0) {
            if (this.buffer?.getChannelData(0).some((sample) => Math.abs(sample) > 0.02)) {
                document.body.dataset.heard = "yes";
            }
            start.call(this, when);
        };
    });
    await user.follows("program=atari", /READY/);
    await user.types("10 SOUND 0,121,10,8:FOR I=1 TO 100:NEXT I:? 6*7<Enter>RUN<Enter>");
    await user.sees(/42/);
    await eventually(async () =>
        assert.equal(await user.page.locator("body").getAttribute("data-heard"), "yes"),
    );
    await user.types("<F10>CSAVE<Enter><Enter>");
    fs.writeFileSync(scratchPath("TAPE.CAS"), await user.downloads("Download TAPE.CAS"));
    assert.match(fanfold(["list", "TAPE.CAS"]), /^10 SOUND 0,121,10,8:FOR/m);
});

test("a listing runs beside its port", async (t) => {
    const user = await arrive(t);
    await user.follows("program=wordfind&beside=WORDFIND.BAS", /SIZE/);
    await user.types("<F10>18<Enter>");
    await user.sees(/The listing:[^]*WORD FILE/);
    await user.visitor.picture("desk-beside");
});

test("a bad file gets the native build's message, and the program goes on", async (t) => {
    const user = await arrive(t);
    await user.follows("program=atari", /READY/);
    await user.types("10 ? 6*7<Enter>");
    const cut = (/** @type {string} */ name, /** @type {number} */ size) =>
        fs.readFileSync(dataPath(`saved/${name}`)).subarray(0, size);
    for (const [name, bytes] of Object.entries({
        "cut.puz": cut("crossword.puz", 70),
        "cut.atr": cut("wordfind.atr", 900),
        "cut.ws": cut("wordsearch.ws", 90),
        "MAZE#7.DAT": cut("medium-7.DAT", 500),
        "cut.ipuz": cut("crossword.ipuz", 200),
        "cut.rec": Buffer.from("keys: <f"),
    })) {
        fs.writeFileSync(scratchPath(name), bytes);
        /** @type {string} */
        let message = "";
        assert.throws(
            () => fanfold(["check", name]),
            (/** @type {{stderr: string}} */ { stderr }) =>
                !!(message = stderr.slice(stderr.indexOf(name)).split("\n")[0]),
        );
        await user.uploads(scratchPath(name));
        await eventually(async () =>
            assert.equal(await user.page.locator("#status").textContent(), `/disk/${message}`),
        );
    }
    await user.types("RUN<Enter>");
    await user.sees(/42/);
});

test("a list in UTF-16 or a Windows code page reads as it does natively", async (t) => {
    const user = await arrive(t);
    await user.types("3");
    fs.writeFileSync(scratchPath("wide.txt"), Buffer.from("\uFEFFÉCLAIR\r\nFÅR\r\n", "utf16le"));
    fs.writeFileSync(scratchPath("old.txt"), Buffer.from("CRÈME\r\nBRÛLÉE\r\n", "latin1"));
    for (const [name, words] of /** @type {const} */ ([
        ["wide.txt", /ÉCLAIR[^]*FÅR/],
        ["old.txt", /CRÈME[^]*BRÛLÉE/],
    ])) {
        await user.uploads(scratchPath(name));
        await user.sees(words);
    }
});

test("a dropped capture is shown on the paper, and comes out as a PDF", async (t) => {
    const user = await arrive(t);
    const dataTransfer = await user.page.evaluateHandle(() => {
        const files = new DataTransfer();
        files.items.add(new File(["\x1bEBold\x1bF O\b/\r\n\x1bK\x02\x00AB"], "capture.prn"));
        return files;
    });
    await user.page.dispatchEvent("#screen", "drop", { dataTransfer });
    await user.isTold(/capture\.prn: 1 page/);
    await user.presses("Downloads");
    assert.equal(wordsOf(await user.downloads("capture.prn as PDF")), "BoldO");
});

test("an uploaded listing is on D:, and the user's files head Downloads", async (t) => {
    const user = await arrive(t);
    fs.writeFileSync(scratchPath("TABLE.BAS"), "10 DIM A$(1):? 6*7\n");
    fs.writeFileSync(scratchPath("nato.txt"), "alfa\nbravo\n");
    await user.uploads(scratchPath("nato.txt"));
    await user.isTold(/choose nato\.txt/);
    await user.uploads(scratchPath("TABLE.BAS"));
    await user.sees(/42/);
    assert.equal(await user.page.locator("#news").textContent(), "");
    await user.page.reload();
    await user.sees(/F A N F O L D/);
    assert.match(await user.listsFiles(), /^TABLE\.BAS\nnato\.txt\nAMIGA\.WS\n/);
    await user.follows("program=atari", /READY/);
    await user.types('<F10>ENTER"D:TABLE.BAS"<Enter>RUN<Enter>');
    await user.sees(/42/);
});

test("a Mac's Option types its signs, and is Alt otherwise", async (t) => {
    const user = await arrive(t);
    await user.page.addInitScript(() =>
        Object.defineProperty(navigator, "platform", { value: "MacIntel" }),
    );
    await user.page.reload();
    /** @param {string} key @param {string} code */
    const option = (key, code) =>
        user.page.dispatchEvent("#keys", "keydown", { key, code, altKey: true });
    await user.follows("program=atari", /READY/);
    await option("#", "Digit3");
    await user.types("6<Shift+Insert>");
    await user.sees(/READY\n\n *#6/);
    await user.follows("program=zx81", /^\s*K\s*$/);
    await user.types("p");
    await option("Dead", "KeyN");
    await option("¢", "Digit4");
    await user.sees(/PRINT < TO/);
});

test("a game controller works the launcher and walks a maze", async (t) => {
    const user = await arrive(t);
    /** @param {number} button @param {number[]} axes */
    const press = (button, axes = [0, 0]) =>
        user.page.evaluate(
            ([down, leaning]) => {
                for (const held of [true, false]) {
                    const buttons = Array.from({ length: 16 }, (_, index) => ({
                        pressed: held && index === down,
                    }));
                    const pads = [null, { buttons, axes: held ? leaning : [0, 0] }];
                    Object.assign(navigator, { getGamepads: () => pads });
                    dispatchEvent(new Event("gamepadconnected"));
                }
            },
            [button, axes],
        );
    for (const button of [13, 13, 13, 13, 0]) {
        await press(button);
    }
    await user.sees(/CHOOSE A MAZE/);
    await press(0);
    await press(0);
    await press(-1, [-1, 0.2]);
    await user.sees(/Moves 1/);
});
