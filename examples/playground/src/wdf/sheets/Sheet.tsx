import type { ReactNode } from 'react';
import { Dialog } from '../../shared/Dialog';
import { useDuel } from '../duel/context';

export function Sheet({ title, note, children }: { title: string; note?: string; children: ReactNode }) {
  const { open } = useDuel();
  return (
    <Dialog key={title} title={title} onClose={() => open(null)}>
      <div className="stack">
        {note && <p className="wdf-hint">{note}</p>}
        {children}
      </div>
    </Dialog>
  );
}
