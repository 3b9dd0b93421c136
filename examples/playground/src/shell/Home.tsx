import { DuelArt, FightArt } from './art';
import './home.css';

const GAMES = [
  {
    hash: '#/tag-team',
    side: 'a',
    Art: FightArt,
    kind: 'You against the computer',
    name: 'Tag Team',
    about:
      'Two Fighters, one deck. Slip each new card in where it will hurt most, then watch the fight play itself out.',
    features: ['Seventeen Fighters, or paste your own', 'A log that explains every blow', 'Undo, export and replay'],
    action: 'Play Tag Team',
  },
  {
    hash: '#/wdf',
    side: 'b',
    Art: DuelArt,
    kind: 'A console for the live table',
    name: 'WDF Tag Match',
    about: 'Two-against-two Yu-Gi-Oh! under wrestling rules. The players bring the cards, and you keep order.',
    features: [
      'Life Points, tags and Hot Tags',
      'A warning before an offense',
      'Penalties, rewinds and a log to print',
    ],
    action: 'Referee a duel',
  },
];

/** Presents the two games. */
export function Home() {
  return (
    <div className="home">
      <div className="home-hero">
        <p className="home-eyebrow">Two games, one rules library</p>
        <h1>
          Pick your <span>corner</span>
        </h1>
        <p>
          Every rule here is decided by <code>tag-team-rules</code>, in your browser. Games are saved on this device.
        </p>
      </div>
      <div className="home-games">
        {GAMES.map(({ hash, side, Art, kind, name, about, features, action }) => (
          <article key={hash} className={`home-game home-game-${side}`}>
            <Art />
            <div className="stack">
              <div>
                <h2>{name}</h2>
                <p className="home-eyebrow">{kind}</p>
              </div>
              <p>{about}</p>
              <ul>
                {features.map((feature) => (
                  <li key={feature}>{feature}</li>
                ))}
              </ul>
              <a className="button" href={hash}>
                {action}
              </a>
            </div>
          </article>
        ))}
      </div>
      <p className="home-credits">
        Tag Team was designed by Gricha German and Corentin Lebrat and is published by Scorpion Masqué. Yu-Gi-Oh!
        belongs to Konami and its other owners, and WDF Tag Match is a fan format. This library is unofficial and is not
        affiliated with any of them.
      </p>
    </div>
  );
}
