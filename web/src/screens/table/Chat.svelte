<script lang="ts">
  import { untrack } from 'svelte';
  import type { ChatLine } from '../../engine/types';
  import { t } from '../../ui/words';
  import { attempt } from '../../ui/attempt.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import { nameOf, personIn } from './person';
  import type { Session } from './session.svelte';

  let { session }: { session: Session } = $props();
  const { chat } = $derived(session);

  /** The mark stays where it was when the chat was opened. */
  const firstUnread = untrack(() => chat.lines.find(({ number }) => number > chat.lastRead)?.number);

  let list: HTMLElement | undefined = $state();
  /** Whether the end of the list is on the screen, and whether the reader has scrolled away from it. */
  let showsEnd = $state(false);
  let isFollowing = $state(true);
  let visibility: 'visible' | 'hidden' = $state('visible');

  const yours = $derived(session.room?.seats.find(({ seat }) => seat === session.room?.you));
  /** People change seats, but no two have the same name. */
  const isOwn = ({ name, seat }: ChatLine): boolean =>
    !!yours && name === personIn(yours) && (name !== '' || seat === yours.seat);

  const toEnd = (): void => list?.scrollTo({ top: list.scrollHeight });

  function noteScroll(): void {
    if (list) isFollowing = list.scrollHeight - list.scrollTop - list.clientHeight < 4;
  }

  /** A dialog has no size until it is shown, which is after its contents are mounted. */
  function openAtUnread(lines: HTMLElement): () => void {
    const observer = new ResizeObserver(() => {
      const unread = lines.querySelector<HTMLElement>('.unread');
      if (unread && chat.unread) lines.scrollTo({ top: unread.offsetTop });
      else if (isFollowing) toEnd();
      noteScroll();
    });
    observer.observe(lines);
    return () => observer.disconnect();
  }

  function watchEnd(end: HTMLElement): () => void {
    const observer = new IntersectionObserver((seen) => (showsEnd = seen.at(-1)?.isIntersecting ?? false));
    observer.observe(end);
    return () => {
      observer.disconnect();
      showsEnd = false;
    };
  }

  $effect(() => {
    if ((chat.lines.length || chat.outbox.length) && untrack(() => isFollowing)) toEnd();
  });

  $effect(() => {
    if (chat.unread && showsEnd && visibility === 'visible') chat.readAll();
  });

  function send(event: SubmitEvent): void {
    event.preventDefault();
    isFollowing = true;
    chat.sendDraft();
  }
</script>

<svelte:document bind:visibilityState={visibility} />

{#if !chat.isMuted}
  <div class="window">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <div
      class="lines"
      role="group"
      aria-label={t('chat.lines')}
      tabindex="0"
      bind:this={list}
      onscroll={noteScroll}
      {@attach openAtUnread}
    >
      {#each chat.lines as line (line.number)}
        {const { name, seat, text, number } = $derived(line)}
        {#if number === firstUnread}<p class="unread note">{t('chat.unread')}</p>{/if}
        <p class={['line', { own: isOwn(line) }]}>
          <b><bdi>{nameOf(name, seat)}</bdi></b> <bdi>{text}</bdi>
        </p>
      {:else}
        {#if !chat.outbox.length}<p class="note">{t('chat.empty')}</p>{/if}
      {/each}
      {#each chat.outbox as line (line)}
        <p class="line own unsent"><bdi>{line.text}</bdi></p>
      {/each}
      {#if chat.isUnanswered}
        <button class="button danger own" onclick={() => chat.sendOutbox()}>{t('chat.failed')}</button>
      {:else if chat.outbox.length}
        <p class="note own">{t('chat.sending')}</p>
      {/if}
      <div class="end" {@attach watchEnd}></div>
    </div>
    {#if chat.unread && !isFollowing}
      <button class="button primary jump" onclick={toEnd}>
        {t('chat.to-unread', { count: chat.unread })}
      </button>
    {/if}
  </div>
  {#if session.room?.chat}
    <form onsubmit={send}>
      <input
        data-first
        aria-label={t('chat.message')}
        autocomplete="off"
        enterkeyhint="send"
        bind:value={chat.draft}
      />
      <button class="button primary">{t('chat.send')}</button>
    </form>
  {:else if session.isHost}
    <button
      class="button"
      onclick={() => attempt(() => session.table.ask({ type: 'configure', settings: { chat: true } }))}
    >
      {t('chat.allow')}
    </button>
  {:else}
    <p>{t('error-chat-off')}</p>
  {/if}
{/if}
<Toggle label={t('chat.mute')} checked={chat.isMuted} onchange={(muted) => chat.mute(muted)} />

<style>
  .window {
    position: relative;
  }
  .lines {
    position: relative;
    display: grid;
    gap: 0.25rem;
    justify-items: start;
    max-height: min(18rem, 36dvh);
    overflow: hidden auto;
    overflow-wrap: anywhere;
  }
  .line {
    max-width: 88%;
    padding: 0.25rem 0.6rem;
    border: 1px solid transparent;
    border-radius: 0.8rem;
    background: var(--ground);
  }
  .own {
    justify-self: end;
  }
  .line.own {
    border-color: var(--accent);
  }
  .unsent {
    border-style: dashed;
  }
  .unread {
    justify-self: stretch;
    border-bottom: 1px solid var(--alert);
    text-align: center;
  }
  .end {
    width: 100%;
    height: 0.3rem;
  }
  .jump {
    position: absolute;
    right: 0.5rem;
    bottom: 0.3rem;
  }
  form {
    display: flex;
    gap: 0.4rem;
  }
  form button {
    flex: none;
  }
</style>
