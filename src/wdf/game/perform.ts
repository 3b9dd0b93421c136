// The one place that carries out an action. It has been judged already, so nothing here can refuse it.
import type { ActionCardAction } from '../actions/actions.js';
import type { Table } from '../duel/duel.js';
import { changeLife, eliminate, loseLp, settleLife } from '../duel/life.js';
import { chooseStart, roll } from '../duel/roll.js';
import { teamOf } from '../duel/seats.js';
import { advanceTo, endTurn, hotTag, tag } from '../duel/turns.js';
import { playCard } from '../field/plays.js';
import { pieceOf, toGraveyard } from '../field/zones.js';
import { penalize } from '../referee/penalties.js';
import { beginRuling, finishRuling, rewind, type Recall } from '../referee/rulings.js';
import type { Entry } from './state.js';

export function perform(table: Table, entry: Entry, recall: Recall): void {
  switch (entry.type) {
    case 'enter-phase':
      advanceTo(table, entry.phase);
      break;
    case 'end-turn':
      endTurn(table);
      break;
    case 'discard':
      advanceTo(table, 'end');
      toGraveyard(table, pieceOf(table.duel, entry.card), 'hand-limit');
      break;
    case 'roll':
      roll(table, entry.dice);
      break;
    case 'choose-start':
      chooseStart(table, entry);
      break;
    case 'tag':
      tag(table, entry.player);
      break;
    case 'hot-tag':
      hotTag(table, entry.player);
      break;
    case 'attack': {
      const { player, target, damage } = entry;
      table.log?.push({ type: 'attacked', player, target, damage });
      loseLp(table, target, damage, 'battle');
      settleLife(table);
      break;
    }
    case 'life':
      changeLife(table, entry.changes);
      break;
    case 'action-card':
      useActionCard(table, entry);
      break;
    case 'concede':
      eliminate(table, entry.player, 'concession');
      break;
    case 'offense': {
      const { player, offense } = entry;
      penalize(table, { team: teamOf(player), player, offense, reason: null, rewindTo: null });
      break;
    }
    case 'penalize': {
      const { team, reason, level, offense = null, rewindTo = null } = entry;
      if (rewindTo !== null) rewind(table, rewindTo, recall);
      penalize(table, { team, player: null, offense, reason, rewindTo, level });
      break;
    }
    case 'ruling':
      beginRuling(table, entry, recall);
      finishRuling(table, entry);
      break;
    default:
      playCard(table, entry);
  }
  table.step++;
}

function useActionCard({ duel, terms, log }: Table, { player, card }: ActionCardAction): void {
  const state = duel.players[player];
  const [first, second] = state.usedActionCards;
  state.usedActionCards = !first && terms.actionCards[player][0] === card ? [true, second] : [first, true];
  log?.push({ type: 'action-card-used', player, card });
}
