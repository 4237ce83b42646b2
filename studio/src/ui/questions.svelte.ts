interface Question {
  title: string;
  text?: string;
  /** The words on the button that agrees, such as "Replace". */
  yes: string;
  no?: string;
  danger?: boolean;
}

export const questions = $state<{ waiting: (Question & { answer: (yes: boolean) => void })[] }>({
  waiting: [],
});

/** Asks in a dialog. What Undo can take back needs no question. */
export function confirm(question: Question): Promise<boolean> {
  return new Promise((resolve) => {
    const answer = (yes: boolean) => {
      questions.waiting = questions.waiting.filter((each) => each.answer !== answer);
      resolve(yes);
    };
    questions.waiting.push({ ...question, answer });
  });
}
