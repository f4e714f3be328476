/**
 * Drops indentation, which the minifier must keep inside lit-html templates.
 * @param {string} source
 */
export default function templateLoader(source) {
  return source.replace(/\n +/g, "\n");
}
