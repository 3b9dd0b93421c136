import { useState } from 'react';
import type { LifeChange, Seat, WdfAction } from 'tag-team-rules/wdf';
import { useDuel } from '../duel/context';
import { Control } from '../forms/Control';
import { many, number, seatOptions } from '../forms/form';
import { SEATS } from '../seats';
import { figure } from '../words';
import { Confirm } from './Confirm';
import { Sheet } from './Sheet';

const KINDS = { damage: 'Damage', gain: 'Gain', pay: 'Pay', lose: 'Lose', set: 'Set to', halve: 'Halve' };
const KEYS = ['7', '8', '9', '4', '5', '6', '1', '2', '3', '0', '00', '000'];
const STEPS = [1000, 500, 100];

/** Quick entry of Life Points. One report can hit several players, since a draw depends on their falling together. */
export function LifeSheet({ seat }: { seat: Seat }) {
  const { table } = useDuel();
  const [kind, setKind] = useState<LifeChange['kind']>('damage');
  const [amount, setAmount] = useState('');
  const [others, setOthers] = useState('');
  const { name, lp } = table.players[seat];

  const seats = SEATS.filter((other) => other === seat || others.includes(other));
  const changes = seats.map((each) => ({ seat: each, kind, amount: Number(amount) }));
  const action: WdfAction | string =
    amount || kind === 'halve' ? { type: 'life', player: 'referee', changes } : 'Enter an amount.';
  const living = SEATS.filter((other) => other !== seat && !table.players[other].eliminated);

  return (
    <Sheet title={`${name}: ${figure(lp)} LP`}>
      <Confirm action={action}>
        <div className="wdf-entry">
          <div className="stack">
            <div className="wdf-keys" role="group" aria-label="Kind of change">
              {(Object.keys(KINDS) as LifeChange['kind'][]).map((each) => (
                <button
                  key={each}
                  type="button"
                  className="button"
                  aria-pressed={each === kind}
                  onClick={() => setKind(each)}
                >
                  {KINDS[each]}
                </button>
              ))}
            </div>
            <Control field={number('amount', 'Amount')} value={amount} onChange={setAmount} />
            <Control
              field={many('others', 'The same for', seatOptions(table, living))}
              value={others}
              onChange={setOthers}
            />
          </div>
          <div className="wdf-keys" role="group" aria-label="Keypad">
            {STEPS.map((step) => (
              <button
                key={step}
                type="button"
                className="button"
                onClick={() => setAmount(String((Number(amount) || 0) + step))}
              >
                +{step}
              </button>
            ))}
            {KEYS.map((key) => (
              <button key={key} type="button" className="button wdf-digit" onClick={() => setAmount(amount + key)}>
                {key}
              </button>
            ))}
            <button type="button" className="button wdf-wide" onClick={() => setAmount('')}>
              Clear
            </button>
          </div>
        </div>
      </Confirm>
    </Sheet>
  );
}
