import { useEffect, useMemo, useState } from 'react';
import type { Frame, Match } from 'tag-team-rules';
import { view, type TagTeam, type TagTeamAction } from 'tag-team-rules/tag-team';
import { Dialog } from '../../shared/Dialog';
import { download } from '../../shared/files';
import { LEVELS } from '../bot/levels';
import { useBot } from '../bot/useBot';
import { Desk } from '../prompts/Desk';
import { YOU } from '../seats';
import type { Settings } from '../settings';
import { beatsOf } from '../timeline';
import { Arena } from './Arena';
import { Log } from './Log';
import { Playback } from './Playback';

interface Props {
  match: Match<TagTeam>;
  frames: readonly Frame<TagTeam>[];
  settings: Settings;
  onSend: (action: TagTeamAction) => void;
  onSeek: (beat: number) => void;
  onUndo: (count: number) => void;
  onLeave: () => void;
}

/** A game in progress. The match runs ahead, and the table shows it as far as it has been watched. */
export function Table({ match: { record, state }, frames, settings, onSend, onSeek, onUndo, onLeave }: Props) {
  const [leaving, setLeaving] = useState(false);
  const seen = useMemo(() => view(state, YOU), [state]);
  const beats = useMemo(() => beatsOf(record.setup, frames), [record.setup, frames]);
  const botFailed = useBot(state, settings.level, settings.botSeed, onSend);
  const last = beats.length - 1;
  const at = Math.min(settings.watched, last);
  const yourLast = frames.map(({ action }) => action.player).lastIndexOf(YOU);

  // The game may have been started from far down the roster.
  useEffect(() => {
    window.scrollTo({ top: 0 });
  }, []);

  // The computer's answers since your last one go with it.
  function undo() {
    if (yourLast < 0) return;
    onUndo(frames.length - yourLast);
    onSeek(beats.filter(({ frame }) => frame < yourLast).length - 1);
  }

  const exportButton = (
    <button className="button small" onClick={() => download('tag-team-record.json', JSON.stringify(record))}>
      Export record
    </button>
  );

  return (
    <>
      <div className="tt-tools row">
        <button className="button small" aria-disabled={yourLast < 0} onClick={undo}>
          Undo
        </button>
        {exportButton}
        <button className="button small" onClick={seen.result ? onLeave : () => setLeaving(true)}>
          New game
        </button>
      </div>
      {botFailed && (
        <p className="problem" role="alert">
          The computer has stopped thinking. Your game is saved: reload the page to go on.
        </p>
      )}
      <Arena
        definitions={seen.definitions}
        beat={beats[at]!}
        before={beats[Math.max(at - 1, 0)]!.board}
        rival={LEVELS[settings.level].name}
        yourMove={at === last && seen.own.prompt !== null}
      >
        <Playback at={at} last={last} onSeek={onSeek} />
      </Arena>
      <div className="tt-lower">
        <Desk view={seen} watching={at < last ? beats.slice(0, at + 1) : null} onSend={onSend} />
        <Log beats={beats.slice(0, at + 1)} definitions={seen.definitions} />
      </div>
      {leaving && (
        <Dialog title="Leave this game?" onClose={() => setLeaving(false)}>
          <div className="stack">
            <p>It is not over. Export its record if you want to come back to it.</p>
            <div className="row">
              {exportButton}
              <button className="button small danger" onClick={onLeave}>
                Leave the game
              </button>
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
