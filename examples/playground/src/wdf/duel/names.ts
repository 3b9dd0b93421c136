import { view, type WdfState, type WdfView } from 'tag-team-rules/wdf';

/** A name as it is read aloud, whatever its capitals and spacing. */
const spoken = (name: string) => name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();

/** Adds the seat or the team's letter to each name that is shared: "Sam (A1)" and "Sam (B2)". */
function toldApart<Id extends string, Named extends { readonly name: string }>(all: Readonly<Record<Id, Named>>) {
  const entries = Object.entries<Named>(all);
  const isShared = (name: string) => entries.filter(([, other]) => spoken(other.name) === spoken(name)).length > 1;
  return Object.fromEntries(
    entries.map(([id, each]) => [id, isShared(each.name) ? { ...each, name: `${each.name} (${id})` } : each]),
  ) as Record<Id, Named>;
}

/** A view to put on screen. The library's text takes its names from the view, so the log tells namesakes apart too. */
export function namedView(state: WdfState, viewer: WdfView['viewer']): WdfView {
  const seen = view(state, viewer);
  return { ...seen, players: toldApart(seen.players), teams: toldApart(seen.teams) };
}
