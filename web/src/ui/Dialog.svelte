<!-- A modal sheet, open for as long as it is mounted. `actions` stay in view while the rest scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from './words';
  import Text from './words/Text.svelte';
  import Icon from './Icon.svelte';
  import Overdue from './Overdue.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
    actions?: Snippet;
  }
  let { title, onclose, children, actions }: Props = $props();
  const id = $props.id();

  /** As long as `input.css` keeps pointers off a new control. */
  const NOT_SEEN_YET_MS = 300;
  const openedAt = performance.now();
  let pressedBackdrop = false;

  function onpointerdown({ target, currentTarget, timeStamp }: PointerEvent): void {
    pressedBackdrop = target === currentTarget && timeStamp - openedAt > NOT_SEEN_YET_MS;
  }

  function onclick({ target, currentTarget }: MouseEvent): void {
    if (pressedBackdrop && target === currentTarget) onclose();
  }

  function show(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-first]')?.focus();
    // A dialog that is removed rather than closed does not hand the focus back by itself.
    return () => opener instanceof HTMLElement && opener.focus();
  }
</script>

<dialog {@attach show} aria-labelledby={id} {onclose} {onpointerdown} {onclick}>
  <div class="head">
    <h2 {id}><Text text={title} /></h2>
    <button class="button quiet" aria-label={t('close')} onclick={onclose}><Icon name="close" /></button>
  </div>
  <Overdue />
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="body stack" tabindex="0" role="group" aria-labelledby={id}>{@render children()}</div>
  {#if actions}<div class="foot row even">{@render actions()}</div>{/if}
</dialog>

<style>
  dialog {
    --room: calc(100vw - 1rem - env(safe-area-inset-left) - env(safe-area-inset-right));
    inset: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    width: min(32rem, var(--room));
    max-width: none;
    max-height: calc(100dvh - 1rem - env(safe-area-inset-top) - env(safe-area-inset-bottom));
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 1.25rem;
    background: var(--panel);
    color: inherit;
    /* The reader's own size, also over a table that has had to make do with less. */
    font-size: medium;
    box-shadow: 0 12px 48px #0007;
    overflow-wrap: anywhere;
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
    animation: rise 0.18s ease-out;
  }
  dialog::backdrop {
    background: #0b1a2099;
  }
  .head,
  .body,
  .foot {
    font-size: 1.0625em;
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.6rem 0.5rem 0.2rem 1rem;
  }
  h2 {
    font-size: min(1.27em, 9vw);
  }
  .body {
    position: relative;
    padding: 0.4rem 1rem 1rem;
    overflow-y: auto;
    outline-offset: -3px;
  }
  .foot {
    padding: 0.6rem 1rem;
    border-top: 1px solid var(--line);
    overflow-wrap: normal;
  }
  @media (max-width: 32rem) {
    dialog {
      margin-bottom: 0.5rem;
    }
  }
  @media (max-height: 30rem) {
    dialog {
      width: min(44rem, var(--room));
    }
  }
  @keyframes rise {
    from {
      translate: 0 1rem;
    }
  }
</style>
