<!-- One line of news, with what can be done about it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../ui/words';
  import Text from '../../ui/words/Text.svelte';
  import Icon from '../../ui/Icon.svelte';

  interface Props {
    text: string;
    tone?: 'plain' | 'urgent' | 'offline';
    ondismiss?: () => void;
    /** It dismisses itself once it has been there long enough to be read. */
    passing?: boolean;
    /** Its buttons. */
    children?: Snippet;
  }
  let { text, tone = 'plain', ondismiss, passing = false, children }: Props = $props();

  const READING_MS = 7_000;

  $effect(() => {
    if (!passing || !text) return;
    const timer = setTimeout(() => ondismiss?.(), READING_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class={['notice', 'panel', tone]}>
  <p class={{ passing }}><Text {text} /></p>
  <div class="actions">
    {@render children?.()}
    {#if ondismiss}
      <button class="button quiet" aria-label={t('dismiss')} onclick={ondismiss}>
        <Icon name="close" />
      </button>
    {/if}
  </div>
</div>

<style>
  .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0 0.3rem;
    max-width: 34rem;
    margin: 0.15rem auto 0;
    padding: 0.1rem 0.15rem 0.1rem 0.6rem;
    border: 2px solid var(--accent);
    font-size: 0.95rem;
    line-height: 1.15;
  }
  p {
    flex: 1 1 5.5rem;
    padding-block: 0.2rem;
    overflow-wrap: anywhere;
  }
  .passing {
    max-height: 3.7em;
    overflow: hidden;
  }
  .actions {
    display: flex;
    gap: 0.2rem;
  }
  .actions > :global(.button) {
    min-height: 2.3rem;
    padding: 0.1rem 0.55rem;
    font-size: inherit;
  }
  .urgent {
    border-color: var(--alert);
  }
  .offline {
    border-color: #9c3a2a;
    background: #9c3a2a;
    color: #fff;
    font-weight: 650;
  }
</style>
