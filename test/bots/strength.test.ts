import { dragon, excalibur, greenKnight, perceval } from 'tag-team-rules/arthurs-legacy';
import { randomBot, simulate } from 'tag-team-rules/bots';
import { bodvar, chingShih, joan, wongFeiHung } from 'tag-team-rules/fighters';
import { attack, block, createGame, damage, knockOut } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { game, playing } from '../tag-team/game/play.js';
import { fighter, THINKERS } from './support.js';

const [mate, foe, second] = ['mate', 'foe', 'second'].map((id) => fighter(id));

describe.each(THINKERS)('%s', (_, bot) => {
  describe.each([0, 1])('as player %i', (player) => {
    const seated = (ours, theirs) => (player === 0 ? [ours, theirs] : [theirs, ours]);
    const answer = (table) => bot(table.see(player), 'seed');
    const building = (hero, drawn, rivals = [foe, second]) =>
      game(...seated([hero, mate], rivals), { buildDecks: seated(drawn, []) }).lead();

    it('inserts the card that wins, and puts the one that loses lowest', () => {
      const hero = fighter('hero', { win: [knockOut('opponent')], lose: [knockOut('you')] });
      expect(answer(building(hero, ['hero/lose', 'hero/win', 'hero/idle']))).toMatchObject({
        card: 'hero/win',
        bottom: ['hero/idle', 'hero/lose'],
      });
    });

    it('inserts the only card that does not lose', () => {
      const hero = fighter('hero', { fall: [knockOut('you')], betray: [knockOut('partner')] });
      expect(answer(building(hero, ['hero/fall', 'hero/betray', 'hero/idle'])).card).toBe('hero/idle');
    });

    it('puts its winning card ahead of the blow that it saw last round', () => {
      // The blow comes on turn 1 or 2, and a second one is a KO. Only the top is never too late.
      const hero = fighter('hero', { win: [knockOut('opponent')] });
      const brute = fighter('brute', { start: [damage(10, 'opponents')] });
      const table = building(hero, ['hero/idle', 'hero/idle', 'hero/win'], [brute, second]);
      expect(answer(table)).toMatchObject({ card: 'hero/win', position: 0 });
    });

    it('leads with the Fighter who blocks a deadly Attack', () => {
      // Unblocked, either rival's Attack is a KO. The Block wins, but only if it comes first.
      const guard = fighter('guard', { start: [block(knockOut('opponent'))] });
      const rivals = ['foe', 'second'].map((id) => fighter(id, { start: [attack({ amount: 20 })] }));
      expect(answer(game(...seated([mate, guard], rivals))).fighter).toBe('guard');
    });

    it('chooses the form that survives the first round', () => {
      const forms = [
        { id: 'frail', health: { max: 1 } },
        { id: 'sturdy', health: { max: 20 } },
      ];
      const shifter = fighter('shifter', {}, { forms, firstForm: { by: 'choice' } });
      const brute = fighter('brute', { start: [damage(2, 'opponents')] });
      expect(answer(game(...seated([shifter, mate], [brute, second]))).option).toBe('sturdy');
    });

    it('drafts the Fighter who wins, and leaves the rival the one who loses', () => {
      const roster = [
        fighter('doomed', { start: [knockOut('you')] }),
        fighter('champion', { start: [knockOut('opponent')] }),
        ...['a', 'b', 'c', 'd'].map((id) => fighter(id)),
      ];
      const table = Array.from({ length: 40 }, (_, seed) =>
        playing(createGame({ draft: { roster, mode: 'competitive' }, seed: String(seed) })),
      ).find(({ own }) => ['doomed', 'champion'].every((id) => own(player).draft.hand.includes(id)));
      const { fighter: pick, discard } = answer(table);
      expect(pick).toBe('champion');
      expect(discard).not.toBe('doomed');
    });
  });

  it('beats a random player, with either team', () => {
    const matches = [
      [
        [joan, chingShih],
        [bodvar, wongFeiHung],
      ],
      [
        [perceval, excalibur],
        [dragon, greenKnight],
      ],
    ];
    let wins = 0;
    for (const teams of matches) {
      wins += simulate({ teams, games: 4, seed: 'strength', bots: [bot, randomBot()] }).wins[0];
      wins += simulate({ teams, games: 4, seed: 'strength', bots: [randomBot(), bot] }).wins[1];
    }
    // Chance alone wins 12 of 16 less than one time in 25.
    expect(wins).toBeGreaterThanOrEqual(12);
  });
});
