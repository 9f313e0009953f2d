<script lang="ts">
  import { familyOf } from '../../engine/games';
  import { soloBackend } from '../../hosts';
  import { finished } from '../../store/progress';
  import Loading from '../../ui/Loading.svelte';
  import Courses from './Courses.svelte';
  import Lesson from './Lesson.svelte';

  interface Props {
    /** A habit in place of a course leads to its lesson. */
    course: string;
    /** The lesson's number in the course, or the habit's game. With no number, a course goes on where it was left. */
    detail: string;
    then: string;
  }
  let { course: wanted, detail, then }: Props = $props();

  async function load() {
    const isWanted = (habit: string | null): boolean => habit === wanted;
    const courses = await soloBackend().courses();
    const fitting = courses.filter(({ id, habits }) => id === wanted || habits.some(isWanted));
    const course = fitting.find(({ game }) => familyOf(game) === detail) ?? fitting[0];
    const id =
      course?.lessons[course.habits.findIndex(isWanted)] ??
      course?.lessons[Number(detail) - 1] ??
      course?.lessons.find((each) => !finished('lessons').includes(each)) ??
      course?.lessons[0];
    if (!course || !id) return { courses };
    const isAlone = Boolean(then) && course.id !== wanted;
    return { courses, lesson: { course, id, isAlone, question: await soloBackend().lesson(id) } };
  }
</script>

<Loading until={load()}>
  {#snippet children({ courses, lesson })}
    {#if lesson}<Lesson {...lesson} {then} />{:else}<Courses {courses} />{/if}
  {/snippet}
</Loading>
