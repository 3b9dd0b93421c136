// JavaScriptCore's shell has no TextEncoder, though Safari has. This is the one method that the library calls.
globalThis.TextEncoder = class {
  encode(text) {
    const bytes = unescape(encodeURIComponent(text.toWellFormed()));
    return new Uint8Array(bytes.length).map((_, i) => bytes.charCodeAt(i));
  }
};
