// The window on a grid that may be larger than the screen.
/* exported Viewport */
/* global part */

/** A place in the grid, counted in cells. @typedef {{x: number, y: number}} Cell */
/** A place on the screen. @typedef {{clientX: number, clientY: number}} Spot */

/** In pixels: a cell that can just be read, one that any finger can hit, and the largest. */
const LEGIBLE_CELL = 11;
const ROOMY_CELL = 40;
const LARGEST_CELL = 64;
const ZOOM_STEP = 1.6;
const PINCH_MS = 200;
const RESTING_PIXELS = 16;

class Viewport {
    /** @param {HTMLElement} section @param {() => void} onZoom */
    constructor(section, onZoom) {
        this.section = section;
        this.onZoom = onZoom;
        this.board = part(section, ".board");
        this.grid = part(section, ".grid");
        this.columns = Number(section.style.getPropertyValue("--columns"));
        this.rows = Number(section.style.getPropertyValue("--rows"));
        /** At 1 the whole grid shows. */
        this.zoom = 1;
        part(section, ".zoom-in").onclick = () => this.zoomTo(this.zoom * ZOOM_STEP);
        part(section, ".zoom-out").onclick = () => this.zoomTo(this.zoom / ZOOM_STEP);
        new ResizeObserver(() => this.showButtons()).observe(this.board);
        this.followPinches();
    }

    followPinches() {
        /** @type {(touches: Touch[]) => Spot & {span: number}} */
        const pinchOf = ({ 0: a, 1: b }) => ({
            clientX: (a.clientX + b.clientX) / 2,
            clientY: (a.clientY + b.clientY) / 2,
            span: Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY)),
        });
        /** Where and when each finger came down. @type {Map<number, Spot & {time: number}>} */
        const landings = new Map();
        /**
         * A thumb that only rests there came down at another time, and stays still.
         * @param {Touch[]} fingers
         */
        const isPinch = (fingers) => {
            const starts = fingers.flatMap(({ identifier }) => landings.get(identifier) ?? []);
            return starts.length === 2 && (Math.abs(starts[0].time - starts[1].time) < PINCH_MS ||
                fingers.every(({ clientX, clientY }, at) =>
                    Math.hypot(clientX - starts[at].clientX, clientY - starts[at].clientY) >
                        RESTING_PIXELS));
        };
        /** @type {{point: Cell, zoomPerPixel: number} | null} */
        let held = null;
        /** @type {(event: TouchEvent) => void} */
        const follow = (event) => {
            if (event.type === "touchstart") {
                held = null;
                for (const { identifier, clientX, clientY } of Array.from(event.changedTouches)) {
                    landings.set(identifier, { clientX, clientY, time: event.timeStamp });
                }
            }
            const fingers = Array.from(event.touches)
                .filter(({ target }) => this.board.contains(/** @type {Node} */ (target)));
            if (fingers.length !== 2 || !(held || isPinch(fingers))) {
                return;
            }
            const pinch = pinchOf(fingers);
            if (held) {
                this.zoomTo(held.zoomPerPixel * pinch.span, pinch, held.point);
            } else {
                held = { point: this.pointAt(pinch), zoomPerPixel: this.zoom / pinch.span };
                this.board.dispatchEvent(new Event("pinchstart"));
            }
            if (event.cancelable) {
                event.preventDefault();
            }
        };
        this.board.addEventListener("touchstart", follow, { passive: false });
        this.board.addEventListener("touchmove", follow, { passive: false });
    }

    /** @returns {number} In pixels. */
    cellSize() {
        return this.grid.getBoundingClientRect().width / this.columns;
    }

    /** @returns {number} */
    mostZoom() {
        return Math.max(1, (LARGEST_CELL * this.zoom) / this.cellSize());
    }

    /** @returns {Spot} */
    middle() {
        const { left, top, width, height } = this.board.getBoundingClientRect();
        return { clientX: left + width / 2, clientY: top + height / 2 };
    }

    /** @param {Spot} spot @returns {Cell} With fractions. */
    pointAt(spot) {
        const { left, top } = this.grid.getBoundingClientRect();
        const size = this.cellSize();
        return { x: (spot.clientX - left) / size, y: (spot.clientY - top) / size };
    }

    /** @param {Cell} point @returns {Cell} The grid's nearest cell. */
    cellAt({ x, y }) {
        return {
            x: Math.max(0, Math.min(this.columns - 1, Math.floor(x))),
            y: Math.max(0, Math.min(this.rows - 1, Math.floor(y))),
        };
    }

    /** @param {number} zoom @param {Spot} spot @param {Cell} point What is to lie under `spot`. */
    zoomTo(zoom, spot = this.middle(), point = this.pointAt(spot)) {
        const hardlyZoomed = 1.02;
        this.zoom = zoom < hardlyZoomed ? 1 : Math.min(zoom, this.mostZoom());
        this.section.style.setProperty("--zoom", String(this.zoom));
        this.section.classList.toggle("zoomed", this.zoom > 1);
        this.slide(point, spot);
        this.showButtons();
        this.onZoom();
    }

    /** @param {Cell} point @param {Spot} spot */
    slide(point, spot) {
        const now = this.pointAt(spot);
        const size = this.cellSize();
        this.board.scrollBy((point.x - now.x) * size, (point.y - now.y) * size);
    }

    /** Zooms in too, if its letter could not be read. @param {Cell} cell */
    centreOn({ x, y }) {
        if (this.cellSize() < LEGIBLE_CELL) {
            this.zoomTo((this.zoom * 2 * LEGIBLE_CELL) / this.cellSize());
        }
        this.slide({ x: x + 0.5, y: y + 0.5 }, this.middle());
    }

    /** Moves no further than it must to show the cell and its neighbours. @param {Cell} cell */
    bringIntoView({ x, y }) {
        const box = this.board.getBoundingClientRect();
        const first = this.pointAt({ clientX: box.left, clientY: box.top });
        const last = this.pointAt({ clientX: box.right, clientY: box.bottom });
        const size = this.cellSize();
        this.board.scrollBy(
            (Math.min(0, x - 1 - first.x) + Math.max(0, x + 2 - last.x)) * size,
            (Math.min(0, y - 1 - first.y) + Math.max(0, y + 2 - last.y)) * size);
    }

    /** Slides the grid along under a drag at its edge. @param {Spot} spot @param {number} ms */
    creepTowards({ clientX, clientY }, ms) {
        const [edge, pixelsPerMs] = [16, 0.25];
        const { left, right, top, bottom } = this.board.getBoundingClientRect();
        /** @type {(at: number, low: number, high: number) => number} */
        const step = (at, low, high) =>
            (Number(at > high - edge) - Number(at < low + edge)) * pixelsPerMs * ms;
        this.board.scrollBy(step(clientX, left, right), step(clientY, top, bottom));
    }

    showButtons() {
        part(this.section, ".zoom").hidden = this.zoom === 1 && this.cellSize() >= ROOMY_CELL;
        part(this.section, ".zoom-out").toggleAttribute("disabled", this.zoom === 1);
        part(this.section, ".zoom-in")
            .toggleAttribute("disabled", Math.round(this.cellSize()) >= LARGEST_CELL);
    }
}
