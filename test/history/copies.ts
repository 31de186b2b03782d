/** Texts of each kind whose edits are followed. */
import { KEYS, NETWORK, P, Z } from '../support/samples';
import { page } from './repository';

export const Z_IN_DIGITS = Z.replace('三十', ' 30 ');

const SENTENCE = 'The scheduler keeps the log of each finished job for 30 days.';
const SENTENCE_ZH = '调度程序会把每个已完成任务的日志保留 30 天，之后自动删除。';
const LINK = 'Read the [upgrade notes](https://example.com/v1/upgrade) before you move the data folder to a new disk.';
const ROW = '| `retention` | 30 | The number of days for which the log of a finished job is kept |';
const COMMANDS = [
  '```sh',
  'cluster deploy production ./topology.yaml --user admin --native-ssh \\',
  '  --wait-timeout 120 --log-level info',
  '```',
].join('\n');

const table = (otherRow: string) => ['| Name | Default | Meaning |', '|---|---|---|', ROW, otherRow].join('\n');

/** `a.md` and `b.md` share a text at `line`, and the edit replaces `from` with `to`. */
export const COPIES = [
  { kind: 'a paragraph', a: page(KEYS, P), b: page(NETWORK, P), line: 3, from: '30', to: '60' },
  {
    kind: 'a Chinese paragraph',
    a: page(KEYS, Z_IN_DIGITS),
    b: page(NETWORK, Z_IN_DIGITS),
    line: 3,
    from: '30',
    to: '60',
  },
  {
    kind: 'a sentence inside a longer paragraph',
    a: page(`${KEYS} ${SENTENCE}`),
    b: page(`${SENTENCE} ${NETWORK}`),
    line: 1,
    from: '30 days',
    to: '60 days',
  },
  {
    kind: 'a sentence inside a longer Chinese paragraph',
    a: page(`所有密钥都保存在独立的保险库里，只有管理员可以读取。${SENTENCE_ZH}`),
    b: page(`${SENTENCE_ZH}节点之间通过专用网络通信，防火墙需要放行相应的端口。`),
    line: 1,
    from: '30',
    to: '60',
  },
  {
    kind: 'a line of eight words',
    a: page(KEYS, 'Finished jobs stay listed for about 30 days.'),
    b: page(NETWORK, 'Finished jobs stay listed for about 30 days.'),
    line: 3,
    from: '30 days',
    to: '60 days',
  },
  {
    kind: 'a table row',
    a: page(table('| `port` | 80 | Where to listen |')),
    b: page(table('| `user` | root | Who runs it |')),
    line: 3,
    from: '30',
    to: '60',
  },
  { kind: 'a link address', a: page(KEYS, LINK), b: page(NETWORK, LINK), line: 3, from: '/v1/', to: '/v2/' },
  {
    kind: 'an option in a block of code',
    a: page(KEYS, COMMANDS),
    b: page(NETWORK, COMMANDS),
    line: 4,
    from: '--native-ssh',
    to: '--ssh system',
  },
  {
    kind: 'a value in a block of code',
    a: page(KEYS, COMMANDS),
    b: page(NETWORK, COMMANDS),
    line: 4,
    from: '120',
    to: '300',
  },
];
