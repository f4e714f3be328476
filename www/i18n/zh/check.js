// Check mode's words in Simplified Chinese.

import { number, square } from "../numbers.js";

const zoomKeys = [
  ["+ − Ctrl+滚轮 双指捏合", "缩放"],
  ["W A S D 拖动", "放大后平移"],
  ["0", "显示整个棋盘"],
];

/** @type {typeof import("../en/check.js").default} */
export default {
  keys: {
    checker: [
      ["Ctrl+V", "在页面任意位置粘贴输出"],
      ["空格 ← → Home End", "播放或逐块查看你的骨牌"],
      ["N P", "下一处、上一处错误"],
      ["方向键 单击", "在棋盘上查看某一格的编号和所在行"],
      ...zoomKeys,
    ],
    answers: [["单击 Shift+方向键", "移动特殊方格"], ...zoomKeys],
  },

  input: "题目输入",
  inputHint: "k 行 列（可不填）",
  problem: "题目",
  anyProblem: "不限",
  base: "起始下标",
  bases: { zero: "改为从 0 计数", one: "改为从 1 计数" },
  output: "你的输出",
  outputHint: "把程序的输出粘贴到这里",
  paste: "粘贴",
  open: "打开文件",
  clear: "清空",
  undo: "恢复上一份输出",
  save: "保存这份输出",
  large: (size, lines, kept) =>
    `${lines ? `共 ${number(lines)} 行，` : ""}${size}：内容太长，不能在此编辑${kept ? "" : "，刷新后也不会保留"}。`,
  partialBoard: "链接须同时给出 k、row 和 col，因此没有采用其中的棋盘。",
  failed: {
    file: "无法读取这个文件。",
    clipboard: "剪贴板是空的，或浏览器不允许读取。请直接粘贴到框内。",
    check: "检查没能完成",
  },

  invitation: {
    title: "WA 了，错在哪里？",
    text: "贴上程序的输出，这里会按你的顺序逐块铺上骨牌，并停在第一块出错的骨牌上。",
    program: "直接运行程序，找出错在哪一行",
    examples: "也可以先试试示例",
  },
  runProgram: "在这里运行这个程序",
  examples: { list: "P1228 的错误输出", grid: "B2163 的错误输出", right: "P1911 的正确输出" },
  promise: (k) => `矩阵或骨牌列表都可以，k 最大为 ${k}。提示语和回显的输入不必删掉。内容不会离开你的浏览器。`,
  checking: "正在检查…",
  nothingToDraw: "能读懂输出后，这里会画出棋盘。",

  space: "",
  question: {
    ask: (input) => `你的输入是“${input}”吗？`,
    why: "铺错了棋盘的程序也会得到这个结果。",
    yes: "是",
    no: "不是，我来填写",
  },
  testProgram: "在更多棋盘上测试你的程序",
  boardFound: "这个棋盘是从输出推断的。填上“题目输入”，才能发现程序是否铺错了棋盘。",
  defectUnknown: "仅凭输出无法确定特殊方格的位置。填上“题目输入”可以得到更完整的诊断。",
  cause: "原因：",
  otherCause: "也可能是（输出相同）：",
  printedAs: (shape) => `写成了 ${shape}`,
  showFirstWrong: "看第一块出错的骨牌",
  showMissing: "看缺了哪一块",
  watchCall: "看正确的过程",
  firstWrong: "第一块出错的骨牌",
  dueOutlined: "描边处是应放的骨牌",
  missingOutlined: "你的骨牌已全部铺上。描边处是缺少的第一块。",
  ownOrder: { grid: "按编号顺序铺你的骨牌", list: "按输出顺序铺你的骨牌" },
  showLine: "在输出中显示这一行",

  faultsTitle: "错误",
  faultsHint: "点选一条，查看对应的方格和输出",
  moreFaults: (count) => `展开其余 ${count} 条`,
  fewerFaults: "收起",
  faultsCapped: (most) => `每类错误最多列出 ${most} 条，棋盘上则全部标出。`,
  line: (line) => `输出第 ${line} 行`,
  label: (label) => `编号 ${label}`,

  legend: { depth: "与分治一致", plain: "其他骨牌", fault: "错误", uncovered: "未盖住", defect: "特殊方格" },
  captions: { grid: "格内是你输出的编号。", list: "骨牌上的数字是它在输出中的行号。" },
  zoomForCaptions: "放大后可见格内的数字。",
  merged: (size) => `每个方块代表 ${square(size)} 格，其中有错误就标红。放大可看细节。`,
  boardAlt: ({ k, tilingRight }) =>
    `你的程序铺出的 ${square(2 ** k)} 棋盘，${tilingRight ? "没有错误" : "已标出列表中的错误"}`,

  answers: {
    problem: "题目",
    usual: (order) => `${order}（默认）`,
    formats: {
      p1228: "每块骨牌一行“x y c”：拐角的行号、列号，以及形状编号。",
      p1911: "整个矩阵：骨牌按逐行遇到的先后编号，特殊方格为 0。",
      b2163: "整个矩阵：骨牌按放置的先后编号，特殊方格为 0。",
    },
    samples: (order) => `题面样例用的顺序是“${order}”。`,
    anyOrder: "各种顺序的输出都相同。",
    preview: (input) => `输入“${input}”的答案`,
    extent: (shown, all) => (shown < all ? `前 ${shown} 行，共 ${number(all)} 行` : `共 ${all} 行`),
    caption: "方格够大时，棋盘上会标出答案中的编号。单击可移动特殊方格。",
    copy: "复制",
    download: "下载",
    progress: { working: "正在生成答案…", copied: "已复制。", saved: "已下载。" },
    limits: (copy, download) => `复制限 k ≤ ${copy}，下载限 k ≤ ${download}。`,
    copyLimit: (max) => `k 超过 ${max} 时不能复制，请改用下载。`,
    tooLarge: (max, k) =>
      `本页最多生成 k = ${max} 的答案，而现在 k = ${k}。命令行“tromino solve”支持的 k 稍大一些。`,
    failed: {
      copy: "浏览器不允许本页复制，请改用下载。",
      write: "答案没能生成。",
    },
  },
};
