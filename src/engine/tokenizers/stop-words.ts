/** Function words, which say nothing about a text's subject. Negations are not among them. */

const ENGLISH = {
  determiners: 'a an the this that these those such each any some',
  pronouns: 'it its itself i me my we us our you your he him his she her they them their there here',
  questionWords: 'who whom whose which what when where why how',
  auxiliaries: 'am is are was were be been being do does did doing have has had having',
  modals: 'will would shall should can could may might',
  conjunctions: 'and or but so if then than as because while',
  prepositions: 'of in on at to for from by with into onto about',
  adverbs: 'also just very too',
  // Words lose their apostrophes before they are looked up.
  contractions: 'youll youre youve weve well im ive thats theres lets s',
};

const CHINESE = {
  particles: '的 地 得 了 着 过 之 所 等 吗 呢 吧 啊 呀',
  determiners: '其 该 此 这 那 这个 那个 这些 那些 这样 这种',
  measureWords: '一 个 一个 一些 一只 一种 一条 一位 一名 一件 一辆 一张 一下',
  pronouns: '我 你 您 他 她 它 我们 你们 他们 它们 自己 这里 那里',
  questionWords: '什么 怎么 怎样 如何 是否',
  lightVerbs: '是 就是 有 进行 来 到 让 请',
  modals: '将 会 可以 可',
  conjunctions: '和 与 及 或 或者 还是 以及 并 并且 而 而且 但 但是 如果 则 因为 所以 因此',
  prepositions: '在 把 被 对 对于 从 向 给 为 以 于 由 当',
  postpositions: '中 上 里 时',
  adverbs: '也 都 就 还 又 很 只 正在 正 已 已经',
};

const LISTS = [...Object.values(ENGLISH), ...Object.values(CHINESE)];

export const STOP_WORDS: readonly string[] = LISTS.flatMap((list) => list.split(' '));

/** Further Chinese question words. They name no subject, but they tell two questions apart and so are not stopped. */
const ASKING = {
  why: '为什么 为何 为啥 怎么回事',
  how: '怎么办 怎么样 咋 咋办',
  which: '啥 什么样 谁 哪 哪个 哪些 哪里 哪儿 何时',
  whether: '是不是 有没有 能不能 能否 可不可以 可否 请问',
};

export const QUESTION_WORDS: ReadonlySet<string> = new Set(Object.values(ASKING).flatMap((list) => list.split(' ')));
