import { engine } from 'tag-team-rules/wdf';
import { SaveNotice } from '../shared/SaveNotice';
import { useSavedTexts } from '../shared/useSavedTexts';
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
  const form = useSavedTexts('tag-team-rules:wdf-setup');
  const notice = <SaveNotice saved={saved} />;
  return (
    <div className="wdf">
      {saved.match ? (
        <Console match={saved.match} saved={saved} notice={notice} />
      ) : (
        form && <Setup form={form} notice={notice} onStart={saved.start} onOpen={saved.open} />
      )}
    </div>
  );
}
