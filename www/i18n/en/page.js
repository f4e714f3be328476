// The page shell's words in English.

export default {
  title: "tromino: L-tromino tiling",
  subject: "Divide-and-conquer tiling",
  intro: {
    premise: "Remove any one cell.",
    /** A picture of a tile follows the middle part. */
    question: ["Can ", "L-shaped tiles", " cover the rest?"],
    answer: "With a side of 2ᵏ, the tiles always fit.",
    why: "Read why",
    essay: "tutorial.html",
    click: "Click any cell to make it the defect.",
    tap: "Tap any cell to make it the defect.",
  },
  modesLabel: "Modes",
  /** @type {Record<string, string>} */
  modes: { watch: "Watch", proof: "Proof", puzzle: "Puzzle", quiz: "Quiz", check: "Check" },
  share: "Share",
  theme: "Light or dark",
  fullScreen: "Full screen",
  help: "Keys and gestures",
  close: "Close",
  partsLabel: "Run your program, check an output, or get an answer",
  /** @type {Record<string, string>} */
  parts: { program: "Program", checker: "Checker", answers: "Answers" },
  loading: "Loading…",
  retry: "Try again",
  failures: {
    download: "This part of the page could not be loaded. Check the connection, then try again.",
    workerBlocked:
      "This needs a background worker, which the browser or this site’s policy did not let start.",
    workerDied: "The background worker stopped before it had finished.",
  },
  /** @type {(name: string) => string} */
  unknownName: (name) => `The link has a setting that this page does not know, ${name}, so it was left out.`,
  watchKeys: [
    ["Space", "Play or pause"],
    ["→ PageDown", "Next step"],
    ["← PageUp", "Previous step"],
    ["Home End", "Start or end"],
    ["I O U", "Step into, over or out of a call"],
    ["N P", "Next or previous tile"],
    ["6 7 8 9", "Code, stack, tree or counts"],
    [", .", "A smaller or larger board"],
    ["[ ]", "Fewer or more depths"],
    ["Click Shift+arrows", "Move the defect"],
    ["Shift+click Long-press", "Go to the step that laid a tile"],
    ["+ − Ctrl+wheel Pinch", "Zoom"],
    ["W A S D Mouse-drag Two-finger-drag", "Pan when zoomed in"],
    ["0", "Fit the whole board"],
    ["G", "Go to the defect"],
    ["C", "Follow the active call"],
  ],
  pageKeys: [
    ["1 2 3 4 5", "Watch, proof, puzzle, quiz or check"],
    ["F", "Full screen"],
    ["?", "This list"],
  ],
};
