// The quiz's words in Simplified Chinese.

/** @import { Square, Prompt } from "#tools" */

import { cell, square } from "../numbers.js";
import words from "./element.js";

const { quadrants } = words;

/** @param {Prompt} prompt */
const framed = ({ depth, call }) => `${depth === 0 ? "整个" : "框内的"} ${square(call.size)} 棋盘`;
/** One term serves for the defect and for a call's hole, so the second sense has to be spelled out. */
const ALSO_COVERED = "已被先前的骨牌盖住的那一格，也算子棋盘的特殊方格。";
/** @param {Square} square */
const where = ({ top, left, size }) => `左上角为 ${cell([top, left])} 的 ${square(size)} 子棋盘`;

/** @type {typeof import("../en/quiz.js").default} */
export default {
  space: "",
  questions: "题目",
  questionName: (nth, right) => `第 ${nth} 题${right === undefined ? "" : right ? "：答对" : "：答错"}`,

  ask: {
    "hole-quadrant": (prompt) =>
      `${framed(prompt)}中，特殊方格${prompt.depth === 0 ? "" : "（或已被盖住的格）"}在哪个子棋盘里？`,
    "tile-count": (prompt) => `${framed(prompt)}一共需要多少块骨牌？`,
    "next-tile": (prompt) => `${prompt.depth === 0 ? "处理" : "递归到"}${framed(prompt)}时，骨牌应放在哪里？`,
    "next-call": (prompt) => `${framed(prompt)}中，接下来递归处理哪个子棋盘？`,
    "call-hole": (prompt) =>
      `下一次调用处理框内的 ${square(prompt.framed.size)} 子棋盘。它的特殊方格（或已被盖住的格）是哪一格？`,
  },
  orders: {
    rows: () => "顺序是按行：从左到右，先上后下。",
    columns: () => "顺序是按列：从上到下，先左后右。",
    "defect-first": (rest) =>
      `先处理特殊方格（或已被盖住的格）所在的子棋盘，再依次是${rest.map((name) => quadrants[name]).join("、")}。`,
  },
  tileComesSecond: "顺序是特殊方格优先，所以它所在的子棋盘已经铺好。",
  how: {
    "hole-quadrant": `特殊方格是一次调用中唯一不用盖的格。${ALSO_COVERED}`,
    "tile-count": "",
    "next-tile": `请选出它的三个方格。${ALSO_COVERED}`,
    "next-call": "",
    "call-hole": `请在棋盘上选择。${ALSO_COVERED}`,
  },
  byKeys: "方向键移动，空格键选择。",
  quadrants,
  strays: { outside: "请在框内选择。", "not-an-l": "骨牌的三个方格要组成 L 型。" },

  right: "答对了。",
  wrong: "不对。",
  mistakes: {
    "no-hole-there": "那个子棋盘的每一格都还空着。",
    "off-centre": "那块骨牌没有伸进三个子棋盘。",
    "in-hole-quadrant": "那块骨牌伸进了已有特殊方格的子棋盘。",
    "already-tiled": "那个子棋盘的调用已经返回了。",
    "comes-later": "那个子棋盘要稍后才轮到。",
    "not-covered": "那一格还空着，正要由这次调用来盖。",
    "forgot-centre": "漏掉了正中的那一块。",
    "covered-hole": "特殊方格不需要骨牌。",
    "counted-cells": "那是方格数，而一块骨牌盖三格。",
    "one-quadrant": "那只够铺一个子棋盘。",
    dominoes: "一块骨牌盖三格，不是两格。",
    miscounted: "",
  },
  because: (solution, isDefect) => {
    switch (solution.kind) {
      case "hole-quadrant":
        return `${cell(solution.hole)} ${isDefect ? "是原来的特殊方格" : "已被先前的骨牌盖住，就是特殊方格"}，它在${quadrants[solution.quadrant]}子棋盘里。`;
      case "tile-count":
        return `每个子棋盘 ${solution.perQuadrant} 块，正中再加 1 块：4\u00a0×\u00a0${solution.perQuadrant}\u00a0+\u00a01\u00a0=\u00a0${solution.tiles}，也就是 (${solution.cells}\u00a0−\u00a01)\u00a0÷\u00a03。`;
      case "next-tile":
        return `特殊方格在${quadrants[solution.tile.missing]}子棋盘，所以骨牌盖住另外三个子棋盘靠中心的角格。`;
      case "next-call":
        return `接下来是${quadrants[solution.quadrant]}子棋盘，数字标出了先后顺序。`;
      case "call-hole":
        return solution.madeBy
          ? `上一层调用的骨牌盖住了 ${cell(solution.hole)}，它就成了这个子棋盘的特殊方格。`
          : `这个子棋盘沿用上一层调用的特殊方格 ${cell(solution.hole)}。`;
    }
  },
  next: "下一题",
  toScore: "查看得分",
  seeStep: "在演示中看这一步",

  paper: {
    title: (seed) => `棋盘覆盖：第 ${seed} 组题`,
    key: (seed) => `答案：第 ${seed} 组题`,
    name: "姓名",
    rule: `下面的棋盘取自分治算法的同一次运行，画斜线的是特殊方格，框内的棋盘涂成了灰色。${ALSO_COVERED}`,
    how: {
      "hole-quadrant": "",
      "tile-count": "",
      "next-tile": "请把它画出来。",
      "next-call": "",
      "call-hole": "请圈出这一格。",
    },
  },

  score: "得分",
  scoreOf: (right, all) => `${all} 题答对 ${right} 题`,
  perfect: "递归的每一步你都预测对了。",
  review: "点上方的叉号，可以回看那道题。",
  newRound: "换一组题",
  again: "再做一遍",
  watch: "看完整演示",
  seed: (seed) => `第 ${seed} 组题。打开本页链接的人都会得到同样的题目。`,

  boardAlt: ({ k, row, col }, prompt) =>
    `${square(2 ** k)} 棋盘，特殊方格在 ${cell([row, col])}，${prompt ? `框出了${where(prompt.framed)}` : "已经铺满"}`,
  cursor: (at, state) =>
    `${cell(at)}：${{ defect: "特殊方格", covered: "已盖住", bare: "空白格", chosen: "已选中" }[state]}`,
  where,
  keys: [
    ["← ↑ → ↓", "移动光标"],
    ["单击 空格 Enter", "选择子棋盘或方格"],
    ["拖动", "画出骨牌"],
    ["PageDown", "下一题"],
    ["PageUp", "上一题"],
  ],
};
