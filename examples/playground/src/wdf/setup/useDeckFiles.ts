import { useMemo, useState } from 'react';
import { parseBanlists, parseDeck, parseYgoprodeckCards, validateDeck } from 'tag-team-rules/decks';
import type { Seat } from 'tag-team-rules/wdf';
import { SEATS } from '../seats';
import type { Decks } from './draft';

/** What a reader made of a text. */
export interface Findings {
  readonly summary?: string;
  readonly problems?: readonly { readonly message: string }[];
  readonly warnings?: readonly { readonly message: string }[];
}

/** Reads and checks the texts as they come in. Card data can be many megabytes, so each is read once. */
export function useDeckFiles() {
  const [cardText, setCardText] = useState('');
  const [banText, setBanText] = useState('');
  const [listIndex, setListIndex] = useState(0);
  const [deckTexts, setDeckTexts] = useState<Partial<Record<Seat, string>>>({});

  const cardData = useMemo(() => (cardText.trim() ? parseYgoprodeckCards(cardText) : null), [cardText]);
  const banData = useMemo(() => (banText.trim() ? parseBanlists(banText) : null), [banText]);
  const cards = cardData?.ok ? cardData.cards : undefined;
  const banlists = banData?.ok ? banData.banlists : [];
  const banlist = banlists[listIndex];

  const checked = useMemo(() => {
    const decks: Decks = {};
    const findings: Partial<Record<Seat, Findings>> = {};
    for (const seat of SEATS) {
      const text = deckTexts[seat];
      if (!text?.trim()) continue;
      const read = parseDeck(text);
      if (!read.ok) {
        findings[seat] = { problems: [read.error] };
        continue;
      }
      const { legal, deck, problems, warnings } = validateDeck(read.deck, { banlist, cards });
      const sizes = `${deck.main.length} Main, ${deck.extra.length} Extra, ${deck.side.length} Side`;
      findings[seat] = { summary: `${legal ? 'Legal' : 'Illegal'}: ${sizes}`, problems, warnings };
      if (legal) decks[seat] = deck;
    }
    return { decks, findings };
  }, [deckTexts, banlist, cards]);

  const findings: Partial<Record<Seat | 'cards' | 'banlist', Findings>> = { ...checked.findings };
  if (cardData)
    findings.cards = cardData.ok ? { summary: `${cardData.cards.length} cards` } : { problems: [cardData.error] };
  if (banData)
    findings.banlist = banData.ok ? { summary: `In force: ${banlist?.name}` } : { problems: [banData.error] };

  const missing = SEATS.filter((seat) => !checked.decks[seat]);
  let obstacle = '';
  if (Object.values(findings).some(({ problems }) => problems?.length)) {
    obstacle = 'Mend or clear the files that have problems, under “Decks, banlist and card data”.';
  } else if (missing.length > 0 && missing.length < SEATS.length) {
    obstacle = `Give all four players a deck, or none. Missing: ${missing.join(', ')}.`;
  }

  return {
    decks: checked.decks,
    options: { banlist, cards },
    findings,
    obstacle,
    banlists,
    listIndex,
    setListIndex,
    setCardText,
    setBanText: (text: string) => {
      setBanText(text);
      setListIndex(0);
    },
    setDeckText: (seat: Seat, text: string) => setDeckTexts((texts) => ({ ...texts, [seat]: text })),
  };
}
