/** Function words, which say nothing about a text's subject. Negations are not among them. */

const ENGLISH = `a an the this that these those it its itself i me my we us our you your he him his she her they them their
  there here who whom whose which what when where why how am is are was were be been being do does did doing have has had having
  will would shall should can could may might and or but so if then than as because while of in on at to for from by with into onto
  about also just very too such each any some youll youre youve weve well im ive thats theres lets s`;

const CHINESE = `的 地 得 了 着 过 是 在 和 与 及 或 或者 以及 并 并且 而 而且 但 但是 也 都 就 还 又 很 把 被 对 对于 从 向 给 为 以 于 由 将 会
  之 其 该 此 这 那 这个 那个 这些 那些 这样 这种 一个 一些 个 我 你 您 他 她 它 我们 你们 他们 它们 吗 呢 吧 啊 呀 等 中 则 所 来 请 可以 可
  如果 因为 所以 因此 什么 怎么 怎样 如何 进行 时 正在 正 已 已经 有 上 里 一 一只 一种 一条 一位 一名 一件 一辆 一张 只 是否 就是 还是 到 让 当 一下 这里 那里 自己`;

export const STOP_WORDS: readonly string[] = `${ENGLISH} ${CHINESE}`.split(/\s+/);
