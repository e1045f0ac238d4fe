// Files coming in and going out: the picker, dropping, the list of downloads, and news of them.
/* global button, byId, download, element, folderOf, InputKind, isHidden, KeptFiles, nameOf */
/* exported FilePanel */

class FilePanel {
    /** The desk opens nothing larger. */
    static MOST_BYTES = 64 * 1024 * 1024;
    static NOT_STORED = "This browser will not store your files, so they will go with the page.";
    /** Files from outside wait here, unstored, until Fanfold has put them on its disk. */
    static INCOMING = "/.fanfold-incoming";

    #fs;
    #inputs;
    #say;
    #dialog = byId("files", HTMLDialogElement);
    #news = byId("news", HTMLElement);
    #trouble = byId("trouble", HTMLElement);
    /** Those that Fanfold wrote while this page was open, the latest first. @type {string[]} */
    #recent = [];
    /** @type {Set<string>} */
    #samples = new Set();
    /** What each request that is still to be answered has brought. @type {string[][]} */
    #incoming = [];
    #hasAsked = false;
    kept;

    /** @param {FileSystemOfModule} fs @param {Inputs} inputs @param {(news: string) => void} say */
    constructor(fs, inputs, say) {
        this.#fs = fs;
        this.#inputs = inputs;
        this.#say = say;
        this.kept = new KeptFiles(
            fs,
            (paths) => this.#tellOf(paths),
            () => this.#dialog.open && this.open(),
            (cause) => this.#warn(cause),
        );
        const picker = byId("picker", HTMLInputElement);
        picker.addEventListener("change", () => {
            this.#take([...(picker.files ?? [])]);
            picker.value = "";
        });
        addEventListener("dragover", (event) => event.preventDefault());
        addEventListener("drop", (event) => {
            event.preventDefault();
            const files = [...(event.dataTransfer?.files ?? [])];
            if (files.length > 0) {
                this.#take(files);
            } else {
                inputs.add({
                    kind: InputKind.paste,
                    text: event.dataTransfer?.getData("text/plain"),
                });
            }
        });
    }

    /** @param {string[]} paths */
    knowSamples(paths) {
        this.#samples = new Set(paths);
    }

    open() {
        const age = (/** @type {string} */ path) =>
            this.#samples.has(path) ? 1 : -this.kept.changedAt(path);
        const order = this.kept
            .paths()
            .filter((path) => !isHidden(path))
            .sort()
            .sort((a, b) => age(a) - age(b));
        byId("file-list", HTMLElement).replaceChildren(...order.map((path) => this.#rowFor(path)));
        if (!this.#dialog.open) {
            this.#dialog.showModal();
            navigator.storage?.persisted?.().then(
                (isPersistent) => (byId("eviction", HTMLElement).hidden = isPersistent),
                () => {},
            );
        }
    }

    /** Firefox asks the user, so this waits until they have made something. */
    async #askToPersist() {
        if (!this.#hasAsked && navigator.userActivation?.hasBeenActive !== false) {
            this.#hasAsked = true;
            await navigator.storage?.persist?.().catch(() => false);
        }
    }

    /**
     * Makes a request about files from outside.
     * @param {File[]} files @param {(paths: string[]) => string} request
     */
    async bring(files, request) {
        const folder = `${FilePanel.INCOMING}/${Math.random()}`;
        this.#fs.mkdirTree(folder);
        const paths = [];
        for (const file of files) {
            try {
                if (file.size > FilePanel.MOST_BYTES) {
                    throw new RangeError("it is too large: the limit is 64 MiB");
                }
                const path = `${folder}/${nameOf(file.name)}`;
                this.#fs.writeFile(path, new Uint8Array(await file.arrayBuffer()));
                paths.push(path);
            } catch (error) {
                this.#say(`${file.name}: ${error instanceof Error ? error.message : error}`);
            }
        }
        if (paths.length > 0 || files.length === 0) {
            this.#incoming.push(paths);
            this.#inputs.add({ kind: InputKind.request, text: request(paths) });
        }
    }

    /** The oldest such request has been answered. What it brought is no news. */
    noteTaken() {
        this.#incoming[0]?.forEach((path) => this.kept.remove(path));
        queueMicrotask(() => this.#incoming.shift());
    }

    /** All go on the disk, and the first is opened. @param {File[]} files */
    #take(files) {
        this.#dialog.close();
        if (files.length > 0) {
            this.bring(files, (paths) => `take ${paths.join("\0")}`);
        }
    }

    /** @param {string} path */
    #downloadsOf(path) {
        const name = nameOf(path);
        /** @param {string} label @param {string} request @param {string} spoken */
        const ask = (label, request, spoken = `${name} as ${label}`) =>
            button(
                label,
                () => this.#inputs.add({ kind: InputKind.request, text: `${request} ${path}` }),
                spoken,
            );
        const bytes = this.kept.read(path) ?? new Uint8Array();
        const buttons = [
            button(
                "Download",
                () => download(name, this.kept.read(path) ?? bytes),
                `Download ${name}`,
            ),
        ];
        if (/\.prn$/i.test(name)) {
            buttons.push(ask("PDF", ".pdf"));
        }
        if (
            /\.prn$/i.test(name) ||
            (/\.pdf$/i.test(name) &&
                new TextDecoder().decode(bytes).includes("\n%Fanfold printer: "))
        ) {
            buttons.push(ask("PNG", ".png"), ask("text", ".txt"));
        }
        if (/\.pdf$/i.test(name) && buttons.length > 1) {
            buttons.push(ask("bytes", ".prn"));
        }
        if (/\.rec$/i.test(name)) {
            buttons.push(ask("Compare", "compare", `Compare ${name}`));
        }
        if (/\.dat$/i.test(name) && bytes[0] === '"'.charCodeAt(0)) {
            buttons.push(ask("Link", "link", `Link to ${name}`));
        }
        return buttons;
    }

    /** Left behind, they would pass to the next maze of that name. @param {string} path */
    #scoresOf(path) {
        const maze = path.toUpperCase();
        return this.kept
            .paths()
            .filter((other) => other.toUpperCase() !== maze)
            .filter((other) => other.toUpperCase().replace(/\.(BST|TOP|RUN)$/, ".DAT") === maze);
    }

    /** @param {string} path */
    #rowFor(path) {
        const name = nameOf(path);
        const open = button(
            name,
            () => {
                this.#dialog.close();
                this.#inputs.add({ kind: InputKind.drop, text: path });
            },
            `Open ${name}`,
        );
        open.className = "name";
        open.append(element("small", "", folderOf(path) === "/disk" ? "" : ` ${folderOf(path)}`));
        const remove = button(
            "Delete",
            () => {
                const scores = this.#scoresOf(path);
                const what = scores.length > 0 ? `${name} and its scores` : name;
                if (confirm(`Delete ${what}? This cannot be undone.`)) {
                    [path, ...scores].forEach((file) => this.kept.remove(file));
                    this.open();
                }
            },
            `Delete ${name}`,
        );
        return element("li", "", open, ...this.#downloadsOf(path), remove);
    }

    /** @param {string[]} changed */
    #tellOf(changed) {
        this.#askToPersist();
        const paths = changed.filter(
            (path) =>
                this.#incoming.length === 0 &&
                !this.#samples.has(path) &&
                !isHidden(path) &&
                !/\.(BAK|BST|TOP|RUN|TAB)$/i.test(path),
        );
        this.#recent = [...new Set([...paths, ...this.#recent])];
        if (paths.length > 0) {
            this.#news.replaceChildren(
                element("span", "", nameOf(paths[0])),
                ...this.#downloadsOf(paths[0]),
                button("×", () => this.#news.replaceChildren(), "Dismiss"),
            );
        }
    }

    /** Those that would be lost with the page. */
    atRisk() {
        return this.#recent.filter((path) => this.kept.unsaved.has(path) && this.kept.read(path));
    }

    /** @param {string} cause */
    #warn(cause) {
        this.#trouble.replaceChildren(
            ...(cause === ""
                ? []
                : [
                      element("span", "", `${FilePanel.NOT_STORED} ${cause}`),
                      ...this.atRisk()
                          .slice(0, 3)
                          .map((path) =>
                              button(`Download ${nameOf(path)}`, () =>
                                  download(nameOf(path), this.kept.read(path) ?? ""),
                              ),
                          ),
                      button("All files", () => this.open()),
                  ]),
        );
    }
}
