import { describe, expect, it } from 'vitest';
import { NotebookCellKind, Range } from 'vscode-languageserver';
import { COPIES_REQUEST, STEP_REQUEST } from '../../src/protocol/messages';
import { MemoryClient } from '../support/memory-client';
import { type Cell, notebookOf } from '../support/notebook';
import { KEYS, NETWORK, P } from '../support/samples';

const CELLS: Cell[] = [KEYS, { code: P }, `## Steps\n\n${P}`];
const FILES = { 'a.ipynb': notebookOf(...CELLS), 'b.md': P };
const AS_EXTENSION = { options: { hasCommands: true } };

/** A cell's URI tells nothing of its notebook or its place there. */
const cellUri = (id: number) => `cell:${id}`;
const markdownCell = (id: number) => ({ kind: NotebookCellKind.Markup, document: cellUri(id) });
const textItem = (id: number, text: string) => ({ uri: cellUri(id), languageId: 'markdown', version: 1, text });

async function startWithNotebookOpen(files: Record<string, string> = FILES) {
  const client = await MemoryClient.start(files, AS_EXTENSION);
  const cells = CELLS.map((cell, id) =>
    typeof cell === 'string' ? markdownCell(id) : { kind: NotebookCellKind.Code, document: cellUri(id) },
  );
  await client.connection.sendNotification('notebookDocument/didOpen', {
    notebookDocument: { uri: client.uri('a.ipynb'), notebookType: 'jupyter-notebook', version: 1, cells },
    cellTextDocuments: CELLS.map((cell, id) => textItem(id, typeof cell === 'string' ? cell : cell.code)),
  });
  await client.open('b.md');
  return client;
}

function changeCells(client: MemoryClient, cells: object) {
  const notebookDocument = { uri: client.uri('a.ipynb'), version: 2 };
  return client.connection.sendNotification('notebookDocument/didChange', { notebookDocument, change: { cells } });
}

const retype = (client: MemoryClient, id: number, text: string) =>
  changeCells(client, { textContent: [{ document: { uri: cellUri(id), version: 2 }, changes: [{ text }] }] });

describe('an open notebook', () => {
  it('has a diagnostic on the words of the Markdown cell, and on no other cell', async () => {
    const client = await startWithNotebookOpen();
    const [{ range }] = await client.expectMessages(cellUri(2), ['Identical to b.md:1']);
    expect(range).toEqual(Range.create(2, 0, 2, P.length));
    expect([...client.diagnostics.keys()].sort()).toEqual([cellUri(2), client.uri('b.md')]);
  });

  it('is led to by a related place', async () => {
    const client = await startWithNotebookOpen();
    const [{ relatedInformation }] = await client.expectMessages('b.md', ['Identical to a.ipynb cell 3:3']);
    expect(relatedInformation?.[0].location).toEqual({ uri: cellUri(2), range: Range.create(2, 0, 2, P.length) });
  });

  it('is followed as it is typed in', async () => {
    const client = await startWithNotebookOpen();
    await retype(client, 2, P.replace('30', '60'));
    const [{ range }] = await client.expectMessages(cellUri(2), ['1 other copy still has the old text']);
    expect(range).toEqual(Range.create(0, 0, 0, P.length));
    expect(await client.hover('b.md')).toContain('[a.ipynb cell 3:1](command:duplens.openPlace?');
  });

  it('is followed when a cell is moved', async () => {
    const client = await startWithNotebookOpen();
    const cells = [markdownCell(2), markdownCell(0), { kind: NotebookCellKind.Code, document: cellUri(1) }];
    await client.expectMessages('b.md', ['Identical to a.ipynb cell 3:3']);
    await changeCells(client, { structure: { array: { start: 0, deleteCount: 3, cells } } });
    await client.expectMessages('b.md', ['Identical to a.ipynb cell 1:3']);
    await client.expectMessages(cellUri(2), ['Identical to b.md:1']);
  });

  it('is followed when a cell is inserted', async () => {
    const client = await startWithNotebookOpen();
    const array = { start: 0, deleteCount: 0, cells: [markdownCell(9)] };
    await changeCells(client, { structure: { array, didOpen: [textItem(9, KEYS)] } });
    await client.expectMessages(cellUri(9), ['Identical to a.ipynb cell 2:1']);
    await client.expectMessages('b.md', ['Identical to a.ipynb cell 4:3']);
  });

  it('loses the diagnostics of a cell that is deleted', async () => {
    const client = await startWithNotebookOpen();
    await client.expectMessages(cellUri(2), ['Identical to b.md:1']);
    await changeCells(client, { structure: { array: { start: 2, deleteCount: 1 }, didClose: [{ uri: cellUri(2) }] } });
    await client.expectMessages(cellUri(2), []);
    await client.expectMessages('b.md', []);
  });

  it('keeps its unsaved text when its file changes, or is opened as JSON', async () => {
    const client = await startWithNotebookOpen();
    await retype(client, 2, `\n\n\n${P}`);
    await client.open('a.ipynb');
    client.write('c.md', KEYS);
    await client.changedOnDisk('a.ipynb', 'c.md');
    await client.expectMessages(cellUri(0), ['Identical to c.md:1']);
    await client.expectMessages('b.md', ['Identical to a.ipynb cell 3:4']);
  });

  it('is read from its file again when it is closed unsaved', async () => {
    const client = await startWithNotebookOpen();
    await retype(client, 2, NETWORK);
    await client.expectMessages('b.md', []);
    const notebookDocument = { uri: client.uri('a.ipynb') };
    await client.connection.sendNotification('notebookDocument/didClose', { notebookDocument, cellTextDocuments: [] });
    await client.expectMessages('b.md', ['Identical to a.ipynb cell 3:3']);
  });

  it('has nothing at the same line of another cell', async () => {
    const client = await startWithNotebookOpen();
    const copiesAt = (id: number) => client.connection.sendRequest(COPIES_REQUEST, client.cursor(cellUri(id), 2));
    expect(await copiesAt(2)).toHaveLength(2);
    expect(await copiesAt(0)).toEqual([]);
  });

  it('is stepped through in the order of its cells', async () => {
    const client = await startWithNotebookOpen();
    const next = await client.connection.sendRequest(STEP_REQUEST, {
      ...client.cursor(cellUri(0), 5),
      backwards: false,
    });
    expect(next?.uri).toBe(cellUri(2));
  });

  it('is offered no edit, while its text is offered to a page', async () => {
    const client = await startWithNotebookOpen();
    await retype(client, 2, P.replace('30', '60'));
    const actions = await client.actions(cellUri(2));
    const commands = actions.flatMap(({ title, command }) =>
      /fix|ignoreParagraph/.test(command!.command) ? title : [],
    );
    expect(commands).toEqual([expect.stringContaining('b.md')]);
    await client.fix(cellUri(2), commands[0]);
    expect(client.edits).toHaveLength(1);
    expect(client.editedText('b.md')).toBe(P.replace('30', '60'));
  });
});

describe('a closed notebook', () => {
  async function relatedPlace(setup: object) {
    const client = await MemoryClient.start(FILES, setup);
    await client.open('b.md');
    const [{ relatedInformation }] = await client.expectMessages('b.md', ['Identical to a.ipynb cell 3:3']);
    return { client, location: relatedInformation![0].location };
  }

  it('has a stand-in for its cell, which the extension can ask about', async () => {
    const { client, location } = await relatedPlace(AS_EXTENSION);
    expect(location.uri).toMatch(/^duplens-cell:.*a\.ipynb%20%233$/);
    expect(await client.connection.sendRequest(COPIES_REQUEST, location)).toHaveLength(2);
  });

  it('is led to at the top of its file in another editor', async () => {
    const { client, location } = await relatedPlace({});
    expect(location).toEqual({ uri: client.uri('a.ipynb'), range: Range.create(0, 0, 0, 0) });
  });

  it('is read from its file while that is open as JSON, which gets no diagnostics', async () => {
    const { client } = await relatedPlace(AS_EXTENSION);
    await client.open('a.ipynb');
    await client.expectMessages('a.ipynb', []);
    await client.expectMessages('b.md', ['Identical to a.ipynb cell 3:3']);
  });
});
