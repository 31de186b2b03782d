import * as l10n from '@vscode/l10n';
import { type CodeAction, CodeActionKind } from 'vscode-languageserver';
import type { Paragraph } from '../../engine/index/document';
import { conflictOf, type Finding, leadingMatch } from '../../engine/findings/finding';
import { isMarkdown } from '../../engine/inline/syntaxes';
import {
  ACCEPT_COMMAND,
  COMPARE_PLACES_COMMAND,
  DIFF_PLACES_COMMAND,
  PEEK_COPIES_COMMAND,
} from '../../protocol/commands';
import type { OutOfSyncCopy } from '../../engine/sync/out-of-sync';
import type { Context } from '../context';
import { labelOf } from '../../reports/messages';
import type { Workspace } from '../../workspace/workspace';
import { isUntitled } from '../locations';
import { type Underlined, underlinedAt } from '../look-up';
import type { Root } from '../roots/root';
import { type Fix, FIX_COMMAND, pin } from './fixes';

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

  fix(title: string, kind: Fix['kind'], source: Paragraph, targets: readonly Paragraph[]): void {
    if (targets.some(isReadOnly) || targets.length === 0 || targets.length > MOST_UPDATED) return;
    const fix: Fix = {
      kind,
      uri: this.uri,
      source: pin(source, this.root),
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
    this.fix(title, 'update', this.paragraph, others);
  }

  updateFrom(other: Paragraph): void {
    this.fix(l10n.t('Take the wording of {0}', labelOf(other, this.paragraph)), 'update', other, [this.paragraph]);
  }

  accept(title: string, keepInSync?: boolean): void {
    if (!this.root.folder) return;
    this.list.push(action(title, ACCEPT_COMMAND, this.root.checkableLocationOf(this.paragraph), keepInSync));
  }

  /** These open views that only the extension has. */
  views(other: Paragraph): void {
    const label = labelOf(other, this.paragraph);
    const pair = [this.root.locationOf(this.paragraph), this.root.locationOf(other)];
    this.list.push(
      action(l10n.t('Compare with {0} in the panel', label), COMPARE_PLACES_COMMAND, ...pair),
      action(l10n.t('Compare with {0} in the diff editor', label), DIFF_PLACES_COMMAND, ...pair),
      action(l10n.t('Peek all copies'), PEEK_COPIES_COMMAND),
    );
  }
}

function addForFinding(actions: Actions, finding: Finding, workspace: Workspace): void {
  const { paragraph } = finding;
  const all = workspace.view.findingOf(paragraph, MOST_UPDATED + 1)?.matches ?? [];
  actions.updateOthers(all.filter(({ kind }) => kind === 'edited').map((match) => match.paragraph));
  const differing = [conflictOf(finding), ...finding.matches].find(
    (match) => match?.kind === 'edited' || match?.kind === 'reworded',
  );
  if (differing) actions.updateFrom(differing.paragraph);
  const original = finding.matches.find(({ place }) => !isUntitled(place.document.path));
  if (original && isMarkdown(paragraph.document.format) && finding.place === paragraph) {
    const title = l10n.t('Replace with a link to {0}', labelOf(original.place, paragraph));
    actions.fix(title, 'link', original.paragraph, [paragraph]);
  }
  actions.accept(l10n.t('Accept these copies'));
  actions.accept(l10n.t('Accept these copies, and keep them in sync'), true);
}

function addForOutOfSync(actions: Actions, copy: OutOfSyncCopy): void {
  const { isEdited } = copy;
  const others = copy.others as Paragraph[];
  if (isEdited) actions.updateOthers(others);
  if (others.length > 0) actions.updateFrom(others[0]);
  // An edit that puts the accepted text back looks like no edit.
  if (!isEdited) actions.updateOthers(others);
  actions.accept(l10n.t('Accept the copies as they are now'));
}

function actionsFor({ options }: Context, uri: string, underlined: Underlined): CodeAction[] {
  const { root, workspace, finding, outOfSyncCopy } = underlined;
  if (outOfSyncCopy) {
    const actions = new Actions(outOfSyncCopy.place as Paragraph, root, uri);
    addForOutOfSync(actions, outOfSyncCopy);
    if (options.hasCommands && outOfSyncCopy.others.length > 0) actions.views(outOfSyncCopy.others[0] as Paragraph);
    return actions.list;
  }
  if (!finding) return [];
  const actions = new Actions(finding.paragraph, root, uri);
  addForFinding(actions, finding, workspace);
  if (options.hasCommands) actions.views(leadingMatch(finding).paragraph);
  return actions.list;
}

export function addCodeActions(context: Context): void {
  context.connection.onCodeAction(({ textDocument: { uri }, range: { start } }) => {
    const underlined = underlinedAt(context, { uri, range: { start, end: start } });
    return underlined ? actionsFor(context, uri, underlined) : [];
  });
}
