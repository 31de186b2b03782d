import { Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readPatches } from '../../src/git/patch-reader';
import { SEEDED } from '../support/prose';

const OUTPUT = Buffer.from(`\x01aaa 2024-03-02 添加 a page

diff --git 指 南.md 指 南.md
new file mode 100644
index 000..111
--- /dev/null
+++ 指 南.md\t
@@ -0,0 +1,2 @@
+第一行
+\x01diff --git x x
\x01bbb 2024-03-03 Edit, rename and remove

diff --git old.md new.md
similarity index 80%
rename from old.md
rename to new.md
index 222..333 100644
--- old.md
+++ new.md
@@ -1,4 +1,4 @@
 Unchanged
${' '}
 Keep it for
--- 30 days
+++ 60 days
\\ No newline at end of file
diff --git run.md run.md
old mode 100644
new mode 100755
diff --git "wide \\"1\\".md" "wide \\"1\\".md"
deleted file mode 100644
index 444..000
Binary files "wide \\"1\\".md" and /dev/null differ
`);

const PATCHES = [
  {
    id: 'aaa',
    date: '2024-03-02',
    subject: '添加 a page',
    diffs: [{ path: '指 南.md', earlier: '\n', later: '第一行\n\x01diff --git x x\n\n' }],
  },
  {
    id: 'bbb',
    date: '2024-03-03',
    subject: 'Edit, rename and remove',
    diffs: [
      {
        earlierPath: 'old.md',
        path: 'new.md',
        earlier: '\nKeep it for\n-- 30 days\n\n',
        later: '\nKeep it for\n++ 60 days\n\n',
      },
      { earlierPath: 'wide "1".md', earlier: '', later: '', blobs: { earlier: '444', later: '000' } },
    ],
  },
];

async function patchesCutAt(cuts: number[]) {
  const chunks = [0, ...cuts].map((start, i) => OUTPUT.subarray(start, cuts[i]));
  const patches = [];
  for await (const patch of readPatches(Readable.from(chunks))) patches.push(patch);
  return patches;
}

it('gives the paths and the changed paragraphs of each commit', async () => {
  expect(await patchesCutAt([])).toEqual(PATCHES);
});

it('gives the same however the output comes in chunks', async () => {
  const offsets = Array.from({ length: OUTPUT.length - 1 }, (_, i) => i + 1);
  const property = fc.asyncProperty(fc.subarray(offsets), async (cuts) => {
    expect(await patchesCutAt(cuts)).toEqual(PATCHES);
  });
  await fc.assert(property, SEEDED);
});
