import { useMemo } from 'react';
import { parseBanlists, parseYgoprodeckCards, type ParsedCards, type ValidateOptions } from 'tag-team-rules/decks';
import type { Seat } from 'tag-team-rules/wdf';
import { SEATS, seatsOf, TEAMS } from '../seats';
import { figure } from '../words';
import { nameOf, type Decks, type Draft } from './draft';
import { checkDeck, checkTogether, type Findings } from './findings';

/** Whose file it is. Its text is the draft's field `A1.file`, `cards.file` and so on. */
export type FileId = Seat | 'cards' | 'banlist';

/** The library's message quotes the JSON parser, which does not help a referee. */
const NOT_CARD_DATA = {
  message: 'This is not card data, or it is cut short. Use the whole JSON file from YGOPRODeck.',
};

function describeCardData(read: ParsedCards): Findings {
  if (!read.ok) return { problems: [read.error.code === 'invalid-json' ? NOT_CARD_DATA : read.error] };
  if (read.remaining === 0) return { summary: `${figure(read.cards.length)} cards` };
  const message = `This is only one page of the card data, with ${figure(read.remaining)} more left out, so it is not used. Use the whole JSON file from YGOPRODeck.`;
  return { problems: [{ message }] };
}

function useDeck(text: string | undefined, options: ValidateOptions) {
  return useMemo(() => (text?.trim() ? checkDeck(text, options) : undefined), [text, options]);
}

/** Reads and checks the draft's files. Card data can be many megabytes, so each is read only when it changes. */
export function useDeckFiles(draft: Draft) {
  const { 'cards.file': cardText = '', 'banlist.file': banText = '', copyLimit } = draft;
  const cardData = useMemo(() => (cardText.trim() ? parseYgoprodeckCards(cardText) : null), [cardText]);
  const banData = useMemo(() => (banText.trim() ? parseBanlists(banText) : null), [banText]);
  const cards = cardData?.ok && cardData.remaining === 0 ? cardData.cards : undefined;
  const banlists = banData?.ok ? banData.banlists : [];
  const banlist = banlists[Number(draft.list)] ?? banlists[0];
  const options = useMemo(() => ({ banlist, cards }), [banlist, cards]);

  const A1 = useDeck(draft['A1.file'], options);
  const A2 = useDeck(draft['A2.file'], options);
  const B1 = useDeck(draft['B1.file'], options);
  const B2 = useDeck(draft['B2.file'], options);
  const decks: Decks = useMemo(() => ({ A1: A1?.deck, A2: A2?.deck, B1: B1?.deck, B2: B2?.deck }), [A1, A2, B1, B2]);

  const excess = useMemo(
    () =>
      TEAMS.flatMap((team) => {
        const [one, other] = seatsOf(team).map((seat) => decks[seat]);
        const messages = copyLimit === 'team' && one && other ? checkTogether(one, other, options) : [];
        return messages.length > 0 ? [{ team, messages }] : [];
      }),
    [decks, copyLimit, options],
  );

  const findings: Partial<Record<FileId, Findings>> = { A1, A2, B1, B2 };
  if (cardData) findings.cards = describeCardData(cardData);
  if (banData)
    findings.banlist = banData.ok
      ? { summary: `In force: ${banlist?.name}`, skipped: banData.skipped }
      : { problems: [banData.error] };
  const given = Object.values(findings).filter(Boolean);

  const missing = SEATS.filter((seat) => !decks[seat]).map((seat) => nameOf(draft, seat));
  let obstacle = '';
  if (given.some(({ problems }) => problems?.length)) {
    obstacle = 'Fix or clear the files that have problems, under “Decks, banlist and card data”.';
  } else if (missing.length > 0 && missing.length < SEATS.length) {
    obstacle = `Give all four players a deck, or none. Missing: ${missing.join(', ')}.`;
  } else if (missing.length === SEATS.length && (banlist || cards)) {
    obstacle = 'A banlist and card data are used only with decks. Give all four players a deck, or clear those files.';
  } else if (excess.length > 0) {
    obstacle = 'Fix the decks that are over a team’s limit, or count copies in each deck, under “Settings”.';
  }

  return {
    decks,
    options,
    findings,
    banlists,
    obstacle,
    /** So that files kept from the last duel are not dealt unnoticed. */
    summary: given.length > 0 ? `${given.length} given${draft.deal === 'paper' ? ', on paper' : ''}` : '',
    teamProblems: excess.map(
      ({ team, messages }) => `Both decks of ${nameOf(draft, team)} together: ${messages.join(' ')}`,
    ),
  };
}
