import "@fontsource-variable/inter";
import "./style/tokens.css";
import "./style/base.css";
import "./style/parts.css";
import { mount } from "svelte";
import App from "./frame/App.svelte";
import { edits } from "./state/edits.svelte";
import { shieldComposition } from "./ui/keys";

addEventListener("keydown", shieldComposition, { capture: true });
edits.start();
mount(App, { target: document.body });
