<!-- The page for the wall: how to join, where everyone sits, and the standings. It turns its own pages. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { EveningView } from '../../../hosts/evening-host';
  import { eveningInvitation } from '../../../hosts/server/evening';
  import { stayAwake } from '../../real-cards/awake';
  import { t } from '../../../ui/words';
  import Awaited from '../../../ui/Awaited.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import QrCode from '../../../ui/QrCode.svelte';
  import type { Evening } from '../evening.svelte';
  import { scoringText, stageText } from '../words';
  import { slidesOf } from './slides';
  import SlideView from './SlideView.svelte';

  let { evening, view }: { evening: Evening; view: EveningView } = $props();

  const PAGE_MS = 10_000;
  /** People need a while to find their tables, so the standings wait for so many turns. */
  const TURNS_OF_SEATING = 6;

  const { brief } = $derived(view);
  const room = $state({ width: 0, height: 0, screenHeight: 0 });
  const slides = $derived(slidesOf(evening, view, room));
  const stage = $derived(`${brief.round} ${brief.phase === 'over'}`);
  const invites = $derived(brief.door_open && !brief.over && !evening.isOnDevice);
  let isPaused = $state(false);
  let turned = $state(0);
  let turns = 0;
  const index = $derived(turned % Math.max(1, slides.length));
  const slide = $derived(slides[index]);

  function turnByItself(): void {
    const seatingGoesOn = ++turns < TURNS_OF_SEATING && slide?.kind === 'seating';
    turned = seatingGoesOn && slides[index + 1]?.kind !== 'seating' ? 0 : index + 1;
  }

  function turnByHand(): void {
    [turned, isPaused] = [index + 1, true];
  }

  $effect(stayAwake);
  $effect(() => {
    if (stage) [turned, turns, isPaused] = [0, 0, false];
  });
  $effect(() => {
    if (!stage || isPaused) return;
    const timer = setInterval(turnByItself, PAGE_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:head><title>{evening.title} · Alkort</title></svelte:head>
<svelte:window bind:innerHeight={room.screenHeight} />

<main class={{ gathering: !brief.round }}>
  <header class="row">
    <a class="button quiet" href="#/e/{evening.id}" aria-label={t('evening')}><Icon name="back" /></a>
    <h1>{evening.title}</h1>
    <p role="status">{evening.isConnected ? stageText(brief) : t('reconnecting')}</p>
  </header>
  <div class="room" bind:clientWidth={room.width} bind:clientHeight={room.height}>
    {#if slide}<SlideView {evening} {slide} />{/if}
  </div>
  {#if invites}
    <div class="invitation stack">
      <Awaited load={() => untrack(() => eveningInvitation(evening.id))}>
        {#snippet children({ qr })}
          {#if qr}<QrCode {qr} />
            <p>{t('evening-invite.scan')}</p>{/if}
        {/snippet}
      </Awaited>
    </div>
  {/if}
  <footer class="row">
    <p>{scoringText(brief)}</p>
    <!-- It keeps its room when there is one page, or the number of pages could change back and forth. -->
    <div class="row" style:visibility={slides.length > 1 ? null : 'hidden'}>
      <button class="button quiet" aria-pressed={isPaused} onclick={() => (isPaused = !isPaused)}>
        {t('evening-projector.pause')}
      </button>
      <button
        class="button"
        aria-label={t('evening-projector.next', { page: `${index + 1}/${slides.length}` })}
        onclick={turnByHand}
      >
        {index + 1}/{slides.length}
      </button>
    </div>
  </footer>
</main>

<style>
  main {
    display: grid;
    grid-template: 'header' auto 'room' minmax(16rem, 1fr) 'invitation' auto 'footer' auto / minmax(0, 1fr);
    gap: 1.5vh 0;
    min-height: 100dvh;
    padding: 2vh 2.5vw;
    overflow-wrap: anywhere;
  }
  header {
    grid-area: header;
  }
  h1 {
    margin-right: auto;
  }
  .room {
    position: relative;
    grid-area: room;
  }
  .invitation {
    grid-area: invitation;
    align-content: start;
  }
  footer {
    grid-area: footer;
  }
  footer p {
    flex: 1 1 14rem;
    color: var(--muted);
    line-height: 1.2;
  }
  footer .button {
    min-width: 4.5em;
    font-size: inherit;
  }
  [aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }
  @media (min-width: 60rem) {
    main {
      --qr-size: 12vw;
      grid-template: 'header header' auto 'room invitation' 1fr 'footer footer' auto / minmax(0, 1fr) auto;
      font-size: 2.2vh;
    }
    .gathering {
      --qr-size: min(36vw, 62vh);
    }
    .invitation {
      width: var(--qr-size);
      margin-left: 2vw;
    }
    h1 {
      font-size: 5vh;
    }
    header p {
      font-size: 4.5vh;
      font-weight: 650;
    }
  }
</style>
