import { useConfirm } from '../../shared/useConfirm';

/** Empties the form for other players, after asking. */
export function ClearForm({ onClear }: { onClear: () => void }) {
  const { dialog, ask } = useConfirm();
  const askToClear = () =>
    ask({
      title: 'Clear the form?',
      detail: 'Its names, settings and files will be forgotten.',
      cancel: 'Keep them',
      confirm: 'Forget them',
      onConfirm: onClear,
    });
  return (
    <>
      <button className="button" onClick={askToClear}>
        Clear the form
      </button>
      {dialog}
    </>
  );
}
