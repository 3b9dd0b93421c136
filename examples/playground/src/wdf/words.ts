import { describePenalty, type CardView, type Offense, type Phase } from 'tag-team-rules/wdf';

export const PHASES: Record<Phase, string> = {
  draw: 'Draw',
  standby: 'Standby',
  main1: 'Main 1',
  battle: 'Battle',
  main2: 'Main 2',
  end: 'End',
};

export const OFFENSES: Record<Offense, string> = {
  'tag-in-opening': 'Tagging in the opening',
  'extra-hot-tag': 'A Hot Tag with none left',
  'benched-attack': 'Attacking from the bench',
  'benched-action': 'Playing from the bench',
  'mistimed-tag': 'Tagging at the wrong time',
};

export const levelName = (level: number) => `Level ${level}: ${describePenalty(level)}`;
export const figure = (value: number) => value.toLocaleString('en-US');

export function cardName({ face, token }: CardView): string {
  if (!face) return 'Face-down card';
  if (face.name !== undefined) return face.name;
  if (face.passcode !== undefined) return `#${face.passcode}`;
  return token ? 'Token' : 'Unnamed card';
}
