// The Share dialog's words in Simplified Chinese.

import { number } from "../numbers.js";

/** @type {typeof import("../en/share.js").default} */
export default {
  link: "当前画面的链接",
  snippets: { link: "链接", tag: "标签", frame: "iframe，用于禁止脚本的网站" },
  copy: { link: "复制链接", tag: "复制标签", frame: "复制 iframe" },
  copied: "已复制。",
  copyByHand: "这里无法使用剪贴板。文字已选中，请手动复制。",
  local: "这个链接只在本机或局域网内有效。要发给别人，请先把页面放到网站上。",
  leftBehind: {
    check: "链接里只有棋盘和题目，不含你粘贴的输出，请另行发送。",
    code: "链接里只有语言和题目，不含你的程序，请另行发送。",
    quiz: "打开链接会从头做同一套题，不含你的作答进度和得分。",
  },

  embed: "嵌入文章",
  controls: "控件",
  controlKinds: { playback: "带播放按钮", full: "带全部控件", none: "只有棋盘" },
  frameKinds: { playback: "不带页眉", full: "整个页面", none: "只有棋盘" },
  frameTheme: "iframe 的配色",
  frameThemes: { light: "浅色", dark: "深色", auto: "跟随系统", print: "黑白线稿" },
  tagNeeds: "使用标签时，请把 tromino.js 和文章放在同一目录。",
  frameNeeds: "本页面不在公开网站上，所以使用 iframe 时，请把 offline.html 放在文章旁边。",
  loop: "循环播放",
  withPanels: "带当前面板",

  picture: "保存图片",
  kinds: { svg: "SVG", png: "PNG", raster: "像素图", gif: "GIF" },
  about: {
    svg: "当前的棋盘，任意缩放都清晰。",
    png: "当前的棋盘，最宽 4096 像素。",
    raster: "整个棋盘的 PNG，每格恰好一个像素，最大到 k = 12。",
    gif: "把一段步骤做成动图：最多 1,000 帧，最宽 1024 像素。",
  },
  fields: {
    pngSize: "边长（像素）",
    gifSize: "边长（像素）",
    from: "起始步",
    to: "结束步",
    stride: "每帧步数",
    rate: "每秒帧数",
  },
  download: (what) => `下载 ${what}`,
  working: "正在生成图片",
  cancel: "取消",
  rulers: "带行号和列号",
  print: "黑白线稿，适合打印",
  labelsNeed: (size) => `这个尺寸放不下标注，已略去。边长设为 ${size} 像素即可保留。`,
  labelsNeedZoom: "标注太小，已略去。先放大棋盘再保存即可保留。",
  noRoomForLabels: "这个尺寸下格子太小，图中不带标注。",
  handout: "打印讲义",
  outOfRange: (name, min, max, value, nearest) =>
    `“${name}”应为 ${min} 到 ${max} 之间的整数，而不是${value}。可以改用 ${nearest}。`,
  rasterTooLarge: (k, max) =>
    `像素图最大到 k = ${max}，而当前 k = ${k}。请把 k 降到 ${max}，或改存当前画面的 PNG。`,
  tooManyFrames: (count, max, stride, last) =>
    `这样会有 ${number(count)} 帧，上限是 ${number(max)} 帧。可以改为每帧 ${stride} 步，或在第 ${last} 步结束。`,

  files: "离线使用",
  filesMissing: "无法加载 downloads.js，它应与本页面放在同一目录。",
};
