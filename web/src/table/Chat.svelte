<script lang="ts">
  import { change, settings } from '../device/settings.svelte';
  import { t } from '../i18n';
  import { attempt } from '../ui/attempt.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import type { Session } from './session.svelte';

  let { session }: { session: Session } = $props();
  let draft = $state('');

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const text = draft.trim();
    draft = '';
    if (text && !(await attempt(() => session.company.say(text)))) draft ||= text;
  }

  function readToTheEnd(lines: HTMLElement): void {
    if (session.chat.lines.length) lines.scrollTop = lines.scrollHeight;
    session.chat.unread = 0;
  }
</script>

{#if !settings.chatMuted}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="lines" role="group" aria-label={t('chat.lines')} tabindex="0" {@attach readToTheEnd}>
    {#each session.chat.lines as { name, seat, text }, index (index)}
      <p><b><bdi>{name || t(`seat-${seat}`)}</bdi></b> <bdi>{text}</bdi></p>
    {:else}
      <p class="note">{t('chat.empty')}</p>
    {/each}
  </div>
  <form onsubmit={send}>
    <input
      data-first
      aria-label={t('chat.message')}
      autocomplete="off"
      enterkeyhint="send"
      bind:value={draft}
    />
    <button class="button primary">{t('chat.send')}</button>
  </form>
{/if}
<Toggle label={t('chat.mute')} checked={settings.chatMuted} onchange={(chatMuted) => change({ chatMuted })} />

<style>
  .lines {
    max-height: min(14rem, 30dvh);
    overflow: hidden auto;
    overflow-wrap: anywhere;
  }
  form {
    display: flex;
    gap: 0.4rem;
  }
  button {
    flex: none;
  }
</style>
