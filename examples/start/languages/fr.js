// The narrator's own words in French. \u00a0 is a no-break space.
import { tagTeamFrench, wdfFrench } from 'tag-team-rules/french';

export const fr = {
  tagTeam: {
    language: tagTeamFrench,
    player: tagTeamFrench.player,
    bots: ['bot stratège', 'bot glouton'],
    seed: 'Graine',
    // A Fighter's own `provisional` sentence is in English.
    provisional: ({ name }) => `${name} a des règles provisoires, car l’une d’elles est inconnue.`,
    led: (who, fighter) => `${who} commence avec ${fighter}.`,
    inserted: (who, card, place) =>
      `${who} insère «\u00a0${card}\u00a0» en ${place}${place === 1 ? 're' : 'e'} position.`,
    played: (fighter, card) => `${fighter} joue ${card}`,
    turned: 'retournée',
    round: 'Round',
    build: 'Phase de construction',
    winners: 'Vainqueurs',
    hp: 'PV',
    power: 'Puissance',
  },
  wdf: {
    language: wdfFrench,
    names: {
      'Ring Giant': 'Géant du Ring',
      'Masked Heron': 'Héron Masqué',
      'Iron Ox': 'Bœuf de Fer',
      'Storm Falcon': 'Faucon de la Tempête',
      'Thunder Kite': 'Milan du Tonnerre',
      'Top Rope Dive': 'Saut de la Troisième Corde',
    },
    roll: 'Le lancer de dé',
    roles: { out: 'hors jeu', in: 'en jeu', benched: 'sur le banc' },
  },
  locale: 'fr',
  colon: '\u00a0:',
  and: 'et',
  turn: 'Tour',
  result: 'Résultat',
};
