import { expect, it } from 'vitest';
import { createWorkspace } from '../../src/workspace/open-workspace';
import { docxOf, paragraphXml } from '../support/binary-files';
import { Project } from './project';

const wordFileOf = (text: string) => docxOf(paragraphXml(text));

async function openWithoutExtracting() {
  const project = new Project({ 'a.md': 'Text.', 'b.docx': wordFileOf('First.') });
  const workspace = await createWorkspace([], { cwd: project.fileOf('.'), fileSystem: project.fileSystem });
  await workspace.sync({ defersExtraction: true });
  return { project, workspace };
}

it('reads the text files first, and the others when it is asked to', async () => {
  const { workspace } = await openWithoutExtracting();
  expect(workspace.index.paths()).toEqual(['a.md']);
  await workspace.finishExtraction();
  expect(workspace.index.paths()).toEqual(['a.md', 'b.docx']);
});

it('leaves out a file that was deleted while it was being extracted', async () => {
  const { project, workspace } = await openWithoutExtracting();
  const extracting = workspace.finishExtraction();
  project.delete('b.docx');
  await Promise.all([workspace.sync(), extracting]);
  expect(workspace.index.paths()).toEqual(['a.md']);
});

it('ends with the later text of a file that was saved while it was being extracted', async () => {
  const { project, workspace } = await openWithoutExtracting();
  const extracting = workspace.finishExtraction();
  project.write({ 'b.docx': wordFileOf('Second.') });
  await Promise.all([workspace.reread([project.fileOf('b.docx')]), extracting]);
  expect(workspace.index.document('b.docx')?.text).toBe('Second.\n\n');
});
