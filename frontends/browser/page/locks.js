// Locks between tabs. Whoever gets one sees all that its last holder wrote.
/* exported TabLocks */

class TabLocks {
    /** How to let go of each. @type {Map<string, () => unknown>} */
    #held = new Map();
    /** @type {Promise<unknown>} */
    #released = Promise.resolve();
    /** @type {((got: boolean) => void) | null} */
    #answer = null;
    #isClosed = false;
    #kept;

    /** @param {KeptFiles} kept */
    constructor(kept) {
        this.#kept = kept;
    }

    /** @param {string} name @param {boolean} waits @param {(got: boolean) => void} answer */
    async take(name, waits, answer) {
        if (this.#isClosed || this.#held.has(name)) {
            answer(!this.#held.has(name));
            return;
        }
        this.#answer = answer;
        await this.#released;
        // A page that is served over plain HTTP has no locks, and can only bring in what is stored.
        const release = await TabLocks.#request(name, waits).catch(() => () => {});
        if (release) {
            this.#held.set(name, release);
            await this.#kept.sync();
        }
        this.#reply(release !== null);
    }

    /** @param {string} name */
    release(name) {
        const release = this.#held.get(name);
        this.#held.delete(name);
        this.#released = this.#released.then(() => this.#kept.sync()).then(release);
    }

    /** For the last moment of the page, which cannot wait. */
    close() {
        this.#isClosed = true;
        this.#reply(true);
    }

    /** @param {boolean} got */
    #reply(got) {
        const answer = this.#answer;
        this.#answer = null;
        answer?.(got);
    }

    /** @param {string} name @param {boolean} waits @returns {Promise<(() => unknown) | null>} */
    static #request(name, waits) {
        return new Promise((resolve, reject) => {
            /** @type {Promise<unknown>} */
            const ended = navigator.locks
                .request(`fanfold ${name}`, { ifAvailable: !waits }, (lock) =>
                    lock
                        ? new Promise((letGo) =>
                              resolve(() => {
                                  letGo(null);
                                  return ended;
                              }),
                          )
                        : resolve(null),
                )
                .catch(reject);
        });
    }
}
