import type { SavedTexts } from '../../shared/useSavedTexts';
import { Control } from '../forms/Control';
import { select } from '../forms/form';
import { SEATS } from '../seats';
import { FileField } from './FileField';
import type { FileId, useDeckFiles } from './useDeckFiles';

const DEAL = select('deal', 'The decks are played', {
  console: 'On screen: the console shuffles and deals',
  paper: 'On paper: the players shuffle and draw',
});

export function DeckFiles({ form, files }: { form: SavedTexts; files: ReturnType<typeof useDeckFiles> }) {
  const { findings, banlists } = files;
  const propsOf = (id: FileId) => ({
    findings: findings[id],
    text: form.texts[`${id}.file`] ?? '',
    fileName: form.texts[`${id}.fileName`] ?? '',
    onText: (text: string, fileName: string) =>
      form.set({ [`${id}.file`]: text, [`${id}.fileName`]: fileName, ...(id === 'banlist' && { list: '0' }) }),
  });
  return (
    <div className="stack">
      <p className="wdf-hint">
        Give all four decks or none. On paper, the decks are checked, the players draw their real cards, and you name
        each card as it is played. With card data, its values need no typing.
      </p>
      <Control field={DEAL} value={form.texts.deal} onChange={(deal) => form.set({ deal })} />
      <div className="wdf-pair">
        <FileField label="Card data" hint="YGOPRODeck JSON" {...propsOf('cards')} />
        <FileField label="Banlist" hint="lflist.conf" {...propsOf('banlist')}>
          {banlists.length > 1 && (
            <Control
              field={select('list', 'List in force', Object.fromEntries(banlists.map(({ name }, i) => [i, name])))}
              value={form.texts.list}
              onChange={(list) => form.set({ list })}
            />
          )}
        </FileField>
        {SEATS.map((seat) => (
          <FileField
            key={seat}
            label={`${seat} deck`}
            hint=".ydk, ydke:// link, Omega code or card names"
            {...propsOf(seat)}
          />
        ))}
      </div>
    </div>
  );
}
