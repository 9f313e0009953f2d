<!-- A question whose answers are buttons. -->
<script lang="ts" generics="Answer">
  import Text from '../../i18n/Text.svelte';
  import { rescueFocus } from '../../ui/focus';

  interface Props {
    question: string;
    answers: Answer[];
    label: (answer: Answer) => string;
    onanswer: (answer: Answer) => void;
    /** Given where an answer stays chosen while another question is answered. */
    isChosen?: (answer: Answer) => boolean;
    /** The least width of a button. */
    width?: string;
  }
  let { question, answers, label, onanswer, isChosen, width = '7.5rem' }: Props = $props();
</script>

<fieldset {@attach (fieldset) => rescueFocus(fieldset.querySelector('button'))}>
  <legend><Text text={question} /></legend>
  <div style:--width={width}>
    {#each answers as answer, index (index)}
      <button
        class={['button', { primary: isChosen?.(answer) }]}
        aria-pressed={isChosen?.(answer)}
        onclick={() => onanswer(answer)}
      >
        <Text text={label(answer)} />
      </button>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
    overflow-wrap: anywhere;
  }
  legend {
    padding: 0 0 0.3rem;
    font-weight: 650;
  }
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--width)), 1fr));
    gap: 0.35rem;
  }
  button {
    padding-inline: 0.4rem;
  }
</style>
