import { l10n, type QuickPickItem, type Selection, type TextDocument, type ViewColumn, window } from 'vscode';
import { type FoundText, SEARCH_REQUEST, type SearchParams } from '../protocol/messages';
import type { LanguageServer } from './language-server';
import { reveal, toPlainRange } from './locations';
import { withoutIcons } from './prompts';

const TYPING_PAUSE_MS = 120;

interface Item extends QuickPickItem {
  found?: FoundText;
}

/** Where the user was when the search began. */
interface Origin {
  document: TextDocument;
  selection: Selection;
  viewColumn: ViewColumn | undefined;
}

function itemOf(found: FoundText): Item {
  const { text, body, path, location, score, terms, otherCopies } = found;
  const place = `${path}:${location.range.start.line + 1}`;
  const details = [
    `${Math.round(score * 100)}%`,
    otherCopies > 0 ? l10n.t('{0}, and {1} more', place, otherCopies) : place,
    terms.join(', '),
  ];
  return {
    label: withoutIcons(body ? `${text} — ${body}` : text),
    detail: withoutIcons(details.join('  ·  ')),
    alwaysShow: true,
    found,
  };
}

/** The results of a search, or one item that says why there are none. */
async function itemsFor(server: LanguageServer, params: SearchParams): Promise<Item[]> {
  if (!params.text.trim()) return [];
  try {
    const found = await server.request(SEARCH_REQUEST, params);
    return found.length > 0 ? found.map(itemOf) : [{ label: l10n.t('Nothing is similar.'), alwaysShow: true }];
  } catch (error) {
    return [{ label: `$(error) ${withoutIcons((error as Error).message)}`, alwaysShow: true }];
  }
}

/** One showing of the list of similar texts. */
class SimilarTextPicker {
  readonly #pick = window.createQuickPick<Item>();
  readonly #server: LanguageServer;
  readonly #origin: Origin | undefined;
  readonly #selectedText: string;
  /** Counts the searches, so that the answer to an earlier one is dropped. */
  #revision = 0;
  #timer: NodeJS.Timeout | undefined;
  #isAccepted = false;
  #hasPreviewed = false;

  constructor(server: LanguageServer, origin: Origin | undefined) {
    this.#server = server;
    this.#origin = origin;
    this.#selectedText = origin?.document.getText(origin.selection).trim() ?? '';
  }

  show(): void {
    const pick = this.#pick;
    pick.title = l10n.t('Find Similar Text');
    pick.placeholder = this.#selectedText
      ? l10n.t('Like the selection. Type to search for something else.')
      : l10n.t('Type a question or a sentence.');
    // The ranking is the server's, so the list must not sort itself by what is typed. The API's types lack these two.
    Object.assign(pick, { sortByLabel: false, matchOnLabel: false });
    pick.onDidChangeValue(this.#searchAfterPause.bind(this));
    pick.onDidChangeActive(this.#preview.bind(this));
    pick.onDidAccept(this.#accept.bind(this));
    pick.onDidHide(this.#close.bind(this));
    pick.show();
    void this.#search();
  }

  #searchAfterPause(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#search(), TYPING_PAUSE_MS);
  }

  async #search(): Promise<void> {
    this.#revision++;
    const revision = this.#revision;
    this.#pick.busy = true;
    const items = await itemsFor(this.#server, this.#query());
    if (revision !== this.#revision) return;
    this.#pick.items = items;
    this.#pick.busy = false;
  }

  #query(): SearchParams {
    const typed = this.#pick.value;
    const uri = this.#origin?.document.uri.toString();
    if (typed.trim() || !this.#origin) return { text: typed, uri };
    return { text: this.#selectedText, uri, selection: toPlainRange(this.#origin.selection) };
  }

  #preview(active: readonly Item[]): void {
    const found = active.at(0)?.found;
    if (!found) return;
    this.#hasPreviewed = true;
    void reveal(found.location, { preview: true, preserveFocus: true });
  }

  #accept(): void {
    const found = this.#pick.activeItems.at(0)?.found;
    if (!found) return;
    this.#isAccepted = true;
    this.#pick.hide();
    void reveal(found.location, { preview: false });
  }

  #close(): void {
    clearTimeout(this.#timer);
    this.#revision++;
    this.#pick.dispose();
    const origin = this.#origin;
    if (origin && this.#hasPreviewed && !this.#isAccepted) void window.showTextDocument(origin.document, origin);
  }
}

/** Ranks the workspace against the selection, and then against whatever is typed. Moving through the list previews. */
export function findSimilarText(server: LanguageServer): void {
  const editor = window.activeTextEditor;
  const origin = editor && { document: editor.document, selection: editor.selection, viewColumn: editor.viewColumn };
  new SimilarTextPicker(server, origin).show();
}
