export function Home() {
  return <h1>Playground</h1>;
}
