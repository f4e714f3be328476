// The puzzle's words in Simplified Chinese.

import { cell, number } from "../numbers.js";
import words from "./element.js";

/** @param {number[][]} cells */
const all = (cells) => cells.map(cell).join("、");

const damages = {
  "not-a-letter": "不是两个字母",
  "cut-short": "不完整",
  "off-board": "超出了棋盘",
  "on-defect": "盖住了特殊方格",
  overlaps: "与别的骨牌重叠",
};

/** @param {import("#tools").Lattice} lattice @param {boolean} pocket */
function counting({ oddRows, oddCols, cells: { length }, tiles }, pocket) {
  const [row, col] = [oddRows, oddCols].map((odd) => (odd ? "奇数" : "偶数"));
  const which = row === col ? `行、列都是${row}` : `位于${row}行、${col}列`;
  return `标号的 ${length} 个空白格${which}，一块骨牌盖不住其中两格，所以需要 ${length} 块骨牌。可是${pocket ? "它们所在的区域只有" : "空白格只有"} ${3 * tiles} 格，只放得下 ${tiles} 块。`;
}

/** @type {typeof import("../en/puzzle.js").default} */
export default {
  space: "",

  counting: "正在计算…",
  ways: (ways) => `还有 ${number(ways)} 种铺法`,
  progress: ({ laid, free }) =>
    laid.length === 0
      ? `用 L 型骨牌盖满这 ${free} 个空白格。`
      : `已放 ${laid.length} 块骨牌，还剩 ${free} 格。`,
  solved: "完成了",
  outcome: ({ laid: { length }, k, recursive }) => {
    if (!k) return `${length} 块骨牌盖满了棋盘。`;
    if (recursive === length) return "这正是分治算法得到的铺法，每种颜色是一层深度。";
    if (recursive === 0) return `分治算法得到的是另一种铺法，与这 ${length} 块骨牌都不相同。`;
    return `分治算法得到的是另一种铺法。这 ${length} 块骨牌中有 ${recursive} 块与它相同，已按深度着色。`;
  },
  noTiling: "无法铺满",
  reason: (reason, free) => {
    switch (reason.kind) {
      case "area":
        return `每块骨牌盖 3 格，而要盖的 ${free} 格不是 3 的倍数。`;
      case "cell-cut-off":
        return `方格 ${cell(reason.cell)} 被孤立了。`;
      case "pocket-area":
        return `有一片 ${reason.cells.length} 格的区域被隔开了，而 ${reason.cells.length} 不是 3 的倍数。`;
      case "no-tile-fits":
        return `没有骨牌能盖住方格 ${cell(reason.cell)}。`;
      case "lattice":
        return counting(reason.lattice, reason.pocket);
      case "pocket-shape":
        return `有一片 ${reason.cells.length} 格的区域被隔开了，它的形状无法用骨牌铺满。`;
      case "exhausted":
        return "格数没有问题，但无论怎样往下放都会卡住。";
    }
  },
  blame: (move) => `问题出在第 ${move} 步，已标红。`,
  hopeless: "换个特殊方格或尺寸试试。",
  neverHad: "这个棋盘从一开始就无法铺满。",
  countedHere: "这次改由页面自己计算，下一步会再试后台线程。",

  map: {
    open: "特殊方格可以在哪里？",
    close: "回去铺骨牌",
    counting: (counted, all) => `已算 ${counted} 格，共 ${all} 格…`,
    tally: (working, all) =>
      working === 0 ? "哪一格都不行" : working === all ? "每一格都可以" : `${all} 格中有 ${working} 格可以`,
    about: "每格的数字是特殊方格在此处时空棋盘的铺法数，颜色越醒目，铺法越多。叉号表示无法铺满。",
    rounded: "太长的数取近似值，4e9 表示约 4×10⁹。",
    how: "选一格可查看铺法数，特殊方格也会移到那里。",
    at: (at, ways) => `特殊方格在 ${cell(at)}：${ways ? `${number(ways)} 种铺法` : "无法铺满"}`,
    alt: ({ rows, cols }) => `${rows}×${cols} 棋盘，每格标出特殊方格在此处时的铺法数`,
  },

  paper: {
    title: ({ rows, cols }) => `铺满 ${rows}×${cols} 棋盘`,
    key: ({ rows, cols }) => `答案：${rows}×${cols} 棋盘`,
    name: "姓名",
    task: ({ row, col }) =>
      `用三格一块的 L 型骨牌不重不漏地盖住所有空白格，骨牌可以旋转。${row && col ? `画斜线的特殊方格 ${cell([row, col])} 不用盖。` : ""}如果做不到，请说明理由。`,
    solution: "一种铺法：",
    none: "无法铺满。",
  },

  hint: "提示",
  finish: "自动铺完",
  retreat: (move) => (move === 0 ? "撤销到开头" : `撤销到第 ${move} 步之后`),
  nextBoard: ({ rows, cols }) => `试试 ${rows}×${cols}`,
  recursiveWay: "看分治怎么铺",
  why: (why) => {
    switch (why.kind) {
      case "only-fit":
        return `只有这块骨牌能盖住 ${cell(why.cell)}。`;
      case "recursive":
        return why.depth === 0
          ? "在正中放这块骨牌，四个子棋盘就都恰有一个特殊方格。"
          : `在深度 ${why.depth} 的子棋盘里照样做：骨牌放在中心，避开特殊方格所在的一角。`;
      case "forced":
        return `用别的骨牌盖 ${cell(why.cell)} 都会走进死路。`;
      case "choice":
        return `${cell(why.cell)} 有 ${why.options} 种可行的盖法，这是其中之一。`;
    }
  },

  nextTile: "下一块骨牌",
  rotation: (missing) => `缺口在${words.quadrants[missing]}的骨牌`,
  turn: "旋转",
  turnTitle: "旋转描边的骨牌，或下一块骨牌",
  undo: "撤销",
  redo: "重做",
  reset: "清空",
  how: {
    mouse: "单击放下或拿走骨牌，右键旋转。",
    touch: "点空白格放骨牌，也可以用手指画一个 L。点骨牌就能拿走。",
    zoomedTouch: "双指移动或缩放棋盘，单指放骨牌。",
    any: "选一格放下骨牌，或划过组成 L 型的三格。",
    keys: "方向键移动，空格键放下或拿走骨牌，R 键旋转。",
  },
  illegal: (illegal) => {
    switch (illegal.kind) {
      case "off-board":
        return "这样放会超出棋盘，旋转一下试试。";
      case "on-defect":
        return `这样放会盖住特殊方格 ${cell(illegal.cell)}。`;
      case "overlaps":
        return `这样放会在 ${all(illegal.cells)} 与别的骨牌重叠。`;
    }
  },
  slips: {
    notAnL: "请划过组成 L 型的三个方格。",
    cannotTurn: "这块骨牌没有旋转的余地。",
    isFixedDefect: "特殊方格不用盖。",
    isDefect: "特殊方格不用盖。拖动它可以换个位置。",
  },

  ladder: "推荐的棋盘",
  about: {
    "4×4": "无论特殊方格在哪里，都恰有一种铺法。",
    "8×8": "4×4 的办法还能再用吗？",
    "5×5": "只有部分位置有解。拖动特殊方格找找看。",
    "7×7": "7 不是 2 的幂，但特殊方格在哪里都有解。",
    "6×6": "36 是 3 的倍数，所以这个棋盘不留特殊方格。",
    "16×16": "棋盘太大，光靠试很难，得有方法。",
  },
  aboutAny: "自定义的棋盘。棋盘和骨牌都保存在链接里。",
  size: "尺寸",
  rows: "行数",
  cols: "列数",
  defect: "特殊方格",
  damaged: (damage) =>
    `链接已损坏：第 ${damage.tile} 块骨牌${damages[damage.kind === "illegal" ? damage.why.kind : damage.kind]}，它和之后的骨牌都已略去。`,

  boardAlt: ({ rows, cols, row, col }, { laid, free }) =>
    `${rows}×${cols} 棋盘，${row && col ? `特殊方格在 ${cell([row, col])}` : "没有特殊方格"}，已放 ${laid.length} 块骨牌，还剩 ${free} 格`,
  cursor: {
    tile: (at, cells) => `${cell(at)}：骨牌盖住 ${all(cells)}`,
    defect: (at) => `${cell(at)}：特殊方格`,
    free: (at, { tile, illegal }) =>
      `${cell(at)}：空白格，下一块骨牌${illegal ? "放不下" : `将盖住 ${all(tile.cells)}`}`,
  },
  keys: [
    ["← ↑ → ↓", "移动光标"],
    ["单击 空格 Enter", "放下或拿走骨牌"],
    ["R 右键", "旋转已放的骨牌，或下一块骨牌"],
    ["Delete", "拿走骨牌"],
    ["拖动", "画出骨牌，或移动骨牌、特殊方格"],
    ["Shift+方向键", "移动特殊方格"],
    ["Z Ctrl+Z", "撤销"],
    ["Y Ctrl+Y", "重做"],
    ["H", "提示"],
    ["B", "退出死路"],
    ["M", "标出特殊方格可以在哪些位置"],
    ["+ − 0 双指捏合", "放大、缩小或显示整个棋盘"],
    ["W A S D", "放大后平移，也可以用双指拖动"],
    ["PageDown", "接着看证明（限有特殊方格的 2ᵏ×2ᵏ 棋盘）"],
  ],
};
