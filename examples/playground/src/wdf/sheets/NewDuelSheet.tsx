import type { Match } from 'tag-team-rules';
import type { Wdf } from 'tag-team-rules/wdf';
import { download } from '../../shared/files';
import { Sheet } from './Sheet';

export function NewDuelSheet({ record, onClear }: { record: Match<Wdf>['record']; onClear: () => void }) {
  return (
    <Sheet
      title="Start a new duel?"
      note="This duel and its log will be erased; the setup form keeps its names and files. The record holds every secret."
    >
      <div className="wdf-two">
        <button className="button" onClick={() => download('wdf-duel.json', JSON.stringify(record))}>
          Download the record
        </button>
        <button className="button danger" onClick={onClear}>
          Erase this duel
        </button>
      </div>
    </Sheet>
  );
}
