import { carriedIn } from '../table/counts.js';
import { trackOf, type Act } from '../table/prepared.js';
import { shownHp, type InPlay } from '../table/table.js';
import { opponentOf, spend, type Source } from '../table/turn.js';
import { tokenIndexOf, type Scope } from './rule.js';

/**
 * The Fighters that an effect applies to. "You" is the Fighter who owns the card, icon or token that has the effect.
 *
 * - `you`, `partner`: that Fighter, or their teammate. `team` is both.
 * - `opponent`: the opposing Active Fighter, whose card the other player revealed in this turn.
 * - `opposing-partner`: the Opponent's teammate. `opponents` is both opposing Fighters.
 * - `others`: every Fighter except you. `everyone`: all four.
 * - `attackers`: the opposing Fighters who have Attacked earlier in this turn. Use it in a Block's bonus or after THEN.
 * - `weakest-opponent`: the opposing Fighter with fewer HP, or the Opponent in a tie. A Fighter with no Health track in
 *   play is skipped.
 * - `{ holder }`: every Fighter, on either team, who carries one of your tokens with that id.
 */
export type Target =
  | 'you'
  | 'partner'
  | 'team'
  | 'opponent'
  | 'opposing-partner'
  | 'opponents'
  | 'others'
  | 'everyone'
  | 'attackers'
  | 'weakest-opponent'
  | { readonly holder: string };

/**
 * The Fighters whose values an amount reads: a {@link Target}, or `target` to work out the amount separately for each
 * Fighter that the effect applies to.
 */
export type Subject = Target | 'target';

/**
 * Finds the Fighters that a target means. Their order is the same for both players: you, Partner, Opponent, their
 * Partner.
 */
export type Aim = (source: Source) => readonly InPlay[];

function opponents(source: Source): InPlay[] {
  const opponent = opponentOf(source);
  return [opponent, opponent.partner];
}

function everyone(source: Source): InPlay[] {
  const opponent = opponentOf(source);
  return [source.you, source.you.partner, opponent, opponent.partner];
}

const hasAttacked = ({ turn }: Source, fighter: InPlay): boolean =>
  turn.declared.attacks.some(
    ({ source, attacker, moment }) =>
      attacker === fighter && source.you.player === fighter.player && moment < turn.moment,
  );

function weakestOpponent(source: Source): InPlay {
  const hpOf = ({ index, rules }: InPlay): number => {
    const pieces = source.reads[index]!;
    return trackOf(rules, pieces.form) ? shownHp(pieces) : Infinity;
  };
  const opponent = opponentOf(source);
  return hpOf(opponent.partner) < hpOf(opponent) ? opponent.partner : opponent;
}

export const TARGETS: Readonly<Record<Extract<Target, string>, Aim>> = {
  you: ({ you }) => [you],
  partner: ({ you }) => [you.partner],
  team: ({ you }) => [you, you.partner],
  opponent: (source) => [opponentOf(source)],
  'opposing-partner': (source) => [opponentOf(source).partner],
  opponents,
  others: (source) => everyone(source).slice(1),
  everyone,
  attackers: (source) => opponents(source).filter((fighter) => hasAttacked(source, fighter)),
  'weakest-opponent': (source) => [weakestOpponent(source)],
};

/** How many of your tokens of one kind a Fighter carries. */
export const tokensOn = ({ reads, you }: Source, tokenIndex: number, carrier: InPlay): number =>
  carriedIn(reads[you.index]!.counts, you, tokenIndex, carrier);

export function aimOf(target: Target, scope: Scope): Aim {
  if (typeof target === 'string') return TARGETS[target];
  const tokenIndex = tokenIndexOf(target, 'holder', scope);
  return (source) => everyone(source).filter((fighter) => tokensOn(source, tokenIndex, fighter) > 0);
}

/** An effect that is declared on each of its targets in turn. */
export function onEach(target: Target, scope: Scope, act: (source: Source, on: InPlay, isFirst: boolean) => void): Act {
  const aim = aimOf(target, scope);
  return (source) => {
    let isFirst = true;
    for (const fighter of aim(source)) {
      if (!isFirst) spend(source.side, source.turn.budget.furtherTarget);
      act(source, fighter, isFirst);
      isFirst = false;
    }
  };
}
