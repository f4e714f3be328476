// Files that webpack.config.js turns into strings.

declare module "*.css" {
  const minified: string;
  export default minified;
}

declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "tromino-wasm-bytes" {
  const deflatedBase64: string;
  export default deflatedBase64;
}

declare module "tromino-worker-source" {
  const script: string;
  export default script;
}

interface Window {
  /** Defined by dist/downloads.js, or by the offline page itself, which is `standalone`. */
  trominoDownloads?: { script: string; offline: string; standalone: boolean };
}
