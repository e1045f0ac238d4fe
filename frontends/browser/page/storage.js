// Keeps Fanfold's files, which live in memory, in the browser's database.
/* global fromBase64 */
/* exported folderOf, KeptFiles, nameOf, sameBytes */

/** @param {string} path */
const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);
/** @param {string} path */
const folderOf = (path) => path.slice(0, path.lastIndexOf("/"));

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

    /** @type {IDBDatabase | null} */
    #database = null;
    /** What this tab last read from the database or wrote to it. @type {Map<string, Uint8Array>} */
    #stored = new Map();
    /** The file that was under each name when last looked at. @type {Map<string, number>} */
    #seen = new Map();
    /** Changes that the database has not yet confirmed. @type {Set<string>} */
    unsaved = new Set();
    /** @type {string[]} */
    #notes = [];
    #isDue = false;
    #refusal = "";
    #fs;
    #onChange;
    #onTrouble;

    /**
     * @param {FileSystemOfModule} fs @param {(paths: string[]) => void} onChange
     * @param {(cause: string) => void} onTrouble Given "" when all is stored again.
     */
    constructor(fs, onChange, onTrouble) {
        this.#fs = fs;
        this.#onChange = onChange;
        this.#onTrouble = onTrouble;
        // Fanfold writes every file whole, and then renames it.
        const rename = fs.rename;
        fs.rename = (from, to) => {
            rename(from, to);
            this.saveSoon();
        };
    }

    async restore() {
        try {
            const opening = indexedDB.open("fanfold", 1);
            opening.onupgradeneeded = () => opening.result.createObjectStore("files");
            this.#database = await answerTo(opening);
            const store = this.#database.transaction("files").objectStore("files");
            const [paths, contents] = await Promise.all([
                answerTo(store.getAllKeys()),
                answerTo(store.getAll()),
            ]);
            paths.forEach((path, index) => this.#stored.set(String(path), contents[index]));
        } catch (error) {
            this.#refusal = String(error);
        }
        this.#stored.forEach((bytes, path) => this.#write(path, bytes));
        this.#look();
        this.unsaved.clear();
        this.#takeNotes();
    }

    /** Every file, by its path. */
    paths(folder = "") {
        const skipped = /^\.\.?$|^\.fanfold-|\.lock$/;
        return this.#fs
            .readdir(folder || "/")
            .filter((name) => !skipped.test(name))
            .map((name) => `${folder}/${name}`)
            .filter((path) => !["/dev", "/proc", "/tmp"].includes(path))
            .flatMap(
                /** @returns {string[]} */ (path) =>
                    this.#fs.isDir(this.#fs.lstat(path).mode) ? this.paths(path) : [path],
            );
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
        let free = path;
        for (let number = 2; this.read(free) && !sameBytes(this.read(free), bytes); ++number) {
            free = path.replace(/(\.[^./]*)?$/, `-${number}$&`);
        }
        this.#write(free, bytes);
        this.saveSoon();
        return free;
    }

    /** @param {string} path */
    remove(path) {
        this.#fs.unlink(path);
        this.saveSoon();
    }

    saveSoon() {
        if (!this.#isDue) {
            this.#isDue = true;
            queueMicrotask(() => {
                this.#isDue = false;
                this.#onChange(this.#look());
                this.#save();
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
                    const text = btoa(
                        Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""),
                    );
                    localStorage.setItem(`${KeptFiles.NOTE}${Math.random()} ${path}`, text);
                }
            } catch {
                // It is too large, or there is no storage; a smaller file may still fit.
            }
        }
    }

    #takeNotes() {
        try {
            this.#notes = Object.keys(localStorage).filter((key) => key.startsWith(KeptFiles.NOTE));
        } catch {
            return; // Then the database was refused as well, and that is told.
        }
        for (const note of this.#notes) {
            const path = note.slice(note.indexOf("/"));
            const bytes = fromBase64(localStorage.getItem(note) ?? "");
            const old = this.read(path);
            if (old && !sameBytes(old, bytes)) {
                this.add(`${path}.1.BAK`, old);
            }
            this.#write(path, bytes);
            this.saveSoon();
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

    async #save() {
        const changes = [...this.unsaved].map((path) => ({
            path,
            bytes: this.read(path),
            file: this.#seen.get(path),
        }));
        try {
            await this.#store(changes);
        } catch (error) {
            this.#onTrouble(this.#refusal || String(error));
            return;
        }
        for (const { path, file } of changes) {
            if (this.#seen.get(path) === file) {
                this.unsaved.delete(path);
            }
        }
        this.#notes.splice(0).forEach((note) => localStorage.removeItem(note));
        this.#onTrouble("");
    }

    /**
     * A file that another tab has stored under the same name is kept as a .BAK.
     * @param {{path: string, bytes: Uint8Array | undefined}[]} changes @returns {Promise<unknown>}
     */
    #store(changes) {
        const database = /** @type {IDBDatabase} */ (this.#database);
        const transaction = database.transaction("files", "readwrite");
        const store = transaction.objectStore("files");
        for (const { path, bytes } of changes) {
            const request = store.get(path);
            request.onsuccess = () => {
                const old = request.result;
                if (old && !sameBytes(old, this.#stored.get(path)) && !sameBytes(old, bytes)) {
                    store.put(old, `${path}.${Date.now()}.BAK`);
                }
                if (bytes) {
                    store.put(bytes, path);
                } else {
                    store.delete(path);
                }
            };
        }
        return new Promise((resolve, reject) => {
            transaction.oncomplete = () =>
                resolve(
                    changes.forEach(({ path, bytes }) =>
                        bytes ? this.#stored.set(path, bytes) : this.#stored.delete(path),
                    ),
                );
            transaction.onabort = () => reject(transaction.error ?? "It gave no reason.");
        });
    }
}
