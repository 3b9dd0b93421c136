// The reports of a table that mentions no cards.
import { fail } from '../../core/result.js';
import { oneOf, quote } from '../../core/text.js';
import type { ActionCardAction, AttackAction, LifeAction } from '../actions/actions.js';
import { lpAfter } from '../duel/life.js';
import { bySeat, rivalOf, teamOf } from '../duel/seats.js';
import type { WdfView } from '../game/view-types.js';
import { needBattlePhase, needLiving, type Refused } from './refused.js';

export function judgeAttack(view: WdfView, { player, target }: AttackAction): Refused | undefined {
  const { active } = view.teams[rivalOf(teamOf(player))];
  return (
    needBattlePhase(view, player) ??
    (target === active
      ? undefined
      : fail('invalid-target', `Only the opposing tagged-in player, ${active}, can be attacked, not ${target}.`))
  );
}

export function judgeLife(view: WdfView, { changes }: LifeAction): Refused | undefined {
  const lp = bySeat((seat) => view.players[seat].lp);
  for (const change of changes) {
    const { seat } = change;
    const eliminated = needLiving(view, seat);
    if (eliminated) return eliminated;
    if (change.kind === 'pay' && change.amount > lp[seat]) {
      return fail('cannot-pay', `${seat} cannot pay ${change.amount} LP with only ${lp[seat]}.`);
    }
    lp[seat] = lpAfter(lp[seat], change);
  }
  return undefined;
}

export function unusedActionCards({ players }: WdfView, player: ActionCardAction['player']): string[] {
  return players[player].actionCards.flatMap(({ name, used }) => (used || name === null ? [] : name));
}

export function judgeActionCard(view: WdfView, { player, card }: ActionCardAction): Refused | undefined {
  const unused = unusedActionCards(view, player);
  if (unused.includes(card)) return undefined;
  const advice = unused.length > 0 ? `use ${oneOf(unused)}` : 'both are used';
  return fail('invalid-card', `${quote(card)} is not an unused Action Card of ${player}'s; ${advice}.`);
}
