import { Features, transform } from "lightningcss";

/**
 * Minifies a style sheet, and rewrites `light-dark()` for the many in-app browsers that lack it.
 * @this {import("webpack").LoaderContext<object>} @param {string} source
 */
export default function cssLoader(source) {
  const options = { filename: this.resourcePath, minify: true, include: Features.LightDark };
  return transform({ ...options, code: Buffer.from(source) }).code.toString();
}
