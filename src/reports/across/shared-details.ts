/** What several parties have in common besides their prose: contacts, and the names in their files' properties. */
import type { Properties } from '../../documents/extraction/content';
import type { Document, Place } from '../../engine/index/document';
import { groupBy } from '../../engine/math/arrays';
import { mapInSteps, type Steps } from '../../engine/math/steps';
import type { Party } from '../../workspace/parties';
import type { Workspace } from '../../workspace/workspace';
import { type Contact, contactsIn } from './contacts';

/** A `name` is that of a file's author or last editor. One party's author may be another's editor. */
export type DetailKind = Contact['kind'] | 'name';

/** Where one file has a detail: at a place in its text, or in one of its properties. */
export interface Sighting {
  party: Party;
  document: Document;
  place?: Place;
  property?: keyof Properties;
}

export interface SharedDetail {
  kind: DetailKind;
  value: string;
  /** Why it means little, if it does: software fills the name in, or the boilerplate's own file has it too. */
  weakness: 'stockName' | 'inBoilerplate' | undefined;
  /** In the order of the parties. A file's text gives only its first. */
  sightings: Sighting[];
}

type Detail = Pick<SharedDetail, 'kind' | 'value'> & { sighting: Sighting };

const PROPERTIES = ['author', 'lastEditor'] as const;
/** The names that systems, makers of computers and programs give an account or a file. */
const STOCK_NAMES = new Set(
  `administrator, admin, user, owner, author, unknown, anonymous, guest, pc, windows, windows user, microsoft,
  microsoft office user, microsoft account, office, wps, wps office, kingsoft, apache poi, python-docx, un-named,
  lenovo, thinkpad, dell, hp, asus, acer, huawei, honor, apple, mac, china,
  管理员, 用户, 作者, 未知, 匿名, 未定义, 微软用户, 微软中国, 联想, windows 用户, microsoft office 用户, microsoft 帐户`.split(
    /,\s+/,
  ),
);

function foldedName(name: string): string {
  return name.normalize('NFKC').toLowerCase();
}

function keyOf({ kind, value }: Pick<Detail, 'kind' | 'value'>): string {
  return `${kind} ${foldedName(value)}`;
}

function namesIn(properties: Properties = {}): { kind: 'name'; value: string; property: keyof Properties }[] {
  return PROPERTIES.flatMap((property) => {
    const value = properties[property];
    return value === undefined ? [] : { kind: 'name', value, property };
  });
}

function detailsIn(document: Document, party: Party, workspace: Workspace): Detail[] {
  const properties = workspace.propertiesOf(document.path);
  const inText = contactsIn(document.text).map(({ kind, value, start, end }) => ({
    kind,
    value,
    sighting: { party, document, place: { document, start, end } },
  }));
  const inMargins = contactsIn(properties?.margins ?? '').map(({ kind, value }) => ({
    kind,
    value,
    sighting: { party, document, property: 'margins' as const },
  }));
  const contacts = Array.from(groupBy<Detail, string>([...inText, ...inMargins], keyOf).values(), ([first]) => first);
  const names = namesIn(properties).map(({ kind, value, property }) => ({
    kind,
    value,
    sighting: { party, document, property },
  }));
  return [...contacts, ...names];
}

function weaknessOf(detail: Detail, inBoilerplate: ReadonlySet<string>): SharedDetail['weakness'] {
  if (detail.kind === 'name' && STOCK_NAMES.has(foldedName(detail.value))) return 'stockName';
  return inBoilerplate.has(keyOf(detail)) ? 'inBoilerplate' : undefined;
}

/** Those that mean little come last. A contact that the boilerplate gives is left out, since any party may copy it. */
export function* sharedDetailsOf(workspace: Workspace): Steps<SharedDetail[]> {
  const inBoilerplate = new Set(
    workspace.boilerplateFiles.flatMap(({ text, properties }) =>
      [...contactsIn(text), ...contactsIn(properties?.margins ?? ''), ...namesIn(properties)].map(keyOf),
    ),
  );
  const documentsByParty = groupBy(workspace.index.documents(), ({ path }) => workspace.partyOf(path));
  const files = workspace.parties.flatMap((party) =>
    (documentsByParty.get(party) ?? []).map((document) => ({ document, party })),
  );
  const details = yield* mapInSteps(files, ({ document, party }) => detailsIn(document, party, workspace));
  const shared: SharedDetail[] = [];
  for (const same of groupBy(details.flat(), keyOf).values()) {
    const { kind, value } = same[0];
    const sightings = same.map(({ sighting }) => sighting);
    const weakness = weaknessOf(same[0], inBoilerplate);
    const isOfOneParty = sightings.every(({ party }) => party === sightings[0].party);
    if (!isOfOneParty && (kind === 'name' || !weakness)) shared.push({ kind, value, weakness, sightings });
  }
  return shared.sort((a, b) => Number(a.weakness !== undefined) - Number(b.weakness !== undefined));
}
