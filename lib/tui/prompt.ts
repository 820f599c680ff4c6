import { askYesOrNo, type Message } from "../present/message.ts";

const LONGEST_TEXT = 200;

/** A question on the message line. Without `text` it takes one key, and `y` is yes. */
export interface Prompt {
  readonly question: string;
  readonly text?: string;
  readonly onAnswer: (text: string) => void;
}

export function promptMessage({ question, text }: Prompt): Message {
  return { text: text === undefined ? askYesOrNo(question) : `${question} ${text}_`, tone: "notable" };
}

/** The prompt after a key, or nothing once it has been answered or called off. */
export function promptAfter(prompt: Prompt, key: string): Prompt | undefined {
  const { text, onAnswer } = prompt;
  if (text === undefined) return void (key.toLowerCase() === "y" && onAnswer(key));
  if (key === "enter") return void (text.trim() !== "" && onAnswer(text));
  if (key === "escape" || (key === "backspace" && text === "")) return undefined;
  if (key === "ctrl-u") return { ...prompt, text: "" };
  if (key === "backspace") return { ...prompt, text: [...text].slice(0, -1).join("") };
  return [...key].length === 1 && text.length < LONGEST_TEXT ? { ...prompt, text: text + key } : prompt;
}
