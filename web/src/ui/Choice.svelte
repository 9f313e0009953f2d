<!-- One of a few, as radio buttons that look like pills. -->
<script lang="ts" generics="Value extends string">
  import Text from './words/Text.svelte';

  interface Props {
    legend: string;
    values: readonly Value[];
    value: Value;
    label: (value: Value) => string;
    onchange: (value: Value) => void;
    note?: string;
  }
  let { legend, values, value, label, onchange, note }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend>{legend}</legend>
  <div class="row even">
    {#each values as each (each)}
      <label class={['button', { primary: each === value }]}>
        <input type="radio" {name} checked={each === value} onchange={() => onchange(each)} />
        {label(each)}
      </label>
    {/each}
  </div>
  {#if note}<p class="note"><Text text={note} /></p>{/if}
</fieldset>

<style>
  fieldset {
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 0.3rem;
    font-weight: 650;
  }
  .row {
    gap: 0.35rem;
  }
  label {
    position: relative;
    padding-inline: 0.7rem;
  }
  /* Unseen but for its focus ring, which goes round the pill. */
  input {
    position: absolute;
    inset: -1px;
    width: calc(100% + 2px);
    height: calc(100% + 2px);
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  p {
    margin-top: 0.3rem;
  }
  @media (forced-colors: active) {
    .primary {
      border: 4px solid;
    }
  }
</style>
