// Starts `mg lsp` for .mg files. Everything else is the server's work.

import { type ExtensionContext, window, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

let client: LanguageClient | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  const onChange = workspace.onDidChangeConfiguration(async (change): Promise<void> => {
    if (change.affectsConfiguration("mg.path")) {
      await deactivate();
      await start();
    }
  });
  context.subscriptions.push(onChange);
  await start();
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) {
    await client.stop();
  }
}

async function start(): Promise<void> {
  const command: string = workspace.getConfiguration("mg").get("path", "mg");
  const documentSelector = ["file", "untitled"].map((scheme: string) => ({ scheme, language: "mg" }));
  client = new LanguageClient("mg", "mg", { command, args: ["lsp"] }, { documentSelector });
  try {
    await client.start();
  } catch {
    void window.showErrorMessage(
      `"${command} lsp" did not start. Install mg, or set mg.path to where it is.`,
    );
  }
}
