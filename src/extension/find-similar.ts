import { l10n, type QuickPickItem, window } from 'vscode';
import { type FoundText, SEARCH_REQUEST, type SearchParams } from '../protocol/messages';
import type { LanguageServer } from './language-server';
import { reveal, toPlainRange } from './locations';

const TYPING_PAUSE_MS = 120;

interface Item extends QuickPickItem {
  found?: FoundText;
}

/** A quick pick draws `$(name)` as an icon. */
export function plain(text: string): string {
  return text.replaceAll('$(', '\\$(');
}

function itemOf(found: FoundText): Item {
  const { text, body, path, location, score, terms, otherCopies } = found;
  const place = `${path}:${location.range.start.line + 1}`;
  const parts = [
    `${Math.round(score * 100)}%`,
    otherCopies > 0 ? l10n.t('{0}, and {1} more', place, otherCopies) : place,
    terms.join(', '),
  ];
  return {
    label: plain(body ? `${text} — ${body}` : text),
    detail: plain(parts.join('  ·  ')),
    alwaysShow: true,
    found,
  };
}

/** Ranks the workspace against the selection, and then against whatever is typed. Moving through the list previews. */
export function findSimilarText(server: LanguageServer): void {
  const editor = window.activeTextEditor;
  const origin = editor && { document: editor.document, selection: editor.selection, viewColumn: editor.viewColumn };
  const uri = origin?.document.uri.toString();
  const selected = origin?.document.getText(origin.selection).trim();
  const pick = window.createQuickPick<Item>();
  let latest = 0;
  let timer: NodeJS.Timeout | undefined;
  let isAccepted = false;
  let hasPreviewed = false;

  const search = async (): Promise<void> => {
    const request = ++latest;
    const params: SearchParams =
      pick.value.trim() || !origin
        ? { text: pick.value, uri }
        : { text: selected ?? '', uri, selection: toPlainRange(origin.selection) };
    pick.busy = true;
    let items: Item[];
    try {
      items = params.text.trim() ? (await server.request<FoundText[]>(SEARCH_REQUEST, params)).map(itemOf) : [];
      if (items.length === 0 && params.text.trim())
        items = [{ label: l10n.t('Nothing is similar.'), alwaysShow: true }];
    } catch (error) {
      items = [{ label: `$(error) ${plain((error as Error).message)}`, alwaysShow: true }];
    }
    if (request !== latest) return;
    pick.items = items;
    pick.busy = false;
  };

  pick.title = l10n.t('Find Similar Text');
  pick.placeholder = selected
    ? l10n.t('Like the selection. Type to search for something else.')
    : l10n.t('Type a question or a sentence.');
  // The ranking is the server's, so the list must not sort itself by the letters typed. The API's types lack this switch.
  Object.assign(pick, { sortByLabel: false, matchOnLabel: false });
  pick.onDidChangeValue(() => {
    clearTimeout(timer);
    timer = setTimeout(() => void search(), TYPING_PAUSE_MS);
  });
  pick.onDidChangeActive((active) => {
    const found = active.at(0)?.found;
    hasPreviewed ||= found !== undefined;
    if (found) void reveal(found.location, { preview: true, preserveFocus: true });
  });
  pick.onDidAccept(() => {
    const found = pick.activeItems.at(0)?.found;
    if (!found) return;
    isAccepted = true;
    pick.hide();
    void reveal(found.location, { preview: false });
  });
  pick.onDidHide(() => {
    clearTimeout(timer);
    latest++;
    pick.dispose();
    if (hasPreviewed && !isAccepted && origin) void window.showTextDocument(origin.document, origin);
  });
  pick.show();
  void search();
}
