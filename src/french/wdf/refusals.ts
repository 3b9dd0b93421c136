// Why an action was refused, as a referee would say it: the cause first, then what would be right.
import type { CommonRefusals } from '../../core/index.js';
import type { CardFace, Seat, WdfWords } from '../../wdf/index.js';
import { withCommonRefusals } from '../common.js';
import { à, anyOf, counted, de, figure, que, quoted } from '../grammar.js';
import {
  cards,
  counterKind,
  counters,
  inside,
  lp,
  NAMED_SLOTS,
  PHASES,
  placeName,
  POSITIONS,
  teamName,
  teamOf,
  whose,
  zoneName,
  type French,
} from './phrases.js';
import { offenseName } from './referee-lines.js';

type Row = 'monster' | 'spell-trap';

function monster(face: CardFace, words: WdfWords): string {
  const name = words.card(face);
  return name === undefined ? 'Ce monstre' : `Le monstre ${quoted(name)}`;
}

function anyCard(face: CardFace, words: WdfWords): string {
  const name = words.card(face);
  return name === undefined ? 'Cette carte' : `La carte ${quoted(name)}`;
}

const rowOwner = (zone: Row, seat: Seat, words: WdfWords): string =>
  whose(zone === 'monster' ? seat : teamOf(seat), words);

const rowName = (zone: Row, seat: Seat, words: WdfWords): string =>
  `Zones ${zone === 'monster' ? 'Monstre Main' : 'Magie & Piège'} ${rowOwner(zone, seat, words)}`;

const OTHER_VALUES: Readonly<Record<keyof CardFace, string>> = {
  name: 'un autre nom',
  passcode: 'un autre code',
  kind: 'un autre type de carte',
  subtype: 'un autre type de carte',
  pendulum: 'un autre type de carte',
  level: 'un autre Niveau ou Rang',
  linkRating: 'une autre Classification Lien',
  atk: 'une autre ATK',
  def: 'une autre DEF',
};

const own: Omit<French['refusals'], keyof CommonRefusals> = {
  // The codes.
  'not-allowed': () => 'Cette action revient à quelqu’un d’autre',
  'game-over': () =>
    'Le Duel est terminé. Il faut un retour en arrière ou une décision de l’arbitre sur le résultat pour le rouvrir',
  'too-long': () => 'Le Duel a trop duré pour continuer. L’arbitre doit décider du résultat',
  eliminated: () => 'Un Duelliste éliminé ne peut plus agir',
  'no-partner': () => 'Il ne reste personne à qui passer le relais',
  'wrong-stage': () => 'Ce n’est pas possible à ce stade du Duel',
  'wrong-phase': () => 'Ce n’est pas possible durant cette phase',
  'not-your-turn': () => 'C’est le tour de l’autre équipe',
  'no-battle-phase': () => 'Ce tour n’a pas de Battle Phase',
  'tag-barred': () =>
    'Après un relais forcé, l’équipe ne peut pas passer le relais dans cette fenêtre. Passez à la Draw Phase',
  'hand-limit': () => 'La limite de cartes en main ne le permet pas',
  'invalid-option': () => 'Ce choix n’est pas possible',
  'invalid-target': () => 'Cette cible n’est pas autorisée',
  'cannot-pay': () => 'Il n’y a pas assez de LP pour payer ce coût',
  'invalid-card': () => 'Cette carte ne peut pas être utilisée ainsi',
  'invalid-zone': () => 'La carte ne peut pas aller à cet endroit',
  'invalid-tributes': () => 'Ce ne sont pas les bons Sacrifices',
  'once-per-turn': () => 'Ce n’est possible qu’une fois par tour',
  'missing-value': () => 'Une ATK ou une DEF de ce combat est inconnue. Indiquez-la',
  'invalid-level': () => 'Cette pénalité ne peut pas être infligée',
  'invalid-rewind': () => 'Le Duel ne peut pas être ramené à ce moment-là',
  'invalid-ruling': () => 'Cette décision ne peut pas être rendue',
  'tag-in-opening': () => 'Aucun relais n’est permis durant les quatre premiers tours',
  'extra-hot-tag': () => 'L’équipe n’a plus de relais éclair',
  'benched-attack': () => 'Seul le Duelliste en jeu peut attaquer',
  'benched-action': () => 'Seul le Duelliste en jeu peut agir',
  'mistimed-tag': () =>
    'Un relais se passe juste avant le tour de l’équipe, et un relais éclair durant une Battle Phase qui le permet',

  // Who acts, and when.
  'bad-amount': ({ max }) => `La valeur doit être un nombre entier de 0 à ${figure(max)}`,
  'bad-reason': () => 'L’arbitre doit donner un motif, en peu de mots',
  'bad-name': () => 'Le nom d’une carte ne peut être ni vide ni trop long',
  'other-sender': ({ actor }, words) =>
    `Il n’y a ${que(actor === null ? 'un Duelliste ou l’arbitre' : actor === 'referee' ? 'l’arbitre' : words.name(actor))} qui puisse faire cela`,
  'opposing-secret': ({ seat }, words) =>
    `Une carte cachée qui appartient à ${words.name(seat)} ne peut être prise ou révélée que par son équipe ou par l’arbitre`,
  'player-eliminated': ({ player }, words) => `${words.name(player)} a quitté le Duel et ne peut plus agir`,
  'partner-eliminated': ({ player, partner }, words) =>
    `${words.name(partner)} a quitté le Duel\u00a0: ${words.name(player)} n’a personne à qui passer le relais`,
  'seat-eliminated': ({ seat }, words) =>
    `${words.name(seat)} a quitté le Duel. Choisissez un Duelliste encore en lice`,
  'tag-too-early': () => 'Le tour de l’autre équipe n’est pas terminé. Passez le relais une fois qu’il le sera',
  'between-stages': () => 'Rien ne se joue tant que les équipes n’ont pas lancé le dé et choisi qui commence',
  'in-tag-window': () =>
    'Rien ne se joue dans la fenêtre de relais. L’équipe qui va jouer doit d’abord passer le relais ou entamer sa Draw Phase',
  'other-turn': ({ team }, words) =>
    team
      ? `C’est le tour ${whose(team, words)}, et elle seule peut faire cela`
      : 'Seule l’équipe dont c’est le tour peut faire cela',
  'needs-main-phase': () => 'Sans effet de carte, ce n’est possible que durant une Main Phase',
  'needs-battle-phase': () => 'On n’attaque que durant la Battle Phase',
  'earlier-phase': ({ phase, current }) =>
    `La ${PHASES[phase]} ${phase === current ? 'a déjà commencé' : 'est passée'}. Choisissez une phase ultérieure ou terminez le tour`,
  'main2-needs-battle': () => 'La Main Phase 2 n’a lieu qu’après une Battle Phase',
  'battle-too-early': ({ firstBattleTurn }) => `Il n’y a pas de Battle Phase avant le tour ${figure(firstBattleTurn)}`,
  'battle-skipped': ({ team }, words) => `Une pénalité prive ${teamName(team, words)} de la Battle Phase de ce tour`,
  'battle-hot-tagged': () =>
    'Un relais éclair a mis fin à la Battle Phase de ce tour, et aucun effet ne peut en ouvrir une autre',
  'over-hand-limit': ({ player, count, afterDraw, limit }, words) =>
    `${words.name(player)} ${afterDraw ? 'aurait' : 'a'} ${counted(count, 'carte')} en main${afterDraw ? ' après la pioche' : ''} ` +
    `et doit en jouer ou en défausser pour n’en garder que ${figure(limit)} à la fin du tour`,
  'within-hand-limit': ({ player, limit }, words) =>
    `${words.name(player)} n’a pas plus de ${counted(limit, 'carte')} en main\u00a0: il n’y a rien à défausser`,

  // The roll and the starters.
  'no-roll-due': () => 'Les équipes ne lancent le dé qu’une fois, après le tour 4',
  'no-choice-due': () => 'On choisit qui commence après le lancer de dé, avant le tour 5',
  'other-team-chooses': ({ team }, words) => `C’est à ${teamName(team, words)} de choisir`,
  'first-needed': ({ team }, words) =>
    `${teamName(team, words)} a remporté le lancer de dé et doit aussi choisir quelle équipe joue en premier`,
  'first-not-theirs': ({ team }, words) =>
    `${teamName(team, words)} a remporté le lancer de dé\u00a0: elle seule choisit quelle équipe joue en premier`,
  'no-draw-to-skip': () => 'La pioche du tour 5 se saute lorsque la seconde équipe choisit qui commence',
  'invalid-starter': ({ team, starter }, words) =>
    `${words.name(starter)} ne peut pas commencer pour ${teamName(team, words)}. Choisissez un de ses membres encore en lice`,
  'forced-starter': ({ team, starter }, words) =>
    `Après la troisième infraction ${whose(team, words)}, c’est ${à(words.name(starter))} de commencer`,

  // Life Points and battle.
  'wrong-results': () => 'Indiquez pile ou face pour chaque pièce, et un nombre de 1 à 6 pour chaque dé',
  'too-few-lp': (details, words) =>
    `${words.name(details.seat)} ne peut pas payer ${lp(details.amount)} avec seulement ${lp(details.lp)}`,
  'wrong-target': ({ target, active }, words) =>
    `Impossible d’attaquer ${words.name(target)}. On ne peut attaquer ${que(words.name(active))}, qui est en jeu pour l’autre équipe`,
  'not-own-attacker': ({ player, seat }, words) =>
    `${words.name(player)} ne peut pas attaquer avec un monstre ${whose(seat, words)}`,
  'attacker-position': ({ card }, words) =>
    `${monster(card, words)} doit être en Position d’Attaque face recto pour attaquer`,
  'has-attacked': ({ card }, words) => `${monster(card, words)} a déjà attaqué ce tour`,
  'no-direct-attack': ({ target }, words) =>
    `${words.name(target)} contrôle un monstre\u00a0: l’attaque directe est impossible`,
  'benched-defender': ({ target }, words) => `Seuls les monstres ${whose(target, words)} peuvent être attaqués`,
  'unknown-stat': ({ card, stat }, words) => {
    const name = words.card(card);
    const owner = de(name === undefined ? 'un monstre de ce combat' : quoted(name));
    return `${stat === 'atk' ? 'L’ATK' : 'La DEF'} ${owner} est inconnue. Indiquez-la`;
  },

  // Cards.
  'no-such-action-card': ({ player, card, unused }, words) => {
    const name = (one: string): string => quoted(words.actionCard(one));
    return unused.length > 0
      ? `${words.name(player)} ne peut pas utiliser ${name(card)}, mais seulement ${anyOf([...new Set(unused)].map(name))}`
      : `${words.name(player)} a déjà utilisé ses deux Cartes Action`;
  },
  'unknown-card': () => 'Cette carte n’est plus là, ou n’est pas visible. Choisissez-la de nouveau',
  'no-decks': () => 'Les mains et les Decks de ce Duel sont gérés à la table. Indiquez de quelle carte il s’agit',
  'empty-pile': ({ seat, zone }, words) => `Il n’y a aucune carte ${inside(zone, placeName({ zone, seat }, words))}`,
  'none-face-down': ({ seat }, words) => `L’Extra Deck ${whose(seat, words)} n’a aucune carte face verso`,
  'too-few-cards': ({ seat, count }, words) =>
    `Le Deck ${whose(seat, words)} ${count === 0 ? 'est vide' : `n’a ${que(cards(count))}`}`,
  'hidden-details': ({ team }, words) =>
    `Seule ${teamName(team, words)} peut décrire cette carte tant qu’elle est cachée`,
  'contradicts-known': ({ card, field }, words) =>
    `${anyCard(card, words)} a déjà ${OTHER_VALUES[field]}. Une description ne fait qu’ajouter ce qui est encore inconnu`,
  'contradicts-list': ({ card, field }, words) =>
    `${anyCard(card, words)} a ${OTHER_VALUES[field]} dans la liste de Deck ou les données des cartes, que personne ne peut contredire`,
  'not-registered': ({ owner, card, nearest }, words) =>
    `${anyCard(card, words)} ne figure ni dans le Main Deck ni dans l’Extra Deck ${whose(owner, words)}${nearest === null ? '' : `. Le nom le plus proche est ${quoted(words.card({ name: nearest })!)}`}`,
  'no-copy-left': ({ owner, card, copies }, words) =>
    `${anyCard(card, words)} est déjà sur la table, et la liste ${whose(owner, words)} n’en compte ${que(counted(copies, 'exemplaire'))}`,
  'not-own-pile': ({ team }, words) => `Seule ${teamName(team, words)} peut montrer ces cartes`,
  'random-needs-effect': () => 'Une carte prise au hasard dans la main ne se joue que par un effet',
  'no-place-for-counters': () => 'Seule une carte face recto sur le Terrain peut recevoir des Compteurs',
  'too-few-counters': ({ card, name, count }, words) =>
    `${anyCard(card, words)} n’a ${count === 0 ? `aucun Compteur ${counterKind(name)}` : `que ${counters(count, name)}`}`,
  'too-many-counters': ({ max, names }) =>
    `Une carte porte au plus ${counted(names, 'sorte')} de Compteurs, et ${figure(max)} de chaque`,
  'not-an-equip': () =>
    'Pour équiper un monstre, une carte doit être face recto dans une Zone Magie & Piège. Activez-la ou placez-la dans cette zone d’abord',
  'face-down-equip': () => 'Un monstre face verso ne peut pas être équipé',
  'card-not-dealt': () => 'Ce Duel se joue avec les Decks enregistrés. Choisissez une de leurs cartes',
  'too-many-cards': ({ max }) => `Un Duel ne peut pas compter plus de ${counted(max, 'carte')}`,
  'not-a-monster': ({ card }, words) => `${anyCard(card, words)} n’est pas un monstre sur le Terrain`,
  'not-in-hand': ({ player, card }, words) => `${anyCard(card, words)} n’est pas dans la main ${whose(player, words)}`,
  'not-own-card': ({ player }, words) =>
    `${words.name(player)} ne peut activer que ses propres cartes et celles que l’équipe partage`,
  'face-down-activation': () => 'Un monstre face verso doit être retourné face recto avant d’utiliser son effet',
  'monster-in-back-row': ({ card }, words) => `${monster(card, words)} ne peut pas être Posé comme Magie ou Piège`,

  // Summons and materials.
  'has-normal-summoned': () => 'L’Invocation Normale ou la Pose de ce tour a déjà été faite',
  'not-main-deck-monster': ({ card }, words) =>
    `${anyCard(card, words)} n’est pas un monstre du Main Deck\u00a0: elle ne peut être ni Invoquée Normalement ni Posée comme monstre`,
  'ritual-monster': ({ card }, words) =>
    `${monster(card, words)} est un Monstre Rituel et ne peut être ni Invoqué Normalement ni Posé`,
  'summon-elsewhere': ({ player }, words) =>
    `Sans effet de carte, ${words.name(player)} ne peut Invoquer Normalement que sur son propre Terrain`,
  'not-summoned-in-place': () =>
    'Un monstre déjà sur le Terrain ne peut être Invoqué Normalement que face recto, par qui le contrôle, et sans changer de zone',
  'repeated-tribute': () => 'Un monstre ne peut être Sacrifié qu’une fois',
  'opposing-tribute': ({ player }, words) =>
    `Sans effet de carte, ${words.name(player)} ne peut Sacrifier que les monstres de son équipe`,
  'tribute-count': ({ card, needed, given }, words) =>
    needed === 0
      ? `${monster(card, words)} ne demande aucun Sacrifice`
      : `${monster(card, words)} demande ${counted(needed, 'Sacrifice')}${given === 0 ? '' : `, et non ${figure(given)}`}`,
  'on-field-already': ({ card }, words) => `${monster(card, words)} est déjà sur le Terrain`,
  'repeated-material': () => 'Chaque carte ne peut servir qu’une fois par Invocation',
  'unseen-with-materials': () =>
    'Une carte prise à l’aveugle ne peut pas utiliser de Matériels venant du même type de pile',
  'token-material': () => 'Un Jeton ne peut pas servir de Matériel Xyz',
  'invalid-material': () => 'Ni un Jeton ni le monstre lui-même ne peuvent être attachés comme Matériel Xyz',
  'not-material': () => 'Seul un Matériel Xyz peut être détaché',
  'token-kind': () => 'Un Jeton ne peut être ni une Magie, ni un Piège, ni un monstre de l’Extra Deck',

  // Monsters on the field.
  'face-down-token': () => 'Un Jeton ne peut pas être face verso',
  'link-position': ({ card }, words) =>
    `${anyCard(card, words)} est un Monstre Lien et ne peut être qu’en Position d’Attaque`,
  'same-position': ({ card, position }, words) => `${monster(card, words)} est déjà en ${POSITIONS[position]}`,
  'not-own-monster': ({ player }, words) =>
    `Sans effet de carte, ${words.name(player)} ne peut changer la position que de ses propres monstres`,
  'position-needs-effect': () =>
    'Sans effet de carte, un monstre n’est jamais retourné face verso, et une Invocation Flip se fait en Position d’Attaque',
  'has-moved': ({ card }, words) =>
    `${monster(card, words)} est arrivé sur le Terrain, a changé de position ou a attaqué ce tour\u00a0: il doit garder sa position`,
  'same-controller': ({ seat }, words) => `${words.name(seat)} contrôle déjà ce monstre`,
  'face-down-stats': () => 'Les valeurs d’un monstre face verso ne peuvent pas être modifiées',

  // Zones.
  'zones-full': ({ zone, seat }, words) => `Toutes les ${rowName(zone, seat, words)} sont occupées`,
  'no-such-slot': ({ zone, seat, slot }, words) =>
    `${typeof slot === 'number' ? 'Cette zone' : NAMED_SLOTS[slot]} ne fait pas partie des ${rowName(zone, seat, words)}`,
  'slot-taken': ({ zone, seat, slot }, words) =>
    `${typeof slot === 'number' ? `${zoneName(zone)} ${figure(slot + 1)}` : NAMED_SLOTS[slot]} ${rowOwner(zone, seat, words)} ` +
    'est occupée. Choisissez une zone libre',
  'field-zone': () => 'Une Magie de Terrain va dans la Zone Terrain, et aucune autre carte n’y va',
  'needs-main-zone': () => 'Un monstre ne peut être Invoqué Normalement ou Posé que dans une Zone Monstre Main',
  'not-from-extra-deck': () => 'Seul un monstre Invoqué depuis l’Extra Deck entre dans la Zone Monstre Extra',
  'pendulum-zone': () =>
    'Parmi les monstres, seul un Monstre Pendule s’active dans une Zone Magie & Piège, et seulement dans une Zone Pendule',
  'slot-not-from-hand': () => 'Seule une carte activée depuis la main est placée dans une zone',
  'slot-off-field': () =>
    'Hors du Terrain, une carte va dans la pile de son propriétaire\u00a0: il n’y a ni Duelliste ni zone à choisir',
  'position-not-entering': () =>
    'On ne choisit une position que pour un monstre qui arrive sur le Terrain. S’il y est déjà, changez sa position',
  'not-for-extra-deck': ({ card }, words) =>
    `${anyCard(card, words)} ne peut pas aller dans l’Extra Deck. Parmi les cartes du Main Deck, seul un Monstre Pendule connu comme tel y va`,
  'face-down-arrival': () =>
    'Les cartes du Cimetière sont face recto, et un monstre ne peut être face verso qu’en Position de Défense',

  // The referee.
  'not-earlier': () => 'Le Duel ne peut être ramené qu’à un moment antérieur',
  'no-higher-level': ({ team }, words) =>
    `Il n’y a pas de pénalité au-delà de la quatrième infraction ${whose(team, words)}`,
  'level-too-low': ({ team, count }, words) =>
    `La prochaine pénalité ${whose(team, words)} doit être au moins celle d’une ${offenseName(count + 1)}`,
  'offender-on-other-team': ({ player, team }, words) =>
    `${words.name(player)} ne joue pas pour ${teamName(team, words)}`,
  'no-such-offense': () => 'Cette infraction n’existe pas, ou a déjà été annulée',
  'changes-nothing': () => 'Cette correction ne changerait rien',
  'active-too-early': () => 'L’arbitre ne peut choisir qui est en jeu qu’à partir du tour 5',
  'active-eliminated': ({ seat }, words) =>
    `${words.name(seat)} a quitté le Duel et a besoin de LP pour revenir en jeu`,
  'team-out': ({ team }, words) =>
    `Le Duel ne peut pas reprendre tant que les deux membres ${whose(team, words)} sont éliminés. Rendez des LP à l’un d’eux`,
  'team-disqualified': ({ team }, words) =>
    `Le Duel ne peut pas reprendre tant que ${teamName(team, words)} a quatre infractions. Annulez-en une d’abord`,
};

export const refusals: French['refusals'] = /* @__PURE__ */ withCommonRefusals(own);
