// All that differs between rules versions. A duel is played to its end under the version that it began with, so the
// rules code asks for a correction by name and never compares versions itself.

/** The rules that a new duel follows. */
export const RULES_VERSION = 2;

export interface Corrections {
  /** A search orders copies of a card by what is known of them. Before: by the order in which that was told, too. */
  readonly searchByValues: boolean;
  /** An Xyz Monster used for an Xyz Summon takes its materials with it. Before: they went to the Graveyard. */
  readonly xyzKeepsMaterials: boolean;
  /** A Pendulum Monster that the engine sends from the field goes to the Extra Deck. Before: to the Graveyard. */
  readonly pendulumsToExtraDeck: boolean;
  /** The Extra Monster Zone is for monsters from the Extra Deck, which may take it unasked. Before: for any that named it. */
  readonly extraZoneForExtraDeck: boolean;
  /** A Spell or Trap is Set in the team's own Main Phase, or by an effect. Before: at any time. */
  readonly setInOwnMainPhase: boolean;
  /** A random card from the hand is summoned, Set or activated only by an effect. Before: freely, and with no Tributes. */
  readonly randomNeedsEffect: boolean;
  /** An effect's Normal Summon is extra, in either turn, and may be of a monster on the field. Before: it was the turn's own. */
  readonly extraNormalSummons: boolean;
  /** A card first mentioned in an Xyz Summon comes from the Extra Deck, and in a search from the Deck. Before: the hand. */
  readonly sourceByPlay: boolean;
  /** Only its own team describes a hidden card. Before: anyone who could name it. */
  readonly hiddenDetailsByOwnTeam: boolean;
  /** An Extra Deck card without card data can be called a Link Monster. Before: that was ignored. */
  readonly linksWithoutCardData: boolean;
  /** No play's details make a Token anything but a monster, or a defender a Link Monster. Before: some plays' did. */
  readonly detailsFitTheCard: boolean;
  /** A Link Monster that is summoned unseen comes in Attack Position. Before: in the position that was asked for. */
  readonly unseenLinksAttack: boolean;
  /** A battle that waits for a DEF has spent the monster's attack. Before: it could go on to flip every other defender. */
  readonly pausedBattleSpendsAttack: boolean;
}

/** A state or view without a version follows the first. */
export function correctionsOf(rulesVersion = 1): Corrections {
  return {
    searchByValues: rulesVersion >= 2,
    xyzKeepsMaterials: rulesVersion >= 2,
    pendulumsToExtraDeck: rulesVersion >= 2,
    extraZoneForExtraDeck: rulesVersion >= 2,
    setInOwnMainPhase: rulesVersion >= 2,
    randomNeedsEffect: rulesVersion >= 2,
    extraNormalSummons: rulesVersion >= 2,
    sourceByPlay: rulesVersion >= 2,
    hiddenDetailsByOwnTeam: rulesVersion >= 2,
    linksWithoutCardData: rulesVersion >= 2,
    detailsFitTheCard: rulesVersion >= 2,
    unseenLinksAttack: rulesVersion >= 2,
    pausedBattleSpendsAttack: rulesVersion >= 2,
  };
}
