// The seeded program that check-runtimes.mjs runs in each runtime. It uses only the built package, and no host API.
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { deflateSync } from 'fflate';
import { fromUint8Array } from 'js-base64';
import { play, replay, RulesError, startMatch } from 'tag-team-rules';
import { arthursLegacy } from 'tag-team-rules/arthurs-legacy';
import { analyze, greedyBot, randomBot, sampleState, searchBot, simulate } from 'tag-team-rules/bots';
import { formatDeck, parseBanlists, parseDeck, parseYgoprodeckCards, validateDeck } from 'tag-team-rules/decks';
import { baseSet } from 'tag-team-rules/fighters';
import { tagTeamFrench, wdfFrench } from 'tag-team-rules/french';
import { formatRecord, parseRecord } from 'tag-team-rules/notation';
import * as tagTeam from 'tag-team-rules/tag-team';
import * as wdf from 'tag-team-rules/wdf';

const FIGHTERS = [...baseSet, ...arthursLegacy];
const TAG_TEAM = {
  name: 'Tag Team',
  engine: tagTeam.engine,
  texts: { English: tagTeam.createText({}), French: tagTeam.createText(tagTeamFrench) },
};
const WDF = {
  name: 'WDF',
  engine: wdf.engine,
  texts: { English: wdf.createText({}), French: wdf.createText(wdfFrench) },
};

const CARDS = Array.from({ length: 20 }, (_, i) => ({
  id: 10_000_001 + i,
  name: `${['Brawler', 'Élan', 'İnce Straße', '青眼の白龍'][i % 4]} ${String.fromCharCode(65 + i)}`,
  ...(i < 16
    ? { type: 'Normal Monster', level: 1 + (i % 6), atk: 1000 + 150 * i, def: 2000 - 100 * i }
    : { type: i % 2 ? 'Spell Card' : 'Trap Card', race: 'Normal' }),
}));
const DECK = { main: CARDS.flatMap(({ id }) => [id, id, id]), extra: [], side: [] };

const topics = new Map();

/** Adds a value to a topic's digest. */
function note(topic, value) {
  if (!topics.has(topic)) topics.set(topic, { hash: sha256.create(), count: 0 });
  const entry = topics.get(topic);
  entry.hash.update(`${JSON.stringify(value)}\n`);
  entry.count++;
}

function orThrow(result) {
  if (!result.ok) throw new RulesError(result.error);
  return result;
}

const pick = (items, seed) => items[new DataView(sha256(seed).buffer).getUint32(0) % items.length];

/** Plays a game to its end, noting all that it gives. `choose` takes a view and returns that viewer's action. */
function playGame({ name, engine, texts }, setup, choose) {
  let match = startMatch(engine, setup);
  note(`${name}: setups and saves`, match);
  let table = engine.view(match.state, 'spectator');
  while (!table.result) {
    const seen = engine.view(match.state, pick(table.waitingFor, `${setup.seed} who ${table.step}`));
    const action = choose(seen);
    const outcome = orThrow(play(engine, match, action));
    match = outcome.match;
    table = engine.view(match.state, 'spectator');

    note(`${name}: actions`, [engine.legalActions(seen), action]);
    for (const event of outcome.events) note(`${name}: events`, event);
    for (const viewer of engine.viewers) note(`${name}: views`, engine.view(match.state, viewer));
    for (const [language, text] of Object.entries(texts)) {
      note(`${name}: ${language}`, text.describeAction(action, seen));
      for (const event of outcome.events) note(`${name}: ${language}`, text.describeEvent(event, table));
    }
  }
  note(`${name}: setups and saves`, orThrow(replay(engine, JSON.stringify(match.record))));
  note(`${name}: results`, table.result);
  return match.record;
}

/** Each Fighter is in four of these pairings. */
const PAIRINGS = FIGHTERS.map((_, first) => {
  const [a, b, c, d] = [0, 3, 7, 12].map((offset) => FIGHTERS[(first + offset) % FIGHTERS.length]);
  return [
    [a, b],
    [c, d],
  ];
});

function playTagTeam() {
  const drafts = [baseSet, baseSet, FIGHTERS, FIGHTERS].map((roster) => ({ draft: { roster } }));
  for (const [game, setup] of [...PAIRINGS.map((teams) => ({ teams })), ...drafts].entries()) {
    const record = playGame(TAG_TEAM, { ...setup, seed: `gâme 🎲 ${game}` }, (seen) =>
      pick(tagTeam.legalActions(seen), `${game} ${seen.step}`),
    );
    const { text } = orThrow(formatRecord(record, { players: ['Zoë', '遊戯 *'] }));
    note('Tag Team: notation', [text, orThrow(parseRecord(text))]);
  }
  for (const [language, text] of Object.entries(TAG_TEAM.texts)) {
    for (const fighter of FIGHTERS) {
      note(`Tag Team: ${language}`, text.describeBoard(fighter));
      for (const card of fighter.cards) note(`Tag Team: ${language}`, text.describeCard(card, fighter));
    }
  }
}

function playBots() {
  const bots = { random: randomBot(), greedy: greedyBot(), search: searchBot({ iterations: 200 }) };
  for (const [game, setup] of [...PAIRINGS.map((teams) => ({ teams })), { draft: { roster: FIGHTERS } }].entries()) {
    let state = tagTeam.createGame({ ...setup, seed: `bots ${game}` });
    for (let player; (player = tagTeam.view(state, 'spectator').waitingFor[0]) !== undefined;) {
      const seen = tagTeam.view(state, player);
      const actions = Object.fromEntries(Object.entries(bots).map(([name, bot]) => [name, bot(seen, 'bot')]));
      for (const [name, action] of Object.entries(actions)) note(`Bots: ${name} bot`, action);
      note('Bots: analyze', analyze(seen, { seed: 'hint', iterations: 50 }));
      note('Bots: sampleState', sampleState(seen, 'sample'));
      state = tagTeam.reducer(state, player === 0 ? actions.search : actions.greedy);
    }
  }
  const onGame = (game) => note('Bots: simulate', game);
  for (const teams of PAIRINGS) {
    note('Bots: simulate', simulate({ teams, games: 100, seed: 'random', onGame }));
    note('Bots: simulate', simulate({ teams, games: 2, seed: 'bots', bots: [bots.search, bots.greedy], onGame }));
  }
}

function playWdf() {
  const { cards } = orThrow(parseYgoprodeckCards({ data: CARDS }));
  const team = (...names) => ({ players: names.map((name) => ({ name, actionCards: ['Chair', 'Bell'], deck: DECK })) });
  const teams = { A: team('Ann', 'Émile'), B: team('Bea', 'Le Roi') };
  for (const seed of ['duel 1', 'duel 2', 'duel 3']) {
    playGame(WDF, { teams, cards, seed }, (seen) => {
      const actions = [...wdf.legalActions(seen), ...wdf.legalPlays(seen)];
      // Wholly random players seldom attack, and their duel lasts for thousands of steps.
      const eager = [
        actions.filter(({ type }) => type === 'battle' || type === 'normal-summon'),
        actions.filter(({ type }) => type === 'enter-phase'),
        actions.filter(({ type }) => type !== 'activate'),
      ].find((some) => some.length > 0 && seen.step % 4 !== 0);
      return pick(eager ?? actions, `${seed} ${seen.step}`);
    });
  }
}

function readDecks() {
  const { cards } = orThrow(parseYgoprodeckCards(JSON.stringify({ data: CARDS })));
  const { banlists } = orThrow(parseBanlists(`\ufeff!Ｃlub night\r\n10000002 1 --${CARDS[1].name}\r\n`));
  note('Decks', [cards, banlists]);

  const omegaBytes = [DECK.main.length, 0, ...new Uint8Array(Uint32Array.from(DECK.main).buffer)];
  const list = (write) => CARDS.map(({ name }) => write(name)).join('\n');
  const files = [
    formatDeck(DECK, 'ydk'),
    formatDeck(DECK, 'ydke'),
    fromUint8Array(deflateSync(Uint8Array.from(omegaBytes))),
    `Main Deck:\n${list((name) => `3x ${name}`)}`,
    `Monstres (60)\n${list((name) => `${name.normalize('NFD').toLowerCase()} ×３`)}`,
    `Name,Quantity\n${list((name) => `"${name}",3`)}`,
  ];
  for (const file of files) {
    for (const options of [{}, { cards }]) {
      const read = orThrow(parseDeck(file, options));
      note('Decks', [read, validateDeck(read.deck, { ...options, banlist: banlists[0] })]);
      note('Decks', parseDeck(`${file.slice(0, 25)}\n3 Brawlr A`, options));
    }
  }
}

/** By topic, how many values the program noted and their SHA-256. */
export function digests() {
  playTagTeam();
  playBots();
  playWdf();
  readDecks();
  return Object.fromEntries(
    [...topics].map(([topic, { hash, count }]) => [topic, `${count} values, ${bytesToHex(hash.digest())}`]),
  );
}
