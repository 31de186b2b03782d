import { quotesOnly } from '../../engine/conflicts/conflicts';
import { type Side, sideOfText } from '../../engine/conflicts/side';
import type { Match } from '../../engine/findings/finding';
import { proseOfAll } from '../../engine/formats/format';
import type { Place } from '../../engine/index/document';
import { isInOtherWords } from '../../engine/matching/verifier';
import type { CompareInput } from '../../engine/scoring/compare-texts';
import { type Reason, REASONS, type Sides } from '../../engine/scoring/comparison';
import { lengthOf } from '../../engine/text/span';
import { hasSentenceModel, USUAL_DOWNLOAD_MEGABYTES } from '../../models/sentence/model-files';
import { COMPARE_REQUEST, type ComparedText, type CompareParams, MODELS_CHANGED_REQUEST } from '../../protocol/compare';
import type { PanelComparison } from '../../protocol/panel';
import type { Workspace } from '../../workspace/workspace';
import type { Context } from '../context';
import type { Root } from '../roots/root';

/** A selection may take in a list marker or leave out a full stop, and still be the text that a diagnostic is on. */
const LEAST_OVERLAP = 0.8;

/** Where a selection stands in its file, so that the panel judges a conflict as the diagnostics do. */
function sideOf(text: string, file: string | undefined, workspace: Workspace): Side {
  if (file === undefined) return sideOfText(text);
  const document = workspace.index.document(workspace.pathOf(file));
  const start = document?.text.indexOf(text) ?? -1;
  if (!document || start < 0) return sideOfText(text, workspace.formatOf(file));
  return { document, start, end: start + text.length };
}

function isAt(side: Side, place: Place): boolean {
  const overlap = Math.min(side.end, place.end) - Math.max(side.start, place.start);
  return side.document === place.document && overlap >= LEAST_OVERLAP * Math.max(lengthOf(side), lengthOf(place));
}

/** The rewording or translation that a diagnostic on A reports at B. */
function reportedMatch({ a, b }: Sides<Side>, workspace: Workspace): Match | undefined {
  const isSelected = (side: Side, { paragraph, place }: Pick<Match, 'paragraph' | 'place'>): boolean =>
    isAt(side, paragraph) || isAt(side, place);
  if (!workspace.index.document(a.document.path)) return undefined;
  const finding = workspace.findings(a.document.path).find((each) => isSelected(a, each));
  return finding?.matches.find((match) => isInOtherWords(match.kind) && isSelected(b, match));
}

/** The panel uses a sentence model that is there already. It never starts a download. */
function reasonAgainstModel(root: Root, stage: CompareParams['stage']): Reason | undefined {
  if (root.configLackingModel) return REASONS.modelMissing;
  if (!root.workspace?.config.meaning) return REASONS.noModel;
  return stage === 'meaning' ? undefined : REASONS.pending;
}

function downloadMegabytesFor({ config }: Workspace): number | undefined {
  return config.model === '' && !hasSentenceModel(config) ? USUAL_DOWNLOAD_MEGABYTES : undefined;
}

async function compare({ roots, documents }: Context, { a, b, stage }: CompareParams): Promise<PanelComparison> {
  const { root, workspace, model } = await roots.ready(a.uri ?? b.uri);
  const { compareTexts, conflictsOf } = await import('../../engine/scoring/compare-texts');
  documents.flush();
  const withoutMarkup = ({ text, uri }: ComparedText): string => {
    const format = uri === undefined ? undefined : workspace.formatOf(roots.fileOf(uri));
    return format ? proseOfAll(text, format) : text;
  };
  const located = ({ text, uri }: ComparedText): Side => sideOf(text, uri && roots.fileOf(uri), workspace);
  const sides = { a: located(a), b: located(b) };
  const match = reportedMatch(sides, workspace);
  const pair: CompareInput = {
    a: withoutMarkup(a),
    b: withoutMarkup(b),
    sameFile: a.uri !== undefined && a.uri === b.uri,
    reported: match && { kind: match.kind, similarity: match.similarity },
    withoutModel: reasonAgainstModel(root, stage),
  };
  // The first stage needs no model, so it does not wait for the model process.
  const [comparison] =
    stage === 'characters'
      ? [compareTexts(pair, { settings: workspace.config })]
      : await model.ask('compare', { pairs: [pair], waitsForTopics: stage !== 'words' });
  const restated = match ? match.conflicts?.map(quotesOnly) : comparison.conflicts;
  const conflicts = isInOtherWords(comparison.verdict) ? restated : conflictsOf(sides, comparison);
  return { ...comparison, conflicts, downloadMegabytes: downloadMegabytesFor(workspace) };
}

function addModelWatch({ connection, roots, onDidChange }: Context): void {
  let waiting: { hasChanged: () => boolean; answer: (hasChanged: boolean) => void } | undefined;
  onDidChange(() => {
    if (!waiting?.hasChanged()) return;
    waiting.answer(true);
    waiting = undefined;
  });
  connection.onRequest(MODELS_CHANGED_REQUEST, async ({ uri }) => {
    const { root, model } = await roots.ready(uri);
    // A root gets a new model when its config changes, and when a download ends.
    const hasChanged = (): boolean => root.model !== model;
    waiting?.answer(false);
    return new Promise<boolean>((answer) => {
      waiting = { hasChanged, answer };
    });
  });
}

/** Answers for the comparison panel. */
export function addCompare(context: Context): void {
  context.connection.onRequest(COMPARE_REQUEST, (params) => compare(context, params));
  addModelWatch(context);
}
