import * as l10n from '@vscode/l10n';
import { type CodeAction, CodeActionKind } from 'vscode-languageserver';
import type { Paragraph } from '../../engine/index/document';
import { conflictOf, leadingMatch } from '../../engine/findings/finding';
import { isMarkdown } from '../../engine/edits/links';
import { ACCEPT_COMMAND } from '../../protocol/messages';
import type { OutOfSyncCopy } from '../../engine/sync/out-of-sync';
import type { Context } from '../context';
import { labelOf } from '../../reports/messages';
import { outOfSyncAt, type FindingInRoot, findingsAt } from '../findings-at';
import type { Root } from '../root';
import { FIX_COMMAND } from './commands';
import { type Fix, pin } from './fixes';

/** More copies than this are a template, and are not rewritten in one go. */
const MOST_UPDATED = 200;

function action(title: string, command: string, ...args: unknown[]): CodeAction {
  return { title, kind: CodeActionKind.QuickFix, command: { title, command, arguments: args } };
}

function isReadOnly({ document }: Paragraph): boolean {
  return document.format.isExtracted === true;
}

/** The actions for one paragraph. */
class Actions {
  readonly list: CodeAction[] = [];

  constructor(
    readonly paragraph: Paragraph,
    readonly root: Root,
    readonly uri: string,
  ) {}

  fix(title: string, kind: Fix['kind'], model: Paragraph, targets: readonly Paragraph[]): void {
    if (targets.some(isReadOnly) || targets.length === 0 || targets.length > MOST_UPDATED) return;
    const fix: Fix = {
      kind,
      uri: this.uri,
      model: pin(model, this.root),
      targets: targets.map((target) => pin(target, this.root)),
    };
    this.list.push(action(title, FIX_COMMAND, fix));
  }

  updateOthers(copies: readonly Paragraph[]): void {
    const others = copies.filter((copy) => !isReadOnly(copy));
    const title =
      others.length === 1
        ? l10n.t('Update {0} to match this one', labelOf(others[0], this.paragraph))
        : l10n.t('Update the {0} other copies to match this one', others.length);
    this.fix(title, 'wording', this.paragraph, others);
  }

  takeWording(other: Paragraph): void {
    this.fix(l10n.t('Take the wording of {0}', labelOf(other, this.paragraph)), 'wording', other, [this.paragraph]);
  }

  accept(title: string, keepInSync?: boolean): void {
    if (this.root.folder)
      this.list.push(
        action(
          title,
          ACCEPT_COMMAND,
          { ...this.root.locationOf(this.paragraph), distinctText: this.paragraph.distinctText.key },
          keepInSync,
        ),
      );
  }

  /** These open views that only the extension has. */
  views(other: Paragraph): void {
    const label = labelOf(other, this.paragraph);
    const pair = [this.root.locationOf(this.paragraph), this.root.locationOf(other)];
    this.list.push(
      action(l10n.t('Compare with {0} in the panel', label), 'duplens.comparePlaces', ...pair),
      action(l10n.t('Compare with {0} in the diff editor', label), 'duplens.diffPlaces', ...pair),
      action(l10n.t('Peek all copies'), 'duplens.peekCopies'),
    );
  }
}

function addForFinding(actions: Actions, { finding, workspace }: FindingInRoot): void {
  const { paragraph } = finding;
  const all = workspace.view.findingOf(paragraph, MOST_UPDATED + 1)?.matches ?? [];
  actions.updateOthers(all.filter(({ kind }) => kind === 'edited').map((match) => match.paragraph));
  const differing = [conflictOf(finding), ...finding.matches].find(
    (match) => match?.kind === 'edited' || match?.kind === 'reworded',
  );
  if (differing) actions.takeWording(differing.paragraph);
  const original = finding.matches.find(({ place }) => !place.document.path.startsWith('untitled:'));
  if (original && isMarkdown(paragraph.document) && finding.place === paragraph) {
    actions.fix(l10n.t('Replace with a link to {0}', labelOf(original.place, paragraph)), 'link', original.paragraph, [
      paragraph,
    ]);
  }
  actions.accept(l10n.t('Accept these copies'));
  actions.accept(l10n.t('Accept these copies, and keep them in sync'), true);
}

function addForDrift(actions: Actions, { isEdited, others }: OutOfSyncCopy): void {
  if (isEdited) actions.updateOthers(others);
  if (others.length > 0) actions.takeWording(others[0]);
  // An edit that puts the accepted text back looks like no edit.
  if (!isEdited) actions.updateOthers(others);
  actions.accept(l10n.t('Accept the copies as they are now'));
}

export function addCodeActions(context: Context): void {
  context.connection.onCodeAction(({ textDocument: { uri }, range: { start } }): CodeAction[] => {
    const range = { start, end: start };
    const drifted = outOfSyncAt(context, uri, range).at(0);
    const found = findingsAt(context, uri, range).at(0);
    const paragraph = drifted?.outOfSyncCopy.paragraph ?? found?.finding.paragraph;
    const root = drifted?.root ?? found?.root;
    if (!paragraph || !root) return [];
    const actions = new Actions(paragraph, root, uri);
    if (drifted) addForDrift(actions, drifted.outOfSyncCopy);
    else if (found) addForFinding(actions, found);
    const other = drifted ? drifted.outOfSyncCopy.others.at(0) : found && leadingMatch(found.finding).paragraph;
    if (other && context.options.hasCommands) actions.views(other);
    return actions.list;
  });
}
