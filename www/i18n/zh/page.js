// The page shell's words in Simplified Chinese.

/** @type {typeof import("../en/page.js").default} */
export default {
  title: "tromino：棋盘覆盖",
  subject: "棋盘覆盖与分治",
  modesLabel: "模式",
  modes: { watch: "演示", proof: "证明", puzzle: "拼图", quiz: "测验", check: "查错" },
  share: "分享",
  theme: "浅色或深色",
  fullScreen: "全屏",
  help: "按键与手势",
  close: "关闭",
  unknownName: (name) => `链接中的设置${name}无法识别，已忽略。`,
  watchKeys: [
    ["空格", "播放或暂停"],
    ["→ PageDown", "下一步"],
    ["← PageUp", "上一步"],
    ["Home End", "开头、结尾"],
    ["I O U", "单步进入、跳过、跳出"],
    ["N P", "下一块、上一块骨牌"],
    ["6 7 8 9", "代码、调用栈、递归树、计数"],
    [", .", "减小、增大棋盘"],
    ["[ ]", "少显示、多显示一层"],
    ["单击 Shift+方向键", "移动特殊方格"],
    ["Shift+单击 长按", "跳到放下这块骨牌的那一步"],
    ["+ − Ctrl+滚轮 双指捏合", "缩放"],
    ["W A S D 拖动", "放大后平移"],
    ["0", "显示整个棋盘"],
    ["G", "定位到特殊方格"],
    ["C", "跟随当前调用"],
  ],
  pageKeys: [
    ["1 2 3 4 5", "演示、证明、拼图、测验、查错"],
    ["F", "全屏"],
    ["?", "本列表"],
  ],
};
