// The proof's words in Simplified Chinese.

import { cell, number, power, square, unbroken } from "../numbers.js";
import element from "./element.js";

const { quadrants } = element;

/** @type {typeof import("../en/proof.js").default} */
export default {
  back: "上一步",
  next: "下一步",
  watch: "看算法运行",
  hint: "随时可以移动特殊方格，证明会随之重画。",
  baseCase: (corner) => `特殊方格在${corner}角`,
  keys: [
    ["→ PageDown 空格", "下一步"],
    ["← PageUp", "上一步"],
    ["Home End", "第一步、最后一步"],
    ["Shift+方向键", "移动特殊方格"],
  ],
  stages: {
    claim: {
      title: "命题",
      text: ({ root }) => [
        "在边长为 2 的幂的棋盘上任意去掉一格，剩下的部分总能用 L 型骨牌不重不漏地盖满。",
        `这里的棋盘是 ${square(root.size)}，去掉的特殊方格是 ${cell(root.hole)}。我们对棋盘的规模用数学归纳法。`,
      ],
    },
    base: {
      title: "最小的情形",
      text: ({ base }) => [
        "2×2 棋盘的特殊方格只有四种位置。无论哪一种，剩下的三格都恰好是一块骨牌。",
        `在特殊方格所在的那个 2×2 小棋盘里，它位于${quadrants[base.quadrant]}角。`,
      ],
    },
    split: {
      title: "一分为四",
      text: ({ root }) => [
        `假设任何带一个特殊方格的 ${square(root.size / 2)} 棋盘都能盖满。把眼前的棋盘分成四个这样大小的子棋盘。`,
        `${quadrants[root.quadrant]}子棋盘含有特殊方格，符合假设。另外三个没有特殊方格，暂时还用不上假设。`,
      ],
    },
    centre: {
      title: "一块骨牌造出三个特殊方格",
      text: ({ root }) => [
        `这三个子棋盘在中心会合，它们的角格 ${root.cells.map(cell).join("、")} 恰好组成一个 L 型。`,
        "在这里放一块骨牌，它从三个子棋盘中各占一格。已被盖住的格子不用再盖，正好当作特殊方格。",
      ],
    },
    copies: {
      title: "四个更小的同类问题",
      text: ({ root }) => [
        `现在有四个 ${square(root.size / 2)} 棋盘，每个都恰有一个特殊方格：一个是原有的，三个来自中心的骨牌。`,
        "它们都和原问题一模一样，只是边长减半。",
      ],
    },
    induction: {
      title: "于是整个棋盘都能盖满",
      text: ({ root }) => [
        `由归纳假设，四个子棋盘都能盖满。再加上中心的骨牌，就盖满了 ${square(root.size)} 的棋盘。`,
        "2×2 成立，所以 4×4 成立，所以 8×8 成立，依此类推。把这个论证从大到小地读，就是分治算法。",
      ],
    },
    count: {
      title: "数一数骨牌",
      text: ({ k, tiles, quarter }) => [
        `一个棋盘用的骨牌数，是子棋盘的四倍再加中心的一块：${unbroken(`4 × ${number(quarter)} + 1 = ${number(tiles)}`)}。`,
        `按面积算也一样：${unbroken(`(${power(4, k)} − 1)/3 = ${number(tiles)}`)}。每块骨牌只需常数时间，所以 n×n 棋盘的用时为 ${unbroken("T(n) = 4T(n/2) + O(1) = O(n²)")}。`,
      ],
    },
  },
};
