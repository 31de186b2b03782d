import {
  l10n,
  type QuickPickItem,
  type QuickPickItemButtonEvent,
  type Selection,
  type TextDocument,
  ThemeIcon,
  type ViewColumn,
  window,
} from 'vscode';
import {
  type FoundPlace,
  type FoundText,
  SEARCH_REQUEST,
  type SearchAnswer,
  type SearchParams,
} from '../protocol/search';
import type { LanguageServer } from './language-server';
import { nameOfLine, reveal, toPlainRange } from './locations';
import { withoutIcons } from './prompts';

const TYPING_PAUSE_MS = 120;
/** How often the results are renewed while the sentence model is still reading. */
const RENEWAL_MS = 1500;

interface Item extends QuickPickItem {
  found?: FoundPlace;
  /** The other places of its text, until they are listed. */
  copies?: FoundPlace[];
}

interface Listing {
  title: string;
  items: Item[];
  /** Whether the same search may soon find more. */
  isProvisional: boolean;
}

/** Where the user was when the search began. */
interface Origin {
  document: TextDocument;
  selection: Selection;
  viewColumn: ViewColumn | undefined;
}

function lineOf({ path, cell, location }: FoundPlace): string {
  return nameOfLine(path, cell, location.range.start.line);
}

function itemOf(found: FoundText): Item {
  const { text, body, score, terms, copies } = found;
  const hasCopies = copies.length > 0;
  const details = [
    `${Math.round(score * 100)}%`,
    hasCopies ? l10n.t('{0}, and {1} more', lineOf(found), copies.length) : lineOf(found),
    terms.join(', '),
  ];
  return {
    label: withoutIcons(body ? `${text} — ${body}` : text),
    detail: withoutIcons(details.filter((detail) => detail !== '').join('  ·  ')),
    buttons: hasCopies ? [{ iconPath: new ThemeIcon('unfold'), tooltip: l10n.t('List the Other Places') }] : [],
    alwaysShow: true,
    found,
    copies,
  };
}

function copyItemOf(found: FoundPlace): Item {
  return { label: `$(indent) ${withoutIcons(lineOf(found))}`, alwaysShow: true, found };
}

/** It says what was compared. */
function titleOf({ basis, failure }: SearchAnswer): string {
  if (failure) return l10n.t('Find Similar Text, by words alone: {0}', withoutIcons(failure));
  if (basis === 'terms') return l10n.t('Find Similar Text, by words alone');
  if (basis === 'someMeaning') return l10n.t('Find Similar Text: not every text has been read for its meaning');
  return l10n.t('Find Similar Text, by words and meaning');
}

/** The results of a search, or one item that says why there are none. */
async function listingFor(server: LanguageServer, params: SearchParams): Promise<Listing> {
  const empty = { title: l10n.t('Find Similar Text'), items: [], isProvisional: false };
  if (!params.text.trim()) return empty;
  try {
    const answer = await server.request(SEARCH_REQUEST, params);
    const nothing = { label: l10n.t('Nothing is similar.'), alwaysShow: true };
    const items = answer.found.length > 0 ? answer.found.map(itemOf) : [nothing];
    return { title: titleOf(answer), items, isProvisional: answer.isReading };
  } catch (error) {
    return { ...empty, items: [{ label: `$(error) ${withoutIcons((error as Error).message)}`, alwaysShow: true }] };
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
  /** What had been typed when the listed results were asked for. */
  #listedValue: string | undefined;
  /** Set once the user has moved in the list, which must then stay as it is. */
  #isBrowsed = false;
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
    pick.onDidAccept(() => void this.#accept());
    pick.onDidTriggerItemButton(this.#listCopies.bind(this));
    pick.onDidHide(this.#close.bind(this));
    pick.show();
    void this.#search();
  }

  #searchAfterPause(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#search(), TYPING_PAUSE_MS);
  }

  /** Returns whether its results were listed, and not overtaken. */
  async #search({ isRenewal } = { isRenewal: false }): Promise<boolean> {
    const pick = this.#pick;
    const { value } = pick;
    clearTimeout(this.#timer);
    this.#revision++;
    const revision = this.#revision;
    pick.busy = !isRenewal;
    const { title, items, isProvisional } = await listingFor(this.#server, this.#query());
    const isOvertaken = revision !== this.#revision || value !== pick.value;
    if (isOvertaken || (isRenewal && this.#isBrowsed)) return false;
    pick.title = title;
    pick.items = items;
    pick.busy = false;
    this.#listedValue = value;
    this.#isBrowsed = false;
    if (isProvisional) this.#timer = setTimeout(() => void this.#search({ isRenewal: true }), RENEWAL_MS);
    return true;
  }

  #listCopies({ item }: QuickPickItemButtonEvent<Item>): void {
    const pick = this.#pick;
    const copies = (item.copies ?? []).map(copyItemOf);
    this.#isBrowsed = true;
    pick.keepScrollPosition = true;
    pick.items = pick.items.flatMap((each) => (each === item ? [{ ...item, buttons: [] }, ...copies] : each));
    pick.activeItems = copies.slice(0, 1);
    pick.keepScrollPosition = false;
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
    if (this.#pick.items.indexOf(active[0]) > 0) this.#isBrowsed = true;
    void reveal(found.location, { preview: true, preserveFocus: true });
  }

  /** The item that Enter chooses. If the list is of what was typed before, that is the first of a new search. */
  async #chosenItem(): Promise<Item | undefined> {
    if (this.#listedValue === this.#pick.value) return this.#pick.activeItems.at(0);
    const isListed = await this.#search();
    return isListed ? this.#pick.items.at(0) : undefined;
  }

  async #accept(): Promise<void> {
    const found = (await this.#chosenItem())?.found;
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
