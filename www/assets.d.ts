// What webpack adds to the language: files as strings, and imports by pattern.

declare module "*.css" {
  const minified: string;
  export default minified;
}

declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "tromino-sandbox-source" {
  const script: string;
  export default script;
}

declare module "tromino-worker-source" {
  const script: string;
  export default script;
}

interface ImportMeta {
  glob<Module>(pattern: string, options: { eager: true; import: "default" }): Record<string, Module>;
}

interface Window {
  /** Defined by dist/downloads.js, or by the offline page itself, which is `standalone`. */
  trominoDownloads?: { script: string; offline: string; standalone: boolean };
}
