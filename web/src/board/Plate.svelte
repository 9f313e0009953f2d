<!-- One player: who he is, how he stands, and whether the table waits for him. -->
<script lang="ts">
  import type { Card, Scene, Seat } from '../engine/types';
  import Chip from '../ui/cards/Chip.svelte';
  import { markOf } from '../ui/cards/shapes';
  import { t } from '../ui/words';
  import Text from '../ui/words/Text.svelte';
  import Icon from '../ui/Icon.svelte';
  import Avatar from './Avatar.svelte';
  import { countOf, type People } from './people';
  import Thirteen from './Thirteen.svelte';
  import Tricks from './Tricks.svelte';

  interface Props {
    people: People;
    scene: Scene;
    seat: Seat;
    upright?: boolean;
    /** The seat's cards, where hands are open. */
    open?: Card[] | undefined;
  }
  let { people, scene, seat, upright = false, open }: Props = $props();

  const info = $derived(people.info(seat));
  const away = $derived(info.kind === 'human' && info.connected === false && seat !== people.you);
  const shown = $derived(
    open || seat === scene.seat ? undefined : scene.shown.find((each) => each.seat === seat)?.card,
  );

  const roles = $derived(
    [
      people.isOutsideBot(seat) && t('role-bot'),
      info.stand_in ? t('role-stand-in') : away && t('role-away'),
      people.isPartner(seat) && t('role-partner'),
      scene.pope === seat && t('role-pope'),
      scene.dealer === seat && t('role-dealer'),
    ].filter((role) => role !== false),
  );
</script>

<div
  class={['plate', { upright, away, turn: scene.turn === seat, 'with-hand': open?.length }]}
  role="group"
  aria-label={people.label(seat)}
  aria-current={scene.turn === seat}
>
  <span class="face" data-anchor={seat}>
    <Avatar {people} {seat} />
    {#if scene.pope === seat}<span class="mitre"><Icon name="mitre" /></span>{/if}
  </span>
  <span class="who">
    <bdi class="name clip"><Text text={people.label(seat)} /></bdi>
    {#if roles.length}<span class="roles"><Text text={roles.join(upright ? '\n' : ' · ')} /></span>{/if}
  </span>
  <span class="tricks"><Tricks tricks={countOf(scene.tricks, seat)} /></span>
  {#if shown}
    <span class="shown">{t('showed')} <Chip card={shown} mark={markOf(people.setup, shown)} /></span>
  {/if}
  {#if scene.toward_pope}<span class="wide">
      <Thirteen setup={people.setup} tricks={countOf(scene.toward_pope, seat)} />
    </span>{/if}
  {#if open?.length}
    <span class="wide open">
      {#each open as card (card)}<Chip {card} mark={markOf(people.setup, card)} />{/each}
    </span>
  {/if}
</div>

<style>
  .plate {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto auto;
    align-items: center;
    padding: 0.25rem 0.45rem 0.25rem 0.3rem;
    border: 2px solid var(--line);
    border-radius: 1rem;
    background: var(--panel);
    box-shadow: var(--shadow);
    line-height: 1.1;
    transition:
      border-color 0.2s,
      box-shadow 0.2s;
  }
  .turn {
    border-color: #a8650a;
    box-shadow: 0 0 0 4px var(--gold);
    /* Seen only in forced colours, which drop shadows. */
    outline: 4px solid transparent;
  }
  .face {
    position: relative;
  }
  .away {
    border-style: dashed;
  }
  .away .face {
    filter: grayscale(1);
  }
  .away .roles {
    color: var(--alert);
    font-weight: 700;
  }
  .mitre {
    --icon: 1rem;
    position: absolute;
    top: -0.6rem;
    left: -0.5rem;
    display: flex;
    padding: 0.2rem;
    border-radius: 50%;
    background: var(--gold);
    color: #1d2b31;
  }
  .who {
    display: grid;
    padding-inline: 0.4rem;
  }
  .name {
    padding-block: 0.08em;
    font-weight: 700;
  }
  .roles,
  .shown {
    color: var(--muted);
    font-size: 0.8rem;
  }
  .roles {
    overflow: hidden;
    white-space: pre-line;
  }
  .shown {
    display: grid;
    justify-items: center;
    margin-left: 0.45rem;
  }
  .shown :global(.chip) {
    font-size: 1rem;
  }
  .wide {
    grid-column: 1 / -1;
    margin-top: 0.2rem;
  }
  .open {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px;
    /* Nine cards fit one row of the plate at the top. */
    font-size: min(0.95rem, 4.6cqw);
  }
  .upright {
    --avatar: clamp(1.8rem, 9.5cqw, 2.25rem);
    grid-template-columns: auto auto;
    justify-content: space-evenly;
    gap: 0.15rem 0;
    padding: 0.3rem 0.1rem;
    text-align: center;
  }
  .upright .who,
  .upright .shown {
    grid-column: 1 / -1;
    margin: 0;
    padding: 0;
  }
  .upright .open {
    font-size: 0.9em;
  }
  .upright .tricks {
    grid-area: 1 / 2;
  }
  /* On a low table, the face gives way to an open hand. */
  @container (max-height: 21rem) {
    .upright.with-hand {
      grid-template-columns: minmax(0, 1fr) auto;
      padding-inline: 0.2rem;

      .face {
        position: absolute;
        visibility: hidden;
      }
      .who {
        grid-area: 1 / 1;
      }
    }
  }
</style>
