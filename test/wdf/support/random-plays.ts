import { cardsIn, SEATS } from './cards-in.js';

const POSITIONS = ['attack', 'attack', 'defense', 'set'];
const ZONES = ['monster', 'spell-trap', 'graveyard', 'banished', 'hand', 'deck', 'extra-deck'];
const MONSTERS = ['monster', 'monster', 'monster', 'extra-monster', 'link-monster'];
const SPELLS = ['spell', 'trap', 'field-spell'];
const STATS = [0, 500, 1000, 1000, 1800, 2500, '?', undefined];

const PLAYS = {
  'normal-summon': ({ chance, fromHand, some, player, seat, slot, flag }) => {
    const count = chance.pick([0, 0, 1, 2]);
    const tributes = some(count, ({ monster, seat }) => monster && seat[0] === player[0]);
    const card = fromHand(['monster'], { level: [4, 6, 8][count] });
    return { ...card, tributes, set: flag(), seat, slot, byEffect: chance.odds(0.6) };
  },
  'special-summon': ({ chance, anyCard, some, seat, slot, flag }) => ({
    card: anyCard(MONSTERS, ({ monster }) => !monster),
    position: chance.maybe(0.5, POSITIONS),
    materials: some(chance.pick([0, 0, 1, 2]), ({ monster }) => monster || chance.odds(0.2)),
    xyz: flag(0.6),
    keepMaterials: chance.maybe(0.3, [true, false]),
    seat,
    slot,
  }),
  'make-token': ({ chance, face, seat, slot }) => ({
    details: chance.maybe(0.8, [face(['monster'])]),
    position: chance.maybe(0.7, ['attack', 'defense']),
    seat,
    slot,
  }),
  'change-position': ({ chance, monster, player, flag }) => {
    const byEffect = flag(0.5);
    return { card: monster(byEffect ? undefined : player), position: chance.pick(POSITIONS), byEffect };
  },
  'change-control': ({ monster, seat, slot }) => ({ card: monster(), seat, slot }),
  'change-stats': ({ chance, monster }) => ({
    card: monster(),
    atk: chance.maybe(0.7, [0, 1000, 3000, null]),
    def: chance.maybe(0.5, [0, 1000, null]),
    level: chance.maybe(0.4, [1, 8, null]),
  }),
  'set-card': ({ fromHand, slot, flag }) => ({ ...fromHand(SPELLS), slot, byEffect: flag(0.8) }),
  activate: ({ chance, fromHand, id, player, slot, flag }) =>
    chance.odds(0.5)
      ? { card: id(({ seat }) => seat[0] === player[0]) }
      : { ...fromHand([...SPELLS, 'monster']), slot, byEffect: flag() },
  move: ({ chance, anyCard, seat, slot, flag }) => {
    const to = chance.pick(ZONES);
    const onField = to === 'monster' || to === 'spell-trap' || chance.odds(0.05);
    const where = onField
      ? { seat, slot, position: chance.maybe(0.2, POSITIONS) }
      : to === 'hand' && chance.odds(0.3)
        ? { seat, byEffect: true }
        : {};
    const card = anyCard([...MONSTERS, ...SPELLS], () => true, 0.7);
    return { card, to, ...where, faceUp: chance.maybe(0.5, [true, false]), bottom: flag() };
  },
  attach: ({ anyCard, monster }) => ({ card: anyCard(MONSTERS, () => true, 0.6), to: monster() }),
  detach: ({ id }) => ({ card: id(({ zone }) => zone === 'material') }),
  reveal: ({ anyCard }) => ({ card: anyCard(SPELLS, ({ faceUp }) => !faceUp, 0.6) }),
  // The largest draw empties any Deck.
  draw: ({ chance, seat }) => ({ seat, count: chance.odds(0.05) ? 61 : chance.maybe(0.5, [1, 2, 3]) }),
  shuffle: ({ seat }) => ({ seat }),
  search: ({ seat }) => ({ seat }),
  excavate: ({ chance, seat }) => ({ seat, count: chance.pick([1, 3, 5, 61]) }),
  show: ({ chance, seat }) => ({ seat, zone: chance.pick(['hand', 'extra-deck']) }),
  counters: ({ chance, id }) => ({
    card: id(({ slot, faceUp }) => slot !== null && faceUp),
    name: chance.pick(['Spell', '__proto__']),
    change: chance.pick([1, 2, 3, -1]),
  }),
  equip: ({ id }) => ({
    card: id(({ zone, slot, faceUp }) => zone === 'spell-trap' && slot !== 'field' && faceUp),
    to: id(({ monster, faceUp }) => monster && faceUp),
  }),
  describe: ({ id, face }) => ({ card: id(() => true), details: face([...MONSTERS, ...SPELLS]) }),
  discard: ({ id, player }) => ({ card: id(({ zone, seat }) => zone === 'hand' && seat === player) }),
  battle: ({ view, chance, monster, player, flag }) => {
    const target = view.teams[player[0] === 'A' ? 'B' : 'A'].active;
    const { monsters, extraMonster } = view.players[target];
    const isDirect = chance.odds(extraMonster || monsters.some(Boolean) ? 0.1 : 0.8);
    const value = (share) => chance.maybe(share, [0, 1000, 2000]);
    return {
      attacker: monster(player),
      defender: isDirect ? undefined : monster(chance.odds(0.8) ? target : undefined),
      atk: value(0.4),
      defenderAtk: value(0.4),
      defenderDef: value(0.3),
      piercing: flag(),
      destroy: chance.maybe(0.15, [{ attacker: chance.odds(0.5), defender: chance.odds(0.5) }]),
      damage: chance.maybe(0.15, [{ attacker: value(0.5), defender: value(0.5) }]),
      byEffect: flag(0.5),
    };
  },
};

/** The type of every card play. */
export const CARD_PLAYS = Object.keys(PLAYS);

/** A well-formed card play from the player's own view. It is often legal, and sometimes names an unfit card or zone. */
export function cardPlay(type, player, view, chance) {
  const cards = cardsIn(view);
  const fitting = (fits) => (chance.odds(0.95) ? cards.filter(fits) : cards);
  const id = (fits) => chance.pick(fitting(fits))?.id ?? 'nothing';
  const face = (kinds) => {
    const kind = chance.pick(kinds);
    const name = `Card ${view.step}`;
    if (chance.odds(0.1)) return { name };
    if (!MONSTERS.includes(kind)) return { name, kind };
    return { name, kind, atk: chance.pick(STATS), def: chance.pick(STATS), pendulum: chance.maybe(0.3, [true]) };
  };
  const unseen = (kinds) =>
    view.hasDecks
      ? chance.pick([
          { top: chance.pick(SEATS) },
          { bottom: chance.pick(SEATS) },
          { random: chance.pick(SEATS), from: chance.maybe(0.5, ['hand', 'extra-deck']) },
        ])
      : { ...face(kinds), owner: chance.maybe(0.2, SEATS), from: chance.maybe(0.3, ZONES) };

  const fields = PLAYS[type]({
    view,
    chance,
    player,
    id,
    face,
    seat: chance.maybe(0.4, SEATS),
    slot: chance.maybe(0.25, [0, 1, 2, 3, 4, 'extra', 'field']),
    flag: (share = 0.25) => chance.maybe(share, [true]),
    monster: (controller) => id(({ monster, seat }) => monster && seat === (controller ?? seat)),
    some: (count, fits) => [...new Set(Array.from({ length: count }, () => id(fits)))].filter((id) => id !== 'nothing'),
    anyCard: (kinds, fits, share = 0.3) => chance.maybe(share, fitting(fits))?.id ?? unseen(kinds),
    fromHand: (kinds, more) => {
      const details = { ...face(kinds), ...more };
      if (!view.hasDecks) return { card: details };
      const card = chance.odds(0.1) ? { random: player } : id(({ zone, seat }) => zone === 'hand' && seat === player);
      return { card, details };
    },
  });
  return { type, player, ...fields };
}
