/** Commander has its own words in English alone, so they are translated on their way out. */
import * as l10n from '@vscode/l10n';
import { type Command, Help } from 'commander';
import stringWidth from 'string-width';
import { printable } from '../engine/text/printable';

/** A phrase of Commander's, and its message from what the pattern captures. */
type Phrase = [pattern: RegExp, message: (...captured: string[]) => string];

const TITLES: Phrase[] = [
  [/^Usage:$/, () => l10n.t('Usage:')],
  [/^Arguments:$/, () => l10n.t('Arguments:')],
  [/^Options:$/, () => l10n.t('Options:')],
  [/^Global Options:$/, () => l10n.t('Global Options:')],
  [/^Commands:$/, () => l10n.t('Commands:')],
];

/** What follows the description of an option. */
const NOTES: Phrase[] = [
  [
    /^(.*) \(choices: (.+), default: (.+)\)$/,
    (text, choices, value) => l10n.t('{0} (choices: {1}, default: {2})', text, choices, value),
  ],
  [/^(.*) \(choices: (.+)\)$/, (text, choices) => l10n.t('{0} (choices: {1})', text, choices)],
  [/^(.*) \(default: (.+)\)$/, (text, value) => l10n.t('{0} (default: {1})', text, value)],
];

const ERRORS: Phrase[] = [
  [/^error: unknown option '(.*)'$/m, (flag) => l10n.t("error: unknown option '{0}'", flag)],
  [/^error: unknown command '(.*)'$/m, (name) => l10n.t("error: unknown command '{0}'", name)],
  [/^\(Did you mean one of (.+)\?\)$/m, (names) => l10n.t('(Did you mean one of {0}?)', names)],
  [/^\(Did you mean (\S+)\?\)$/m, (name) => l10n.t('(Did you mean {0}?)', name)],
  [/^error: missing required argument '(.+)'$/m, (name) => l10n.t("error: missing required argument '{0}'", name)],
  [/^error: option '(.+)' argument missing$/m, (flag) => l10n.t("error: option '{0}' argument missing", flag)],
  [
    /^error: required option '(.+)' not specified$/m,
    (flag) => l10n.t("error: required option '{0}' not specified", flag),
  ],
  [
    /^error: option '(.+)' cannot be used with option '(.+)'$/m,
    (a, b) => l10n.t("error: option '{0}' cannot be used with option '{1}'", a, b),
  ],
  [
    /^error: option '(.+?)' argument '(.*)' is invalid\. (.*)$/m,
    (flag, value, why) => l10n.t("error: option '{0}' argument '{1}' is invalid. {2}", flag, value, why),
  ],
  [/Allowed choices are (.+)\.$/m, (choices) => l10n.t('Allowed choices are {0}.', choices)],
  [
    /^error: too many arguments for '(.+)'\. Expected (\d+) arguments? but got (\d+)\.$/m,
    (name, most, given) => l10n.t("error: too many arguments for '{0}'. Expected {1} but got {2}.", name, most, given),
  ],
];

/** Commander wraps only at white space, which Chinese lacks. This counts as white space, and is taken out again. */
const INVISIBLE_SPACE = '\ufeff';
const WHERE_CHINESE_WRAPS = /(?<=[\p{sc=Han}，。；：、）])(?=[\p{sc=Han}（])/gu;

function translated(text: string, phrases: readonly Phrase[]): string {
  let result = text;
  for (const [pattern, message] of phrases) {
    result = result.replace(pattern, (_, ...captured: string[]) => message(...captured));
  }
  return result;
}

function wrap(this: Help, text: string, width: number): string {
  const withSpaces = text.replace(WHERE_CHINESE_WRAPS, INVISIBLE_SPACE);
  return Help.prototype.boxWrap.call(this, withSpaces, width).replaceAll(INVISIBLE_SPACE, '');
}

/** Call it before any command is added, since a command takes over its parent's settings as they then are. */
export function translateCommander(program: Command): void {
  const helpDescription = l10n.t('display help for command');
  program.helpOption('-h, --help', helpDescription);
  program.helpCommand('help [command]', helpDescription);
  program.configureHelp({
    showGlobalOptions: true,
    styleTitle: (title) => translated(title, TITLES),
    styleOptionDescription: (description) => translated(description, NOTES),
    displayWidth: (text) => stringWidth(text.replaceAll(INVISIBLE_SPACE, '')),
    boxWrap: wrap,
  });
  program.configureOutput({
    outputError: (text, write) => {
      write(printable(translated(text, ERRORS)));
    },
  });
}
