import { transform } from "lightningcss";

/** Minifies a style sheet. @this {import("webpack").LoaderContext<object>} @param {string} source */
export default function cssLoader(source) {
  return transform({ filename: this.resourcePath, code: Buffer.from(source), minify: true }).code.toString();
}
