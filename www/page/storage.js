/**
 * Uses the tab's storage, and gives nothing where that is full or refused, as in some frames. No mode
 * depends on it.
 * @template T @param {(storage: Storage) => T} use
 */
export function stored(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
