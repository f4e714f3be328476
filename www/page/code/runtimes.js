// Fetches a runtime's files from beside the page, and keeps them in the browser.

import { createStore, delMany, getMany, keys, set } from "idb-keyval";

/** @typedef {"clang" | "python"} Runtime */
/** What scripts/runtimes.js lists. @typedef {Record<Runtime, { name: string, file: string, bytes: number }[]>} Index */

/** The page came without the runtimes, or could not fetch them. */
export class RuntimeFailure extends Error {
  /** @param {"missing" | "download"} kind */
  constructor(kind) {
    super(kind);
    this.kind = kind;
  }
}

/** Unlike the Cache API, IndexedDB is there on a classroom's plain http too. */
const store = () => createStore("tromino-runtimes", "files");

/** Storage that is full or refused only costs a download. @template T @param {() => Promise<T>} use */
const ifStored = (use) =>
  Promise.resolve()
    .then(use)
    .catch(() => undefined);

/** A page opened from disk may fetch nothing, and offline.html is to stand alone. */
const mayHaveRuntimes = () => location.protocol !== "file:" && !window.trominoDownloads?.standalone;

/** @param {AbortSignal} [signal] @returns {Promise<Index>} */
async function fetchIndex(signal) {
  if (!mayHaveRuntimes()) throw new RuntimeFailure("missing");
  const response = await fetch("runtimes/index.json", { cache: "no-cache", signal }).catch(() => undefined);
  if (!response || response.status >= 500) throw new RuntimeFailure("download");
  // A host may answer any address with a page of its own.
  const index = await response.json().catch(() => undefined);
  if (!index?.clang) throw new RuntimeFailure("missing");
  return index;
}

/** @param {Index[Runtime]} parts @returns {Promise<(Blob | undefined)[]>} */
async function kept(parts) {
  const names = parts.map(({ file }) => file);
  const found = (await ifStored(() => getMany(names, store()))) ?? [];
  return found.map((file) => (file instanceof Blob ? file : undefined));
}

/** How many bytes of it are still to be downloaded. @param {Runtime} runtime */
export async function bytesToFetch(runtime) {
  const parts = (await fetchIndex())[runtime];
  const found = await kept(parts);
  return parts.reduce((sum, { bytes }, at) => sum + (found[at] ? 0 : bytes), 0);
}

/**
 * The files by name, still compressed. As blobs, their bytes stay off the page's thread.
 * @param {Runtime} runtime @param {AbortSignal} signal @param {(done: number, total: number) => void} progress in bytes
 * @returns {Promise<Record<string, Blob>>}
 */
export async function fetchRuntime(runtime, signal, progress) {
  const index = await fetchIndex(signal);
  const parts = index[runtime];
  const found = await kept(parts);
  const total = parts.reduce((sum, { bytes }) => sum + bytes, 0);
  let done = parts.reduce((sum, { bytes }, at) => sum + (found[at] ? bytes : 0), 0);

  /** @param {Index[Runtime][number]} part */
  async function download({ file, bytes }) {
    progress(done, total);
    const response = await fetch(`runtimes/${file}`, { signal, cache: "no-store" });
    const counting = new TransformStream({
      transform(chunk, controller) {
        done += chunk.length;
        progress(done, total);
        controller.enqueue(chunk);
      },
    });
    const packed = await new Response(response.body?.pipeThrough(counting)).blob();
    if (!response.ok || packed.size !== bytes) throw new Error(`${file} did not arrive whole.`);
    await ifStored(() => set(file, packed, store()));
    return packed;
  }

  const files = await Promise.all(
    parts.map(async (part, at) => [part.name, found[at] ?? (await download(part))]),
  ).catch(() => Promise.reject(new RuntimeFailure("download")));
  const current = Object.values(index).flatMap((listed) => listed.map(({ file }) => file));
  ifStored(async () =>
    delMany(
      (await keys(store())).filter((file) => !current.includes(String(file))),
      store(),
    ),
  );
  return Object.fromEntries(files);
}
