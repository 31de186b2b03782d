import { Html } from './html';

/**
 * The editor gives its theme's colours as variables, and a browser has its own for light and dark. All other colours
 * are translucent, so that they suit both. Paper is always light.
 */
const THEME = `
html { color-scheme: light dark; }
body { --text: var(--vscode-editor-foreground, CanvasText); --paper: var(--vscode-editor-background, Canvas);
  --link: #0b57b0; --alert: #b3261e; --rule: #8885; --tint: #8881; }
@media screen and (prefers-color-scheme: dark) { body { --link: #79b8ff; --alert: #ff8e86; } }
body.vscode-light, body.vscode-high-contrast-light { --link: #0b57b0; --alert: #b3261e; }
body.vscode-dark, body.vscode-high-contrast:not(.vscode-high-contrast-light) { --link: #79b8ff; --alert: #ff8e86; }`;

const PAGE = `
body { max-width: 1000px; margin: 0 auto; padding: 24px; background: var(--paper); color: var(--text);
  font: 14px/1.65 system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif;
  overflow-wrap: anywhere; print-color-adjust: exact; }
h1 { margin: 0 0 12px; font-size: 1.8em; line-height: 1.3; }
h2 { margin: 1.8em 0 0.6em; border-bottom: 1px solid var(--rule); font-size: 1.3em; }
h3 { margin: 1.2em 0 0.4em; font-size: 1.05em; }
h4 { margin: 1em 0 0.3em; font-size: 1em; }
h2, h3, h4, summary, .key, h2 + .note, h3 + .note { break-after: avoid; }
a, a:hover { color: var(--vscode-textLink-foreground, var(--link)); text-decoration: none; }
a:hover { text-decoration: underline; }
small, .note, dt, .places, thead th { color: color-mix(in srgb, var(--text) 70%, transparent); }
.note { margin: 0.5em 0; font-size: 0.92em; }
:target { scroll-margin-top: 12px; }
.facts { display: grid; grid-template-columns: max-content 1fr; gap: 1px 20px; margin: 0 0 16px; }
.facts dd { margin: 0; }
.warning, .layout { margin: 12px 0; padding: 8px 14px; border-left: 4px solid var(--rule); background: var(--tint); }
.warning { border-color: #d19a00; background: #ffc40024; }
.warning p { margin: 2px 0; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(130px, 1fr)); gap: 10px; margin: 16px 0; }
.figures > * { padding: 10px 14px; border: 1px solid var(--rule); border-radius: 6px; color: inherit; }
.figures b { display: block; font-size: 1.9em; line-height: 1.25; white-space: nowrap; }
.figures small { display: block; }
.figures .alert b { color: var(--alert); }
.contents a { margin-right: 16px; white-space: nowrap; }
summary { padding: 5px 0; cursor: pointer; }`;

const TABLES = `
table { border-collapse: collapse; }
.list { width: 100%; }
.list th, .list td { padding: 4px 12px 4px 0; border-bottom: 1px solid var(--rule); font-weight: 400;
  text-align: left; vertical-align: baseline; }
.list thead th { font-size: 0.88em; overflow-wrap: normal; }
.list .number { font-variant-numeric: tabular-nums; text-align: right; white-space: nowrap; }
.list td:not(.number):not(:last-child) { min-width: 16em; }
.list .places { min-width: 10em; }
.list .number + :not(.number) { padding-left: 12px; }
.list tr { break-inside: avoid; }
.bar { display: flex; width: 130px; height: 10px; background: #8883; }
.bar span { background: rgb(var(--hue)); }
.map { overflow-x: auto; break-inside: avoid; }
.map td, .map thead th { min-width: 24px; height: 22px; padding: 0; border: 1px solid #8883; font-size: 11px;
  text-align: center; overflow-wrap: normal; }
.map tbody th { padding-right: 8px; font-size: 12px; font-weight: 400; line-height: 1.25; text-align: left; }
.map td a { color: inherit; }
.map .same { background: #8882; }
.h1 { background: #f06a0020; } .h2 { background: #f06a0048; } .h3 { background: #f06a0078; }
.h4 { background: #f06a00b0; } .h5 { background: #b84700; color: #fff; }`;

const PASSAGES = `
.row { display: grid; grid-template-columns: 1fr 1fr; gap: 20px; padding: 8px 0; border-bottom: 1px solid #8883;
  break-inside: avoid; }
.row p, .task p { margin: 0; }
.source { padding-left: 10px; border-left: 3px solid var(--rule); }
.task { display: grid; grid-template-columns: 7em 3fr 2fr; gap: 20px; padding: 8px 0; border-bottom: 1px solid #8883;
  break-inside: avoid; }
.saved b { display: block; font-size: 1.3em; line-height: 1.2; }
.places { font-size: 12px; }
.places summary { padding: 0; }
.text p { margin: 0.5em 0; }
.cell { margin-right: 0.8em; }
article { margin-top: 3em; }
article h1 { font-size: 1.5em; }
.text sup a { padding: 0 2px; font-weight: 600; }
.lazy { content-visibility: auto; contain-intrinsic-size: auto 600px; }
.conflict, .conflict a { color: var(--alert); font-weight: 600; }
del { background: #f0303038; }
ins { background: #20b05038; }`;

/** Each kind has a line of its own as well as a colour, for a black-and-white printer and for the colour-blind. */
const MARKS = `
.copied { --hue: 232 56 56; --line: solid; }
.edited { --hue: 240 160 0; --line: dashed; }
.reworded { --hue: 48 128 240; --line: wavy; }
.translated { --hue: 168 88 232; --line: dotted; }
.quoted { --hue: 32 168 88; --line: double; }
mark { background: rgb(var(--hue) / 22%); color: inherit; text-decoration: underline var(--line) rgb(var(--hue)) 1px;
  text-decoration-skip-ink: none; text-underline-offset: 3px; }
.key mark { margin-left: 10px; padding: 0 4px; }
.key > * { white-space: nowrap; }`;

const PRINT = `
.on-paper { display: none; }
@page { size: A4; margin: 16mm 15mm 18mm;
  @bottom-center { content: counter(page) " / " counter(pages); font: 8pt sans-serif; } }
@media print {
  html { color-scheme: light; }
  html body { --text: #000; --paper: #fff; max-width: none; padding: 0; font-size: 9.5pt; }
  .on-screen, .contents { display: none; }
  .on-paper { display: block; }
  .lazy, .warning details::details-content { content-visibility: visible; }
  .warning summary { display: none; }
  .new-page { break-before: page; }
  .map td, .map thead th { min-width: 15px; height: 15px; font-size: 6.5pt; }
  .map tbody th { font-size: 7pt; }
}`;

export const STYLE = new Html(THEME + PAGE + TABLES + PASSAGES + MARKS + PRINT);
