// Small helpers for the page's own elements. Text only ever goes in as text.
/* exported byId, button, download, element, fromBase64, toBase64 */

/** @template {HTMLElement} T @param {string} id @param {new () => T} type @returns {T} */
function byId(id, type) {
    const found = document.getElementById(id);
    if (!(found instanceof type)) {
        throw new TypeError(`the page has no ${id}`);
    }
    return found;
}

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
function element(tag, className, ...children) {
    const made = document.createElement(tag);
    made.className = className;
    made.append(...children);
    return made;
}

/** @param {string} label @param {() => void} act @param {string} spoken */
function button(label, act, spoken = label) {
    const made = element("button", "", label);
    made.setAttribute("aria-label", spoken);
    made.addEventListener("click", act);
    return made;
}

/**
 * It has no type, so that no browser shows it as a page.
 * @param {string} name @param {BlobPart} bytes
 */
function download(name, bytes) {
    const link = document.createElement("a");
    link.download = name;
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/** @param {string} text */
function fromBase64(text) {
    const characters = atob(text);
    const bytes = new Uint8Array(characters.length);
    for (let index = 0; index < bytes.length; ++index) {
        bytes[index] = characters.charCodeAt(index);
    }
    return bytes;
}

/** @param {Uint8Array} bytes */
function toBase64(bytes) {
    return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
