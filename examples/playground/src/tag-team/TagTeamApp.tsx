import { useState } from 'react';
import { randomSeed } from 'tag-team-rules';
import { engine, view, type Fighter } from 'tag-team-rules/tag-team';
import { SaveNotice } from '../shared/SaveNotice';
import { useSavedMatch } from '../shared/useSavedMatch';
import type { Level } from './bot/levels';
import { isBuiltIn } from './roster';
import { YOU } from './seats';
import { readSettings, type Settings } from './settings';
import { SetupScreen } from './setup/SetupScreen';
import { Table } from './table/Table';
import './cards.css';
import './setup/setup.css';
import './table/arena.css';
import './table/table.css';
import './prompts/prompts.css';

const newSettings = (level: Level): Settings => ({ level, botSeed: randomSeed(), watched: 0 });

/** Tag Team against the computer. */
export function TagTeamApp() {
  const saved = useSavedMatch(engine, 'playground/tag-team');
  const [homebrew, setHomebrew] = useState<readonly Fighter[]>([]);
  const { match } = saved;
  const settings = readSettings(saved.extra);

  function addHomebrew(fighter: Fighter) {
    if (isBuiltIn(fighter.id)) return;
    setHomebrew((others) => [...others.filter(({ id }) => id !== fighter.id), fighter]);
  }

  return (
    <div className="tt">
      <h1>Tag Team</h1>
      <SaveNotice saved={saved} />
      {match ? (
        <Table
          match={match}
          frames={saved.frames}
          settings={settings}
          onSend={saved.send}
          onSeek={(watched) => saved.setExtra({ ...settings, watched })}
          onUndo={saved.undo}
          onLeave={() => {
            // A game carries its Fighters, so homebrew that came from a save or a record can be played again.
            view(match.state, YOU).definitions.forEach(addHomebrew);
            saved.clear();
          }}
        />
      ) : (
        <SetupScreen
          homebrew={homebrew}
          onHomebrew={addHomebrew}
          onStart={(setup, level) => saved.start(setup, newSettings(level))}
          onOpen={(record, level) => saved.open(record, newSettings(level))}
        />
      )}
    </div>
  );
}
