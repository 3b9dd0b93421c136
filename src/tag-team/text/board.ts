import { renameBy, type Complete, type Rename } from '../../core/language.js';
import { oneLine } from '../../core/text.js';
import type { Fighter } from '../fighter/fighter.js';
import { boardText as english } from './english/board.js';
import type { TagTeamLanguage } from './language/language.js';
import type { BoardWords } from './language/words.js';
import { titleOf } from './names.js';
import { rulesWords, tokenText } from './rules.js';

/** The description of one part of a Fighter's board. */
export interface BoardRule {
  /**
   * Which part of the board the rule describes. Stops and icons are in the text of their track. More kinds may be
   * added.
   */
  readonly kind:
    | 'power'
    | 'health'
    | 'max-hp'
    | 'attack-bonus'
    | 'armor'
    | 'passive'
    | 'first-form'
    | 'form'
    | 'counter'
    | 'token'
    | 'bag'
    | 'bag-token'
    | 'setup';
  /**
   * A unique id. For a counter, token, bag or form, it is the key that `createText` uses in `names`, such as
   * `bodvar/counters/rage`. Otherwise it is `<fighter>/board/<kind>`, followed by a number for a passive.
   */
  readonly id: string;
  /** The piece's name, or a heading. */
  readonly name: string;
  /** The rules, as one line of whole sentences in which "you" is the Fighter. */
  readonly text: string;
}

/**
 * Describes every rule of a Fighter's board in English: Power, Health tracks with their Stops and icons, armor,
 * passives, forms, special tracks, tokens, bags with each token in them, and setup. The wording may change in any
 * release.
 *
 * @example
 * ```ts
 * import { joan } from 'tag-team-rules/fighters';
 * import { describeBoard } from 'tag-team-rules/tag-team';
 *
 * describeBoard(joan).map(({ name }) => name); // => ['Power', 'Health', 'Divine Voice']
 * describeBoard(joan)[1];
 * // => { kind: 'health', id: 'joan/board/health', name: 'Health', text: '18 HP.' }
 * ```
 */
export function describeBoard(fighter: Fighter): BoardRule[] {
  return boardRules({}, renameBy(), fighter);
}

type Lines = Complete<TagTeamLanguage>['board'];
type SubjectOf = { [Kind in keyof Lines]: Parameters<Lines[Kind]>[0] };
type BoardField = Exclude<keyof Fighter, 'format' | 'id' | 'name' | 'cards' | 'provisional' | 'meta'>;

export function boardRules(language: TagTeamLanguage, rename: Rename, fighter: Fighter): BoardRule[] {
  const words: BoardWords = { ...rulesWords(language, rename, fighter), track: (track) => say('health', track) };

  function say<Kind extends keyof Lines>(kind: Kind, subject: SubjectOf[Kind]): string {
    // The cast is needed because TypeScript cannot match the function for a `kind` to the subject for that `kind`.
    const line = (language.board?.[kind] ?? english.board[kind]) as (subject: unknown, words: BoardWords) => string;
    return line(subject, words);
  }

  function part<Kind extends keyof typeof english.headings>(
    kind: Kind,
    subject?: SubjectOf[Kind],
    suffix = '',
  ): BoardRule[] {
    if (subject === undefined) return [];
    const name = language.headings?.[kind] ?? english.headings[kind];
    return [{ kind, id: `${fighter.id}/board/${kind}${suffix}`, name, text: say(kind, subject) }];
  }

  function piece(kind: BoardRule['kind'], folder: string, own: { id: string; name?: string }, text: string): BoardRule {
    const id = `${fighter.id}/${folder}/${own.id}`;
    return { kind, id, name: rename(id) ?? own.name ?? titleOf(own.id), text };
  }

  const { passives = [], forms = [], firstForm, counters = [], tokens = [], bags = [], setup = [] } = fighter;
  // Keyed by field, so that a new field of a Fighter does not compile until it has its rules here.
  const rules: Record<BoardField, BoardRule[]> = {
    power: part('power', fighter.power),
    health: part('health', fighter.health),
    maxHp: part('max-hp', fighter.maxHp),
    attackBonus: part('attack-bonus', fighter.attackBonus),
    armor: part('armor', fighter.armor),
    passives: passives.flatMap((passive, i) => part('passive', passive, `-${i + 1}`)),
    firstForm: forms.length > 0 ? part('first-form', { forms, firstForm }) : [],
    forms: forms.map((form) => piece('form', 'forms', form, say('form', form))),
    counters: counters.map((counter) => piece('counter', 'counters', counter, say('counter', counter))),
    tokens: tokens.map((token) => piece('token', 'tokens', token, tokenText(language, rename, token, fighter))),
    bags: bags.flatMap((bag) => [
      piece('bag', 'bags', bag, say('bag', bag)),
      ...bag.tokens.map((token) => piece('bag-token', `bags/${bag.id}`, token, say('bag-token', token))),
    ]),
    setup: setup.length > 0 ? part('setup', setup) : [],
  };
  return Object.values(rules)
    .flat()
    .map((rule) => ({ ...rule, name: oneLine(rule.name), text: oneLine(rule.text) }));
}
