import { createContext, useContext, type ReactElement } from 'react';
import { check, view, type WdfAction, type WdfState, type WdfVerdict, type WdfView } from 'tag-team-rules/wdf';

/** What every part of the console works with. */
export interface Duel {
  readonly state: WdfState;
  /** What may be on screen: a spectator's view, until the referee shows the secrets. */
  readonly table: WdfView;
  /** Sends an action and closes the sheet. */
  readonly send: (action: WdfAction) => void;
  /** Sends a legal action at once. Anything else opens a sheet that says what is wrong. */
  readonly attempt: (title: string, action: WdfAction) => void;
  /** Opens a sheet in place of the open one; `null` closes it. */
  readonly open: (sheet: ReactElement | null) => void;
}

export const DuelContext = createContext<Duel | null>(null);

export function useDuel(): Duel {
  const duel = useContext(DuelContext);
  if (!duel) throw new Error('useDuel needs a Console above it.');
  return duel;
}

/** What would come of an action. The referee types for both teams, so the check uses the view that shows every card. */
export const verdictOf = (state: WdfState, action: WdfAction): WdfVerdict => check(view(state, 'referee'), action);
