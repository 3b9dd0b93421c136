import type { Findings } from './findings';

export function FindingsNote({ findings }: { findings: Findings | undefined }) {
  return (
    <div role="status">
      {findings?.summary && <strong>{findings.summary}</strong>}
      {findings?.problems?.map(({ message }, i) => (
        <p key={i} className="problem">
          {message}
        </p>
      ))}
      {findings?.warnings?.map(({ message }) => (
        <p key={message} className="wdf-warning">
          Warning: {message}
        </p>
      ))}
    </div>
  );
}
