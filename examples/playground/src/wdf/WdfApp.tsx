import { engine } from 'tag-team-rules/wdf';
import { SaveNotice } from '../shared/SaveNotice';
import { useSavedMatch } from '../shared/useSavedMatch';
import { Console } from './duel/Console';
import { Setup } from './setup/Setup';
import './wdf.css';
import './duel/duel.css';
import './duel/log.css';
import './field/field.css';

/** The referee's console: the setup until a duel is saved, and then that duel. */
export function WdfApp() {
  const saved = useSavedMatch(engine, 'tag-team-rules:wdf');
  const notice = <SaveNotice saved={saved} />;
  return (
    <div className="wdf">
      {saved.match ? (
        <Console
          match={saved.match}
          frames={saved.frames}
          notice={notice}
          onSend={(action) => saved.send(action, { meta: Date.now() })}
          onUndo={() => saved.undo()}
          onClear={() => saved.clear()}
        />
      ) : (
        <Setup notice={notice} onStart={(setup) => saved.start(setup)} onOpen={saved.open} />
      )}
    </div>
  );
}
