<!-- A question whose answers are buttons. -->
<script lang="ts" generics="Answer">
  import Text from '../../../ui/words/Text.svelte';
  import { rescueFocus } from '../../../ui/focus';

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
    overflow-wrap: break-word;
  }
  legend {
    max-width: 100%;
    padding: 0 0 0.3rem;
    font-weight: 650;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }
  button {
    flex: 1 1 var(--width);
    max-width: 100%;
    padding-inline: 0.4rem;
    overflow-wrap: break-word;
  }
</style>
