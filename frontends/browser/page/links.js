// Links, as text. frontends/common/desk/link.hpp gives them their meaning.
/* global fromBase64, toBase64 */
/* exported readLink, writeLink */

/** Every browser takes an address of this length. */
const MAX_LINK_LENGTH = 32000;

/** @param {BlobPart} bytes @param {CompressionStream | DecompressionStream} codec */
async function recoded(bytes, codec) {
    const stream = new Blob([bytes]).stream().pipeThrough(codec);
    return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * @param {Uint8Array<ArrayBuffer>} told Its fields and its file's extension, a NUL, and the file.
 * @returns {Promise<string>} What follows the #.
 */
async function writeLink(told) {
    const end = told.indexOf(0);
    const [fields, extension] = JSON.parse(new TextDecoder().decode(told.subarray(0, end)));
    const link = new URLSearchParams(fields);
    if (end + 1 < told.length) {
        const packed = await recoded(told.subarray(end + 1), new CompressionStream("deflate"));
        const digits = toBase64(packed).replaceAll("+", "-").replaceAll("/", "_");
        link.append(`data${extension}`, digits.replaceAll("=", ""));
    }
    if (String(link).length > MAX_LINK_LENGTH || told.length > 1024 * 1024) {
        throw new RangeError(
            `This is too large for a link, which holds ${MAX_LINK_LENGTH} characters. ` +
                "Save it, and send the file from Downloads.",
        );
    }
    return String(link);
}

/** @param {string} text @returns {Promise<{fields: string[][], file?: File}>} */
async function readLink(text) {
    if (text.length > MAX_LINK_LENGTH) {
        throw new RangeError(`it is longer than the limit of ${MAX_LINK_LENGTH} characters`);
    }
    const all = [...new URLSearchParams(text)];
    const data = all.find(([name]) => /^data(\.\w+)?$/.test(name));
    const fields = all.filter((field) => field !== data);
    if (!data) {
        return { fields };
    }
    try {
        const packed = fromBase64(data[1].replaceAll("-", "+").replaceAll("_", "/"));
        const bytes = await recoded(packed, new DecompressionStream("deflate"));
        return { fields, file: new File([bytes], data[0]) };
    } catch {
        throw new RangeError("what it carries is damaged; it may have been cut short");
    }
}
