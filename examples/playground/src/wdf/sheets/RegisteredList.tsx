import { listedName, type DeckList } from '../forms/deck-lists';

export function RegisteredList({ list }: { list: DeckList }) {
  return (
    <details>
      <summary>Registered deck list</summary>
      <ul>
        {list.map(({ face, copies }, index) => (
          <li key={index}>
            {copies} × {listedName(face)}
          </li>
        ))}
      </ul>
    </details>
  );
}
