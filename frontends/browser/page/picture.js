// The canvas, on which Fanfold's frame is shown pixel for pixel.
/* global fromBase64 */
/* exported Picture */

class Picture {
    /** Past this many pixels, a dense display gets them doubled. */
    static MOST_PIXELS = 2600000;

    /** As in page.css. */
    static SMALL = "(max-width: 760px), (max-height: 480px)";

    #canvas;
    #context;
    #image = new ImageData(1, 1);
    /** @type {number[]} */
    #size = [];

    /** @param {HTMLCanvasElement} canvas @param {() => void} onResize */
    constructor(canvas, onResize) {
        this.#canvas = canvas;
        this.#context = Picture.#contextOf(canvas);
        this.#measure();
        new ResizeObserver(() => {
            this.#measure();
            onResize();
        }).observe(canvas);
    }

    /** As in PageRoom: the width and height to draw, their density, and whether they are small. */
    room() {
        return this.#size;
    }

    /** @param {{clientX: number, clientY: number}} pointer */
    pixelAt({ clientX, clientY }) {
        const box = this.#canvas.getBoundingClientRect();
        return {
            x: Math.floor(((clientX - box.left) * this.#canvas.width) / box.width),
            y: Math.floor(((clientY - box.top) * this.#canvas.height) / box.height),
        };
    }

    /** @param {Uint32Array} pixels @param {number} width @param {number[]} part */
    paint(pixels, width, [x, y, partWidth, partHeight]) {
        const height = this.#size[1];
        if (this.#image.width !== width || this.#image.height !== height) {
            this.#image = new ImageData(width, height);
            Object.assign(this.#canvas, { width, height });
        }
        const to = new Uint32Array(this.#image.data.buffer);
        for (let row = y; row < y + partHeight; ++row) {
            Picture.#copy(pixels, to, row * width + x, partWidth);
        }
        this.#context.putImageData(this.#image, 0, 0, x, y, partWidth, partHeight);
    }

    /** @param {Uint32Array} pixels @param {number} width */
    static png(pixels, width) {
        const image = new ImageData(width, pixels.length / width);
        Picture.#copy(pixels, new Uint32Array(image.data.buffer), 0, pixels.length);
        const canvas = Object.assign(document.createElement("canvas"), {
            width,
            height: image.height,
        });
        Picture.#contextOf(canvas).putImageData(image, 0, 0);
        return fromBase64(canvas.toDataURL().split(",")[1]);
    }

    /**
     * From 0xRRGGBB to a canvas's bytes.
     * @param {Uint32Array} from @param {Uint32Array} to @param {number} first @param {number} count
     */
    static #copy(from, to, first, count) {
        for (let at = first; at < first + count; ++at) {
            const colour = from[at];
            to[at] = 0xff000000 | ((colour & 0xff) << 16) | (colour & 0xff00) | (colour >> 16);
        }
    }

    /** @param {HTMLCanvasElement} canvas */
    static #contextOf(canvas) {
        return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    }

    #measure() {
        const { width, height } = this.#canvas.getBoundingClientRect();
        const isDense =
            devicePixelRatio >= 2 && width * height * devicePixelRatio ** 2 > Picture.MOST_PIXELS;
        const ratio = devicePixelRatio / (isDense ? 2 : 1);
        this.#size = [
            Math.max(320, Math.round(width * ratio)),
            Math.max(240, Math.round(height * ratio)),
            Math.max(1, Math.round(ratio * 0.75)),
            +matchMedia(Picture.SMALL).matches,
        ];
    }
}
