// The Share dialog's words in Simplified Chinese.

import { number } from "../numbers.js";

/** @type {typeof import("../en/share.js").default} */
export default {
  link: "当前画面的链接",
  snippets: { link: "链接", tag: "标签", frame: "iframe，用于禁止脚本的网站" },
  copy: { link: "复制链接", tag: "复制标签", frame: "复制 iframe" },
  copied: "已复制。",
  copyByHand: "这里无法使用剪贴板。文字已选中，请手动复制。",
  local: "这些地址只在这台电脑上有效。要公开发布，请把文件放到你自己的网站上。",

  embed: "嵌入文章",
  controls: "控件",
  controlKinds: { playback: "带播放按钮", full: "带全部控件", none: "只有棋盘" },
  loop: "循环播放",
  withPanels: "带当前面板",

  picture: "保存图片",
  kinds: { svg: "SVG", png: "PNG", raster: "像素图", gif: "GIF" },
  about: {
    svg: "当前这一步，任意缩放都清晰。",
    png: "当前这一步所见的画面，最宽 4096 像素。",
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
  outOfRange: (name, min, max, value, nearest) =>
    `“${name}”应为 ${min} 到 ${max} 之间的整数，而不是${value}。可以改用 ${nearest}。`,
  rasterTooLarge: (k, max) =>
    `像素图最大到 k = ${max}，而当前 k = ${k}。请把 k 降到 ${max}，或改存当前画面的 PNG。`,
  tooManyFrames: (count, max, stride, last) =>
    `这样会有 ${number(count)} 帧，上限是 ${number(max)} 帧。可以改为每帧 ${stride} 步，或在第 ${last} 步结束。`,

  files: "离线使用",
  aboutFiles: "offline.html 是单文件的完整页面。tromino.js 放在你的文章旁边，供上面的标签使用。",
  filesMissing: "无法加载 downloads.js，它应与本页面放在同一目录。",
};
