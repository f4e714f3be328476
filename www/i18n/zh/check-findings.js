// The checker's findings in Simplified Chinese. A line of the text is 输出第 n 行, so as not to be taken for a row.

import { cell, number } from "../numbers.js";

/** @param {import("#tools").OutOfRange} range */
const outOfRange = ({ name, value, max }) =>
  `题目输入中的${{ k: " k ", row: "行号", col: "列号" }[name]}应在 1 到 ${max} 之间，而不是 ${value}。`;

/** @type {typeof import("../en/check-findings.js").default} */
export default {
  faults: {
    "wrong-layout": ({ format, expected }) =>
      `${format.toUpperCase()} 要求输出${expected === "grid" ? "整个矩阵，而不是骨牌列表" : "骨牌列表，而不是矩阵"}`,
    "wrong-size": ({ rows, cols, side }) => `矩阵是 ${rows}×${cols} 的，应为 ${side}×${side}`,
    "wrong-count": ({ found, expected, layout }) =>
      layout === "grid"
        ? `输出了 ${number(found)} 格，应为 ${number(expected)} 格`
        : `输出了 ${number(found)} 块骨牌，应为 ${number(expected)} 块`,
    "covered-defect": () => "骨牌盖住了特殊方格",
    "shared-with-defect": ({ label }) => `特殊方格的编号 ${label} 还出现在另外三格上`,
    "off-board": ({ x, y, shape }) => `骨牌“${x} ${y} ${shape}”超出了棋盘`,
    "unknown-shape": ({ shape }) => `形状编号是 ${shape}，只能是 1、2、3 或 4`,
    overlap: ({ otherLine }) => `与输出第 ${otherLine} 行的骨牌重叠`,
    "not-an-l": ({ label, count }) => `编号 ${label} 占了 ${number(count)} 格，不是一个 L 型`,
    uncovered: ({ count }) => `有 ${number(count)} 格没有盖住`,
    "not-recursive": () => "P1911 没有 Special Judge，只接受分治得到的铺法；这里少了应有的一块骨牌",
    "wrong-number": ({ label, expected }) =>
      `P1911 要求逐行重新编号，特殊方格为 0，所以 ${label} 应为 ${expected}`,
  },

  causes: {
    "row-and-column-swapped": () => [
      "行和列弄反了",
      "x 是行，y 是列，x 在前。请检查读入特殊方格和输出坐标的地方。",
    ],
    "counted-from-zero": () => ["有地方从 0 开始计数", "输入和输出中的行号、列号、形状编号都从 1 开始。"],
    "counter-passed-by-value": () => [
      "骨牌计数器是按值传递的",
      "每次调用改的都是自己的副本，编号因此重复。请改用全局变量或引用，让所有调用共用一个计数器。",
    ],
    "counter-read-after-recursion": () => [
      "递归返回后又读了一次骨牌计数器",
      "这时它已经被子调用改过了。请先把本次调用的编号存进局部变量。",
    ],
    "one-quadrant-recursed": () => [
      "只递归了一个子棋盘",
      "放好中心的骨牌后，四个子棋盘都各有一个特殊方格，每一个都要递归。",
    ],
    "missing-offset": () => [
      "子棋盘的坐标漏加了偏移量",
      "中心以及下方、右方的子棋盘位于 top + half 和 left + half，某处少加了其中一项。",
    ],
    "quadrant-test-off-by-one": ({ rows, columns }) => [
      `判断特殊方格在哪个子棋盘时，${rows && columns ? "行和列" : rows ? "行" : "列"}的边界差了 1`,
      "紧挨中线的特殊方格被判到了另一侧。请检查 < 和 <= 是否用混：后一半从 top + half 和 left + half 开始。",
    ],
    "shapes-mixed-up": () => ["形状编号弄混了", "形状 1 到 4 依次缺左上、右上、左下、右下的一格。"],
    "three-lines-per-tile": () => ["每块骨牌输出了三行", "每块骨牌只输出一行：拐角的坐标和形状编号。"],
    "first-tile-like-defect": () => [
      "第一块骨牌与特殊方格的编号相同",
      "请先把计数器加一再使用，或让它从 1 开始。",
    ],
    "cut-short": () => [
      "输出不完整",
      "已输出的部分都是对的。请检查程序是否中途崩溃、循环提前结束、缓冲区没有刷新，或是复制时漏了结尾。",
    ],
  },

  notes: {
    "other-text": ({ line }) =>
      `输出中有答案以外的文字（最早在第 ${line} 行），这里已跳过。评测机不会跳过，提交前请删掉提示语。`,
    "last-printout": ({ line }) => `棋盘输出了不止一次，检查的是从输出第 ${line} 行开始的那一个。`,
    packed: ({ width }) => `数字连在了一起，已按每 ${width} 个字符一格读入。提交时要用空格隔开。`,
    reflowed: () => "换行的位置与题目要求不同，评测机可能判错。",
    "echo-differs": ({ echoed }) =>
      `答案上方回显的输入表明特殊方格在 ${cell(echoed)}。把它填入“题目输入”即可据此检查。`,
  },

  reasons: {
    "no-answer": () => "其中既没有矩阵，也没有骨牌列表。程序是不是还没输出就结束了？",
    "too-large": ({ limits }) =>
      `输出太大了：最多能检查 k = ${limits.k}、${limits.bytes / 2 ** 20} MiB 的输出。`,
    "bad-hint": outOfRange,
    "not-text": ({ line }) =>
      `第 ${line} 行含有 NUL 字节。请把输出存为 UTF-8 文本，或带 BOM 的 UTF-16 文本。`,
    ragged: ({ line, found, expected }) =>
      `第 ${line} 行有 ${found} 个值，其他行却有 ${expected} 个。请输出每一个值，并用空格隔开。`,
    "not-a-board": ({ line, rows, cols }) =>
      `从第 ${line} 行开始的表格有 ${rows} 行 ${cols} 列，既不是 2ᵏ×2ᵏ 的矩阵，也不是每行“x y c”的列表。`,
    "not-a-number": ({ line, text }) => `第 ${line} 行的“${text}”处应是骨牌的行号、列号或形状编号。`,
    "damaged-tile": ({ line }) => `第 ${line} 行应是一块骨牌，但行号、列号或形状编号有缺失，或不是数字。`,
    "cells-of-tiles": ({ line }) =>
      `第 ${line} 行列出的是骨牌的三个方格。请每块骨牌输出一行“x y c”（拐角的坐标和形状编号），或输出整个矩阵。`,
    elided: ({ line }) => `第 ${line} 行用“...”省略了一些值。请输出完整的数组，例如 print(a.tolist())。`,
    "two-answers": ({ line, other }) => `第 ${line} 行和第 ${other} 行各开始了一个矩阵，请一次只检查一个。`,
  },

  inputErrors: {
    "not-three-numbers": () => "题目输入应为三个整数：k、特殊方格的行号和列号，例如“3 3 3”。",
    "out-of-range": outOfRange,
  },
};
