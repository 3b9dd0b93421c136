import {
  afterwards,
  attack,
  block,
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

/** Wong Fei-Hung: turns an Opponent's Power against them, and takes cards out of the game. */
export const wongFeiHung: Fighter = defineFighter({
  id: 'wong-fei-hung',
  name: 'Wong Fei-Hung',
  power: 2,
  health: { max: 17 },
  tokens: [{ id: 'concentration', supply: 2 }],
  cards: [
    {
      id: 'the-harder-they-fall',
      name: '…The Harder They Fall',
      copies: 2,
      starting: true,
      effects: [when(holds('concentration', 'opponent'), strike, [concentrate])],
    },
    { id: 'crippling-touch', name: 'Crippling Touch', copies: 2, effects: [afterwards(removeCards())] },
    { id: 'ging-bridge', name: 'Ging Bridge', copies: 1, effects: [transferPower(2)] },
    { id: 'tiger-fist', name: 'Tiger Fist', copies: 2, effects: [attack({ success: [transferPower(1)] })] },
    { id: 'chi-focus', name: 'Chi Focus', copies: 1, effects: [gainPower(1), heal(2, 'partner')] },
    { id: 'ging-balance', name: 'Ging Balance', copies: 2, effects: [block(setPower(power('partner')))] },
  ],
});
