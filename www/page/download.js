/** A download must have started before its address is revoked, and no event says when. */
const REVOKE_AFTER_MS = 60_000;

/** Saves a file made in the page. @param {string} name @param {Blob} blob */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}
