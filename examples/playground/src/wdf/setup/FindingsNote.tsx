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
      {findings?.skipped?.map(({ line, text, reason }) => (
        <p key={line} className="wdf-warning">
          Line {line}, “{text}”, was left out. {reason}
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
