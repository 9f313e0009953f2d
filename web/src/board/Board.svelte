<!-- The whole table on one screen. It shows a beat and reports a move; it knows no rules and no server. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import type { Move } from '../engine/types';
  import { t } from '../ui/words';
  import Dialog from '../ui/Dialog.svelte';
  import { rootClass } from '../ui/root-class';
  import type { Advice, Beat, Proceed, Shortcut } from './beat';
  import Cloth from './Cloth.svelte';
  import Controls from './Controls.svelte';
  import Ladder from './Ladder.svelte';
  import LastTrick from './LastTrick.svelte';
  import { tall, wide } from './layout';
  import type { People } from './people';
  import Tool from './Tool.svelte';

  interface Props {
    title: string;
    people: People;
    beat: Beat;
    /** Given only while the player may move. The move is shown as being sent until this resolves. */
    onmove?: ((move: Move) => Promise<unknown>) | undefined;
    proceed?: Proceed | undefined;
    shortcut?: Shortcut | undefined;
    advice?: Advice | null;
    /** Leaves room for a longer caption. */
    roomy?: boolean;
    /** Whether to offer the last trick again. */
    lastTrick?: boolean;
    /** The left of the top bar. */
    bar: Snippet;
    /** The right of the top bar. */
    menu?: Snippet;
    /** More buttons beside the player's plate. */
    tools?: Snippet;
    /** Lies where the cards would, while the scene is no seat's. */
    cover?: Snippet | undefined;
    /** Urgent news. The cloth makes room for it. */
    notices?: Snippet;
    /** The right column of a wide screen. */
    side?: Snippet;
  }
  let {
    title,
    people,
    beat,
    onmove,
    proceed,
    shortcut,
    advice = null,
    roomy = false,
    lastTrick = true,
    ...slots
  }: Props = $props();

  let showing: 'ladder' | 'last-trick' | null = $state(null);

  const scene = $derived(beat.scene);

  const close = (): void => void (showing = null);
</script>

{#snippet ladder()}
  <Ladder setup={people.setup} gone={scene.played} held={scene.hand} tall={wide.current && tall.current} />
{/snippet}

<main class={['board', { wide: wide.current }]} {@attach rootClass('shows-board')}>
  <header>
    <h1 class="unseen">{title}</h1>
    {@render slots.bar()}
    <div class="menu">
      {#if !wide.current}<Tool icon="ladder" label={t('ladder')} onclick={() => (showing = 'ladder')} />{/if}
      {@render slots.menu?.()}
    </div>
  </header>

  <div class="arena">
    <div class="notices" role="status">{@render slots.notices?.()}</div>
    <Cloth {people} {beat} />
  </div>

  <div class="controls">
    <Controls {people} {beat} {onmove} {proceed} {shortcut} {advice} {roomy} cover={slots.cover}>
      {#snippet tools()}
        {@render slots.tools?.()}
        {#if lastTrick}<Tool
            icon="trick"
            label={t('last-trick')}
            disabled={!scene.last_trick}
            onclick={() => (showing = 'last-trick')}
          />{/if}
      {/snippet}
    </Controls>
  </div>

  {#if wide.current}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <section class="left panel stack" aria-label={t('ladder')} tabindex="0">
      <h2>{t('ladder')}</h2>
      {@render ladder()}
    </section>
    {#if slots.side}<div class="right panel stack">{@render slots.side()}</div>{/if}
  {/if}
</main>

{#if showing === 'ladder'}
  <Dialog title={t('ladder')} onclose={close}>{@render ladder()}</Dialog>
{:else if showing === 'last-trick' && scene.last_trick}
  <Dialog title={t('last-trick')} onclose={close}><LastTrick {people} trick={scene.last_trick} /></Dialog>
{/if}

<style>
  /* The table grows with the reader's font only as far as it fits the screen. Captions and dialogs grow on. */
  :global(html.shows-board) {
    font-size: min(100%, 5.5vw);
  }
  .board {
    display: grid;
    grid-template:
      'bar' auto
      'arena' minmax(min-content, 1fr)
      'controls' auto / minmax(0, 1fr);
    height: calc(100dvh - var(--notices, 0px));
    padding: env(safe-area-inset-top) env(safe-area-inset-right) 0 env(safe-area-inset-left);
    overflow-x: clip;
  }
  header {
    grid-area: bar;
    display: flex;
    align-items: center;
    gap: 0.3rem;
    padding: 0.25rem 0.3rem 0;
  }
  .menu {
    display: flex;
    flex: none;
    margin-left: auto;
  }
  .arena {
    grid-area: arena;
    display: grid;
    grid-template: auto minmax(9rem, 1fr) / minmax(0, 1fr);
    /* For the stock and the player's choices. */
    padding-bottom: 2.75rem;
  }
  .notices {
    padding-inline: 0.3rem;
  }
  .controls {
    grid-area: controls;
    display: grid;
  }
  .wide {
    grid-template:
      'left bar right' auto
      'left arena right' minmax(13rem, 1fr)
      'left controls right' auto / minmax(14rem, 19rem) minmax(34rem, 1fr) minmax(14rem, 19rem);
    gap: 0 1rem;
    max-width: 104rem;
    margin: auto;
    padding: 0.75rem 1rem;
  }
  .left,
  .right {
    align-self: start;
    max-height: 100%;
    overflow-y: auto;
  }
  .left {
    grid-area: left;
  }
  .right {
    grid-area: right;
  }
  .wide :global(.panel > h2) {
    font-size: 1.25rem;
  }
  @media (max-height: 30rem) and (orientation: landscape) {
    :global(html.shows-board) {
      font-size: min(100%, 5vh, 2.9vw);
    }
    .board {
      grid-template:
        'arena bar' auto
        'arena controls' 1fr / minmax(0, 1fr) minmax(0, 1fr);
    }
  }
</style>
