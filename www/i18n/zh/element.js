// The element's words in Simplified Chinese, with the textbook's terms.

/** @import { Call, StepEvent } from "#wasm" */

import { brief, cell, number, square } from "../numbers.js";

const quadrants = { "top-left": "左上", "top-right": "右上", "bottom-left": "左下", "bottom-right": "右下" };

/** @param {Required<StepEvent>} event */
const covers = ({ tile, cells }) => `第 ${number(tile)} 块骨牌盖住 ${cells.map(cell).join("、")}`;
/** @param {Call} call */
const where = ({ size, top, left }) => `左上角为 ${cell([top, left])} 的 ${square(size)} 子棋盘`;

/** @type {typeof import("../en/element.js").default} */
export default {
  locale: "zh-CN",
  comma: "、",
  quadrants,

  k: "规模 k",
  row: "特殊方格行",
  col: "特殊方格列",
  depth: "深度",
  order: "顺序",
  orders: { rows: "按行", columns: "按列", "defect-first": "特殊方格优先" },
  labels: "标注",
  labelKinds: {
    none: "无",
    depth: "深度",
    order: "放置顺序",
    p1911: "洛谷 P1911 编号",
    shape: "洛谷 P1228 形状",
  },
  zoomIn: "放大",
  zoomOut: "缩小",
  fit: "显示整个棋盘",
  goToDefect: "定位到特殊方格",
  goToCell: "定位到指定方格",
  lines: { row: "行", col: "列" },
  go: "前往",
  options: "选项",
  explode: "拆开层数",
  follow: "跟随当前调用",

  play: "播放",
  pause: "暂停",
  start: "回到开头",
  previous: "上一步",
  next: "下一步",
  end: "跳到结尾",
  timeline: "时间轴",
  step: "步数",
  speed: "速度",
  rate: (rate) => `${brief(rate)} 步/秒`,
  autoRate: (rate) => `${brief(rate)} 步/秒 自动`,
  stepOf: (step, total) => `第 ${number(step)} 步，共 ${number(total)} 步`,
  moves: {
    into: "单步进入",
    over: "单步跳过",
    out: "单步跳出",
    "previous-tile": "上一块骨牌",
    "next-tile": "下一块骨牌",
  },

  boardAlt: (size, defect, step, total, laid) =>
    `${square(size)} 棋盘，特殊方格在 ${cell(defect)}，已放 ${number(laid)} 块骨牌，第 ${number(step)} 步，共 ${number(total)} 步`,
  tile: (tile) => `第 ${number(tile)} 块骨牌`,
  laidAt: (step) => `在第 ${number(step)} 步放下`,
  comesAt: (step) => `将在第 ${number(step)} 步放下`,
  defectAt: (defect) => `特殊方格 ${cell(defect)}`,
  enlarged: (deepest) => `只画到深度 ${deepest}（非实际大小），放大可见更多`,
  zoomForLabels: "放大后可见标注",
  hiddenBelow: (depth) => `深度大于 ${depth} 的骨牌已隐藏`,

  say: {
    ready: (size, defect) =>
      `${square(size)} 的棋盘还是空的：除特殊方格 ${cell(defect)} 外，每一格都要用 L 型骨牌盖住。`,
    finished: (size, defect, count) =>
      `${number(count)} 块 L 型骨牌盖满了 ${square(size)} 的棋盘，只留下特殊方格 ${cell(defect)}。`,
    subproblems: (depth, count, size) =>
      `深度大于 ${depth} 的骨牌已隐藏。剩下 ${number(count)} 个 ${square(size)} 的小棋盘，各有一个缺口：还是同一个问题。`,
    enterBoard: ({ size, hole }) => `从整个 ${square(size)} 棋盘开始分治：它唯一的特殊方格是 ${cell(hole)}。`,
    enter: (event, isDefect) =>
      `进入${where(event)}（深度 ${event.depth}）：${isDefect ? `它含有原来的特殊方格 ${cell(event.hole)}` : `${cell(event.hole)} 已被先前的骨牌盖住，就是它的特殊方格`}。`,
    split: ({ size, hole, quadrant }) =>
      `把它分成四个 ${square(size / 2)} 子棋盘：特殊方格 ${cell(hole)} 在${quadrants[quadrant]}，所以另外三个还各缺一个特殊方格。`,
    splitBase: ({ hole, quadrant }) =>
      `特殊方格 ${cell(hole)} 在这个 2×2 棋盘的${quadrants[quadrant]}角，所以其余三格恰好是一个 L 型。`,
    place: (event) =>
      `${covers(event)}，即中心四格中除${quadrants[event.quadrant]}外的三格，于是每个子棋盘都恰有一个特殊方格。`,
    placeAfter: (event) =>
      `${quadrants[event.quadrant]}子棋盘已完成，${covers(event)}，使另外三个子棋盘都恰有一个特殊方格。`,
    placeBase: (event) => `${covers(event)}，这个 2×2 棋盘就完成了。`,
    leave: (event, count) => `${where(event)}除特殊方格外已被 ${number(count)} 块骨牌盖满，本次调用返回。`,
    briefly: { enter: "进入调用。", split: "找特殊方格。", place: "放一块骨牌。", leave: "返回。" },
    during: (call) =>
      `中心放一块骨牌，四个子棋盘便各有一个特殊方格，再逐个照做：现在是${where(call)}。暂停可看详解。`,
    hidden: (call, deepest) => `正在处理${where(call)}，但深度大于 ${deepest} 的骨牌已隐藏。`,
    hurrying: (rate) => `正以每秒 ${brief(rate)} 步播放，暂停后可查看讲解。`,
  },

  showPanels: "对照代码单步执行",
  hidePanels: "收起",
  panelTitles: { code: "代码", stack: "调用栈", tree: "递归树", counts: "计数" },
  noCalls: "还没有开始调用。",
  squareAt: (size, topLeft) => `${square(size)} 起于 ${cell(topLeft)}`,
  holeAt: (hole) => `特殊方格 ${cell(hole)}`,
  states: { done: "已完成", active: "进行中", waiting: "等待中" },
  levelsBetween: (count) => `中间还有 ${count} 层`,
  wholeBoard: "整个棋盘",
  callOn: (quadrant, depth) => `深度 ${depth} 的${quadrants[quadrant]}调用`,
  laidOf: (laid, all) => `已放 ${number(laid)} 块，共 ${all} 块`,
  time: "边长为 n 时的耗时：",
  thisCall: "本次调用的骨牌数：",

  codeLanguage: "编程语言",
  pseudocodeName: "伪代码",
  copyProgram: "复制完整程序",
  copied: "已复制",
  copyByHand: "请选中后复制",
  comments: {
    usage: "读入 k 和特殊方格的行、列，输出每一格的骨牌编号。",
    tileNote: "下面三个 else 各盖住这块骨牌的一格",
  },
  pseudocode: `e|cover(top, left, size, row, col):
s|  q ← 特殊方格所在的子棋盘
d|  若 size > 2：cover(子棋盘 q, 特殊方格)
p|  在另外三个子棋盘的会合处
p|    放一块 L 型骨牌
|  若 size > 2：
o|    依次对$firstTwo、$lastTwo：
d|    依次对另外三个子棋盘：
|      cover(该子棋盘, 它的特殊方格)
l|  返回`,

  allowed: {
    whole: (min, max) => `${min} 到 ${max} 之间的整数`,
    positive: "大于 0 且不超过 1e19 的数",
    camera: (size) => `top,left,span（span 为 2 到 ${size}，且不超出棋盘）`,
    one: (choices) => [choices.slice(0, -1).join("、"), choices.at(-1)].filter(Boolean).join(" 或 "),
    any: (choices) => `${choices.join("、")} 中的若干项`,
  },
  badValue: (name, allowed, value) => `${name} 应为 ${allowed}，而不是${value}。`,
  badSize: (value, min, max, nearest) =>
    `尺寸应为 ${min} 到 ${max} 之间的整数像素，而不是 ${value}。可以改用 ${nearest}。`,
  noWasm: "此棋盘需要 WebAssembly，但当前浏览器不支持，或被本页面禁用。",
  tooOld: "浏览器版本过旧：此棋盘需要 Chrome 117、Firefox 121、Safari 16.4 或更新的版本。",
};
