// The French text of events. It uses the present tense, because a past participle would have to agree with a name
// whose gender is unknown.
import type { Cause, EventWords, FighterId, Player, TurnCards } from '../../tag-team/index.js';
import { typeOf } from '../common.js';
import { à, allOf, anyOf, counted, de, figure, quoted, wordFor } from '../grammar.js';
import { acts, directDamage, hp, power, tokens, type EventOf, type French } from './phrases.js';
import { playerActs, pronounsOf } from './players.js';

// Causes. Each is a label with no article, because it is always shown in brackets.

/** Names the Fighter who caused the event, unless the line already names that Fighter. */
const whose = ({ fighter }: Cause, words: EventWords, subject?: FighterId): string =>
  fighter === subject ? '' : ` ${de(words.fighter(fighter))}`;

const iconName = ({ fighter, counter, space }: Omit<EventOf<'icon-fired'>, 'type'>, words: EventWords): string =>
  `icône en case ${figure(space)} ${counter === null ? 'de la piste de vie' : `du compteur ${words.counter(fighter, counter)}`}`;

export const causes: French['causes'] = {
  card: (cause, words, subject) => quoted(words.card(cause.card)) + whose(cause, words, subject),
  block: (cause, words, subject) => `Blocage${whose(cause, words, subject)} avec ${quoted(words.card(cause.card))}`,
  icon: (cause, words, subject) => iconName(cause, words) + whose(cause, words, subject),
  token: (cause, words, subject) => {
    const name = words.bagToken(cause.fighter, cause.bag, cause.token);
    return `jeton ${name === undefined ? words.bag(cause.fighter, cause.bag) : quoted(name)}${whose(cause, words, subject)}`;
  },
  bonus: (cause, words, subject) => `Bonus immédiat${whose(cause, words, subject)}`,
  board: (cause, words, subject) => `règle du plateau${whose(cause, words, subject)}`,
};

export const unknownCause: French['unknownCause'] = (cause) => `effet de type ${typeOf(cause)}`;

/** A line with its cause. `subject` is a Fighter whom the line names already. */
const because = (line: string, cause: Cause, words: EventWords, subject?: FighterId): string =>
  `${line} (${words.cause(cause, subject)})`;

// Lines about turns and the result.

const NOTES = [
  ['starred', 'carte de départ'],
  ['turned', 'retournée'],
  ['doubled', 'doublée'],
] as const;

// A Position has no rounds, and numbers every turn 0.
const turnName = ({ round, turn }: TurnCards): string =>
  turn === 0 ? 'tour' : `tour ${figure(turn)} du round ${figure(round)}`;

function turnStartedLine(shown: TurnCards, words: EventWords): string {
  const reveals = (player: Player): string => {
    const notes = NOTES.flatMap(([field, note]) => (shown[field][player] ? [note] : []));
    const aside = notes.length > 0 ? ` (${allOf(notes)})` : '';
    return `${playerActs(words.player(player), 'révèle')} ${quoted(words.card(shown.cards[player]))}${aside}`;
  };
  return `Début du ${turnName(shown)}\u00a0: ${reveals(0)} et ${reveals(1)}`;
}

function turnEndedLine(shown: EventOf<'turn-ended'>, words: EventWords): string {
  const standings = shown.fighters
    .flat()
    .map((one) => `${words.fighter(one.id)} ${one.ko ? 'KO' : hp(one.hp)}, Puissance ${figure(one.power)}`);
  return `Fin du ${turnName(shown)}\u00a0: ${standings.join('\u00a0; ')}`;
}

function fighterOf(player: string): string {
  const pronouns = pronounsOf(player);
  return pronouns ? `un de ${pronouns.plural} Combattants` : `un Combattant ${de(player)}`;
}

function nextCardOf(player: string): string {
  const pronouns = pronounsOf(player);
  return pronouns ? `${pronouns.feminine} prochaine carte` : `La prochaine carte ${de(player)}`;
}

function defeatByTokens(winner: Player | null, words: EventWords): string {
  const loads = new Set(words.defeatingTokens().map(({ name, at }) => tokens(at, name)));
  const loser = winner === null ? 'un Combattant' : fighterOf(words.player(winner === 0 ? 1 : 0));
  return `${loser} succombe avec ${anyOf([...loads]) || 'trop de jetons'}`;
}

function resultLine({ result: { winner, reason }, cause }: EventOf<'game-ended'>, words: EventWords): string {
  const verdict =
    winner === null
      ? 'La partie se termine par une égalité'
      : `${playerActs(words.player(winner), 'remporte')} la partie`;
  const how = wordFor(reason, {
    ko: ' par KO',
    'defeat-condition': `\u00a0: ${defeatByTokens(winner, words)}`,
    'double-defeat': '\u00a0: les deux équipes perdent en même temps',
    reversal: ' en changeant une défaite en victoire',
    'empty-build-deck': '\u00a0: un deck de construction n’a plus assez de cartes',
    'endless-turn': '\u00a0: un tour ne parvient pas à se terminer',
    concession: ' par abandon',
    adjudication: ' sur décision de l’hôte',
  });
  const line = verdict + (how ?? '');
  return cause ? because(line, cause, words) : line;
}

// Lines about markers and pieces.

function markerLine({ fighter, from, to, net, stopped }: EventOf<'marker-moved'>, words: EventWords): string {
  const who = words.fighter(fighter);
  if (from === to) {
    const why = net === 0 ? 'pertes et soins se compensent' : `tout en ${net > 0 ? 'haut' : 'bas'} de la piste de vie`;
    return `${acts(who, 'reste')} à ${hp(to)} (${why})`;
  }
  const move = `${acts(who, to < from ? 'tombe' : 'remonte')} de ${figure(from)} à ${hp(to)}`;
  if (!stopped) return move;
  const moved = Math.abs(to - from);
  const cutShort = moved < Math.abs(net) ? ` après ${counted(moved, 'case')} sur ${figure(Math.abs(net))}` : '';
  return `${move} (un Stop arrête le marqueur${cutShort})`;
}

function ignoredLine({ fighter, loss, heal }: EventOf<'health-ignored'>, words: EventWords): string {
  const ignored = [loss > 0 ? [`une perte de ${hp(loss)}`] : [], heal > 0 ? [`un soin de ${hp(heal)}`] : []].flat();
  return `${acts(words.fighter(fighter), 'ignore')} ${allOf(ignored)}`;
}

function powerLine({ fighter, from, to }: EventOf<'power-changed'>, words: EventWords): string {
  const who = words.fighter(fighter);
  const changes = to > from ? acts(who, 'gagne') : acts(who, 'perd', 'perdent');
  return `${changes} ${power(Math.abs(to - from))}, pour un total de ${figure(to)}`;
}

function counterLine({ fighter, counter, from, to }: EventOf<'counter-changed'>, words: EventWords): string {
  const who = words.fighter(fighter);
  const name = words.counter(fighter, counter);
  const change = Math.abs(to - from);
  const total = from > 0 && to > 0 ? `, pour un total de ${figure(to)}` : '';
  switch (words.counterKind(fighter, counter)) {
    case 'track':
      return `Le compteur ${name} ${de(who)} passe de ${figure(from)} à ${figure(to)}`;
    case 'planted':
      return to > from
        ? `${acts(who, 'pose')} ${tokens(change, 'face cachée')}${total}`
        : `${acts(who, 'retourne')} ${counted(change, 'jeton posé', 'jetons posés')}${to > 0 ? `\u00a0; il en reste ${figure(to)}` : ''}`;
    case 'token':
      return `${to > from ? acts(who, 'reçoit', 'reçoivent') : acts(who, 'perd', 'perdent')} ${tokens(change, name)}${total}`;
  }
}

function formLine(event: EventOf<'form-changed'>, words: EventWords): string {
  const { fighter, from, to } = event;
  const who = words.fighter(fighter);
  const form = (id: string | null): string => (id === null ? 'forme' : `forme ${words.form(fighter, id)}`);
  if (to === null) return `La ${form(from)} ${de(who)} quitte définitivement le jeu`;
  const change = from === null ? acts(who, 'prend', 'prennent') : `${acts(who, 'passe')} de la ${form(from)} à`;
  return `${change} la ${form(to)}, avec ${hp(event.hp)}`;
}

/** A token with no name is not described here, because the next events say what it does. */
function unleashLine({ fighter, bag, token }: EventOf<'unleashed'>, words: EventWords): string {
  const name = words.bagToken(fighter, bag, token);
  const unleashes = acts(words.fighter(fighter), 'déclenche');
  const kind = `jeton ${words.bag(fighter, bag)}`;
  return name === undefined ? `${unleashes} un ${kind}` : `${unleashes} le ${kind} ${quoted(name)}`;
}

// The line for each event.

/** Adds only the card as the cause, because the line already says « bloque ». */
const withBlockingCard = (line: string, cause: Cause, words: EventWords): string =>
  because(line, cause.type === 'block' ? { ...cause, type: 'card' } : cause, words, cause.fighter);

export const events: French['events'] = {
  'game-started': () => 'La partie commence',
  answered: ({ player }, words) => `${playerActs(words.player(player), 'fait')} un choix secret`,
  drafted: ({ fighters: [first, second] }, words) =>
    `${playerActs(words.player(0), 'recrute')} ${words.fighter(first)} et ${playerActs(words.player(1), 'recrute')} ${words.fighter(second)}`,
  'choice-asked': ({ fighter, options }, words) => {
    const forms = options.map((form) => words.form(fighter, form));
    return `${acts(words.fighter(fighter), 'doit', 'doivent')} choisir une forme\u00a0: ${anyOf(forms)}`;
  },
  'fight-started': ({ round }) => `La phase de Combat du round ${figure(round)} commence`,
  'turn-started': turnStartedLine,
  'card-repeated': ({ card }, words) => `La carte ${quoted(words.card(card))} est résolue une seconde fois`,
  'turn-ended': turnEndedLine,
  'build-started': ({ round }) => `La phase de construction du round ${figure(round)} commence`,
  'bonus-announced': ({ fighter }, words) => `${acts(words.fighter(fighter), 'annonce')} un Bonus immédiat`,
  conceded: ({ player }, words) => playerActs(words.player(player), 'abandonne'),
  adjudicated: ({ reason }) => `L’hôte met fin à la partie${reason ? ` (${reason})` : ''}`,
  'knocked-out': ({ fighter, cause }, words) => {
    const line = `${acts(words.fighter(fighter), 'est', 'sont')} KO`;
    return cause ? because(line, cause, words, fighter) : line;
  },
  defeated: ({ fighter, counter, count }, words) =>
    `${acts(words.fighter(fighter), 'succombe')} avec ${tokens(count, words.counter(fighter, counter))}`,
  'game-ended': resultLine,

  attacked: ({ fighter, target, amount, cause, unblockable }, words) => {
    const line = `${acts(words.fighter(fighter), 'attaque')} ${words.fighter(target)} avec une force de ${figure(amount)}`;
    return because(unblockable ? `${line}, sans Blocage possible` : line, cause, words, fighter);
  },
  'attack-revalued': ({ fighter, target, amount }, words) =>
    `Une fois le marqueur déplacé, l’Attaque ${de(words.fighter(fighter))} contre ${words.fighter(target)} a une force de ${figure(amount)}`,
  'block-failed': ({ cause }, words) =>
    withBlockingCard(`Le Blocage ${de(words.fighter(cause.fighter))} échoue`, cause, words),
  'armor-absorbed': ({ fighter, amount }, words) =>
    `L’armure ${de(words.fighter(fighter))} réduit les Attaques de ${figure(amount)}`,
  'loss-absorbed': ({ fighter, counter, amount }, words) =>
    `Le compteur ${words.counter(fighter, counter)} ${de(words.fighter(fighter))} absorbe une perte de ${hp(amount)}`,
  'max-hp-changed': ({ fighter, from, to }, words) =>
    `Le maximum de PV ${de(words.fighter(fighter))} passe de ${figure(from)} à ${figure(to)}`,
  blocked: ({ fighter, target, cause }, words) => {
    const line = `${acts(words.fighter(cause.fighter), 'bloque')} l’Attaque ${de(words.fighter(fighter))}`;
    return withBlockingCard(target === cause.fighter ? line : `${line} contre ${words.fighter(target)}`, cause, words);
  },
  redirected: ({ fighter, target, amount, cause }, words) => {
    const line = `L’Attaque ${de(words.fighter(fighter))}, de force ${figure(amount)}, est déviée vers ${words.fighter(target)}`;
    return because(line, cause, words, fighter);
  },
  absorbed: ({ fighter, counter, amount }, words) =>
    `Le jeton ${words.counter(fighter, counter)} absorbe une Attaque de force ${figure(amount)} contre ${words.fighter(fighter)}`,
  damaged: ({ fighter, amount, cause }, words) =>
    because(`${acts(words.fighter(fighter), 'subit', 'subissent')} ${directDamage(amount)}`, cause, words, fighter),
  healed: ({ fighter, amount, cause }, words) =>
    because(`${acts(words.fighter(fighter), 'se soigne')} de ${hp(amount)}`, cause, words, fighter),
  'heal-stolen': ({ fighter, amount, cause }, words) => {
    const line = `${acts(words.fighter(cause.fighter), 'vole')} un soin de ${hp(amount)} ${à(words.fighter(fighter))}`;
    return because(line, cause, words, cause.fighter);
  },
  'health-ignored': ignoredLine,
  'marker-moved': markerLine,
  'marker-placed': ({ fighter, to, cause }, words) =>
    because(`${acts(words.fighter(fighter), 'passe')} directement à ${hp(to)}`, cause, words, fighter),

  'power-changed': (event, words) => because(powerLine(event, words), event.cause, words, event.fighter),
  'counter-changed': (event, words) => because(counterLine(event, words), event.cause, words, event.fighter),
  'form-changed': (event, words) => because(formLine(event, words), event.cause, words, event.fighter),
  'icon-fired': (event, words) => `L’${iconName(event, words)} ${de(words.fighter(event.fighter))} se déclenche`,
  unleashed: (event, words) => because(unleashLine(event, words), event.cause, words, event.fighter),
  'transfer-failed': ({ fighter, cause }, words) =>
    because(`${acts(words.fighter(fighter), 'n’a', 'n’ont')} pas de Puissance à transférer`, cause, words, fighter),
  'card-cancelled': ({ card, cause }, words) =>
    because(`La carte ${quoted(words.card(card))} est annulée`, cause, words),
  'card-turned': ({ card, cause }, words) =>
    because(`La carte ${quoted(words.card(card))} est définitivement retournée`, cause, words),
  'cards-removed': ({ cards: [first, second] }, words) =>
    `Les cartes ${quoted(words.card(first))} et ${quoted(words.card(second))} sont retirées du jeu`,
  'doubling-readied': ({ player, cause }, words) =>
    because(`${nextCardOf(words.player(player))} sera résolue deux fois`, cause, words),
};
