import { useState } from 'react';
import { randomSeed } from 'tag-team-rules';
import { engine, view } from 'tag-team-rules/tag-team';
import { SaveNotice } from '../shared/SaveNotice';
import { useSavedTexts } from '../shared/useSavedTexts';
import { useSavedMatch } from '../shared/useSavedMatch';
import { isLevel, type Level } from './bot/levels';
import { puzzleOf } from './puzzles/puzzles';
import { YOU } from './seats';
import { DEFAULT_BUILD, readSettings, type Settings } from './settings';
import { SetupScreen } from './setup/SetupScreen';
import { useHomebrew } from './setup/useHomebrew';
import { PasteGame } from './share/PasteGame';
import { Table } from './table/Table';
import './cards.css';
import './setup/setup.css';
import './table/arena.css';
import './table/table.css';
import './prompts/prompts.css';
import './advice/advice.css';

const newSettings = (level: Level): Settings => ({
  level,
  botSeed: randomSeed(),
  watched: 0,
  paused: false,
  build: DEFAULT_BUILD,
});

/** Tag Team against the computer. */
export function TagTeamApp() {
  const saved = useSavedMatch(engine, 'playground/tag-team');
  const homebrew = useHomebrew();
  const homebrewForm = useSavedTexts('playground/homebrew-form');
  const setupForm = useSavedTexts('playground/tag-team-setup');
  const [pasting, setPasting] = useState(false);
  const { match } = saved;
  const settings = match && readSettings(saved.extra, match.record);

  // A game carries its Fighters, so homebrew that came from a record can be played again.
  const adoptFighters = () => match && homebrew.adopt(view(match.state, YOU).definitions);

  function openPasted(record: string) {
    adoptFighters();
    const level = setupForm?.texts.level;
    return saved.open(record, newSettings(isLevel(level) ? level : 'medium'));
  }

  return (
    <div className="tt">
      <h1>Tag Team</h1>
      <SaveNotice saved={saved} />
      {match && settings ? (
        <Table
          key={settings.botSeed}
          match={match}
          settings={settings}
          onSettings={saved.setExtra}
          onSend={saved.send}
          onUndo={saved.undo}
          onPaste={() => setPasting(true)}
          onLeave={() => {
            adoptFighters();
            saved.clear();
          }}
        />
      ) : (
        setupForm && (
          <SetupScreen
            form={setupForm}
            homebrew={homebrew}
            homebrewForm={homebrewForm}
            onStart={(setup, level) => saved.start(setup, newSettings(level))}
            onPaste={() => setPasting(true)}
            onOpen={(record, level) => saved.open(record, newSettings(level))}
          />
        )
      )}
      {pasting && (
        <PasteGame
          fighters={homebrew.fighters}
          underWay={match !== null && !puzzleOf(match.record.setup) && !view(match.state, YOU).result}
          onOpen={openPasted}
          onClose={() => setPasting(false)}
        />
      )}
    </div>
  );
}
