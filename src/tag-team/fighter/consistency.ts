import type { Problem } from '../../core/schema.js';
import { quote } from '../../core/text.js';
import { countablesOf } from '../effects/rule.js';
import { CARDS_PER_FIGHTER } from '../effects/schema.js';
import { idsOf } from '../table/lists.js';
import type { Fighter, HealthTrack, Icon } from './fighter.js';

type Report = (path: string, message: string) => void;

/**
 * Finds faults that a schema cannot: parts of a Fighter that do not fit together. Effects are checked when they are
 * prepared.
 */
export function findInconsistencies(fighter: Fighter): Problem[] {
  const problems: Problem[] = [];
  const report: Report = (path, message) => problems.push({ path, message });
  checkCards(fighter, report);
  checkTracks(fighter, report);
  checkIds(fighter, report);
  return problems;
}

function checkCards({ cards }: Fighter, report: Report): void {
  const total = cards.reduce((sum, card) => sum + card.copies, 0);
  if (total !== CARDS_PER_FIGHTER) report('cards', `must have ${CARDS_PER_FIGHTER} copies in all, not ${total}`);
  const starting = cards.filter((card) => card.starting).length;
  if (starting !== 1) report('cards', `must have exactly one starting card, not ${starting}`);
  cards.forEach((card, i) => {
    if (card.turned && card.copies > 1) report(`cards[${i}].copies`, 'must be 1 for a card that turns over');
  });
}

function checkTracks({ health, forms = [], firstForm, maxHp, counters, tokens }: Fighter, report: Report): void {
  const within = (path: string, value: number | 'power' | undefined, min: number, max: number): void => {
    if (typeof value === 'number' && (value < min || value > max)) {
      report(path, `must be from ${min} to ${max}, not ${value}`);
    }
  };
  const checkIcons = (path: string, icons: readonly Icon[] | undefined, min: number, max: number): void => {
    icons?.forEach(({ at }, i) => {
      for (const space of at) within(`${path}.icons[${i}].at`, space, min, max);
    });
  };
  const checkHealth = (path: string, { min = 0, max, start, stops = [], icons }: HealthTrack): void => {
    within(`${path}.start`, start, 1, max);
    for (const space of stops) within(`${path}.stops`, space, min, max);
    checkIcons(path, icons, min, max);
  };

  if (health) checkHealth('health', health);
  else if (forms.length === 0 || forms.some((form) => !form.health)) {
    report('health', 'is missing; it may be left out only if every form has its own');
  }
  if (maxHp !== undefined && forms.length > 0) report('maxHp', 'is only for a Fighter without forms');
  if (firstForm && forms.length === 0) report('firstForm', 'needs forms to pick from');
  forms.forEach((form, i) => {
    if (form.health) checkHealth(`forms[${i}].health`, form.health);
  });
  counters?.forEach(({ max, start, loopsTo, icons }, i) => {
    within(`counters[${i}].start`, start, 0, max);
    within(`counters[${i}].loopsTo`, loopsTo, 0, max);
    checkIcons(`counters[${i}]`, icons, 0, max);
  });
  tokens?.forEach(({ supply, start, defeat }, i) => {
    within(`tokens[${i}].start`, start, 0, supply);
    within(`tokens[${i}].defeat.at`, defeat?.at, 1, supply);
  });
}

function checkIds(fighter: Fighter, report: Report): void {
  const { cards, forms, firstForm, bags } = fighter;
  const unique = (path: string, ids: string[]): void => {
    const repeated = ids.find((id, i) => ids.indexOf(id) < i);
    if (repeated) report(path, `uses the id ${quote(repeated)} twice`);
  };
  unique('cards', idsOf(cards));
  unique('forms', idsOf(forms));
  // Counters, tokens and planted tokens share one record in a view.
  const counted = countablesOf(fighter);
  const clash = counted.findIndex((id, i) => counted.indexOf(id) < i);
  const { counters = [], tokens = [] } = fighter;
  unique(clash < counters.length ? 'counters' : clash < counters.length + tokens.length ? 'tokens' : 'bags', counted);
  unique('bags', [...idsOf(bags), ...(firstForm?.by === 'chance' ? [firstForm.bag] : [])]);
  bags?.forEach((bag, i) => {
    unique(`bags[${i}].tokens`, idsOf(bag.tokens));
  });
}
