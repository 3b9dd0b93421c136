interface Props<Key extends string> {
  legend: string;
  options: Record<Key, { name: string; hint: string }>;
  value: Key;
  onChange: (value: Key) => void;
}

/** A group of radio buttons, each with a line of explanation. */
export function Options<Key extends string>({ legend, options, value, onChange }: Props<Key>) {
  return (
    <fieldset className="tt-options">
      <legend>{legend}</legend>
      {(Object.keys(options) as Key[]).map((key) => (
        <label key={key}>
          <input type="radio" name={legend} checked={key === value} onChange={() => onChange(key)} />
          <strong>{options[key].name}</strong> <small>{options[key].hint}</small>
        </label>
      ))}
    </fieldset>
  );
}
