import type { Server } from './server';

export interface Seated {
  id: string;
  token: string;
  /** The invitation. */
  link: string;
  /** Opens the seat in any browser. */
  personal: string;
}

const seated = (id: string, token: string): Seated => ({
  id,
  token,
  link: `#/t/${id}`,
  personal: `#/t/${id}/seat/${token}`,
});

const SEATS = { alkort: 'NESW', treikort: 'NES', 'alkort-two': 'NS' };

/** Þóra's table, with so many seats for people and quick bots in the rest. */
export async function tableFor(server: Server, game: keyof typeof SEATS, people: number, more = {}) {
  const seats = Object.fromEntries(
    [...SEATS[game]].map((seat, index) => [seat, index < people ? 'human' : 'random']),
  );
  const { id, token } = await server.api('POST', 'tables', { name: 'Þóra', game, seats, ...more });
  return seated(id, token);
}

export async function guestAt(server: Server, { id }: Seated, name: string, seat?: string) {
  return seated(id, (await server.api('POST', `tables/${id}/join`, { name, seat })).token);
}

export const ask = (server: Server, { id, token }: Seated, route: string, body = {}) =>
  server.api('POST', `tables/${id}/${route}`, body, token);

/** Plays for `players` through the API until a spectator's view is `done`, by default to the match's end. */
export async function playOn(server: Server, players: Seated[], done = (view) => view.winners) {
  for (;;) {
    for (const player of players) {
      const { version, view } = await server.api('GET', `tables/${player.id}`, undefined, player.token);
      if (done(view)) return;
      if (view.legal.length) await ask(server, player, 'moves', { version, move: view.legal[0] });
    }
  }
}
