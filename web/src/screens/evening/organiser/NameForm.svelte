<!-- A guest's name, typed by the organiser. One that is on the list already is explained beside the field. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { hasCode } from '../../../engine/error';
  import { t } from '../../../ui/words';
  import { errorText } from '../../../ui/words/errors';
  import { attempt } from '../../../ui/attempt.svelte';
  import { MOST_NAME_LETTERS } from '../limits';

  interface Props {
    first?: string;
    /** The label of the button. */
    action: string;
    send: (name: string) => Promise<void>;
  }
  let { first = '', action, send }: Props = $props();

  let typed = $state(untrack(() => first));
  let taken: { name: string; refusal: unknown } | null = $state.raw(null);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const name = typed;
    void attempt(async () => {
      try {
        await send(name);
        // She may have begun the next name meanwhile.
        if (typed === name) typed = '';
      } catch (refusal) {
        if (!hasCode(refusal, 'name-taken')) throw refusal;
        taken = { name, refusal };
      }
    });
  }
</script>

<form class="stack" onsubmit={submit}>
  <label class="field">
    {t('evening-guests.name')}
    <input
      required
      maxlength={MOST_NAME_LETTERS}
      autocomplete="off"
      autocapitalize="words"
      bind:value={typed}
    />
  </label>
  {#if taken?.name === typed}<p role="alert">{errorText(taken.refusal)}</p>{/if}
  <button class="button">{action}</button>
</form>
