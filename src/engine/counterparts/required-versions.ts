/** The least version of a product that a project asks for, on the pages that say how to set the project up. */
import { isRecordOfItsTime } from '../conflicts/records';
import { anyNameIn, anyOf, groupsOf, optional, sequence } from '../formats/patterns';
import { groupBy } from '../math/arrays';
import { type Document, oncePerDocument, type Place } from '../index/document';
import type { SubjectRule } from './by-subject';
import type { ConflictingPair } from './pair';
import { headingOver, placeOfPart, sourceOfPart } from './parts';
import { conflictOfValues, textOf } from './values';

interface Requirement {
  /** What needs the product, and the product. */
  subject: string;
  place: Place;
  version: Place;
}

const SETTING_UP = anyNameIn(`
  install(?:ation|ing)? set-?up get(?:ting)?-?started quick-?start prerequisites (?:system-)?requirements
  安装(?:指南|说明)? 快速(?:开始|上手|入门) 入门 环境要求`);
const FRONT_PAGE = anyNameIn('readme index welcome intro(?:duction)? contributing develop(?:ment|ing) 贡献指南');
const LANGUAGE = '(?:en|zh|cn)(?:-[a-z]{2,4})?';
const SET_UP_PAGE = new RegExp(`^-?(?:\\d+-)?${anyOf(SETTING_UP, FRONT_PAGE)}(?:[.-]${LANGUAGE})?\\.\\w+$`);
/** Folders that arrange a project's pages. Any other names a part of it, or a version, with needs of its own. */
const PLAIN_FOLDER = new RegExp(
  `^${anyOf(SETTING_UP, LANGUAGE, /docs?|documentation|guides?|content|source|src|\.github|文档/)}$`,
);

const NEEDS = anyOf(
  /prerequisite|require|before you|\bneed|install|set ?up|get(?:ting)? started/,
  /前提|前置|要求|准备|依赖|需要|安装/,
);
const NEEDS_HEADING = new RegExp(NEEDS, 'i');
/** A need that holds for only some readers. */
const CONDITION = /\b(?:if|when|for|optional(?:ly)?|recommended|only|to use)\b|如果|若|可选|推荐|建议|仅/i;

const PRODUCT = /(?<![\w.-])(?<product>[A-Za-z][A-Za-z.+#-]*[A-Za-z+#])/;
const AFTER_PRODUCT = /[`*]*(?:\]\([^()\s]*\))?[`*:：]* ?[(（]?(?:version |版本 ?)?[`*]*/;
const AT_LEAST = /(?<atLeast>(?:>=|≥|不低于) ?)/;
const VERSION = /v?(?<version>\d{1,3}(?:\.\d+){0,2})(?:\.x)?/;
const OR_LATER =
  /(?<orLater>[`*]*(?:\+| (?:or|and) (?:later|newer|higher|above|greater|up)| ?[或及]?(?:以上|更高|更新)))/;
const REQUIREMENT = new RegExp(
  sequence(PRODUCT, AFTER_PRODUCT, optional(AT_LEAST), /(?<![a-z])/, VERSION, optional(OR_LATER)),
  'dgi',
);
const NOT_A_PRODUCT = /^(?:versions?|is|be|of|to|in|on|at|least|and|or|with|requires?|needs?|use|has|have)$/;

/** The thing that a page tells how to set up, named by its folders. Nothing for any other page. */
function projectOf(path: string): string | undefined {
  const folders = path.toLowerCase().replaceAll('_', '-').split('/');
  const name = folders.pop() ?? '';
  if (!SET_UP_PAGE.test(name) || isRecordOfItsTime(path)) return undefined;
  return folders.filter((folder) => !PLAIN_FOLDER.test(folder)).join('/');
}

function requirementsInPart(document: Document, part: number, project: string): Requirement[] {
  const place = placeOfPart(document, part);
  const requirements: Requirement[] = [];
  for (const match of sourceOfPart(document, part).matchAll(REQUIREMENT)) {
    const { product = '', atLeast, orLater } = groupsOf(match);
    const name = product.toLowerCase().replace(/\.?js$/, '');
    const digits = match.indices?.groups?.version;
    if (!digits || !(atLeast ?? orLater) || NOT_A_PRODUCT.test(name)) continue;
    const version = { document, start: place.start + digits[0], end: place.start + digits[1] };
    requirements.push({ subject: `${project}\n${name}`, place, version });
  }
  return requirements;
}

const requirementsIn = oncePerDocument((document): Requirement[] => {
  const { layout } = document;
  const project = projectOf(document.path);
  const requirements: Requirement[] = [];
  if (project === undefined) return requirements;
  let isUnderNeeds = false;
  for (let part = 0; part < layout.count; part++) {
    const kind = layout.kindAt(part);
    if (kind === 'heading') {
      const heading = headingOver(document, part);
      isUnderNeeds = NEEDS_HEADING.test(heading) && !CONDITION.test(heading);
    } else if (isUnderNeeds && kind !== 'code' && !CONDITION.test(sourceOfPart(document, part))) {
      requirements.push(...requirementsInPart(document, part, project));
    }
  }
  return requirements;
});

/** 18 agrees with 18.17, of which it is the short form. */
function agree(a: Requirement, b: Requirement): boolean {
  const [shorter, longer] = [`${textOf(a.version)}.`, `${textOf(b.version)}.`].sort((x, y) => x.length - y.length);
  return longer.startsWith(shorter);
}

function pairsAmong(requirements: readonly Requirement[]): ConflictingPair[] {
  const pages = [...groupBy(requirements, ({ place }) => place.document).values()];
  // A page that asks for two versions tells two cases apart.
  const stated = pages.filter((page) => page.every((each) => agree(each, page[0]))).map((page) => page[0]);
  return stated.flatMap((here, i) =>
    stated
      .slice(i + 1)
      .filter((there) => !agree(here, there))
      .map((there) => ({
        here: here.place,
        there: there.place,
        conflicts: [conflictOfValues(here.version, there.version)],
        areCopies: false,
      })),
  );
}

export const conflictingRequirements: SubjectRule<Requirement> = {
  statementsIn: requirementsIn,
  subjectOf: ({ subject }) => subject,
  pairsAmong,
};
