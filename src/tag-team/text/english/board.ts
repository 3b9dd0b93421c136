// The rules of a board. "You" is its Fighter, as on a card.
import type { Complete } from '../../../core/language.js';
import { listOf } from '../../../core/text.js';
import type { Bag, BagToken, Counter, CounterIcon, Form, HealthTrack } from '../../fighter/fighter.js';
import type { TagTeamLanguage } from '../language/language.js';
import type { BoardWords } from '../language/words.js';
import { counted, sentencesOf } from './phrases.js';

type English = Complete<TagTeamLanguage>;

const spaceName = (space: number): string => (space < 0 ? `${-space} under 0` : String(space));
const anySpace = (spaces: readonly number[]): string => listOf(spaces.map(spaceName), 'or');

/** `ends` are the spaces that a marker cannot pass. */
function iconRules(icons: readonly CounterIcon[], ends: readonly number[], words: BoardWords): string {
  const rulesOf = ({ at, immediate, effects }: CounterIcon): string => {
    const verb = at.every((space) => ends.includes(space)) ? 'reaching' : 'reaching or passing';
    return sentencesOf<CounterIcon>({
      at: `On ${verb} ${anySpace(at)}${immediate ? ',' : ':'}`,
      immediate: immediate && 'before any Health marker moves:',
      effects: words.rules(effects),
    });
  };
  return icons.map(rulesOf).join(' ');
}

const retiresAtZero = ({ at, effects }: CounterIcon): boolean =>
  at.includes(0) && effects.some(({ type }) => type === 'retire-form');

const board: English['board'] = {
  power: (power) => `You start with ${power} Power.`,

  health: ({ max, start = max, min = 0, stops = [], icons = [] }, words) =>
    sentencesOf<HealthTrack>({
      max: start === max ? `${max} HP.` : `Up to ${max} HP.`,
      start: start !== max && `You start with ${start === 'power' ? 'HP equal to your Power' : start}.`,
      min: min < 0 && `The track goes on for ${counted(-min, 'space')} under 0, where you are still on KO.`,
      stops: stops.length > 0 && `A Stop halts your marker when it reaches ${anySpace(stops)}.`,
      icons:
        iconRules(icons, [min, max], words) +
        (icons.some(retiresAtZero) ? ' That is not a KO: without a form you have no Health track.' : ''),
    }),
  'max-hp': (amount, words) =>
    `Your maximum HP is ${words.amount(amount, 'your')}. A marker above it drops to it, which is not a loss.`,
  'attack-bonus': (amount, words) => `Each Attack that you make is raised by ${words.amount(amount)}.`,
  armor: (amount, words) =>
    `The sum of the Attacks that reach you at the same time is lowered by ${words.amount(amount)}` +
    `${typeof amount === 'number' ? '' : ', read at the start of the turn'}. Direct Damage is not lowered.`,
  passive: ({ on, effects }, words) =>
    on === 'turn-end'
      ? `At the end of every turn, even if you are the Partner or on KO: ${words.rules(effects)}`
      : `Once a turn, if the opposing card Attacks you, even if you are the Partner or the Attack is Blocked: ${words.rules(effects)}`,

  'first-form'({ forms, firstForm }, words) {
    const names = forms.map(({ id }) => words.form(id));
    const options = listOf(names, 'or');
    if (!firstForm) return `You start in ${names[0]!} form.`;
    return {
      choice: `Choose your first form: ${options}. If it leaves play, choose another of those left.`,
      chance: `Draw your first form at random: ${options}.`,
    }[firstForm.by];
  },
  form: ({ health }, words) =>
    sentencesOf<Form>({
      health: health
        ? `Entering this form puts you on its own Health track${health.icons?.length ? ', and fires any icon where you start' : ''}. ${words.track(health)}`
        : 'This form uses your main Health track.',
    }),

  counter: ({ max, start = 0, loopsTo, readAtTurnStart, absorbsLoss, countsCards, icons = [] }, words) =>
    sentencesOf<Counter>({
      max: `A ${loopsTo === undefined ? 'track' : 'dial'} from 0 to ${max},`,
      start: `starting on ${start}.`,
      loopsTo: loopsTo !== undefined && `After ${max} it loops back to ${loopsTo}.`,
      readAtTurnStart: readAtTurnStart && 'Like Power, it is read as it stood at the start of the turn.',
      absorbsLoss: absorbsLoss && 'When you would lose HP, each point on it is spent to cancel 1 of that loss.',
      countsCards:
        countsCards && 'It advances as each of your cards is revealed, and returns to 0 when the Fight step ends.',
      icons: iconRules(icons, loopsTo === undefined ? [0, max] : [], words),
    }),

  bag({ tokens }) {
    const total = tokens.reduce((sum, { copies }) => sum + copies, 0);
    return sentencesOf<Bag>({
      tokens: `A bag of ${counted(total, 'face-down token')}.`,
      counter: 'A token is planted unseen, and takes effect when it is unleashed. It is then discarded for good.',
    });
  },
  'bag-token': ({ copies, effects }, words) =>
    sentencesOf<BagToken>({ copies: `${copies} in the bag.`, effects: `When unleashed: ${words.rules(effects)}` }),

  setup: (effects, words) => words.rules(effects),
};

const headings: English['headings'] = {
  power: 'Power',
  health: 'Health',
  'max-hp': 'Maximum HP',
  'attack-bonus': 'Attack bonus',
  armor: 'Armor',
  passive: 'Passive ability',
  'first-form': 'First form',
  setup: 'At setup',
};

export const boardText = { board, headings };
