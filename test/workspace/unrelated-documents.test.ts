import { expect, it } from 'vitest';
import { P, Z } from '../support/samples';
import { Project } from './project';

const FILES = { 'a.md': P, 'b.md': P, 'other.md': `${Z}\n\n## max_age\n\nDefault: 30\n` };

it('works nothing out from an unrelated page, for the findings of one that states no default', async () => {
  const workspace = await new Project(FILES).scan();
  expect(workspace.findings('a.md')).toHaveLength(1);
  expect(workspace.index.document('other.md')?.derived.size).toBe(0);
});

it('follows a default as it is edited on another page', async () => {
  const project = new Project({ ...FILES, 'mention.md': '`max_age` defaults to 60.' });
  const workspace = await project.scan();
  expect(workspace.findings('other.md')).toHaveLength(1);
  const draft = { text: '`max_age` defaults to 30.', format: undefined, standalone: false };
  workspace.setDraft(project.fileOf('mention.md'), draft);
  expect(workspace.findings('other.md')).toEqual([]);
});
