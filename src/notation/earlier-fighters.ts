// The library's Fighters as they were before a correction, so that games written with them can still be read.
// Add to this list, and never edit what is in it.
import type { Fighter } from '../tag-team/index.js';

export const earlierFighters: readonly Fighter[] = [
  // Release 1.0.0 added Aflame tokens only to the Attacks on Shango's own cards.
  {
    format: 1,
    id: 'shango',
    name: 'Shango',
    power: 0,
    health: { max: 15 },
    tokens: [{ id: 'aflame', supply: 5, defeat: { at: 5, outranksKo: true } }],
    cards: [
      {
        id: 'shango/aflame',
        name: 'Aflame!',
        copies: 1,
        starting: true,
        effects: [
          {
            type: 'when',
            condition: { type: 'not', condition: { type: 'holds', token: 'aflame', target: 'opponent' } },
            effects: [{ type: 'return-tokens', token: 'aflame', target: 'opposing-partner' }],
          },
          { type: 'place-token', token: 'aflame', target: 'opponent' },
        ],
      },
      {
        id: 'shango/breath-of-fire',
        name: 'Breath of Fire',
        copies: 3,
        effects: [
          {
            type: 'attack',
            amount: {
              type: 'plus',
              left: { type: 'power', of: 'you' },
              right: { type: 'count', counter: 'aflame', of: 'target' },
            },
            success: [
              {
                type: 'when',
                condition: { type: 'not', condition: { type: 'holds', token: 'aflame', target: 'opponent' } },
                effects: [{ type: 'return-tokens', token: 'aflame', target: 'opposing-partner' }],
              },
              { type: 'place-token', token: 'aflame', target: 'opponent' },
            ],
          },
        ],
      },
      {
        id: 'shango/lightning-strike',
        name: 'Lightning Strike',
        copies: 2,
        effects: [
          {
            type: 'attack',
            target: 'others',
            amount: {
              type: 'plus',
              left: { type: 'power', of: 'you' },
              right: { type: 'count', counter: 'aflame', of: 'target' },
            },
          },
        ],
      },
      {
        id: 'shango/cauterize',
        name: 'Cauterize',
        copies: 1,
        effects: [{ type: 'heal', amount: 3, target: 'partner' }],
      },
      {
        id: 'shango/wall-of-flame',
        name: 'Wall of Flame',
        copies: 2,
        effects: [
          {
            type: 'block',
            success: [
              { type: 'gain-power', amount: 1, target: 'you' },
              { type: 'gain-power', amount: 1, target: 'partner' },
            ],
          },
        ],
      },
      {
        id: 'shango/thunder-stone',
        name: 'Thunder Stone',
        copies: 1,
        effects: [{ type: 'transfer-power', amount: 1, to: 'you' }],
      },
    ],
  },
];
