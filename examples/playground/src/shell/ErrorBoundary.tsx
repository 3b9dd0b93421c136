import { Component, type ReactNode } from 'react';
import { setAside } from '../shared/saveSlot';
import { OpenedKeys } from '../shared/useSavedMatch';

interface Props {
  /** Filled with the storage keys that the page opens. */
  readonly keys: Set<string>;
  readonly children: ReactNode;
}

interface State {
  readonly message: string | null;
}

/** Replaces a page that has crashed, and lets the user recover without losing a game. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = { message: null };

  static getDerivedStateFromError(error: unknown): State {
    return { message: error instanceof Error ? error.message : String(error) };
  }

  private startAfresh() {
    try {
      this.props.keys.forEach((key) => setAside(key));
      this.setState({ message: null });
    } catch {
      this.setState({ message: 'The game could not be set aside: this browser’s storage is full or blocked.' });
    }
  }

  override render() {
    const { keys, children } = this.props;
    const { message } = this.state;
    if (message === null) return <OpenedKeys value={keys}>{children}</OpenedKeys>;
    return (
      <div className="panel stack" role="alert">
        <h1>This page has stopped</h1>
        <p className="problem">{message}</p>
        <p>Your saved games are untouched. A game that you set aside is kept for you to download.</p>
        <div className="row">
          <button type="button" className="button primary" onClick={() => location.reload()}>
            Reload
          </button>
          {keys.size > 0 && (
            <button type="button" className="button" onClick={() => this.startAfresh()}>
              Set the game aside
            </button>
          )}
        </div>
      </div>
    );
  }
}
