import { Html } from './html';

/** A backslash at the end of a line joins it to the next. */
export const STYLE = new Html(`
body { max-width: 1100px; margin: 0 auto; padding: 24px; background: #fff; color: #1f2328;\
 font: 14px/1.6 system-ui, "PingFang SC", "Microsoft YaHei", sans-serif; overflow-wrap: anywhere;\
 print-color-adjust: exact; }
h2 { margin-top: 1.6em; border-bottom: 1px solid #d0d7de; break-after: avoid; }
a { color: #0550ae; }
small, .note { color: #57606a; }
.figures { display: flex; flex-wrap: wrap; gap: 12px 40px; }
.figures b { display: block; font-size: 2em; line-height: 1.2; }
.skipped { padding: 8px 14px; border-left: 4px solid #bf8700; background: #fff8c5; }
.layout { margin-top: 14px; padding: 8px 14px; border-left: 4px solid #d0d7de; background: #f6f8fa; }
.map { overflow-x: auto; }
table { border-collapse: collapse; }
.map td, .map thead th { min-width: 26px; height: 24px; border: 1px solid #eaeef2; font-size: 11px;\
 text-align: center; }
.map tbody th { max-width: 280px; padding-right: 8px; overflow: hidden; font-size: 12px; font-weight: 400;\
 text-align: left; text-overflow: ellipsis; white-space: nowrap; }
.h1 { background: #fff1e5; } .h2 { background: #ffd8b5; } .h3 { background: #ffb77c; } .h4 { background: #fb8f44; }\
 .h5 { background: #bc4c00; color: #fff; }
details { border-bottom: 1px solid #eaeef2; content-visibility: auto; contain-intrinsic-size: auto 34px; }
summary { padding: 5px 0; cursor: pointer; break-after: avoid; }
summary b { display: inline-block; width: 4.5em; }
.row { display: grid; grid-template-columns: 1fr 1fr; gap: 20px; padding: 6px 0; break-inside: avoid; }
.row p, h3 { margin: 0; }
h3 { font-size: 1em; }
.task { display: grid; grid-template-columns: 7em 3fr 2fr; gap: 20px; padding: 8px 0;\
 border-bottom: 1px solid #eaeef2; break-inside: avoid; }
.task p { margin: 0; }
.saved b { display: block; font-size: 1.3em; line-height: 1.2; }
.places { color: #424a53; font-size: 12px; }
.places details { border: 0; content-visibility: visible; }
.places summary { padding: 0; }
.source { padding-left: 10px; border-left: 3px solid #d0d7de; color: #424a53; }
mark { background: #ffe1c2; color: inherit; }
mark.restated { background: #dbe9ff; }
.conflict { color: #b3261e; font-weight: 600; }
del { background: #ffd7d5; } ins { background: #ccffd8; }
@media print {
  body { max-width: none; padding: 0; font-size: 10pt; }
  details, details::details-content { content-visibility: visible; }
  .map td, .map thead th { min-width: 14px; font-size: 7pt; }
}`);
