import { download } from './files';
import type { Unreadable } from './saveSlot';
import { useConfirm } from './useConfirm';

interface Props {
  readonly saved: {
    readonly unreadable: Unreadable | null;
    readonly saveError: string | null;
    discardUnreadable(): void;
  };
}

/** Tells of a save that could not be read or written. Shows nothing when all is well. */
export function SaveNotice({ saved: { unreadable, saveError, discardUnreadable } }: Props) {
  const { dialog, ask } = useConfirm();
  const askToDelete = () =>
    ask({
      title: 'Delete the unreadable save?',
      detail: 'This cannot be undone.',
      cancel: 'Keep it',
      confirm: 'Delete it',
      onConfirm: discardUnreadable,
    });
  return (
    <>
      {saveError && (
        <p className="problem no-print" role="alert">
          {saveError}
        </p>
      )}
      {unreadable && (
        <div className="problem stack no-print" role="alert">
          <p>
            <strong>A saved game could not be read.</strong> {unreadable.reason} It is kept until you delete it.
          </p>
          <div className="row">
            <button
              type="button"
              className="button small"
              onClick={() => download('unreadable-save.json', unreadable.text)}
            >
              Download the save
            </button>
            <button type="button" className="button small danger" onClick={askToDelete}>
              Delete the save
            </button>
          </div>
        </div>
      )}
      {dialog}
    </>
  );
}
