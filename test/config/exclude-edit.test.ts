import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { patternFor, withExcluded } from '../../src/config/exclude-edit';
import { Patterns } from '../../src/documents/patterns';

it.each([
  ['makes a config of an empty text', '', '{\n  "exclude": ["/x"]\n}\n'],
  ['keeps a text of comments', '// Ours\n', '// Ours\n{\n  "exclude": ["/x"]\n}\n'],
  ['fills an empty object', '{}', '{"exclude": ["/x"]}'],
  ['fills an empty list', '{ "exclude": [] }', '{ "exclude": ["/x"] }'],
  ['keeps a list on its line', '{ "exclude": ["a"], "topics": 2 }', '{ "exclude": ["a", "/x"], "topics": 2 }'],
  [
    'adds the key with the indentation of the others',
    '{\n\t"topics": 2\n}',
    '{\n\t"topics": 2,\n\t"exclude": ["/x"]\n}',
  ],
  ['keeps Windows line ends', '{\r\n  "topics": 2\r\n}\r\n', '{\r\n  "topics": 2,\r\n  "exclude": ["/x"]\r\n}\r\n'],
  [
    'leaves a comment with its entry',
    '{"exclude": [\n    "a" // old, unread\n  ]}',
    '{"exclude": [\n    "a", // old, unread\n    "/x"\n  ]}',
  ],
  ['follows the use of trailing commas', '{"exclude": [\n  "a",\n]}', '{"exclude": [\n  "a",\n  "/x",\n]}'],
  ['adds below a comment in an empty object', '{\n  // None\n}', '{\n  // None\n  "exclude": ["/x"]\n}'],
])('%s', (_, before, after) => {
  expect(withExcluded(before, '/x')).toBe(after);
});

describe('the pattern for a path', () => {
  const FOLDER = resolve('/project');

  it.each([
    ['a.md', 'docs/a.md'],
    ['[slug].md', 's.md'],
    ['{a,b}.md', 'a.md'],
    ['{a,b}[c].md', 'a[c].md'],
    ['a*.md', 'ab.md'],
    ['!a.md', 'a.md'],
    ['#安装 (1).md', '安装.md'],
    ['a ', 'a'],
  ])('matches "%s" and not %s', (path, other) => {
    const patterns = new Patterns(FOLDER, [patternFor(path, false)]);
    expect([path, other].map((name) => patterns.matches(join(FOLDER, name)))).toEqual([true, false]);
  });
});
