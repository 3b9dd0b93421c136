import { Control } from '../forms/Control';
import { select } from '../forms/form';
import { SEATS } from '../seats';
import { FileField } from './FileField';
import type { useDeckFiles } from './useDeckFiles';

export function DeckFiles({ files }: { files: ReturnType<typeof useDeckFiles> }) {
  const { findings, banlists } = files;
  return (
    <div className="stack">
      <p className="wdf-hint">
        With four decks, the console shuffles and deals. Without them, the table keeps its own cards.
      </p>
      <div className="wdf-pair">
        <FileField label="Card data" hint="YGOPRODeck JSON" findings={findings.cards} onText={files.setCardText} />
        <FileField label="Banlist" hint="lflist.conf" findings={findings.banlist} onText={files.setBanText}>
          {banlists.length > 1 && (
            <Control
              field={select('list', 'List in force', Object.fromEntries(banlists.map(({ name }, i) => [i, name])))}
              value={String(files.listIndex)}
              onChange={(value) => files.setListIndex(Number(value))}
            />
          )}
        </FileField>
        {SEATS.map((seat) => (
          <FileField
            key={seat}
            label={`${seat} deck`}
            hint=".ydk, ydke:// link, Omega code or card names"
            findings={findings[seat]}
            onText={(text) => files.setDeckText(seat, text)}
          />
        ))}
      </div>
    </div>
  );
}
