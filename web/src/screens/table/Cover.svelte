<!-- Lies over the cards between two people's turns, and says who is next. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { People } from '../../board/people';
  import { announce } from '../../ui/announcer.svelte';
  import { rescueFocus } from '../../ui/focus';
  import { t } from '../../ui/words';
  import Text from '../../ui/words/Text.svelte';
  import type { Session } from './session.svelte';

  let { session, people }: { session: Session; people: People } = $props();

  const { passAndPlay, match } = $derived(session);
  const name = $derived(passAndPlay.next && people.name(passAndPlay.next));
  const isReady = $derived(name !== null && match.stage.settled);

  $effect(() => {
    if (isReady) untrack(() => announce(t('cover', { name: name ?? '' })));
  });
</script>

<div class="back">
  {#if name !== null}
    {#key name}
      <p class="clip"><Text text={t('cover', { name })} /></p>
      {#if isReady}
        <button class="button gold" onclick={() => passAndPlay.uncover()} {@attach rescueFocus}>
          <span class="clip">{t('cover.lift', { name })}</span>
        </button>
      {/if}
    {/key}
  {/if}
</div>

<style>
  .back {
    display: grid;
    grid-template: auto minmax(0, 2.75rem) / minmax(0, 1fr);
    place-content: center;
    place-items: center;
    gap: 0.3rem;
    min-height: 0;
    padding: 0.2rem 0.6rem;
    border: 3px double #f6efe0;
    border-radius: 0.9rem;
    background: #9c3a2a;
    color: #fffcf4;
  }
  p {
    max-width: 100%;
    font-size: 1.15rem;
    font-weight: 700;
  }
  button {
    max-width: 100%;
    min-height: 100%;
    outline-color: #fffcf4;
  }
</style>
