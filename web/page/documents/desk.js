// The description that is open: where it came from, and saving it.

import { ask, askForFile, Refusal } from "../api.js";
import { find, onPress, setText } from "../dom.js";
import { complain, download, question, toast } from "../messages.js";
import { sentence } from "../words.js";
import * as drafts from "./drafts.js";
import { onChangeElsewhere } from "./storage.js";

/** @typedef {import("./drafts.js").Draft} Draft */

/** The built-in games need no secret. @param {unknown} error */
function withoutFile(error) {
  if (error instanceof Refusal && error.trouble.game) return { file: null, game: error.trouble.game };
  throw error;
}

export class Desk {
  /** @type {Draft} */
  draft = { key: "", name: "", text: "", original: "", version: null };
  /** @type {Api.File | null} */
  file = null;
  /** Another description has been opened. */
  onOpen = () => {};
  /** The text has been changed by something other than the editor. */
  onReplace = () => {};
  /** It has been edited, saved or opened. */
  onChange = () => {};

  #opening = 0;
  #isSaving = false;
  #saveButton = onPress("save", () => this.save());
  #backButton = onPress("back", () => this.file && this.open(drafts.keyOfFile(this.file)));

  async start() {
    const { file, game } = await askForFile().catch(withoutFile);
    this.file = file;
    const first = file ? drafts.keyOfFile(file) : `game/${game}`;
    if (!/^#(game|aside)\//.test(location.hash) || !(await this.open(location.hash.slice(1)))) {
      await this.open(first);
    }
    addEventListener("focus", () => this.#catchUp());
    onChangeElsewhere((key) => key === drafts.DRAFT + this.draft.key && this.#followOtherTab());
  }

  get isFile() {
    return this.file !== null && this.draft.key === drafts.keyOfFile(this.file);
  }

  /** What was set aside was a version of the file, and has its imports. @returns {Api.Source} */
  get source() {
    const { text, name } = this.draft;
    return this.isFile || drafts.isAside(this.draft) ? { text } : { text, name };
  }

  /** @param {string} key @returns {Promise<boolean>} Whether it was opened. */
  async open(key) {
    const opening = ++this.#opening;
    const draft = await this.#fetch(key).catch(complain);
    if (!draft || opening !== this.#opening) return false;
    this.draft = draft;
    history.replaceState(null, "", this.isFile ? location.pathname : `#${draft.key}`);
    this.#changed();
    this.onOpen();
    return true;
  }

  /** @param {string} key */
  async #fetch(key) {
    if (key.startsWith("game/")) return drafts.ofGame(key.slice("game/".length));
    if (key.startsWith("aside/")) return drafts.kept(key);
    this.file = (await askForFile()).file;
    return this.file && drafts.ofFile(this.file);
  }

  /** @param {string} text */
  edit(text) {
    this.draft.text = text;
    this.#changed();
  }

  /** @param {Draft} draft */
  #replace(draft) {
    this.draft = draft;
    this.#changed();
    this.onReplace();
  }

  #changed() {
    const { draft, file, isFile } = this;
    const kept = drafts.store(draft) ? "edited" : "edited, and this browser cannot keep it";
    let state = drafts.isEdited(draft) ? kept : "built in";
    if (isFile) state = drafts.isEdited(draft) ? `${kept}, not saved` : "saved";
    if (drafts.isAside(draft)) state = "set aside";
    setText(find("p", "document"), `${draft.name} · ${state}`);
    this.#saveButton.hidden = !isFile;
    this.#backButton.hidden = isFile || !file;
    this.#backButton.textContent = `Back to ${file?.name}`;
    this.onChange();
  }

  /** Two tabs share one draft, or the later would overwrite the other's. */
  #followOtherTab() {
    const draft = drafts.kept(this.draft.key);
    if (draft) this.#replace(draft);
  }

  /** A file with no edits here follows what another program makes of it. */
  async #catchUp() {
    const { draft } = this;
    const { version } = draft;
    const file = await askForFile().then(
      (answer) => answer.file,
      () => null,
    );
    const isUntouched = draft === this.draft && version === draft.version && !drafts.isEdited(draft);
    if (
      isUntouched &&
      file?.text != null &&
      drafts.keyOfFile(file) === draft.key &&
      file.version !== version
    ) {
      this.#replace(drafts.asOnDisk(file));
      toast(`${file.name} changed on disk, and has been read again.`);
    }
  }

  download() {
    download(this.draft.name, this.draft.text);
  }

  async save() {
    if (!this.isFile) return this.download();
    if (this.#isSaving) return;
    this.#isSaving = true;
    const { draft } = this;
    if (draft.text.trim() || (await this.#mayEmpty(draft))) await this.#write(draft, draft.version);
    this.#isSaving = false;
  }

  /** @param {Draft} draft */
  #mayEmpty({ name }) {
    const text =
      "The description is empty, so the file would be too. “Revert” brings back what was last saved.";
    return question(`Empty ${name}?`, text, { empty: "Save it empty" });
  }

  /** @param {Draft} draft @param {string | null} version What the file must be for it to be replaced. */
  async #write(draft, version) {
    const { text, name } = draft;
    try {
      const { file } = await ask("file", { path: draft.key.slice("file/".length), text, version });
      // There may have been more typing since.
      Object.assign(draft, { original: text, version: file.version });
      drafts.store(draft);
      this.#changed();
      toast(`Saved ${name}.`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { file } = error.trouble;
      if (file && (file.text !== null || file.version === null)) return this.#settle(draft, file);
      const answer = await question(`${name} was not saved`, sentence(error.message), {
        copy: "Download my text",
      });
      if (answer) download(name, text);
    }
  }

  /**
   * The file has changed on disk. Whichever text gives way is kept.
   * @param {Draft} draft
   * @param {Api.File} file
   * @returns {Promise<void>}
   */
  async #settle(draft, file) {
    if (file.text === draft.text) return this.#write(draft, file.version);
    if (file.text === null) {
      const text = "It was moved or deleted after this page read it.";
      const answer = await question(`${file.name} is gone`, text, { write: "Write it again" });
      return answer ? this.#write(draft, null) : undefined;
    }
    const answer = await question(
      `${file.name} has changed on disk`,
      "Something else changed it after this page read it, so it was not saved. " +
        "Whichever text you do not choose is downloaded, and also set aside under Games.",
      { mine: "Save my text", theirs: "Use the text on disk" },
    );
    if (!answer) return;
    const [whose, loser] = answer === "mine" ? ["from disk", file.text] : ["my text", draft.text];
    const name = `${file.name.replace(/\.mg$/i, "")} (${whose}).mg`;
    drafts.setAside(name, loser);
    download(name, loser);
    if (answer === "mine") return this.#write(draft, file.version);
    drafts.discard(draft);
    if (this.draft.key === draft.key) this.#replace(drafts.asOnDisk(file));
  }
}
