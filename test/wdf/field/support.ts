import { expect } from 'vitest';
import { tagStage } from '../support/duel.js';
import { refused } from '../support/refused.js';

export const ogre = { name: 'Ogre', kind: 'monster', level: 4, atk: 1900, def: 1200 };
export const imp = { name: 'Imp', kind: 'monster', level: 2, atk: 700, def: 500 };
export const wall = { name: 'Wall', kind: 'monster', level: 4, atk: 100, def: 2000 };
export const knight = { name: 'Knight', kind: 'extra-monster', level: 4, atk: 2500, def: 2000 };
export const link = { name: 'Link', kind: 'link-monster', atk: 2300 };
export const mage = { name: 'Mage', kind: 'monster', pendulum: true, level: 3, atk: 1200, def: 600 };
export const spell = { name: 'Spell', kind: 'spell' };
export const trap = { name: 'Trap', kind: 'trap' };
export const arena = { name: 'Arena', kind: 'field-spell' };
export const sheep = { name: 'Sheep', atk: 0, def: 0 };

export const at = (zone, seat, slot = null) => ({ zone, seat, slot });
export const names = (cards) => cards.map((card) => card && card.face.name);

/** Why a play is refused; `undefined` if it is accepted. */
export const reason = (duel, type, fields) => duel.refusal(duel.action(type, fields))?.details.reason;

/** Every card in a view. */
export function cardsOf({ players, teams }) {
  const own = Object.values(players).flatMap((each) => [...each.monsters, each.extraMonster, ...each.extraDeck.cards]);
  const shared = Object.values(teams).flatMap((each) => [
    ...each.spellTraps,
    each.fieldZone,
    ...each.graveyard,
    ...each.banished,
  ]);
  return [...own, ...shared].filter(Boolean).flatMap((card) => [card, ...(card.monster?.materials ?? [])]);
}

/** Turn 5, Main Phase 1, without decks: A1 plays against B1. */
export const main = (setup) => byName(tagStage(setup).to('main1'));

/** A duel whose plays refer to cards by name, and are made by the turn player unless they name another. */
export function byName(duel) {
  const card = (name) => cardsOf(duel.view).find(({ face }) => face.name === name);
  const id = (ref) => (Array.isArray(ref) ? ref.map(id) : (card(ref)?.id ?? ref));
  const action = (type, fields = {}) => ({
    type,
    player: duel.view.teams[duel.view.turnTeam]?.active,
    ...Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, id(value)])),
  });
  const self = {
    ...duel,
    card,
    id,
    action,
    do: (type, fields) => byName(duel.play(action(type, fields))),
    to: (phase) => byName(duel.to(phase)),
    endTurns: (count) => byName(duel.endTurns(count)),
    /** The turn team's next Main Phase 1. */
    nextTurn: () => self.endTurns(2).to('main1'),
    /** Special Summons a player's own monster to their zones. Only its own team may name one that comes face-down. */
    with: (seat, face, fields) => {
      const by = fields?.position === 'set' ? { player: duel.view.teams[seat[0]].active } : {};
      return self.do('special-summon', { ...by, card: { ...face, owner: seat }, seat, ...fields });
    },
    /** Fills a player's Main Monster Zones with M0 to M4. */
    filled: (seat) => [0, 1, 2, 3, 4].reduce((before, n) => before.with(seat, { name: `M${n}` }), self),
    where: (name) => card(name) && at(card(name).zone, card(name).seat, card(name).slot),
    graveyard: (team) => names(duel.view.teams[team].graveyard),
    /** The last action's moves, each as "name reason zone". */
    moves: duel
      .eventsOf('card-moved')
      .map(({ face, reason, to }) => `${face?.name ?? '?'} ${reason} ${to?.zone ?? 'gone'}`),
    /** Asserts that `apply` refuses a play with this code, reason and values, and that `check` says the same. */
    refuses: (type, fields, code, why, values) => {
      const play = action(type, fields);
      const error = duel.refusal(play);
      expect(error).toEqual(refused(code, why, values));
      expect(duel.check(play.player, play)).toEqual({ verdict: 'refused', error });
    },
  };
  return self;
}
