import { useState } from 'react';
import { Dialog } from '../../shared/Dialog';

/** Empties the form for other players, after asking. */
export function ClearForm({ onClear }: { onClear: () => void }) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return (
    <>
      <button className="button" onClick={() => setAsking(true)}>
        Clear the form
      </button>
      {asking && (
        <Dialog title="Clear the form?" onClose={close}>
          <p>Its names, settings and files will be forgotten.</p>
          <div className="wdf-two">
            <button className="button" onClick={close}>
              Keep them
            </button>
            <button
              className="button danger"
              onClick={() => {
                onClear();
                close();
              }}
            >
              Forget them
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
