import { useState } from 'react';
import { Control } from '../forms/Control';
import { answersOf, type Form } from '../forms/form';
import { Confirm } from './Confirm';
import { Sheet } from './Sheet';

export function FormSheet({ form }: { form: Form }) {
  const [entered, setEntered] = useState<Record<string, string>>({});
  const controls = (rare: boolean) =>
    form.fields
      .filter((field) => Boolean(field.rare) === rare)
      .map((field) => (
        <Control
          key={field.name}
          field={field}
          value={entered[field.name]}
          onChange={(value) => setEntered({ ...entered, [field.name]: value })}
        />
      ));
  const rare = controls(true);

  return (
    <Sheet title={form.title} note={form.note}>
      <Confirm action={form.build(answersOf(form.fields, entered))}>
        {form.fields.length > 0 && <div className="wdf-fields">{controls(false)}</div>}
        {rare.length > 0 && (
          <details>
            <summary>More options</summary>
            <div className="wdf-fields">{rare}</div>
          </details>
        )}
      </Confirm>
    </Sheet>
  );
}
