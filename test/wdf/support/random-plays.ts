import { cardsIn, SEATS } from './cards-in.js';
import { deckOf, cards as cardData } from './dealt.js';

const POSITIONS = ['attack', 'attack', 'defense', 'set'];
const ZONES = ['monster', 'spell-trap', 'graveyard', 'banished', 'hand', 'deck', 'extra-deck'];
const MONSTERS = ['monster', 'monster', 'monster', 'extra-monster', 'link-monster'];
const SPELLS = ['spell', 'trap', 'field-spell'];
const STATS = [0, 500, 1000, 1000, 1800, 2500, '?', undefined];

const PLAYS = {
  'normal-summon': ({ rng, fromHand, some, player, seat, slot, flag }) => {
    const count = rng.pick([0, 0, 1, 2]);
    const tributes = some(count, ({ monster, seat }) => monster && seat[0] === player[0]);
    const card = fromHand(['monster'], { level: [4, 6, 8][count] });
    return { ...card, tributes, set: flag(), seat, slot, byEffect: rng.odds(0.6) };
  },
  'special-summon': ({ rng, anyCard, some, seat, slot, flag }) => ({
    card: anyCard(MONSTERS, ({ monster }) => !monster),
    position: rng.maybe(0.5, POSITIONS),
    materials: some(rng.pick([0, 0, 1, 2]), ({ monster }) => monster || rng.odds(0.2)),
    xyz: flag(0.6),
    keepMaterials: rng.maybe(0.3, [true, false]),
    seat,
    slot,
  }),
  'make-token': ({ rng, face, seat, slot }) => ({
    details: rng.maybe(0.8, [face(['monster'])]),
    position: rng.maybe(0.7, ['attack', 'defense']),
    seat,
    slot,
  }),
  'change-position': ({ rng, monster, player, flag }) => {
    const byEffect = flag(0.5);
    return { card: monster(byEffect ? undefined : player), position: rng.pick(POSITIONS), byEffect };
  },
  'change-control': ({ monster, seat, slot }) => ({ card: monster(), seat, slot }),
  'change-stats': ({ rng, monster }) => ({
    card: monster(),
    atk: rng.maybe(0.7, [0, 1000, 3000, null]),
    def: rng.maybe(0.5, [0, 1000, null]),
    level: rng.maybe(0.4, [1, 8, null]),
  }),
  'set-card': ({ fromHand, slot, flag }) => ({ ...fromHand(SPELLS), slot, byEffect: flag(0.8) }),
  activate: ({ rng, fromHand, id, player, slot, flag }) =>
    rng.odds(0.5)
      ? { card: id(({ seat }) => seat[0] === player[0]) }
      : { ...fromHand([...SPELLS, 'monster']), slot, byEffect: flag() },
  move: ({ rng, anyCard, seat, slot, flag }) => {
    const to = rng.pick(ZONES);
    const onField = to === 'monster' || to === 'spell-trap' || rng.odds(0.05);
    const where = onField
      ? { seat, slot, position: rng.maybe(0.2, POSITIONS) }
      : to === 'hand' && rng.odds(0.3)
        ? { seat, byEffect: true }
        : {};
    const card = anyCard([...MONSTERS, ...SPELLS], () => true, 0.7);
    return { card, to, ...where, faceUp: rng.maybe(0.5, [true, false]), bottom: flag() };
  },
  attach: ({ anyCard, monster }) => ({ card: anyCard(MONSTERS, () => true, 0.6), to: monster() }),
  detach: ({ id }) => ({ card: id(({ zone }) => zone === 'material') }),
  reveal: ({ anyCard }) => ({ card: anyCard(SPELLS, ({ faceUp }) => !faceUp, 0.6) }),
  // The largest draw empties any Deck.
  draw: ({ rng, seat }) => ({ seat, count: rng.odds(0.05) ? 61 : rng.maybe(0.5, [1, 2, 3]) }),
  shuffle: ({ seat }) => ({ seat }),
  search: ({ seat }) => ({ seat }),
  excavate: ({ rng, seat }) => ({ seat, count: rng.pick([1, 3, 5, 61]) }),
  show: ({ rng, seat }) => ({ seat, zone: rng.pick(['hand', 'extra-deck']) }),
  counters: ({ rng, id }) => ({
    card: id(({ slot, faceUp }) => slot !== null && faceUp),
    name: rng.pick(['Spell', '__proto__']),
    change: rng.pick([1, 2, 3, -1]),
  }),
  equip: ({ id }) => ({
    card: id(({ zone, slot, faceUp }) => zone === 'spell-trap' && slot !== 'field' && faceUp),
    to: id(({ monster, faceUp }) => monster && faceUp),
  }),
  describe: ({ id, face }) => ({ card: id(() => true), details: face([...MONSTERS, ...SPELLS]) }),
  discard: ({ id, player }) => ({ card: id(({ zone, seat }) => zone === 'hand' && seat === player) }),
  battle: ({ view, rng, monster, player, flag }) => {
    const target = view.teams[player[0] === 'A' ? 'B' : 'A'].active;
    const { monsters, extraMonster } = view.players[target];
    const isDirect = rng.odds(extraMonster || monsters.some(Boolean) ? 0.1 : 0.8);
    const value = (share) => rng.maybe(share, [0, 1000, 2000]);
    return {
      attacker: monster(player),
      defender: isDirect ? undefined : monster(rng.odds(0.8) ? target : undefined),
      atk: value(0.4),
      defenderAtk: value(0.4),
      defenderDef: value(0.3),
      piercing: flag(),
      destroy: rng.maybe(0.15, [{ attacker: rng.odds(0.5), defender: rng.odds(0.5) }]),
      damage: rng.maybe(0.15, [{ attacker: value(0.5), defender: value(0.5) }]),
      byEffect: flag(0.5),
    };
  },
};

/** The type of every card play. */
export const CARD_PLAYS = Object.keys(PLAYS);

/** A card of the owner's list, by its passcode, its other artwork's, or its name as somebody might type it. */
function listedCard(owner, kinds, rng) {
  const { main, extra } = deckOf(owner);
  const wantsMonster = MONSTERS.includes(rng.pick(kinds));
  const { id, name } = rng.pick(
    cardData.filter(({ id, type }) => [...main, ...extra].includes(id) && type.includes('Monster') === wantsMonster),
  );
  return rng.pick([{ passcode: id }, { passcode: id }, { passcode: id + 1 }, { name }, { name: name.toLowerCase() }]);
}

/** A well-formed card play from the player's own view. It is often legal, and sometimes names an unfit card or zone. */
export function cardPlay(type, player, view, rng) {
  const cards = cardsIn(view);
  const fitting = (fits) => (rng.odds(0.95) ? cards.filter(fits) : cards);
  const id = (fits) => rng.pick(fitting(fits))?.id ?? 'nothing';
  const isOnPaper = SEATS.some((seat) => view.players[seat].deckList);
  const face = (kinds, owner = player) => {
    if (isOnPaper && rng.odds(0.9)) return listedCard(owner, kinds, rng);
    const kind = rng.pick(kinds);
    const name = `Card ${view.step}`;
    if (rng.odds(0.1)) return { name };
    if (!MONSTERS.includes(kind)) return { name, kind };
    return { name, kind, atk: rng.pick(STATS), def: rng.pick(STATS), pendulum: rng.maybe(0.3, [true]) };
  };
  const named = (kinds, owner) => ({ ...face(kinds, owner), owner, from: rng.maybe(0.3, ZONES) });
  const unseen = (kinds) =>
    view.hasDecks
      ? rng.pick([
          { top: rng.pick(SEATS) },
          { bottom: rng.pick(SEATS) },
          { random: rng.pick(SEATS), from: rng.maybe(0.5, ['hand', 'extra-deck']) },
        ])
      : named(kinds, rng.maybe(0.2, SEATS));

  const fields = PLAYS[type]({
    view,
    rng,
    player,
    id,
    face,
    seat: rng.maybe(0.4, SEATS),
    slot: rng.maybe(0.25, [0, 1, 2, 3, 4, 'extra', 'field']),
    flag: (share = 0.25) => rng.maybe(share, [true]),
    monster: (controller) => id(({ monster, seat }) => monster && seat === (controller ?? seat)),
    some: (count, fits) => [...new Set(Array.from({ length: count }, () => id(fits)))].filter((id) => id !== 'nothing'),
    anyCard: (kinds, fits, share = 0.3) => rng.maybe(share, fitting(fits))?.id ?? unseen(kinds),
    fromHand: (kinds, more) => {
      const details = { ...face(kinds), ...(!isOnPaper && more) };
      if (!view.hasDecks) return { card: details };
      const card = rng.odds(0.1) ? { random: player } : id(({ zone, seat }) => zone === 'hand' && seat === player);
      // Made-up details would contradict a card that is known already.
      const isKnown = cards.some((each) => each.id === card && each.face?.name);
      return { card, details: isKnown ? undefined : details };
    },
  });
  return { type, player, ...fields };
}
