import { describe, expect, it, vi } from 'vitest';
import { ShownList } from '../../src/extension/overview/shown-list';

/** A list whose rows the test changes, and the calls for a refresh of its view. */
function listOf(rows) {
  const listChildren = vi.fn(async (parent) => [...rows[parent ?? 'top']]);
  const refreshView = vi.fn();
  return { list: new ShownList(listChildren, refreshView), listChildren, refreshView };
}

describe('the list that a view shows', () => {
  it('is not refreshed before the view has asked for it', async () => {
    const { list, refreshView } = listOf({ top: ['a'] });
    list.refresh();
    await list.refreshIfChanged();
    expect(refreshView).not.toHaveBeenCalled();
  });

  it('is not refreshed for news that its first answer, still on its way, has already', async () => {
    const { list, refreshView } = listOf({ top: ['a'] });
    const answer = list.childrenOf(undefined);
    await list.refreshIfChanged();
    expect(await answer).toEqual(['a']);
    expect(refreshView).not.toHaveBeenCalled();
  });

  it('is refreshed if an answer that is on its way is out of date', async () => {
    const rows = { top: ['a'] };
    const { list, refreshView } = listOf(rows);
    void list.childrenOf(undefined);
    rows.top.push('b');
    await list.refreshIfChanged();
    expect(refreshView).toHaveBeenCalledOnce();
  });

  it('is refreshed for a change under a row only if that row was unfolded', async () => {
    const rows = { top: ['a', 'b'], a: ['a1'], b: ['b1'] };
    const { list, refreshView } = listOf(rows);
    await list.childrenOf(undefined);
    await list.childrenOf('a');
    rows.b.push('b2');
    await list.refreshIfChanged();
    expect(refreshView).not.toHaveBeenCalled();

    rows.a.push('a2');
    await list.refreshIfChanged();
    expect(refreshView).toHaveBeenCalledOnce();
  });

  it('is refreshed once for a change that it is told of twice', async () => {
    const rows = { top: ['a'] };
    const { list, refreshView } = listOf(rows);
    refreshView.mockImplementation(() => list.childrenOf(undefined));
    await list.childrenOf(undefined);
    rows.top.push('b');
    await Promise.all([list.refreshIfChanged(), list.refreshIfChanged()]);
    expect(refreshView).toHaveBeenCalledOnce();
  });

  it('is refreshed again once the view has asked again', async () => {
    const { list, refreshView } = listOf({ top: ['a'] });
    await list.childrenOf(undefined);
    list.refresh();
    list.refresh();
    expect(refreshView).toHaveBeenCalledOnce();

    await list.childrenOf(undefined);
    list.refresh();
    expect(refreshView).toHaveBeenCalledTimes(2);
  });

  it('is refreshed after an answer that failed', async () => {
    const { list, listChildren, refreshView } = listOf({ top: ['a'] });
    listChildren.mockRejectedValueOnce(new Error('The server has stopped.'));
    await expect(list.childrenOf(undefined)).rejects.toThrow('stopped');
    await list.refreshIfChanged();
    expect(refreshView).toHaveBeenCalledOnce();
  });
});
