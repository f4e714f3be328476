/**
 * Copies text, and says whether that worked: plain-HTTP pages and some frames have no clipboard.
 * @param {string} text
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
