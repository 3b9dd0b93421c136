import { useDuel } from '../duel/context';
import type { Form } from '../forms/form';
import { FormSheet } from './FormSheet';
import { Sheet } from './Sheet';

/** A button for each form. `note` reminds the referee, inside the form, whom or what it is about. */
export function Menu({ forms, note }: { forms: readonly Form[]; note?: string }) {
  const { open } = useDuel();
  return (
    <div className="wdf-menu">
      {forms.map((form) => (
        <button key={form.title} className="button" onClick={() => open(<FormSheet form={{ note, ...form }} />)}>
          {form.title}
        </button>
      ))}
    </div>
  );
}

export function MenuSheet({ title, note, forms }: { title: string; note?: string; forms: readonly Form[] }) {
  return (
    <Sheet title={title} note={note}>
      <Menu forms={forms} />
    </Sheet>
  );
}
