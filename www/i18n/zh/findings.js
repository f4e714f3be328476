// The checker's findings in Simplified Chinese. A line of the text is 输出第 n 行, so as not to be taken for a row.

/** @import { Base, Cause, Cell, CheckLimits, Fact, FaultKind, Found, Note, OutOfRange, Report, Unreadable, WrongCall } from "#tools" */

import { cell as cellFromOne, number, square } from "../numbers.js";
import words from "./element.js";

/** What to say of each kind of a finding.
 * @template {{ kind: string }} Finding @template [Said=string]
 * @typedef {{ [Kind in Finding["kind"]]: (finding: Extract<Finding, { kind: Kind }>) => Said }} Table */

const CORNERS = { "top-left": "左上", "top-right": "右上", "bottom-left": "左下", "bottom-right": "右下" };
const CELLS_NAMED = 4;

/** @template {{ kind: string }} Finding @template Said @param {Table<Finding, Said>} table @param {Finding} finding */
const say = (table, finding) =>
  table[/** @type {Finding["kind"]} */ (finding.kind)](/** @type {never} */ (finding));

/** @param {OutOfRange} range */
function outOfRange({ name, value, min, max }) {
  const side = Math.log2(value);
  const hint =
    name === "k"
      ? value > 1 && Number.isInteger(side) && `如果这是边长，那么 k 是 ${side}。`
      : value === 0 && "如果行列从 0 开始计数，它就是合法的。";
  return `题目输入中的${{ k: " k ", row: "行号", col: "列号" }[name]}应在 ${min} 到 ${max} 之间，而不是 ${value}。${hint || ""}`;
}

/** @type {Table<FaultKind>} */
const FAULTS = {
  "wrong-size": ({ rows, cols, side }) => `矩阵是 ${rows}×${cols} 的，应为 ${side}×${side}`,
  "wrong-count": ({ found, expected, layout }) => {
    if (layout === "grid") return `输出了 ${number(found)} 格，应为 ${number(expected)} 格`;
    return found === expected
      ? "最后一块骨牌之后还有多余的数"
      : `输出了 ${number(found)} 块骨牌，应为 ${number(expected)} 块`;
  },
  "covered-defect": () => "骨牌盖住了特殊方格",
  "shared-with-defect": ({ label }) => `特殊方格与一块骨牌的编号都是 ${label}`,
  "off-board": ({ x, y }) => `拐角在 (${x}, ${y}) 的骨牌超出了棋盘`,
  "unknown-shape": ({ shape }) => `形状编号是 ${shape}，只能是 1、2、3 或 4`,
  "not-a-tile": () => "这三格不是一个 L 型",
  overlap: ({ otherLine }) => `与输出第 ${otherLine} 行的骨牌重叠`,
  "not-an-l": ({ label, count }) => `编号 ${label} 占了 ${number(count)} 格，不是一个 L 型`,
  "stray-label": ({ label }) => `编号 ${label} 还出现在它的骨牌之外`,
  overwritten: ({ label, under }) => `编号 ${label} 占了骨牌 ${under} 的一格`,
  "repeated-label": ({ label, count }) => `有 ${number(count)} 块骨牌的编号都是 ${label}`,
  uncovered: ({ count }) => `有 ${number(count)} 格没有盖住`,
  "wrong-layout": ({ expected }) =>
    expected === "grid"
      ? "评测要求输出整个矩阵，而不是骨牌列表"
      : "评测要求每块骨牌一行“x y c”：拐角的坐标和形状编号",
  "not-an-integer": ({ text }) => `评测只接受整数和空白，不接受“${text}”`,
  "number-count": ({ found, expected }) =>
    `评测会读到 ${number(found)} 个数，而答案只应有 ${number(expected)} 个`,
  "zero-based": () => "评测的行号和列号从 1 开始，而不是从 0 开始",
  "reused-labels": () => "评测要求每块骨牌有自己的编号",
  "wrong-number": ({ label, expected }) =>
    expected === 0
      ? `评测要求特殊方格为 0，而不是“${label}”`
      : `评测要求逐行重新编号，所以“${label}”应为 ${expected}`,
  "not-recursive": () => "评测只接受分治得到的铺法，这里少了应有的一块骨牌",
  "wrong-spacing": () => "评测逐行比较：每行恰好是矩阵的一行，数与数之间只有一个空格，不能补齐",
};

/** @type {Table<Cause, [string, string]>} */
const CAUSES = {
  "row-and-column-swapped": () => ["行和列弄反了", "行在前，列在后。请检查读入特殊方格和输出坐标的地方。"],
  "counted-from-zero": () => ["有地方从 0 开始计数", "题目的输入和输出中，行号、列号、形状编号都从 1 开始。"],
  "shapes-mixed-up": () => ["形状编号弄混了", "形状 1 到 4 依次缺左上、右上、左下、右下的一格。"],
  "three-lines-per-tile": () => ["每块骨牌输出了三行", "每块骨牌只输出一行：拐角的坐标和形状编号。"],
  "counter-passed-by-value": () => [
    "骨牌计数器是按值传递的",
    "每次调用改的都是自己的副本，编号因此重复。请让所有调用共用一个计数器。",
  ],
  "counter-read-after-recursion": () => [
    "递归返回后又读了一次骨牌计数器",
    "这时它已经被子调用改过了。请先把本次调用的编号存进局部变量。",
  ],
  "first-tile-like-defect": () => ["第一块骨牌与特殊方格的编号相同", "请先把计数器加一再使用。"],
};

/** @param {CheckLimits} limits @returns {Table<Unreadable>} */
const reasons = (limits) => ({
  "no-answer": () => "其中既没有矩阵，也没有骨牌列表。",
  "too-large": () => `输出太大了：最多能检查 k = ${limits.k}、${limits.bytes / 2 ** 20} MiB 的输出。`,
  "bad-hint": outOfRange,
  "not-text": ({ line }) => `第 ${line} 行含有 NUL 字节。请把输出存为 UTF-8 文本，或带 BOM 的 UTF-16 文本。`,
  "source-code": ({ line }) => `第 ${line} 行是源代码。请运行程序，再检查它的输出。`,
  crashed: ({ line }) => `从第 ${line} 行起是程序的报错，在它之前没有答案。`,
  "run-together": ({ line }) => `第 ${line} 行的数连在了一起。请用空格隔开。`,
  ragged: ({ line, found, expected }) => `第 ${line} 行有 ${found} 个值，其他行却有 ${expected} 个。`,
  "not-a-board": ({ line, rows, cols }) =>
    `从第 ${line} 行开始的表格有 ${rows} 行 ${cols} 列，既不是 2ᵏ×2ᵏ 的矩阵，也不是骨牌列表。`,
  "not-a-number": ({ line, text }) => `第 ${line} 行的“${text}”处应是骨牌的行号、列号或形状编号。`,
  "damaged-tile": ({ line }) => `第 ${line} 行应是一块骨牌，但少了一个数。`,
  elided: ({ line }) => `第 ${line} 行用“...”省略了一些值。请完整地输出每一行。`,
});

/** @param {Report["totals"]} totals */
function inAll(totals) {
  /** @type {[number, string][]} */
  const kinds = [
    [totals.tilesOffBoard, "块骨牌超出棋盘"],
    [totals.unknownShapes, "个形状无效"],
    [totals.overlappingTiles, "块骨牌重叠"],
    [totals.badLabels, "个编号不是恰好一个 L 型"],
    [totals.uncoveredCells, "格没有盖住"],
  ];
  const found = kinds.filter(([count]) => count > 0).map(([count, what]) => `${number(count)} ${what}`);
  return found.length > 0 && `共有 ${found.join("，")}。`;
}

/** @param {Report} report */
function tiling({ recursive, rowByRow, k, order }) {
  if (!recursive) return "它是合法的铺法，但不是分治得到的那一种。";
  if (rowByRow && k > 1) return "它正是分治得到的铺法，并已逐行编号。";
  return `它正是分治得到的铺法${order ? `，顺序为“${words.orders[order]}”` : ""}。`;
}

/** @param {Report} report @param {Base} base */
function wordReport(report, base) {
  const shift = base === "zero" ? 1 : 0;
  const cell = (/** @type {Cell} */ [row, col]) => cellFromOne([row - shift, col - shift]);
  const cells = (/** @type {Cell[]} */ all) =>
    all.slice(0, CELLS_NAMED).map(cell).join(" ") + (all.length > CELLS_NAMED ? " …" : "");

  /** @type {Table<Fact>} */
  const facts = {
    "other-board": ({ hole }) => `它正确地铺满了另一个棋盘，那个棋盘的特殊方格在 ${cell(hole)}。`,
    "would-fit": (fit) => {
      const counted = fit.base !== base && `行列从 ${fit.base === "zero" ? 0 : 1} 开始计数`;
      const changes = [counted, fit.columnFirst && "列在前、行在后", fit.fromBottom && "行从下往上数"];
      return `如果${changes.filter(Boolean).join("，并且")}，它就是对的。`;
    },
    "side-for-k": ({ k }) =>
      `它的大小对应边长为 ${2 ** k} 的棋盘。如果输入给的是边长，那么 k 是 ${k}，而不是 ${2 ** k}。`,
    "tiles-in-place": () => "每块骨牌的位置都是对的，错的只是编号：每块骨牌要有自己的编号。",
    "only-missing": ({ count }) => `已有的骨牌位置都对，还缺 ${number(count)} 块。`,
    "no-small-tiles": ({ size }) => `${square(size)} ${size > 2 ? "及更小" : ""}的调用都没有放骨牌。`,
    "empty-edge": ({ at }) => `棋盘的第 ${at - shift} 行和第 ${at - shift} 列全是空的。`,
    "equal-rows": () => "每一行都完全相同。在 Python 中，[[0] * n] * n 得到的 n 行其实是同一行。",
    alike: ({ count, child, parentHole }) =>
      `铺法从 ${number(count)} 处开始出错，${[child && `每一处都是${CORNERS[child]}子调用`, parentHole && `上一层的特殊方格都在${CORNERS[parentHole]}`].filter(Boolean).join("，")}。`,
  };

  /** @param {WrongCall} call */
  function wordCall(call) {
    const name = `${cell([call.top, call.left])} 处的 ${square(call.size)} 调用`;
    /** @type {Table<Found>} */
    const found = {
      "other-tile": ({ quadrant }) =>
        `${name}放的骨牌对应“特殊方格在${CORNERS[quadrant]}”，但它的特殊方格在${CORNERS[call.quadrant]}。`,
      "odd-cell": (odd) =>
        `方格 ${cell(odd.cell)} 的编号与同一块骨牌的另外两格不同。这块骨牌由 ${name}放置。`,
      "empty-square": () => `${name}：它的子棋盘里什么也没有放。`,
      "no-tile": () => `${name}应放的骨牌不在输出中。`,
    };
    const { parent } = call;
    const origin = parent
      ? `它是上一层的${CORNERS[parent.child]}子调用，上一层的特殊方格在${CORNERS[parent.hole]}。`
      : "";
    return `${say(found, call.found)}${origin}它的骨牌应盖住 ${cells(call.cells)}。`;
  }

  /** @type {Table<Note>} */
  const notes = {
    "other-text": ({ line }) => `输出中有答案以外的文字（最早在第 ${line} 行），这里已跳过。评测机不会跳过。`,
    "other-numbers": ({ line }) => `输出中有答案以外的数（最早在第 ${line} 行），这里已跳过。`,
    "typed-input": () => "答案上方的输入被视为键盘输入，已跳过。程序自己不能输出它。",
    "closing-line": ({ line }) => `从输出第 ${line} 行起是控制台的结束提示，已跳过。`,
    "last-printout": ({ line }) => `棋盘输出了不止一次，检查的是从输出第 ${line} 行开始的那一个。`,
    "several-cases": ({ count, line }) => `输出中有 ${count} 组答案，只检查了从第 ${line} 行开始的那一组。`,
    packed: ({ width }) => `数字连在了一起，已按每 ${width} 个字符一格读入。提交时要用空格隔开。`,
    reflowed: () => "换行的位置不在每行的末尾。",
    colours: () => "编号相同的骨牌互不相邻，因此把编号当作颜色读入。",
    "shape-numbers": () => "编号已当作骨牌的形状编号读入。",
    crashed: ({ line }) => `程序崩溃了，报错从输出第 ${line} 行开始。只检查了在它之前的部分。`,
    "echo-differs": ({ echoed }) =>
      `答案上方的输入表明特殊方格在 ${cell(echoed)}。把它填入“题目输入”即可据此检查。`,
  };

  const { k, layout, defect, format } = report;
  const isRight = report.faults.length === 0;
  const right = defect && !report.defectGiven ? `若特殊方格在 ${cell(defect)}，则答案正确` : "答案正确";
  const summary = [
    `这是 ${square(2 ** k)} 棋盘（k = ${k}）的${layout === "grid" ? "编号矩阵" : "骨牌列表"}${defect ? `，特殊方格${report.defectGiven || isRight ? "" : "似乎"}在 ${cell(defect)}` : ""}${shift ? "，行列从 0 开始计数" : ""}。`,
    !isRight && report.tilingRight && `铺法是对的，但 ${format?.toUpperCase()} 的评测不接受这份输出。`,
    isRight && tiling(report),
    isRight && "这只是众多棋盘中的一个，错误的程序也常常能铺对其中一个。",
    inAll(report.totals),
  ];
  return {
    headline: isRight ? right : "答案错误",
    summary: summary.filter((sentence) => sentence !== false),
    causes: report.causes.map((cause) => say(CAUSES, cause)),
    facts: report.facts.map((fact) => say(facts, fact)),
    call: report.firstWrongCall && wordCall(report.firstWrongCall),
    faults: report.faults.map(
      (fault) =>
        say(FAULTS, /** @type {FaultKind} */ (fault)) +
        (fault.cells[0] && fault.kind !== "off-board" ? `：${cells(fault.cells)}` : ""),
    ),
    notes: report.notes.map((note) => say(notes, note)),
  };
}

/** @type {typeof import("../en/findings.js").default} */
export default {
  wording: ({ verdict, english, base }, limits) =>
    verdict.verdict === "unreadable"
      ? { ...english, headline: "无法检查这份输出", summary: [say(reasons(limits), verdict.reason)] }
      : wordReport(verdict, base),
  inputError: ({ error }) =>
    error?.kind === "out-of-range"
      ? outOfRange(error)
      : "题目输入应为三个整数：k、特殊方格的行号和列号，例如“3 3 3”。",
};
