/** Gavin Grover's CJK Decomposition Data: a line for each character, such as `的:a(白,勺)`. */
declare module 'hanzi/lib/data/cjk-decomp.txt.js' {
  const table: string;
  export default table;
}
