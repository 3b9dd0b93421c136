import { useState, type ReactNode } from 'react';
import { Dialog } from './Dialog';

/** What to ask before something is lost. */
interface Question {
  readonly title: string;
  readonly detail: string;
  /** The label of the button that changes nothing. It takes the focus. */
  readonly cancel: string;
  /** The label of the button that goes ahead. */
  readonly confirm: string;
  readonly onConfirm: () => void;
}

/** Asks before an action that cannot be undone. Render `dialog`, which is empty until `ask` is called. */
export function useConfirm(): { dialog: ReactNode; ask: (question: Question) => void } {
  const [question, setQuestion] = useState<Question | null>(null);
  const close = () => setQuestion(null);
  const dialog = question && (
    <Dialog title={question.title} onClose={close}>
      <p>{question.detail}</p>
      <div className="row">
        <button type="button" className="button" onClick={close}>
          {question.cancel}
        </button>
        <button
          type="button"
          className="button danger"
          onClick={() => {
            close();
            question.onConfirm();
          }}
        >
          {question.confirm}
        </button>
      </div>
    </Dialog>
  );
  return { dialog, ask: setQuestion };
}
