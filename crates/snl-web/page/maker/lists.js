// Having the back end read a teacher's list. Pasted text is a file with no name.

import { post } from "../base/api.js";
import { say } from "../base/words.js";

/**
 * @param {File} file
 * @param {AbortSignal} signal
 */
export async function readLabels(file, signal) {
  /** @type {import("../studio.js").LabelsRead} */
  const read = await post(`/labels?name=${encodeURIComponent(file.name)}`, file, { signal });
  return read.labels;
}

/**
 * @param {File} file
 * @param {AbortSignal} signal
 * @returns {Promise<import("../studio.js").QuestionsRead>}
 */
export function readQuestions(file, signal) {
  return post(`/questions?name=${encodeURIComponent(file.name)}`, file, { signal });
}

/**
 * How many questions were read, and each one that was not.
 * @param {import("../studio.js").QuestionsRead} read
 */
export function leftOutNotice({ questions, left_out }) {
  const added = say("maker-questions-added", { count: questions.length });
  const left = left_out.length ? [say("maker-questions-left-out", { count: left_out.length })] : [];
  return [added, ...left, ...left_out].join("\n");
}
