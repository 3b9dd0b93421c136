import { useState } from 'react';
import { Control } from '../forms/Control';
import { fillIn, type Form } from '../forms/form';
import { Confirm } from './Confirm';
import { Sheet } from './Sheet';

export function FormSheet({ form }: { form: Form }) {
  const [entered, setEntered] = useState<Record<string, string>>({});
  const { fields, answers, question } = fillIn(form, entered);
  const controls = (rare: boolean) =>
    fields
      .filter((field) => Boolean(field.rare) === rare)
      .map((field) => (
        <Control
          key={field.name}
          field={field}
          value={entered[field.name]}
          completions={field.complete?.(answers)}
          onChange={(value) => setEntered({ ...entered, [field.name]: value })}
        />
      ));
  const rare = controls(true);
  const warning = form.warning?.(answers);

  return (
    <Sheet title={form.title} note={form.note}>
      <Confirm action={question ?? form.build(answers)} prelude={form.prelude?.(answers)}>
        {fields.length > 0 && <div className="wdf-fields">{controls(false)}</div>}
        {warning && (
          <p className="wdf-caution" role="alert">
            {warning}
          </p>
        )}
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
