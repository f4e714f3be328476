// The offline page and the element's script, as downloads. They come in a script, because a page opened
// from disk may load those but may not fetch.

import { download } from "../download.js";

/** @param {"offline" | "script"} which */
export async function downloadFile(which) {
  if (!window.trominoDownloads) {
    await new Promise((onload, onerror) => {
      document.head.append(
        Object.assign(document.createElement("script"), { src: "downloads.js", onload, onerror }),
      );
    });
  }
  const text = window.trominoDownloads?.[which];
  if (text === undefined) throw new Error("downloads.js is not the build's");
  const [name, type] =
    which === "offline" ? ["offline.html", "text/html"] : ["tromino.js", "text/javascript"];
  download(name, new Blob([text], { type }));
}
