// Keeps Fanfold's files, which live in memory, in the browser's database, which all tabs share.
/* global fromBase64, toBase64 */
/* exported folderOf, isHidden, KeptFiles, nameOf, sameBytes */

/** @param {string} path */
const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);
/** @param {string} path */
const folderOf = (path) => path.slice(0, path.lastIndexOf("/"));
/** Fanfold's own files, which are neither listed nor backed up. @param {string} path */
const isHidden = (path) => path.startsWith("/config/fanfold/") || nameOf(path).startsWith(".");

/** @param {Uint8Array | undefined} a @param {Uint8Array | undefined} b */
function sameBytes(a, b) {
    return !!a && !!b && a.length === b.length && a.every((byte, index) => byte === b[index]);
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function answerTo(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

class KeptFiles {
    /** A closing tab cannot wait for the database, so it leaves its last files in localStorage. */
    static NOTE = "fanfold, left on closing ";
    static DELETION_NOTE = "fanfold, deleted on closing ";
    /**
     * This record has the time of each file's last write, so that a tab need read only what has
     * changed. It looks like a file, so that an earlier release can still open the database.
     */
    static STAMPS = "/.fanfold-stamps";

    /** @type {IDBDatabase | null} */
    #database = null;
    /** What this tab last read from the database or wrote to it. @type {Map<string, Uint8Array>} */
    #stored = new Map();
    /** The stamps of those files. @type {Record<string, number>} */
    #stamps = {};
    /** The file that was under each name when last looked at. @type {Map<string, number>} */
    #seen = new Map();
    /** Changes that the database has not yet confirmed. @type {Set<string>} */
    unsaved = new Set();
    /** @type {string[]} */
    #notes = [];
    #channel = new BroadcastChannel("fanfold");
    #lastSync = Promise.resolve();
    #isSyncWaiting = false;
    #isDue = false;
    #refusal = "";
    #fs;
    #onChange;
    #onArrival;
    #onTrouble;

    /**
     * @param {FileSystemOfModule} fs @param {(paths: string[]) => void} onChange
     * @param {() => void} onArrival Called when another tab has changed the user's files.
     * @param {(cause: string) => void} onTrouble Given "" when all is stored again.
     */
    constructor(fs, onChange, onArrival, onTrouble) {
        this.#fs = fs;
        this.#onChange = onChange;
        this.#onArrival = onArrival;
        this.#onTrouble = onTrouble;
        // Fanfold writes every file whole, and then renames it.
        const { rename, unlink } = fs;
        fs.rename = (from, to) => {
            rename(from, to);
            this.saveSoon();
        };
        fs.unlink = (path) => {
            unlink(path);
            this.saveSoon();
        };
    }

    async restore() {
        try {
            const opening = indexedDB.open("fanfold", 1);
            opening.onupgradeneeded = () => opening.result.createObjectStore("files");
            this.#database = await answerTo(opening);
        } catch (error) {
            this.#refusal = String(error);
        }
        await this.sync();
        this.#channel.onmessage = () => this.sync();
        // A closing tab has left a note, or this one has slept through some messages.
        addEventListener("storage", () => this.sync());
        document.addEventListener("visibilitychange", () => this.sync());
    }

    /** Stores this tab's changes and brings in those of the others. It never fails. */
    sync() {
        if (!this.#isSyncWaiting) {
            this.#isSyncWaiting = true;
            this.#lastSync = this.#lastSync.then(async () => {
                this.#isSyncWaiting = false;
                let trouble = "";
                for (const step of [this.#load, this.#takeNotes, this.#save]) {
                    try {
                        await step.call(this);
                    } catch (error) {
                        trouble = this.#refusal || String(error);
                    }
                }
                this.#onTrouble(trouble);
            });
        }
        return this.#lastSync;
    }

    /** Every file, by its path, in whatever folder it was saved. @returns {string[]} */
    paths(folder = "") {
        return this.#fs
            .readdir(folder || "/")
            .filter((name) => !/^\.\.?$|^\.fanfold-|^\..*\.lock$/.test(name))
            .map((name) => `${folder}/${name}`)
            .filter((path) => path !== "/proc/self/fd")
            .flatMap((path) => {
                const { mode } = this.#fs.lstat(path);
                return this.#fs.isDir(mode) ? this.paths(path) : this.#fs.isFile(mode) ? path : [];
            });
    }

    /** @param {string} path */
    changedAt(path) {
        return this.#fs.lstat(path).mtime.getTime();
    }

    /** @param {string} path */
    read(path) {
        return this.#fs.analyzePath(path).exists ? this.#fs.readFile(path) : undefined;
    }

    /**
     * Never replaces a different file: the name then gets a number. Returns the path.
     * @param {string} path @param {Uint8Array} bytes
     */
    add(path, bytes) {
        // The machines match names in either case.
        const taken = new Set(this.paths().map((other) => other.toUpperCase()));
        let free = path;
        for (let n = 2; taken.has(free.toUpperCase()) && !sameBytes(this.read(free), bytes); ++n) {
            free = path.replace(/(\.[^./]*)?$/, `-${n}$&`);
        }
        this.#write(free, bytes);
        this.saveSoon();
        return free;
    }

    /** @param {string} path */
    remove(path) {
        if (this.#fs.analyzePath(path).exists) {
            this.#fs.unlink(path);
        }
    }

    saveSoon() {
        if (!this.#isDue) {
            this.#isDue = true;
            queueMicrotask(() => {
                this.#isDue = false;
                this.#onChange(this.#look());
                this.sync();
            });
        }
    }

    /** For the last moment of the page. */
    leaveNote() {
        this.#look();
        for (const path of this.unsaved) {
            const bytes = this.read(path);
            try {
                if (bytes) {
                    const key = `${KeptFiles.NOTE}${Math.random()} ${path}`;
                    localStorage.setItem(key, toBase64(bytes));
                } else {
                    localStorage.setItem(`${KeptFiles.DELETION_NOTE}${Math.random()} ${path}`, "");
                }
            } catch {
                // It is too large, or there is no storage; a smaller file may still fit.
            }
        }
    }

    #takeNotes() {
        let keys;
        try {
            keys = Object.keys(localStorage).filter((key) => !this.#notes.includes(key));
        } catch {
            return; // Then the database was refused as well, and that is told.
        }
        for (const note of keys) {
            const path = note.slice(note.indexOf("/"));
            const text = localStorage.getItem(note);
            if (text !== null && note.startsWith(KeptFiles.NOTE)) {
                const bytes = fromBase64(text);
                const old = this.read(path);
                if (old && !sameBytes(old, bytes) && !isHidden(path)) {
                    this.add(`${path}.1.BAK`, old);
                }
                this.#write(path, bytes);
            } else if (text !== null && note.startsWith(KeptFiles.DELETION_NOTE)) {
                this.remove(path);
            } else {
                continue;
            }
            this.#notes.push(note);
            this.#onChange(this.#look());
        }
    }

    /** @param {string} path @param {Uint8Array} bytes */
    #write(path, bytes) {
        this.#fs.mkdirTree(folderOf(path));
        this.#fs.writeFile(path, bytes);
        this.#seen.delete(path);
    }

    /** Returns the files that are new or changed. */
    #look() {
        const now = new Map(this.paths().map((path) => [path, this.#fs.lstat(path).ino]));
        const changed = [...now.keys()].filter((path) => now.get(path) !== this.#seen.get(path));
        const gone = [...this.#seen.keys()].filter((path) => !now.has(path));
        [...changed, ...gone].forEach((path) => this.unsaved.add(path));
        this.#seen = now;
        return changed;
    }

    /** @param {IDBTransactionMode} mode */
    async #open(mode) {
        const database = /** @type {IDBDatabase} */ (this.#database);
        const store = database.transaction("files", mode).objectStore("files");
        const json = new TextDecoder().decode(await answerTo(store.get(KeptFiles.STAMPS)));
        return { store, stamps: /** @type {Record<string, number>} */ (JSON.parse(json || "{}")) };
    }

    async #load() {
        const { store, stamps } = await this.#open("readonly");
        const keys = new Set((await answerTo(store.getAllKeys())).map(String));
        keys.delete(KeptFiles.STAMPS);
        const changed = [...new Set([...keys, ...this.#stored.keys()])].filter(
            (path) =>
                keys.has(path) !== this.#stored.has(path) || stamps[path] !== this.#stamps[path],
        );
        const contents = await Promise.all(changed.map((path) => answerTo(store.get(path))));
        for (const [index, path] of changed.entries()) {
            const bytes = contents[index];
            if (this.unsaved.has(path)) {
                continue; // Both have changed it, which #save settles.
            }
            if (bytes) {
                this.#write(path, bytes);
                this.#seen.set(path, this.#fs.lstat(path).ino);
                this.#fs.utime(path, stamps[path] ?? 0, stamps[path] ?? 0);
            } else {
                this.#seen.delete(path);
                this.remove(path);
            }
            this.#confirm(path, bytes, stamps[path]);
        }
        if (!changed.every(isHidden)) {
            this.#onArrival();
        }
    }

    /** A file that another tab has just stored under the same name is kept as a .BAK. */
    async #save() {
        if (this.unsaved.size > 0) {
            const { store, stamps } = await this.#open("readwrite");
            const changes = [...this.unsaved].map((path) => ({
                path,
                bytes: this.read(path),
                file: this.#seen.get(path),
            }));
            const olds = await Promise.all(changes.map(({ path }) => answerTo(store.get(path))));
            for (const [index, { path, bytes }] of changes.entries()) {
                const old = olds[index];
                const isKnown = sameBytes(old, this.#stored.get(path)) || sameBytes(old, bytes);
                if (old && !isKnown && !isHidden(path)) {
                    store.put(old, `${path}.${Date.now()}.BAK`);
                    store.transaction.addEventListener("complete", () => this.sync());
                }
                if (bytes) {
                    store.put(bytes, path);
                    stamps[path] = Math.max(Date.now(), (stamps[path] ?? 0) + 1);
                } else {
                    store.delete(path);
                    delete stamps[path];
                }
            }
            store.put(new TextEncoder().encode(JSON.stringify(stamps)), KeptFiles.STAMPS);
            await new Promise((resolve, reject) => {
                const { transaction } = store;
                transaction.oncomplete = resolve;
                transaction.onabort = () => reject(transaction.error ?? "It gave no reason.");
            });
            for (const { path, bytes, file } of changes) {
                this.#confirm(path, bytes, stamps[path]);
                if (this.#seen.get(path) === file) {
                    this.unsaved.delete(path);
                }
            }
            this.#channel.postMessage(null);
        }
        this.#notes.splice(0).forEach((note) => localStorage.removeItem(note));
    }

    /** @param {string} path @param {Uint8Array | undefined} bytes @param {number} stamp */
    #confirm(path, bytes, stamp) {
        this.#stamps[path] = stamp;
        if (bytes) {
            this.#stored.set(path, bytes);
        } else {
            this.#stored.delete(path);
        }
    }
}
