import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import './dialog.css';

interface Props {
  readonly title: string;
  /** Called on Escape and by the close button. Unmount the dialog in answer. */
  readonly onClose: () => void;
  readonly children?: ReactNode;
}

/** A modal that is open while it is mounted. Its first control takes the focus, which goes back when it closes. */
export function Dialog({ title, onClose, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  // A layout effect ends while the element is still in the page, which the browser needs to give the focus back.
  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    return () => dialog.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className="panel dialog"
      aria-labelledby={titleId}
      // A file input's own `cancel` bubbles up to here.
      onCancel={(event) => event.target === event.currentTarget && onClose()}
    >
      <div className="stack">
        <h2 id={titleId} className="dialog-title">
          {title}
        </h2>
        {children}
      </div>
      <button type="button" className="button small dialog-close" aria-label="Close" onClick={onClose}>
        <svg width="14" height="14" viewBox="0 0 14 14" stroke="currentColor" strokeWidth="2" aria-hidden="true">
          <path d="m1 1 12 12M13 1 1 13" />
        </svg>
      </button>
    </dialog>
  );
}
