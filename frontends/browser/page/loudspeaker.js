// Plays the samples that Fanfold mixes. It takes no time while they are silent.
/* exported Loudspeaker */

class Loudspeaker {
    /** As in frontends/common/sound/samples.hpp. */
    static RATE = 44100;
    static BLOCK = 1024;
    static SECONDS_AHEAD = 0.1;
    static IDLE_MS = 4000;

    #module;
    /** @type {AudioContext | null} */
    #context = null;
    #playedUntil = 0;
    #timer = 0;

    /** @param {FanfoldModule} module */
    constructor(module) {
        this.#module = module;
    }

    /** Call when there is something new to hear. */
    wake() {
        clearTimeout(this.#timer);
        // Opening the device is slow, so the screen is drawn first.
        this.#timer = setTimeout(() => {
            // A browser lets no page make a sound until it has been touched.
            if (!this.#context && navigator.userActivation?.hasBeenActive !== false) {
                this.#context = new AudioContext({ sampleRate: Loudspeaker.RATE });
            }
            this.#context?.resume();
            this.#feed();
        });
    }

    #feed() {
        const context = this.#context?.state === "running" ? this.#context : null;
        const { RATE, BLOCK, SECONDS_AHEAD } = Loudspeaker;
        const now = context?.currentTime ?? 0;
        this.#playedUntil = Math.max(this.#playedUntil, now + BLOCK / RATE);
        // What cannot be heard is still taken at its own pace, so that it does not pile up.
        for (
            let blocks = 0;
            context ? this.#playedUntil < now + SECONDS_AHEAD : blocks < 1;
            ++blocks
        ) {
            const address = this.#module._next_samples(BLOCK);
            if (address === 0) {
                this.#timer = setTimeout(() => this.#context?.suspend(), Loudspeaker.IDLE_MS);
                return;
            }
            if (context) {
                this.#play(context, new Int16Array(this.#module.HEAPU8.buffer, address, BLOCK));
            }
        }
        this.#timer = setTimeout(() => this.#feed(), (1000 * BLOCK) / RATE);
    }

    /** @param {AudioContext} context @param {Int16Array} samples */
    #play(context, samples) {
        const buffer = context.createBuffer(1, samples.length, Loudspeaker.RATE);
        buffer.copyToChannel(
            Float32Array.from(samples, (sample) => sample / 32768),
            0,
        );
        const source = new AudioBufferSourceNode(context, { buffer });
        source.connect(context.destination);
        source.start(this.#playedUntil);
        this.#playedUntil += buffer.duration;
    }
}
