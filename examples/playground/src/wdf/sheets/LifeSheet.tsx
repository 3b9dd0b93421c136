import { useState, type MouseEvent } from 'react';
import type { LifeChange, Seat, WdfAction } from 'tag-team-rules/wdf';
import { useDuel } from '../duel/context';
import { Control } from '../forms/Control';
import { many, number, seatOptions, text } from '../forms/form';
import { numberQuestion, readNumber } from '../forms/numbers';
import { SEATS } from '../seats';
import { figure } from '../words';
import { Confirm } from './Confirm';
import { Sheet } from './Sheet';

const KINDS = { damage: 'Damage', gain: 'Gain', pay: 'Pay', lose: 'Lose', set: 'Set to', halve: 'Halve' };
const KEYS = ['7', '8', '9', '4', '5', '6', '1', '2', '3', '0', '00', '000'];
const STEPS = [1000, 500, 100];

/** A tap on a key leaves the focus in the amount, so that typing and Enter go on working. */
const keepFocus = (event: MouseEvent) => event.preventDefault();

/** Quick entry of Life Points. One report can affect several players, since a draw needs them eliminated together. */
export function LifeSheet({ seat }: { seat: Seat }) {
  const { table } = useDuel();
  const [kind, setKind] = useState<LifeChange['kind']>('damage');
  const [amount, setAmount] = useState('');
  const [others, setOthers] = useState('');
  const [source, setSource] = useState('');
  const { name, lp } = table.players[seat];

  const seats = SEATS.filter((other) => other === seat || others.includes(other));
  const value = readNumber(amount);
  const changes = seats.map((each) => ({ seat: each, kind, amount: value ?? 0 }));
  const action: WdfAction | string =
    value !== undefined || kind === 'halve'
      ? { type: 'life', player: 'referee', changes, source: source.trim() || undefined }
      : (numberQuestion('Amount', amount) ?? 'Enter an amount.');
  const living = SEATS.filter((other) => other !== seat && !table.players[other].eliminated);

  return (
    <Sheet title={`${name}: ${figure(lp)} LP`}>
      <Confirm action={action}>
        <div className="wdf-entry">
          <div className="stack">
            <div className="wdf-keys" role="group" aria-label="Kind of change" onMouseDown={keepFocus}>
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
            <div className="wdf-amount">
              <Control field={number('amount', 'Amount')} value={amount} onChange={setAmount} focused />
            </div>
            <Control
              field={{ ...text('source', 'Source'), hint: 'A card’s name, say' }}
              value={source}
              onChange={setSource}
            />
            <Control
              field={many('others', 'The same for', seatOptions(table, living))}
              value={others}
              onChange={setOthers}
            />
          </div>
          <div className="wdf-keys" role="group" aria-label="Keypad" data-repeatable onMouseDown={keepFocus}>
            {STEPS.map((step) => (
              <button
                key={step}
                type="button"
                className="button"
                onClick={() => setAmount(String((value ?? 0) + step))}
              >
                +{step}
              </button>
            ))}
            {KEYS.map((key) => (
              <button
                key={key}
                type="button"
                className="button wdf-digit"
                onClick={() => setAmount(`${value ?? amount}${key}`)}
              >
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
