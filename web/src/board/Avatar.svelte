<!-- A person's initial, or for a bot the bird that it is named after. -->
<script lang="ts">
  import type { Seat } from '../engine/types';
  import type { People } from './people';

  let { people, seat }: { people: People; seat: Seat } = $props();

  const HEAD = 'M5 40C5 28 7 10 19 10c7 0 10 5 10 10 0 6-3 10 0 20z';
  /** Shapes in the order painted, after the sky and the head. */
  const BIRDS: Record<Seat, { sky: string; head: string; eye: string; parts: [string, string][] }> = {
    // Golden plover
    N: {
      sky: '#cfdcc0',
      head: '#b98a2e',
      eye: '#fff',
      parts: [
        ['#fff', 'M27 14c-9-3-14 3-13 10 1 6-2 10-2 16h17c-3-10 0-14 0-20z'],
        ['#1d2b31', 'M28 16c-7-2-11 2-10 8s-1 10-1 16h12c-3-10 0-14 0-19l8-1z'],
      ],
    },
    // Raven
    E: { sky: '#c9d3e4', head: '#1d2b31', eye: '#fff', parts: [['#46555c', 'M26 15c6 0 11 3 12 7l-12 1z']] },
    // Puffin
    S: {
      sky: '#bfe0e0',
      head: '#1d2b31',
      eye: '#1d2b31',
      parts: [
        ['#fff', 'M27 15c-6-4-14-1-14 5 0 7 9 8 14 5zM27 32c-6-1-11 2-12 8h14z'],
        ['#e2592f', 'M26 13c6 1 10 5 11 9-3 3-7 5-11 5z'],
        ['#f2b83c', 'M26 13l2 1v13h-2z'],
      ],
    },
    // Arctic tern
    W: {
      sky: '#e9c9b4',
      head: '#fff',
      eye: '#fff',
      parts: [
        ['#1d2b31', 'M7 24c1-8 5-14 12-14 6 0 9 4 10 9-7 3-14 1-22 5z'],
        ['#c4301f', 'M28 18l11 3-11 2z'],
      ],
    },
  };
  const { kind, name, stand_in } = $derived(people.info(seat));
  const bird = $derived(BIRDS[seat]);
</script>

<span class={['avatar', kind]} aria-hidden="true" translate="no">
  {#if kind === 'bot' || stand_in || people.isOutsideBot(seat)}
    <svg viewBox="0 0 40 40">
      <rect width="40" height="40" fill={bird.sky} />
      <path d={HEAD} fill={bird.head} />
      {#each bird.parts as [fill, d] (d)}<path {d} {fill} />{/each}
      <circle cx="22.5" cy="18" r="1.3" fill={bird.eye} />
    </svg>
  {:else if name}
    {[...name][0]?.toUpperCase()}
  {:else if kind !== 'open'}
    <svg viewBox="0 0 40 40" fill="currentColor">
      <circle cx="20" cy="15" r="7" />
      <path d="M6 40c0-21 28-21 28 0z" />
    </svg>
  {/if}
</span>

<style>
  .avatar {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--avatar, 2.25rem);
    height: var(--avatar, 2.25rem);
    overflow: hidden;
    border-radius: 50%;
    background: #9c3a2a;
    color: #fffcf4;
    font-weight: 700;
  }
  .open {
    border: 2px dashed var(--edge);
    background: none;
  }
  svg {
    width: 100%;
  }
</style>
