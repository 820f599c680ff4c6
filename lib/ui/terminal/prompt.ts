import { askYesOrNo, type Message, type Question } from "../../session/message.ts";

const LONGEST_TEXT = 200;
const LONGEST_LONG_TEXT = 1_000_000;

/** A question on the message line. Without `text` it takes one key, and `y` is yes. */
export interface Prompt extends Partial<Question> {
  readonly question: string;
  readonly onAnswer: (text: string) => unknown;
}

export function promptMessage({ question, text }: Prompt): Message {
  if (text === undefined) return { text: askYesOrNo(question), tone: "notable" };
  return {
    text: `${question} ${text.length > LONGEST_TEXT ? `...${text.slice(-LONGEST_TEXT)}` : text}_`,
    tone: "notable",
  };
}

/** The prompt after a key, or nothing once it has been answered or called off. */
export function promptAfter(prompt: Prompt, key: string): Prompt | undefined {
  const { text, isLong, mayBeEmpty, onAnswer } = prompt;
  if (text === undefined) return void (key.toLowerCase() === "y" && onAnswer(key));
  if (key === "enter") return void ((mayBeEmpty || text.trim() !== "") && onAnswer(text));
  if (key === "escape" || (key === "backspace" && text === "")) return undefined;
  if (key === "ctrl-u") return { ...prompt, text: "" };
  if (key === "backspace") return { ...prompt, text: [...text].slice(0, -1).join("") };
  return [...key].length === 1 && text.length < (isLong ? LONGEST_LONG_TEXT : LONGEST_TEXT)
    ? { ...prompt, text: text + key }
    : prompt;
}

/** Pasted text goes into an answer, and never gives it. */
export function withPasted(prompt: Prompt, pasted: string): Prompt {
  const { text, isLong } = prompt;
  if (text === undefined) return prompt;
  return {
    ...prompt,
    text: isLong ? text + pasted : (text + pasted.trim().replaceAll("\n", " ")).slice(0, LONGEST_TEXT),
  };
}
