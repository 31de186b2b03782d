import { Html } from '../html/html';

/** The matrix fills the page's width at most. `--parties` makes its type smaller as it gets more columns. */
const MATRIX = `
.matrix { overflow-x: auto; break-inside: avoid; --names: 190px; --room: 800px; }
.matrix table { --cell: clamp(13px, var(--room) / var(--parties), 56px); table-layout: fixed;
  width: calc(var(--names) + var(--cell) * var(--parties)); font-size: min(var(--cell) * 0.56, 1em); }
.matrix td, .matrix th { height: min(var(--cell), 32px); padding: 0; border: 1px solid #8883; font-weight: 400;
  line-height: 1; text-align: center; white-space: nowrap; overflow: hidden; }
.matrix tr > :first-child { width: var(--names); padding: 0 4px; box-sizing: border-box; text-align: left;
  text-overflow: ellipsis; font-size: min(var(--cell) * 0.8, 13px); }
.matrix.few { --names: 270px; --room: 720px; }
.matrix.few tbody th { line-height: 1.25; white-space: normal; }
.matrix thead tr > * { border-width: 0 0 1px; }
.matrix td a { display: block; color: inherit; }
.matrix .same { background: #8884; }
.matrix .none { color: #8888; }
.matrix .unknown { background: repeating-linear-gradient(45deg, #8884 0 1px, #0000 1px 4px); }
@media print {
  .matrix { overflow: visible; --names: 110px; --room: 565px; }
  .matrix table { --cell: min(var(--room) / var(--parties), 56px); }
  .matrix.few { --names: 230px; --room: 445px; }
}`;

const PAIRS = `
.pair { width: 100%; margin-bottom: 20px; table-layout: fixed; }
.pair th, .pair td { padding: 6px 10px; border: 1px solid var(--rule); text-align: left; vertical-align: top; }
.pair thead th { background: var(--tint); color: inherit; }
.pair thead { break-after: avoid; }
.pair tr { break-inside: avoid; }
.pair tr.long { break-inside: auto; }
.pair small { display: block; font-weight: 400; }
.list .number + :not(.number) { padding-left: 16px; }
.list th.number { white-space: nowrap; }
.sightings { margin: 0; padding: 0; list-style: none; }
.details td:nth-child(2) { min-width: 11em; }`;

export const ACROSS_STYLE = new Html(MATRIX + PAIRS);
