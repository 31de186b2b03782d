import { expect, it } from 'vitest';
import { DiagnosticSeverity } from 'vscode-languageserver';
import { MemoryClient } from '../support/memory-client';
import { P, Z } from '../support/samples';

const SECTION = '## Roll back\n\nRun `restore --from backup` with `--force`, and then start `scheduler.service` again.';
const TRANSLATED_SECTION =
  '## 回滚\n\n运行 `restore --from backup` 并加上 `--force`，然后重新启动 `scheduler.service`。';
const FILES = { 'docs/en/up.md': `# Upgrade\n\n${P}\n\n${SECTION}\n`, 'docs/zh/up.md': `# 升级\n\n${Z}\n` };
const MESSAGE = 'This translation lags behind docs/en/up.md: 1 section missing';

it('lists a page once, with what it lacks under it', async () => {
  const client = await MemoryClient.start(FILES);
  const part = (await client.overview()).rows.find(({ type }) => type === 'translations');
  const { rows: pages } = await client.overview({ parent: part?.id });
  expect(pages).toMatchObject([{ label: 'zh/up.md', description: '1 section missing' }]);
  const { rows: details } = await client.overview({ parent: pages[0].id });
  expect(details).toMatchObject([
    { label: 'Missing section: Roll back', location: { uri: client.uri('docs/en/up.md') } },
  ]);
});

it('underlines the title of the page, and points into its source', async () => {
  const client = await MemoryClient.start(FILES);
  await client.open('docs/zh/up.md');
  expect(await client.expectMessages('docs/zh/up.md', [MESSAGE])).toMatchObject([
    {
      severity: DiagnosticSeverity.Information,
      range: { start: { line: 0 }, end: { line: 0 } },
      relatedInformation: [{ location: { uri: client.uri('docs/en/up.md'), range: { start: { line: 4 } } } }],
    },
  ]);
});

it('takes the underline away as the missing section is typed', async () => {
  const client = await MemoryClient.start(FILES);
  await client.open('docs/zh/up.md');
  await client.expectMessages('docs/zh/up.md', [MESSAGE]);
  await client.edit('docs/zh/up.md', `${FILES['docs/zh/up.md']}\n${TRANSLATED_SECTION}\n`);
  await client.expectMessages('docs/zh/up.md', []);
});
