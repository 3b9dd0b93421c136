import { useEffect, useId, useRef } from 'react';
import { initialOf, questionAbout, type Field } from './form';

/** About as many letters as a select shows in its narrowest column. */
const NARROW_SELECT = 18;

interface Props {
  field: Field;
  value: string | undefined;
  onChange: (value: string) => void;
  /** Takes the focus when it appears. */
  focused?: boolean;
  /** Offered as buttons under a text field. */
  completions?: readonly string[];
}

export function Control({ field, value = initialOf(field), onChange, focused = false, completions = [] }: Props) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  // React's `autoFocus` comes too early: the dialog around it is not open yet.
  useEffect(() => {
    if (focused) input.current?.focus();
  }, [focused]);

  const { kind, label, hint } = field;
  // An object lists its number keys first, but the blank choice belongs on top.
  const options = Object.entries(field.options ?? {}).sort(([a], [b]) => Number(b === '') - Number(a === ''));

  if (kind === 'check') return <Tick label={label} on={value !== ''} onChange={(on) => onChange(on ? 'yes' : '')} />;
  if (kind === 'many') {
    const picked = value.split(' ').filter(Boolean);
    return (
      options.length > 0 && (
        <fieldset className="wdf-many">
          <legend>{label}</legend>
          {options.map(([key, name]) => (
            <Tick
              key={key}
              label={name}
              on={picked.includes(key)}
              onChange={(on) => onChange((on ? [...picked, key] : picked.filter((other) => other !== key)).join(' '))}
            />
          ))}
        </fieldset>
      )
    );
  }
  const wide = field.wide ?? options.some(([, name]) => name.length > NARROW_SELECT);
  return (
    <div className={wide ? 'field wdf-wide' : 'field'}>
      <label htmlFor={id}>{label}</label>
      {kind === 'select' ? (
        <select id={id} value={value} onChange={({ target }) => onChange(target.value)}>
          {options.map(([key, name]) => (
            <option key={key} value={key}>
              {name}
            </option>
          ))}
        </select>
      ) : (
        <input
          id={id}
          ref={input}
          className={kind === 'secret' ? 'wdf-masked' : undefined}
          inputMode={kind === 'number' || kind === 'stat' ? 'numeric' : 'text'}
          aria-invalid={questionAbout(field, value) !== undefined}
          autoComplete="off"
          placeholder={hint}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
      {completions.length > 0 && (
        <div className="row wdf-completions" role="group" aria-label="Completions">
          {completions.map((completion) => (
            <button key={completion} type="button" className="button" onClick={() => onChange(completion)}>
              {completion}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

function Tick({ label, on, onChange }: { label: string; on: boolean; onChange: (on: boolean) => void }) {
  return (
    <label className="wdf-tick">
      <input type="checkbox" checked={on} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}
