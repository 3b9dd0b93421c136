const SYMBOLS = {
  strike: 'm0-27 7 15 16-7-7 16 13 8-17 4 2 18-14-11-14 11 2-18-17-4 13-8-7-16 16 7z',
  shield: 'm0-25 21 8v16c0 13-9 22-21 27-12-5-21-14-21-27v-16z',
  heart: 'M0 23c-34-22-26-44-11-44 5 0 9 3 11 8 2-5 6-8 11-8 15 0 23 22-11 44z',
  bolt: 'M7-27-17 5H-3l-4 22L17-6H3z',
};

interface CardProps {
  readonly at: string;
  readonly color: string;
  readonly symbol: keyof typeof SYMBOLS;
}

function Card({ at, color, symbol }: CardProps) {
  return (
    <g transform={at} fill={color}>
      <rect x="-46" y="-64" width="92" height="128" rx="10" fill="var(--surface)" stroke={color} strokeWidth="2.5" />
      <path d={SYMBOLS[symbol]} transform="translate(0 -16)" />
      <path d="M-28 31h56M-18 44h36" stroke="var(--line)" strokeWidth="6" strokeLinecap="round" />
    </g>
  );
}

/** A card on its way into a deck. */
export function FightArt() {
  return (
    <svg viewBox="0 0 480 200" aria-hidden="true">
      <Card at="translate(92 134) rotate(-16)" color="var(--side-b)" symbol="shield" />
      <Card at="translate(164 118) rotate(-8)" color="var(--side-a)" symbol="bolt" />
      <Card at="translate(388 134) rotate(16)" color="var(--side-a)" symbol="shield" />
      <Card at="translate(316 118) rotate(8)" color="var(--side-b)" symbol="heart" />
      <g className="home-lift">
        <Card at="translate(240 86)" color="var(--accent)" symbol="strike" />
      </g>
    </svg>
  );
}

const POSTS = [
  { x: 240, y: 54, color: 'var(--side-b)' },
  { x: 400, y: 112, color: 'var(--side-b)' },
  { x: 80, y: 112, color: 'var(--side-a)' },
  { x: 240, y: 170, color: 'var(--side-a)' },
];

function Ropes({ cornerY }: { readonly cornerY: number }) {
  return [14, 28].map((height) => (
    <path key={height} d={`M80 ${112 - height}L240 ${cornerY - height}L400 ${112 - height}`} stroke="var(--muted)" />
  ));
}

/** A wrestling ring with two cards on the mat. */
export function DuelArt() {
  return (
    <svg viewBox="0 0 480 200" aria-hidden="true" fill="none" strokeWidth="2" strokeLinejoin="round">
      <path d="M66 112v14l174 63 174-63v-14z" fill="var(--bg)" stroke="var(--line)" />
      <path d="m66 112 174-63 174 63-174 63z" fill="var(--surface-2)" stroke="var(--line)" />
      <ellipse cx="240" cy="112" rx="86" ry="31" stroke="var(--accent)" opacity="0.5" />
      <Ropes cornerY={54} />
      <Ropes cornerY={170} />
      {POSTS.map(({ x, y, color }) => (
        <rect key={`${x} ${y}`} x={x - 5} y={y - 38} width="10" height="40" rx="4" fill={color} />
      ))}
      <g className="home-lift">
        <Card at="translate(202 80) rotate(-9) scale(.56)" color="var(--side-a)" symbol="strike" />
        <Card at="translate(278 80) rotate(9) scale(.56)" color="var(--side-b)" symbol="shield" />
      </g>
    </svg>
  );
}
