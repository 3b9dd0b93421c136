import {
  afterwards,
  attack,
  block,
  card,
  defineFighter,
  gainPower,
  heal,
  holds,
  placeToken,
  power,
  removeCards,
  returnTokens,
  setPower,
  transferPower,
  when,
  type Fighter,
} from '../tag-team/index.js';

const concentrate = placeToken('concentration', 'opponent');
const strike = [attack({ amount: power('opponent') }), returnTokens('concentration', 'opponent')];

/** Wong Fei-Hung turns an Opponent's Power against them, and removes cards from the game. */
export const wongFeiHung: Fighter = defineFighter({
  id: 'wong-fei-hung',
  name: 'Wong Fei-Hung',
  power: 2,
  health: { max: 17 },
  tokens: [{ id: 'concentration', name: 'Concentration', supply: 2 }],
  cards: [
    card(
      'the-harder-they-fall',
      '…The Harder They Fall',
      2,
      [when(holds('concentration', 'opponent'), strike, [concentrate])],
      {
        starting: true,
      },
    ),
    card('crippling-touch', 'Crippling Touch', 2, [afterwards(removeCards())]),
    card('ging-bridge', 'Ging Bridge', 1, [transferPower(2)]),
    card('tiger-fist', 'Tiger Fist', 2, [attack({ success: [transferPower(1)] })]),
    card('chi-focus', 'Chi Focus', 1, [gainPower(1), heal(2, 'partner')]),
    card('ging-balance', 'Ging Balance', 2, [block(setPower(power('partner')))]),
  ],
});
