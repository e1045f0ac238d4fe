// What Emscripten gives the page, and what it gives bridge.js.

interface FileSystemOfModule {
    readdir(path: string): string[];
    lstat(path: string): { mode: number; ino: number; size: number; mtime: Date };
    utime(path: string, read: number, changed: number): void;
    isDir(mode: number): boolean;
    isFile(mode: number): boolean;
    analyzePath(path: string): { exists: boolean };
    mkdirTree(path: string): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, bytes: Uint8Array): void;
    rename(from: string, to: string): void;
    unlink(path: string): void;
}

interface FanfoldModule {
    FS: FileSystemOfModule;
    HEAPU8: Uint8Array<ArrayBuffer>;
    callMain(): void;
    /** The address of that many more 16-bit samples, or 0 if all is silent. */
    _next_samples(count: number): number;
}

declare function createFanfold(settings: {
    wasmBinary: ArrayBuffer;
    page: PageCalls;
    onAbort(cause: unknown): void;
}): Promise<FanfoldModule>;

/** What the C++ asks of the page: frontends/browser/page.hpp describes each. */
interface PageCalls {
    nextInput(milliseconds: number, take: (input: Input | null) => void): void;
    lock(name: string, waits: boolean, answer: (got: boolean) => void): void;
    unlock(name: string): void;
    drives(): string;
    frameSize(): number[];
    paint(pixels: Uint32Array, width: number, part: number[]): void;
    tell(subject: string, bytes: Uint8Array<ArrayBuffer>): void;
    download(name: string, bytes: Uint8Array<ArrayBuffer>): void;
    encodePng(pixels: Uint32Array, width: number): Uint8Array;
    parseHtml(html: string): string;
    decodeSound(bytes: Uint8Array<ArrayBuffer>): Promise<AudioBuffer | null>;
}

/** As in frontends/browser/page.hpp. */
interface Input {
    kind: number;
    key?: number;
    flags?: number;
    x?: number;
    y?: number;
    text?: string;
}

declare function addToLibrary(functions: Record<string, unknown>): void;
declare const Module: { page: PageCalls; reply: Uint8Array; sound: AudioBuffer | null };
declare const HEAPU8: Uint8Array<ArrayBuffer>;
declare const HEAP32: Int32Array;
declare const HEAPU32: Uint32Array;
declare const HEAPF32: Float32Array<ArrayBuffer>;
declare function UTF8ToString(address: number, length: number): string;
declare const Asyncify: {
    handleSleep(start: (wake: (result: number) => void) => void): number;
};
