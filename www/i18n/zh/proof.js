// The proof's words in Simplified Chinese.

import { cell, number, power, square, unbroken } from "../numbers.js";
import element from "./element.js";

const { quadrants } = element;

/** @type {typeof import("../en/proof.js").default} */
export default {
  heading: "棋盘覆盖：用数学归纳法证明",
  inGeneral: "一般地",
  back: "上一步",
  next: "下一步",
  watch: "看算法运行",
  hint: "随时可以移动特殊方格，证明会随之重画。",
  centredHint: "这一步的特殊方格只能紧挨中心：点一个子棋盘，它就移到那一侧。",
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
      general: () =>
        `记 P(k)：任意去掉一格的 2ᵏ×2ᵏ 棋盘都能盖满。要证 P(k) 对一切 ${unbroken("k ≥ 1")} 成立。`,
    },
    attempt: {
      title: "弱一些的命题反而证不下去",
      text: ({ k, root }) => [
        `少证一点似乎更容易：只考虑特殊方格紧挨中心的情形，所以这一步把它放在 ${cell(root.hole)}。可这样一来，对子棋盘也只能假设这么多：特殊方格必须在框内。`,
        k > 2
          ? `${quadrants[root.quadrant]}子棋盘的特殊方格在角上，不在框内；在中心放一块骨牌，也够不着另外三个的框。四个都不符合命题的条件。`
          : "子棋盘太小时看不出问题，因为框把每一格都包括了。从 8×8 起，特殊方格就落在框外了。",
      ],
      general: () =>
        `记 Q(k) 为特殊方格紧挨中心时的命题。当 ${unbroken("k ≥ 2")} 时，一分为四得不到 ${unbroken("Q(k) ⇒ Q(k + 1)")}。`,
    },
    strengthen: {
      title: "加强命题，反而好证",
      text: ({ k, root }) => [
        `那就多证一点：特殊方格可以是任意一格，比如 ${cell(root.hole)}。归纳假设也随之变强，${k > 2 ? "每个框都扩大到整个子棋盘" : "不过从 8×8 起才看得出来"}。${quadrants[root.quadrant]}子棋盘的特殊方格无论在哪，都符合条件。`,
        "另外三个只要各有一个特殊方格，也就符合条件，而且哪一格都行。我们就挑它们靠中心的角格。",
      ],
      general: () =>
        `在归纳法里，要证的命题同时也是可用的假设。${unbroken("P(k + 1)")} 比 ${unbroken("Q(k + 1)")} 要求更多，但 P(k) 给的条件也更多。`,
    },
    base: {
      title: "最小的情形",
      text: ({ base }) => [
        "2×2 棋盘的特殊方格只有四种位置。无论哪一种，剩下的三格都恰好是一块骨牌。",
        `在特殊方格所在的那个 2×2 小棋盘里，它位于${quadrants[base.quadrant]}角。`,
      ],
      general: () => "归纳奠基：P(1) 成立。",
    },
    split: {
      title: "一分为四",
      text: ({ root }) => [
        `假设任何带一个特殊方格的 ${square(root.size / 2)} 棋盘都能盖满。把眼前的棋盘分成四个这样大小的子棋盘。`,
        `${quadrants[root.quadrant]}子棋盘含有特殊方格，符合假设。另外三个没有特殊方格，暂时还用不上假设。`,
      ],
      general: ({ k }) =>
        `归纳递推要证 ${unbroken("P(k) ⇒ P(k + 1)")}，图中是 ${unbroken(`P(${k - 1}) ⇒ P(${k})`)}。假设 P(k) 成立，把 2ᵏ⁺¹×2ᵏ⁺¹ 棋盘分成四个边长为 2ᵏ 的子棋盘。`,
    },
    centre: {
      title: "一块骨牌造出三个特殊方格",
      text: ({ root }) => [
        `这三个子棋盘在中心会合，它们的角格 ${root.cells.map(cell).join("、")} 恰好组成一个 L 型。`,
        "在这里放一块骨牌，它从三个子棋盘中各占一格。已被盖住的格子不用再盖，正好当作特殊方格。",
      ],
      general: () => "不论 k 是多少，特殊方格都只在一个子棋盘里，另外三个子棋盘靠中心的角格总是组成 L 型。",
    },
    copies: {
      title: "四个更小的同类问题",
      text: ({ root }) => [
        `现在有四个 ${square(root.size / 2)} 棋盘，每个都恰有一个特殊方格：一个是原有的，三个来自中心的骨牌。`,
        "它们都和原问题一模一样，只是边长减半。",
      ],
      general: () => "每个子棋盘都是去掉一格的 2ᵏ×2ᵏ 棋盘，正是 P(k) 所说的情形。",
    },
    induction: {
      title: "于是整个棋盘都能盖满",
      text: ({ root }) => [
        `由归纳假设，四个子棋盘都能盖满。再加上中心的骨牌，就盖满了 ${square(root.size)} 的棋盘。`,
        "2×2 成立，所以 4×4 成立，所以 8×8 成立，依此类推。把这个论证从大到小地读，就是分治算法。",
      ],
      general: () =>
        `把 P(k) 用四次，就盖满四个子棋盘。所以 ${unbroken("P(k) ⇒ P(k + 1)")}；又因 P(1) 成立，P(k) 对一切 ${unbroken("k ≥ 1")} 成立。`,
    },
    count: {
      title: "数一数骨牌",
      text: ({ k, tiles, quarter }) => [
        `一个棋盘用的骨牌数，是子棋盘的四倍再加中心的一块：${unbroken(`4 × ${number(quarter)} + 1 = ${number(tiles)}`)}。`,
        `按面积算也一样：${unbroken(`(${power(4, k)} − 1)/3 = ${number(tiles)}`)}。每块骨牌只需常数时间，所以 n×n 棋盘的用时为 ${unbroken("T(n) = 4T(n/2) + O(1) = O(n²)")}。`,
      ],
      general: ({ k, tiles }) =>
        `推论：3 整除 ${unbroken("4ᵏ − 1")}，因为这么多格恰好分成三格一块的骨牌。图中 ${unbroken(`${power(4, k)} − 1`)} ${unbroken(`= 3 × ${number(tiles)}`)}。`,
    },
  },
};
