import { lazy, Suspense, useEffect, useMemo, useRef, useSyncExternalStore } from 'react';
import { useTapGuard } from './shared/useTapGuard';
import { ErrorBoundary } from './shell/ErrorBoundary';
import { Home } from './shell/Home';
import './shell/shell.css';

const HOME = { hash: '#/', title: 'Playground', Page: Home };
const GAMES = [
  {
    hash: '#/tag-team',
    title: 'Tag Team',
    Page: lazy(async () => ({ default: (await import('./tag-team/TagTeamApp')).TagTeamApp })),
  },
  {
    hash: '#/wdf',
    title: 'WDF referee',
    Page: lazy(async () => ({ default: (await import('./wdf/WdfApp')).WdfApp })),
  },
];

function onHashChange(listener: () => void) {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

/** The header, and the page that the address names. */
export function App() {
  const route = useSyncExternalStore(onHashChange, () => GAMES.find(({ hash }) => hash === location.hash) ?? HOME);
  const main = useRef<HTMLElement>(null);
  const tapGuard = useTapGuard();
  const shown = useRef(route);
  // This state lives here because React rebuilds an error boundary whose page crashes in its first render.
  const openedKeys = useMemo(() => new Set<string>(), [route]);

  useEffect(() => {
    document.title = `${route.title} · tag-team-rules`;
    if (shown.current === route) return;
    shown.current = route;
    // The link that was followed may have been removed, and the keyboard focus lost with it.
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [route]);

  const current = (page: { hash: string }) => (page === route ? 'page' : undefined);
  return (
    <>
      <header className="shell-header no-print">
        <a className="shell-brand" href={HOME.hash} aria-current={current(HOME)}>
          <img src="favicon.svg" alt="" width="30" height="30" />
          <span>Playground</span>
        </a>
        <nav aria-label="Games">
          {GAMES.map((game) => (
            <a key={game.hash} href={game.hash} aria-current={current(game)}>
              {game.title}
            </a>
          ))}
        </nav>
      </header>
      <main className="shell-main" ref={main} tabIndex={-1} {...tapGuard}>
        <ErrorBoundary key={route.hash} keys={openedKeys}>
          <Suspense fallback={<p role="status">Loading…</p>}>
            <route.Page />
          </Suspense>
        </ErrorBoundary>
      </main>
    </>
  );
}
