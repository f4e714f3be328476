// Code mode's words in Simplified Chinese.

/** @import { Board, Cell } from "#tools" */

import { cell, number, square } from "../numbers.js";

/** @param {Board} board */
const board = ({ k, row, col }) => `特殊方格在 ${cell([row, col])} 的 ${square(2 ** k)} 棋盘`;
/** @param {Cell[]} cells */
const list = (cells) => cells.map(cell).join("、");

/** @type {typeof import("../en/code.js").default} */
export default {
  keys: [
    ["Ctrl+Enter", "在编辑器中运行"],
    ["Esc Tab", "离开编辑器"],
    ["空格", "播放或暂停回放"],
    ["← → Home End", "逐步查看"],
    ["N P", "下一块、上一块骨牌"],
    ["+ − Ctrl+滚轮 双指捏合", "缩放"],
  ],

  program: "你的程序",
  run: "运行",
  stop: "停止",
  language: "编程语言",
  problem: "题目",
  problems: { any: "题目不限", p1228: "P1228", p1911: "P1911", b2163: "B2163", spelled: "自定输入…" },
  template: "输入",
  placeholders:
    "{k} 或边长 {side}；{row} {col} 从 1 起；{row0} {col0} 从 0 起；{up} {up0} 自下而上；\\n 换行",
  badTemplate: "输入中须有表示大小、行、列的占位符各一个，且不能有未知的占位符。",
  examples: "示例",
  starterName: "起步模板",
  lessonListings: "演示中的代码",
  earlierPrograms: "你之前的程序",
  shelved: (language, lines, time) => `${language}，${number(lines)} 行，${time}`,
  kept: "你自己的程序还在。",
  restore: "换回来",
  openFile: "打开文件",
  refusals: {
    tooLong: (most) => `程序最多 ${number(most)} 个字符。原来的程序没有改动。`,
    notText: () => "这个文件不是文本。请打开源文件，而不是编译出的程序。",
  },
  unsaved: "浏览器不允许本页保存你的程序，离开前请先复制。",
  starter: {
    task: "铺满左上角为 (top, left)、边长为 size 的正方形，空出 (row, col)。",
    gridTask: "放一块骨牌：在 board 的三个格子里写上同一个新编号。",
    listTask: "每块骨牌输出一行：拐角的行、拐角的列、形状。",
    shapes: "形状 1 到 4 依次缺左上、右上、左下、右下。",
    step1: "1. 判断特殊方格在哪个象限。",
    step2: "2. 用一块骨牌盖住另外三个象限靠中心的格子。",
    step3: "3. 对四个象限分别调用 cover，传入各自的特殊方格。",
    renumber: "P1911 要求逐行重新编号",
  },

  invitation: {
    title: "自己写一遍",
    steps: [
      "补全模板，或贴上你自己的程序。",
      "点“运行”：先试遍 8×8 以内的所有棋盘，再试更大的。",
      "哪个没通过，就回放哪个，并停在出错的那一行。",
    ],
    privacy: "程序不会离开你的浏览器。",
    download: {
      clang: (megabytes) => `首次运行需下载编译器，${megabytes} MB。`,
      python: (megabytes) => `首次运行需下载 Python，${megabytes} MB。`,
    },
  },
  missing: {
    title: "这份页面不能运行程序",
    text: "编译器和 Python 只随完整的网站提供，须通过网址访问。请在自己的电脑上运行程序，再把输出贴到查错工具里。",
    offer: "检查粘贴的输出",
  },

  activities: {
    downloading: { clang: "正在下载编译器…", python: "正在下载 Python…" },
    starting: { clang: "正在启动编译器…", python: "正在启动 Python…" },
    compiling: { clang: "正在编译…", python: "正在启动 Python…" },
  },
  downloaded: (done, total) => `${done} / ${total} MB，只需下载一次`,
  seeking: "正在判断输入格式…",
  testing: "正在逐个测试…",
  tryingLarger: "正在测试更大的棋盘…",
  stopped: "已停止",
  brokeOff: "运行中断",
  couldNotRun: "没能运行",
  downloadFailed: "下载没有完成。请检查网络，再点一次“运行”。",
  runtimeFailed: (said) =>
    said ? `编译器或解释器在这个浏览器里出错了：${said}` : "编译器或解释器迟迟没有响应。",
  compileError: { clang: "编译错误", python: "语法错误" },
  warnings: (count) => `编译器给出 ${count} 条警告`,
  right: (count) => `${count} 个棋盘全部正确`,
  rightNote: (k) => `k ≤ 3 时试遍了特殊方格的所有位置，更大的抽样测到 k = ${k}。`,
  rightOnSmall: (count) => `${count} 个小棋盘全部正确`,
  rightSoFar: (count) => `已测的 ${count} 个棋盘都正确。`,
  failsOn: {
    wrong: (input) => `答案错误，反例 ${input}`,
    crash: (input) => `运行错误，反例 ${input}`,
    timeout: (input) => `运行超时，反例 ${input}`,
    flood: (input) => `输出超限，反例 ${input}`,
  },
  smallest: (failing) => `最小的反例是${board(failing)}。`,
  passed: (passed, tried) => `已测 ${tried} 个，通过 ${passed} 个。`,
  unwritten: "这还是模板。请在 cover 里写好第 1 到 3 步，再运行。",
  stale: "这次运行之后，程序或题目已有改动。",
  convention({ source, outputBase }, { size, base, columnFirst, fromBottom, lines, sizeLast, commas }) {
    const [name, row] = [size === "k" ? "k" : "边长", fromBottom ? "行（自下而上）" : "行"];
    const place = columnFirst ? `列、${row}` : `${row}、列`;
    const reading = `“${sizeLast ? `${place}、${name}` : `${name}、${place}`}”，从 ${base} 数起${lines > 1 ? `，分 ${lines} 行` : ""}${commas ? "，用逗号分隔" : ""}`;
    if (source === "assumed")
      return `从运行结果看不出输入格式，暂按${reading}。如果不对，请选择题目或“自定输入”。`;
    return `程序读入的${source === "likely" ? "看来" : ""}是${reading}。${outputBase === 0 ? "输出从 0 数起。" : ""}`;
  },
  mishaps: {
    time: () => "时间用完时程序还在运行，看看是不是有死循环。",
    output: () => "程序不停地输出，远远超过答案所需。",
    memory: () => "内存用完了，上限是 512 MB。",
    recursion: () => "递归越来越深，始终没有到达边界条件。",
    divide: () => "除数为零。",
    address: () => "访问了越界的内存，下标或指针有误。",
    index: ({ index, array }) => (array ? `下标 ${index} 越界，数组是 ${array}。` : "下标越界。"),
    exception: ({ text }) => `程序因异常而结束：${text}`,
    abort: ({ text }) => (text ? `程序异常中止：${text}` : "程序异常中止。"),
    exit: ({ status }) => `程序的返回值是 ${status}，评测机会判为运行错误。`,
  },

  map: "特殊方格的位置",
  marks: { right: "正确", wrong: "答案错误", crash: "运行错误", timeout: "超时", untried: "未测" },
  boardName: ({ k, row, col }, mark) => `${k} ${row} ${col}：${mark}`,
  boardAlt: (shown) => `${board(shown)}，以及你的程序放下的骨牌`,
  previousTile: "上一块骨牌",
  nextTile: "下一块骨牌",

  firstWrong: "第一次出错。",
  backToWrong: "回到第一次出错处",
  missteps: {
    "off-board": () => "这里放下的不是一块完整落在棋盘内的骨牌。",
    "on-defect": (facts) => `盖住了特殊方格 ${cell(facts.cell)}。`,
    overlap: (facts) =>
      `盖住了 ${cell(facts.cell)}，而${facts.line ? `第 ${facts.line} 行` : "之前"}已经盖过这一格。`,
    astray: (facts) => `盖住了 ${cell(facts.cell)}，它不属于此时该放的骨牌。`,
    "two-labels": (facts) =>
      `在 ${cell(facts.cell)} 写下 ${facts.label}，而这块骨牌的其他格子写的是 ${facts.other}。`,
    "cell-left": (facts) => `这次调用结束了，它的骨牌还缺 ${cell(facts.cell)}。`,
    "nothing-laid": () => "这次调用一块骨牌也没放就结束了。",
    "tile-left": () => "到这里就结束了，有一块骨牌始终没有放。",
    "label-again": ({ label }) => `骨牌位置正确，但编号 ${label} 已被另一块骨牌或特殊方格占用。`,
    printed: () => "骨牌最终都放对了位置，但输出不合要求。",
    unread: () => "从输出中读不出这个棋盘的铺法。",
    "too-deep": () => "棋盘已经不能再对半分了，这里却继续递归。",
    "cut-short": () => "程序只运行到这里。",
  },
  tileUnseen: "输出中看不到其中一块骨牌。",
  outlined: "框出的是分治应放的骨牌。",
  checkCaller: "这次调用的参数来自",
  fullStop: "。",
  inOutput: "输出中：",
  lastTest: (line, outcome) => `此前第 ${line} 行的判断${outcome}。`,
  sharedRows:
    "棋盘的每一行都是同一个列表（[[0] * n] * n 就会这样），每次写入都会写到所有行。图中只画出了本想写的格子。",
  notStarted: "程序还没有开始。",
  ended: "程序已经结束。点“播放”可以从头看。",
  inside: (name) => (name === "<module>" ? "在最外层。" : `在 ${name} 中。`),
  lays: {
    writes: (label, cells) => (label ? `在 ${list(cells)} 写下 ${label}。` : `盖住 ${list(cells)}。`),
    tile: (place, cells) => `第 ${place} 块骨牌盖住 ${list(cells)}。`,
  },
  byLabel: "认不出哪个数组是棋盘，所以骨牌在最后按编号依次放下。",
  untraced: "这次运行太长，无法逐行跟踪，只按输出顺序或编号回放骨牌。",

  space: "",
  colon: "：",
  callStack: "调用栈",
  noCalls: "当前没有调用。",
  topLevel: "最外层",
  line: (line) => `第 ${line} 行`,
  atLine: (line) => `第 ${line} 行`,
  skipped: (count) => `另有 ${number(count)} 层调用`,
  callersOutcomes: ["上一层不成立", "上一层成立"],
  outcomes: ["不成立", "成立"],
  lineRolesLabel: "标出的行",
  lineRoles: { caller: "调用处", test: "做过的判断", source: "数值来源" },

  streams: ({ k, row, col }) => `${k} ${row} ${col} 的输入和输出`,
  input: "输入",
  output: "输出",
  errorOutput: "错误输出",
  toChecker: "查看详细的检查报告",
};
