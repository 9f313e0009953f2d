<!-- A house rule that is a number. What is typed on the way to a wrong number is not kept. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../ui/words';

  interface Props {
    label: string;
    least: number;
    most: number;
    value: number;
    onchange: (value: number) => void;
  }
  let { label, least, most, value, onchange }: Props = $props();

  const id = $props.id();
  const firstValue = untrack(() => value);
  let beforeTyping = firstValue;
  let isWrong = $state(false);

  function oninput({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    isWrong = !input.validity.valid;
    onchange(isWrong ? beforeTyping : input.valueAsNumber);
  }
</script>

<div>
  <label class="field">
    {label}
    <input
      type="number"
      required
      min={least}
      max={most}
      value={firstValue}
      aria-invalid={isWrong}
      aria-describedby={id}
      onfocus={() => (beforeTyping = value)}
      {oninput}
    />
  </label>
  <p {id} class="note" role="status">
    {#if isWrong}{t('house-number', { least, most })}{/if}
  </p>
</div>

<style>
  p {
    color: var(--alert);
  }
</style>
